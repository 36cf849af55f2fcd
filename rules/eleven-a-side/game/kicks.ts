import { exactly } from "../../core/scrimmage.js";
import { opponentOf } from "../../core/seats.js";
import { changedStanding } from "./scoring.js";
import { firstDown, type RequestOutcome, type Standing, type Terms } from "./standing.js";
import { leagueRulesOf } from "../open/league-rules.js";

export const FIELD_GOAL = { behindLineYards: 7, points: 3, leastReturnYards: 20 };
const TRY_KICK_POINTS = 1;
export const ONSIDE = { fromYards: 40, leastYards: 10, mostYards: 30 };

/** punt.net */
export function afterPunt(standing: Standing, terms: Terms): RequestOutcome {
  const { next } = standing;
  if (next.kind !== "down") return { rule: "punt.net", refusal: "Only a side with a down to play can punt." };
  const shortOfGoalYards = exactly(
    terms.field.lengthYards - next.ballOn - leagueRulesOf(terms.house).returns.puntYards,
  );
  const ballOn = shortOfGoalYards > 0 ? shortOfGoalYards : terms.house.safety.touchbackYards;
  return changedStanding(standing, { next: firstDown(opponentOf(next.offense), ballOn, terms), counts: true }, terms);
}

/** The distance from the kicker to the posts, which stand on the end line. */
export const fieldGoalYards = (ballOn: number, { field }: Terms): number =>
  exactly(field.lengthYards - ballOn + FIELD_GOAL.behindLineYards + field.endZoneYards);

/** fg.range, fg.miss */
export function afterFieldGoal(standing: Standing, good: boolean, terms: Terms): RequestOutcome {
  const { next } = standing;
  if (next.kind !== "down")
    return { rule: "fg.range", refusal: "Only a side with a down to play can try a field goal." };
  const { offense } = next;
  const yards = fieldGoalYards(next.ballOn, terms);
  const { longestYards } = leagueRulesOf(terms.house).kicking;
  if (yards > longestYards)
    return {
      rule: "fg.range",
      refusal: `That kick is ${yards} yards, and the longest allowed is ${longestYards}.`,
    };
  if (good) {
    const scores = { coach: offense, points: FIELD_GOAL.points };
    return changedStanding(standing, { next: { kind: "kickoff", kicker: offense }, scores, counts: true }, terms);
  }
  const { lengthYards, endZoneYards } = terms.field;
  // On a short field the kicker can stand in his own end zone.
  const ballOn = Math.min(Math.max(yards - endZoneYards, FIELD_GOAL.leastReturnYards), lengthYards - 1);
  return changedStanding(standing, { next: firstDown(opponentOf(offense), ballOn, terms), counts: true }, terms);
}

/** try.kick */
export function afterTryKick(standing: Standing, good: boolean, terms: Terms): RequestOutcome {
  const { next } = standing;
  if (next.kind !== "try") return { rule: "try.kick", refusal: "No try is due." };
  const scores = { coach: next.offense, points: good ? TRY_KICK_POINTS : 0 };
  return changedStanding(standing, { next: { kind: "kickoff", kicker: next.offense }, scores, counts: false }, terms);
}

/** kick.touchback */
export function afterDeclaredTouchback(standing: Standing, terms: Terms): RequestOutcome {
  const { next } = standing;
  if (next.kind !== "kickoff") return { rule: "kick.touchback", refusal: "No kickoff is due." };
  const down = firstDown(opponentOf(next.kicker), leagueRulesOf(terms.house).kickoff.touchbackYards, terms);
  return changedStanding(standing, { next: down, counts: false }, terms);
}

/** onside.setup, house.kickoff. A field that is shortened too far has no room between the two sides' lines. */
export function mayKickOnside({ next, score }: Standing, { house }: Terms): boolean {
  const { kickoff, field } = leagueRulesOf(house);
  if (next.kind !== "kickoff" || field.lengthYards < 2 * ONSIDE.fromYards + ONSIDE.leastYards) return false;
  const isTrailing = score[next.kicker] < score[opponentOf(next.kicker)];
  return kickoff.onside === "always" || (kickoff.onside === "when trailing" && isTrailing);
}

/** onside.range, house.onside: the kick is measured to the first receiver hit, or else to where it came to rest. */
export const isOnsideInRange = (traveledYards: number): boolean =>
  traveledYards >= ONSIDE.leastYards && traveledYards <= ONSIDE.mostYards;
