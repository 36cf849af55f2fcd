/** The offense's call, and corrections to who is who. */
import type { Track } from "../../../geometry/track.js";
import { anyone, BOTH, EITHER, objections, when, type Objection, type OfferDraft } from "../../core/move-table.js";
import { placeOf } from "../../core/players.js";
import type { Advance } from "../../core/rulebook.js";
import type { Coach } from "../../core/seats.js";
import { boardOf, rolesOf, playerOf, standingIn } from "../roles.js";
import { KITS } from "../kits.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { whyNoHandoff } from "../options.js";
import { entering, isIn, isSnapped, newPlay, withHuddle, withPlay } from "../position.js";
import type { LivePlay, Now, Position } from "../position.js";
import { offenseOf } from "../sides.js";
import { tap, type MoveRules } from "./move-rule.js";
import { isBeforePlay } from "./periods.js";

const PLAYERS = { menu: "Players" };

const isScrimmage = (now: Now): boolean => now.position.standing.next.kind !== "kickoff" && !isIn(now, "try");

/**
 * Who may call the play: the offense in its turn, and before then only both coaches together. It is null if nobody may.
 */
function callersOf(now: Now): readonly Coach[] | null {
  if (!isBeforePlay(now) || !isScrimmage(now)) return null;
  const isEarly = isIn(now, "setup") || (isIn(now, "audibles") && now.position.huddle.audibles !== null);
  return isEarly && !now.position.practice ? BOTH : [offenseOf(now)];
}

/** call.play. A call can be changed until the snap. */
function calling(now: Now, label: string, more: Partial<OfferDraft> = {}): OfferDraft[] {
  const by = callersOf(now);
  return by === null ? [] : [{ label, rule: "call.play", by, ...more }];
}

function called(now: Now, type: LivePlay["type"], back: Track | "unseen" | null): Advance<Position> {
  const position = {
    ...entering(now, back === null ? "snap" : "carry"),
    play: newPlay(type, back ? "handoff" : "snap"),
  };
  return { position: withHuddle(position, { carrierAt: back === null || back === "unseen" ? null : placeOf(back) }) };
}

function whyNotCarrier(now: Now, player: Track | undefined): Objection[] {
  const { quarterback, linemen } = rolesOf(now);
  const [board, passer] = [boardOf(now), playerOf(now, quarterback)];
  if (board === null || player === undefined || player.id === quarterback) return [];
  return [
    ...objections("house.ineligible", { "He is a lineman.": linemen.includes(player.id) }),
    ...(passer === undefined ? [] : whyNoHandoff(passer, player, board)),
  ];
}

const canCorrect = (now: Now): boolean => boardOf(now) !== null && isScrimmage(now) && isBeforePlay(now);

export const CALLING: MoveRules = {
  /** With a camera, a tap on the quarterback makes it his run. */
  handoff: {
    offers(now) {
      const asks = tap(
        now,
        "Tap the carrier",
        standingIn(now, KITS.offense(now)),
        (each) => whyNotCarrier(now, each).length === 0,
      );
      return calling(now, asks.player ? "Run" : "Run: handoff", { asks, ...(asks.player && { onTap: true }) });
    },
    objections: (now, { player }) => whyNotCarrier(now, playerOf(now, player)),
    make: (now, { player }) =>
      called(now, "run", player === rolesOf(now).quarterback ? null : (playerOf(now, player) ?? "unseen")),
  },

  "quarterback-run": {
    offers: (now) => calling(now, "Run: quarterback"),
    make: (now) => called(now, "run", null),
  },

  pass: { offers: (now) => calling(now, "Pass"), make: (now) => called(now, "pass", null) },

  /** base.mobile: the choice of base lasts from play to play. */
  "change-base": {
    offers: (now) =>
      when(isBeforePlay(now) && isScrimmage(now) && leagueRulesOf(now.settings).strict.quarterback, {
        label: `Quarterback's base is ${now.position.immobile.includes(offenseOf(now)) ? "mobile" : "immobile"}`,
        rule: "base.mobile",
        by: [offenseOf(now)],
        place: PLAYERS,
      }),
    make(now) {
      const { position } = now;
      const coach = offenseOf(now);
      const others = position.immobile.filter((each) => each !== coach);
      return { position: { ...position, immobile: position.immobile.includes(coach) ? others : [...others, coach] } };
    },
  },

  quarterback: {
    offers: (now) =>
      when(canCorrect(now), {
        label: "Choose the quarterback",
        rule: "form.qb",
        by: EITHER,
        place: PLAYERS,
        asks: tap(now, "Tap the quarterback", standingIn(now, KITS.offense(now)), anyone),
      }),
    make(now, move) {
      const player = playerOf(now, move.player);
      return { position: withHuddle(now.position, { quarterbackAt: player ? placeOf(player) : null }) };
    },
  },

  lineman: {
    offers: (now) =>
      when(canCorrect(now) || (boardOf(now) !== null && isIn(now, "snap", "decide")), {
        label: "Mark or unmark a lineman",
        rule: "form.ol",
        by: EITHER,
        place: PLAYERS,
        asks: tap(
          now,
          "Tap the lineman",
          standingIn(now, KITS.offense(now)).filter(({ id }) => id !== rolesOf(now).quarterback),
          anyone,
        ),
      }),
    make(now, { player = "" }) {
      const before = rolesOf(now).linemen;
      const linemen = before.includes(player) ? before.filter((id) => id !== player) : [...before, player];
      if (isSnapped(now)) return { position: withPlay(now.position, { linemen }) };
      const linemenAt = linemen.flatMap((id) => playerOf(now, id) ?? []).map(placeOf);
      return { position: withHuddle(now.position, { linemenAt }) };
    },
  },

  "other-kit": KITS.move,

  "by-formation": {
    offers(now) {
      const { quarterbackAt, linemenAt, ballPlaced } = now.position.huddle;
      const corrected = quarterbackAt !== null || linemenAt !== null || ballPlaced;
      return when(canCorrect(now) && corrected, {
        label: "Go by the formation again",
        rule: "form.line",
        by: EITHER,
        place: PLAYERS,
      });
    },
    make: (now) => ({
      position: withHuddle(now.position, { quarterbackAt: null, linemenAt: null, ballPlaced: false }),
    }),
  },
};
