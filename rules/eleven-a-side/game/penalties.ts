import { exactly } from "../../core/scrimmage.js";
import { changedStanding } from "./scoring.js";
import {
  firstDown,
  playsLeft,
  type Down,
  type RequestOutcome,
  type Standing,
  type Terms,
  type Try,
} from "./standing.js";

export const WALK_OFFS = {
  offside: { rule: "pen.five", yards: 5 },
  "delay-of-game": { rule: "pen.five", yards: 5 },
  "illegal-formation": { rule: "pen.five", yards: 5 },
  "illegal-receiver": { rule: "pen.ten", yards: 10 },
  "offensive-interference": { rule: "pen.ten", yards: 10 },
  conduct: { rule: "pen.conduct", yards: 15 },
} as const;

/** The nearest to a goal line that a foul can put the ball, unless it was nearer already or half the distance applies. */
const NEAREST_YARDS = 1;

export type Foul =
  | { readonly kind: keyof typeof WALK_OFFS; readonly by: "offense" | "defense" }
  /** pen.other: an official names the yards. */
  | { readonly kind: "other"; readonly by: "offense" | "defense"; readonly yards: number }
  | { readonly kind: "defensive-interference"; readonly by: "defense"; readonly spot: number };

/** house.half-distance */
function spotAfter(ballOn: number, foul: Foul, { field, house }: Terms): number {
  if (foul.kind === "defensive-interference") {
    if (foul.spot <= 0) return Math.min(ballOn, NEAREST_YARDS);
    return foul.spot < field.lengthYards ? foul.spot : Math.max(ballOn, field.lengthYards - NEAREST_YARDS);
  }
  const yards = foul.kind === "other" ? foul.yards : WALK_OFFS[foul.kind].yards;
  const toGoalYards = foul.by === "offense" ? ballOn : field.lengthYards - ballOn;
  const mostYards = house["half-distance"].applies ? toGoalYards / 2 : Math.max(0, toGoalYards - NEAREST_YARDS);
  return ballOn + (foul.by === "offense" ? -1 : 1) * Math.min(yards, mostYards);
}

/**
 * house.penalty: returns the costliest of one side's fouls and where it puts the ball, or null if both sides fouled.
 */
export function walkOff(from: number, fouls: readonly Foul[], terms: Terms): { foul: Foul; ballOn: number } | null {
  const [{ by }] = fouls;
  if (fouls.some((foul) => foul.by !== by)) return null;
  const walks = fouls.map((foul) => ({ foul, ballOn: exactly(spotAfter(from, foul, terms)) }));
  return walks.sort((a, b) => (by === "offense" ? a.ballOn - b.ballOn : b.ballOn - a.ballOn))[0];
}

/** pen.dpi, house.downs */
function enforced(next: Down | Try, ballOn: number, fouls: readonly Foul[], terms: Terms): Down | Try {
  const interfered = fouls.some(({ kind }) => kind === "defensive-interference");
  const fresh = next.kind === "down" && (interfered || ballOn >= next.lineToGain);
  return fresh ? firstDown(next.offense, ballOn, terms) : { ...next, ballOn };
}

/** house.penalty: the fouls that were accepted, in place of the play's own result. `live` is false before the snap. */
export function afterFouls(standing: Standing, fouls: readonly Foul[], live: boolean, terms: Terms): RequestOutcome {
  const { next, playsAllowed } = standing;
  if (next.kind !== "down" && next.kind !== "try")
    return {
      rule: "house.penalty",
      refusal: "A penalty is walked off from a line of scrimmage, and there is none yet.",
    };
  if (fouls.length === 0) return { rule: "house.penalty", refusal: "No foul was accepted." };
  const counts = live && next.kind === "down";
  const walked = walkOff(next.ballOn, fouls, terms);
  if (walked === null) return changedStanding(standing, { next, counts }, terms);
  const isLast = counts && playsAllowed !== null && playsLeft(standing) === 1;
  const addsPlay = walked.foul.by === "defense" && terms.house.penalty.addsLastPlay;
  const extended = isLast && addsPlay ? { ...standing, playsAllowed: playsAllowed + 1 } : standing;
  return changedStanding(extended, { next: enforced(next, walked.ballOn, fouls, terms), counts, addsPlay }, terms);
}
