/** The outcome of what people flick or kick by hand is random. The odds are our own guesses at a fair player's. */
import { yardLineXMm } from "../../geometry/field.js";
import { distanceMm } from "../../geometry/pose.js";
import { ONSIDE } from "../../rules/eleven-a-side/game/kicks.js";
import { yardsFromOwnGoal } from "../../rules/core/scrimmage.js";
import type { HandWork } from "../hand-work.js";
import type { Random } from "../random.js";
import { nearestFirst } from "./aiming.js";
import { toGoalYards } from "./game-plan.js";
import { marked, moveIntent, playersOf, type Intent, type CoachView } from "./coach-view.js";

/** Each chance starts at `best`, and falls by `perYard` for every yard. */
const TARGET = { best: 0.85, perYard: 0.009 };
const POSTS = { best: 0.97, perYard: 0.013 };
const EXTRA_POINT = 0.93;
/** The share of missed throws that hit a defender. */
const HITS_A_DEFENDER = 0.14;

/** ttqb.touch */
export function flickedPass(table: CoachView, random: Random): Intent | null {
  const [quarterback, receiver] = [marked(table, "QB").at(0), marked(table, "R").at(0)];
  if (quarterback === undefined || receiver === undefined) return moveIntent(table, "incomplete");
  const yards = distanceMm(quarterback.pose, receiver.pose) / table.field.yardMm;
  if (random.chance(TARGET.best - TARGET.perYard * yards)) return moveIntent(table, "hit-target");
  const defender = nearestFirst(playersOf(table, "theirs"), receiver.pose).at(0);
  return defender !== undefined && random.chance(HITS_A_DEFENDER)
    ? moveIntent(table, "first-touch", { player: defender.id })
    : moveIntent(table, "incomplete");
}

/** try.kick, fg.range */
export function kickAtGoal(table: CoachView, random: Random): Intent | null {
  const chance = table.view.phase === "try" ? EXTRA_POINT : POSTS.best - POSTS.perYard * toGoalYards(table);
  return moveIntent(table, random.chance(chance) ? "good" : "missed") ?? moveIntent(table, "good");
}

/** onside.range, onside.hit. A kick that would stop among the receivers hits one of them. */
export function onsideKick({ field, view }: CoachView, random: Random): { kind: string; spot: number; ball: HandWork } {
  const traveledYards = random.between(ONSIDE.leastYards - 2, ONSIDE.leastYards + 10);
  const yards = field.lengthYards - ONSIDE.fromYards - traveledYards;
  const spot = yardsFromOwnGoal(yards, view.ball.attacking, field);
  const pose = { xMm: yardLineXMm(field, spot), yMm: random.between(-0.4, 0.4) * field.widthMm, headingDeg: 0 };
  return { kind: yards < ONSIDE.fromYards + 2 ? "onside-hits" : "onside-rests", spot, ball: { kind: "ball", pose } };
}
