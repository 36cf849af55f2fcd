/** Saying "set", and the audibles. */
import { BOTH, EITHER, when } from "../../core/move-table.js";
import type { Advance } from "../../core/rulebook.js";
import { COACHES, type Coach } from "../../core/seats.js";
import { boardOf, stillsOf } from "../roles.js";
import { KITS } from "../kits.js";
import { pivotsBetween } from "../lineup/pivots.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { entering, isIn, newPlay, withHuddle, type Now, type Position } from "../position.js";
import { defenseOf, offenseOf } from "../sides.js";
import { carryingPhase } from "../stops.js";
import type { MoveRules } from "./move-rule.js";

/** audible.offense */
export const MAX_AUDIBLES = 2;

const isAwaitingPivots = (now: Now): boolean =>
  isIn(now, "place", "pivots", "stop", "fumble", "punted") ||
  (isIn(now, "onside") && typeof now.position.play?.looseSpot === "number");

/** returns.kickoff: nobody lines up for a kickoff that is not returned. */
export const isUnreturnedKickoff = (now: Now): boolean =>
  isIn(now, "kickoff") && !now.position.huddle.onside && !leagueRulesOf(now.settings).returns.kickoffs;

const isAwaitingSet = (now: Now): boolean =>
  (isIn(now, "kickoff", "setup") && !isUnreturnedKickoff(now)) || isAwaitingPivots(now);

const hasAudibles = (now: Now): boolean => leagueRulesOf(now.settings).strict.audibles;

function bothSet(now: Now): Advance<Position> {
  const { phase, huddle } = now.position;
  if (phase === "setup" && !hasAudibles(now)) return { position: entering(now, "call") };
  if (phase === "setup") return { position: { ...entering(now, "audibles"), stills: stillsOf(now) } };
  if (phase === "kickoff") {
    const play = huddle.onside ? newPlay("onside", "kick") : newPlay("kickoff", "kick");
    return { position: { ...entering(now, huddle.onside ? "onside" : "carry"), play } };
  }
  const next =
    phase === "place" ? "flight" : isIn(now, "onside", "fumble") ? "scramble" : carryingPhase(now.position.play?.by);
  return { position: { ...entering(now, next), stills: [] } };
}

function setLabel(now: Now, who: string): string {
  return isAwaitingPivots(now) ? `${who} ready` : `${who} set`;
}

/** How many of the offense the camera has seen pivoted since both were set. */
export function audiblesSeen(now: Now): number {
  const pivots = pivotsBetween(now.position.stills, boardOf(now)?.tracks ?? [], now.settings);
  return pivots.filter(({ player }) => player.jersey === KITS.offense(now)).length;
}

const ruleOfSet = (now: Now, coach: Coach): string =>
  isIn(now, "setup")
    ? `setup.${coach === offenseOf(now) ? "offense" : "defense"}`
    : isIn(now, "kickoff")
      ? "kick.lineup"
      : "pivot.how";

export const GETTING_SET: MoveRules = {
  /**
   * A shared screen goes from `setup` straight to the call, so it needs this move only if the coaches want audibles.
   */
  "both-set": {
    offers: (now) =>
      when(isAwaitingSet(now), {
        label: isIn(now, "setup") && hasAudibles(now) ? "Both set: audibles" : setLabel(now, "Both"),
        rule: ruleOfSet(now, defenseOf(now)),
        by: BOTH,
        place: isIn(now, "setup") ? "plain" : "main",
      }),
    make: bothSet,
  },

  set: {
    offers: (now) =>
      when(
        isAwaitingSet(now),
        ...COACHES.filter((coach) => !now.position.set.includes(coach)).map((coach) => ({
          with: { coach },
          label: setLabel(now, now.teams[coach]),
          rule: ruleOfSet(now, coach),
          by: [coach],
          place: "main" as const,
        })),
      ),
    make: (now, { coach = "home" }) =>
      now.position.set.length > 0 ? bothSet(now) : { position: { ...now.position, set: [coach] } },
  },

  "restart-clock": {
    offers: (now) =>
      when(isIn(now, "setup") && !now.position.practice, {
        label: "Sides separated: start the clock",
        rule: "setup.offense",
        by: EITHER,
        place: { menu: "Set-up" },
      }),
    make: ({ position, wallSeconds }) => ({ position: { ...position, clockSeconds: wallSeconds } }),
  },

  /** audible.offense: with none, the offense simply calls its play. */
  audibled: {
    offers: (now) =>
      when(
        isIn(now, "audibles") && now.position.huddle.audibles === null,
        ...Array.from({ length: MAX_AUDIBLES }, (_, index) => ({
          with: { count: index + 1 },
          label: index === 0 ? "Pivoted 1 player" : `Pivoted ${index + 1} players`,
          rule: "audible.offense",
          by: [offenseOf(now)],
        })),
      ),
    make: (now, { count = 1 }) => ({ position: withHuddle(entering(now, "audibles"), { audibles: count }) }),
  },

  /** audible.defense */
  "audibles-done": {
    offers: (now) =>
      when(isIn(now, "audibles") && now.position.huddle.audibles !== null, {
        label: "Defense is done",
        rule: "audible.defense",
        by: [defenseOf(now)],
        place: "main",
      }),
    make: (now) => ({ position: entering(now, "call") }),
  },
};
