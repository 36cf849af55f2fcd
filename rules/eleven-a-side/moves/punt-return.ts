/** A punt under rules that have it returned, from the kick until the return starts. */
import { EITHER, RARE, when, type OfferDraft } from "../../core/move-table.js";
import type { Move } from "../../core/move.js";
import type { Advance, RuleRefusal } from "../../core/rulebook.js";
import { exactly } from "../../core/scrimmage.js";
import { deadAt } from "../ending.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { entering, isIn, isSnapped, newPlay, withHuddle, type Now, type Position } from "../position.js";
import { defenseOf, fromOwnGoal, scrimmageYards } from "../sides.js";
import type { MoveRules } from "./move-rule.js";

/** The position while a punt is kicked. */
export const punting = (now: Now): Position =>
  withHuddle({ ...entering(now, "punt"), play: newPlay("punt", "kick"), stills: [] }, { carrierAt: null });

/** Whether a punt has come down, and its return has yet to start. */
export const isPuntDown = (now: Now): boolean =>
  now.position.play?.by === "punt" && isIn(now, "punted", "carry") && !isSnapped(now);

function usualSpot(now: Now): number {
  const { lengthYards, endZoneYards } = now.field;
  const yards = Math.min(
    scrimmageYards(now) + leagueRulesOf(now.settings).returns.puntYards,
    lengthYards + endZoneYards,
  );
  return now.position.play?.puntSpot ?? fromOwnGoal(now, yards);
}

function beyondLine(now: Now, { spot = usualSpot(now), ...move }: Move): Move | RuleRefusal {
  const isBeyond = exactly(fromOwnGoal(now, spot) - scrimmageYards(now)) > 0;
  return isBeyond ? { ...move, spot } : { reasons: ["A punt must come down beyond the line of scrimmage."] };
}

const cameDown = (now: Now, spot: number): Position =>
  entering(now, "punted", { by: "punt", puntSpot: spot, carrierSpot: spot });

/** returns.punt: the receivers have the ball where it came down, or a touchback if that is in their end zone. */
const notReturned = (now: Now, { kind, spot = usualSpot(now) }: Move): Advance<Position> =>
  deadAt({ ...now, position: cameDown(now, spot) }, kind, fromOwnGoal(now, spot), true);

const askingWhere = (now: Now, label: string, place: OfferDraft["place"]): OfferDraft => ({
  label,
  rule: "returns.punt",
  by: EITHER,
  place,
  asks: { spot: usualSpot(now) },
});

export const PUNT_RETURN: MoveRules = {
  "punt-lands": {
    offers: (now) => (isIn(now, "punt") ? [askingWhere(now, "Came down in bounds", "main")] : []),
    claim: beyondLine,
    make(now, move) {
      const { spot = usualSpot(now) } = move;
      const isTouchback = exactly(fromOwnGoal(now, spot)) >= now.field.lengthYards;
      return isTouchback ? notReturned(now, move) : { position: cameDown(now, spot) };
    },
  },

  "punt-dead": {
    offers: (now) =>
      isIn(now, "punt") || isPuntDown(now)
        ? [askingWhere(now, "Out of bounds, or downed", isIn(now, "punt") ? "plain" : RARE)]
        : [],
    claim: beyondLine,
    make: notReturned,
  },

  "fair-catch": {
    offers: (now) =>
      when(isIn(now, "punted") && leagueRulesOf(now.settings).returns.fairCatch, {
        label: "Fair catch",
        rule: "returns.fair-catch",
        by: [defenseOf(now)],
      }),
    make: notReturned,
  },
};
