/** Under rules that let a tackle be broken or cause a fumble, an upheld tackle waits for the coaches to say which. */
import { gapBetween } from "../../../geometry/outline.js";
import { standingOpponents } from "../../core/judging/detectors.js";
import { asItIs, EITHER, when } from "../../core/move-table.js";
import type { Move } from "../../core/move.js";
import type { Advance, UpheldCall } from "../../core/rulebook.js";
import { deadAt } from "../ending.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { isIn, withPlay, type PendingTackle, type Now, type Position } from "../position.js";
import { sideWithBall } from "../possession.js";
import { playerOf, rolesOf, standingIn } from "../roles.js";
import { fromOwnGoal, holderOf } from "../sides.js";
import { fumbledAt } from "./fumbling.js";
import type { MoveRules } from "./move-rule.js";

/** With no call to name the tackler, he is the nearest opponent within this gap. */
const TACKLER_GAP_MM = 3;

export const breaksLeft = ({ settings, position }: Now): number =>
  leagueRulesOf(settings)["broken-tackles"].perPlay - (position.play?.brokenTackles?.length ?? 0);

export const mayFumbleOnTackle = ({ settings }: Now): boolean => leagueRulesOf(settings).fumbles.onTackle;

function nearestTackler(now: Now): string | null {
  const carrier = playerOf(now, rolesOf(now).carrier);
  if (carrier === undefined) return null;
  const near = standingOpponents({ tracks: standingIn(now) }, carrier)
    .map((opponent) => ({ id: opponent.id, gapMm: gapBetween(carrier, opponent).gapMm }))
    .filter(({ id, gapMm }) => gapMm <= TACKLER_GAP_MM && now.position.play?.beaten?.includes(id) !== true);
  return near.sort((a, b) => a.gapMm - b.gapMm).at(0)?.id ?? null;
}

/** The position once a tackle has been upheld, and may yet be broken or cause a fumble. */
export function inContact(now: Now, { kind, spot = 0, thrown }: Move): Position {
  const resumes = thrown === true ? "carry" : now.position.phase;
  const contact = { kind, spot, resumes, tackler: nearestTackler(now), later: [] };
  return withPlay({ ...now.position, phase: "contact" }, { ...rolesOf(now), snapped: true, contact });
}

/**
 * Notes whom the camera's call named, and keeps the calls that came after it. The board may have run on past an unclear
 * call, and those must be asked if the tackle is broken.
 */
export function withUpheldCall(advance: Advance<Position>, { call, later }: UpheldCall): Advance<Position> {
  const { position } = advance;
  const contact = position.phase === "contact" ? position.play?.contact : undefined;
  if (contact === undefined || contact.later.length > 0) return advance;
  const isTackle = call?.kind === contact.kind;
  const tackler = (isTackle ? call.bases.at(1) : undefined) ?? contact.tackler;
  return { ...advance, position: withPlay(position, { contact: { ...contact, tackler, later } }) };
}

function contactIn({ position: { play } }: Now): PendingTackle {
  if (play?.contact === undefined) throw new Error("No tackle is waiting for an answer.");
  return play.contact;
}

/** broken-tackles.beaten */
function broken(now: Now): Advance<Position> {
  const { play } = now.position;
  const { resumes, tackler, later } = contactIn(now);
  const position = withPlay(
    { ...now.position, phase: resumes },
    {
      contact: undefined,
      brokenTackles: [
        ...(play?.brokenTackles ?? []),
        { side: sideWithBall(play), carrier: rolesOf(now).carrier, tackler },
      ],
      beaten: [...(play?.beaten ?? []), ...(tackler === null ? [] : [tackler])],
    },
  );
  return { position, claims: later };
}

export const AFTER_CONTACT: MoveRules = {
  "tackle-holds": {
    offers: (now) =>
      when(isIn(now, "contact"), {
        label: "The tackle holds",
        rule: "tackle.contact",
        by: [holderOf(now)],
        place: "main",
      }),
    make(now) {
      const { kind, spot } = contactIn(now);
      return deadAt(now, kind, fromOwnGoal(now, spot), now.position.play?.inOwnEndZone === true);
    },
  },

  "broken-tackle": {
    offers: (now) =>
      when(isIn(now, "contact") && breaksLeft(now) > 0, {
        label: "Broken tackle",
        rule: "broken-tackles.beaten",
        by: EITHER,
      }),
    claim: asItIs,
    make: broken,
  },

  fumble: {
    offers: (now) =>
      when(isIn(now, "contact") && mayFumbleOnTackle(now), { label: "Fumble", rule: "fumbles.loose", by: EITHER }),
    claim: asItIs,
    make: (now) => fumbledAt({ ...now, position: withPlay(now.position, { contact: undefined }) }, contactIn(now).spot),
  },
};
