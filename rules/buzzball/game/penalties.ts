import { changed } from "./scoring.js";
import {
  exactly,
  firstDown,
  playsLeft,
  type Down,
  type Ruling,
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
  if (foul.kind === "defensive-interference")
    return foul.spot < field.lengthYards ? foul.spot : Math.max(ballOn, field.lengthYards - NEAREST_YARDS);
  const yards = foul.kind === "other" ? foul.yards : WALK_OFFS[foul.kind].yards;
  const roomYards = foul.by === "offense" ? ballOn : field.lengthYards - ballOn;
  const mostYards = house["half-distance"].applies ? roomYards / 2 : Math.max(0, roomYards - NEAREST_YARDS);
  return ballOn + (foul.by === "offense" ? -1 : 1) * Math.min(yards, mostYards);
}

/** pen.dpi, house.penalty */
function enforced(next: Down | Try, foul: Foul, terms: Terms): Down | Try {
  const ballOn = exactly(spotAfter(next.ballOn, foul, terms));
  const fresh = next.kind === "down" && (foul.kind === "defensive-interference" || ballOn >= next.lineToGain);
  return fresh ? firstDown(next.offense, ballOn, terms) : { ...next, ballOn };
}

/**
 * house.penalty: the fouls that were accepted, in place of the play's own result. Those of both sides offset, and of one
 * side's the costliest stands. `live` is false for fouls before the snap.
 */
export function afterFouls(standing: Standing, fouls: readonly Foul[], live: boolean, terms: Terms): Ruling {
  const { next, playsAllowed } = standing;
  if (next.kind !== "down" && next.kind !== "try")
    return {
      rule: "house.penalty",
      refusal: "A penalty is walked off from a line of scrimmage, and there is none yet.",
    };
  if (fouls.length === 0) return { rule: "house.penalty", refusal: "No foul was accepted." };
  const counts = live && next.kind === "down";
  const [{ by }] = fouls;
  if (fouls.some((foul) => foul.by !== by)) return changed(standing, { next, counts }, terms);
  const results = fouls.map((foul) => enforced(next, foul, terms)).sort((a, b) => a.ballOn - b.ballOn);
  const isLast = counts && playsAllowed !== null && playsLeft(standing) === 1;
  const addsPlay = isLast && by === "defense" && terms.house.penalty.addsLastPlay;
  const extended = addsPlay ? { ...standing, playsAllowed: playsAllowed + 1 } : standing;
  return changed(extended, { next: results[by === "offense" ? 0 : results.length - 1], counts }, terms);
}
