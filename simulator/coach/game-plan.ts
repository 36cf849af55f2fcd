/** What to call, from the scoreboard alone. */
import { carriesOver, PERIOD_NAMES, QUARTER_NAMES } from "../../rules/core/report.js";
import { yardsFromOwnGoal, yardsGained } from "../../rules/core/scrimmage.js";
import { opponentOf } from "../../rules/core/seats.js";
import type { Random } from "../random.js";
import { hasBall, offerOf, type CoachView } from "./coach-view.js";

export type PlayCall = "handoff" | "option" | "pass";

/**
 * The longest field goal that he tries, from the goal line. Farther out a miss gives away too much, unless there is
 * nothing left to lose.
 */
const KICKING_RANGE_YARDS = 36;
/** With the ball nearer his own goal line than this, a quarterback who drops back risks a safety. */
const BACKED_UP_YARDS = 15;
/** After a touchdown, two points would tie these scores, or put a field goal or a touchdown out of reach. */
const LEADS_WORTH_TWO = [-10, -5, -2, 1, 5];

const leadOf = ({ view: { scoreboard }, side }: CoachView): number =>
  scoreboard.score[side] - scoreboard.score[opponentOf(side)];

/** What he expects a play to take from a game clock. */
const PLAY_SECONDS = 30;

const LAST_PERIODS: readonly string[] = [PERIOD_NAMES.second, QUARTER_NAMES[3]];

/** The plays that are left before a drive is cut off. */
function playsLeft({ view: { scoreboard } }: CoachView): number {
  if (carriesOver(scoreboard.period)) return Infinity;
  if (scoreboard.clock === undefined) return scoreboard.playsLeft ?? Infinity;
  return Math.max(1, Math.ceil(scoreboard.clock.leftSeconds / PLAY_SECONDS));
}

/** Whether the game itself, and not only a half, is within `plays` plays of its end. */
const isLate = (table: CoachView, plays: number): boolean =>
  LAST_PERIODS.includes(table.view.scoreboard.period) && playsLeft(table) <= plays;

export const toGoalYards = ({ view: { ball }, field }: CoachView): number =>
  field.lengthYards - yardsFromOwnGoal(ball.lineOfScrimmage, ball.attacking, field);

export function toGoYards(table: CoachView): number {
  const gain = table.view.lines.find(({ kind }) => kind === "gain");
  return gain === undefined ? toGoalYards(table) : yardsGained(table.view.ball, gain.yardLine);
}

/** The rules offer the punt as a main move, outside its menu, only on the last down. */
export const isLastDown = (table: CoachView): boolean =>
  table.view.offers.some(({ move, place }) => move.kind === "punt" && place === "plain");

/** timeout.add: a play more is worth having with the ball, or when behind at the end. */
export function wantsTimeout(table: CoachView): boolean {
  if (playsLeft(table) > 2 || table.view.scoreboard.clock?.running === null) return false;
  if (isLate(table, 2)) return leadOf(table) < 0 || (leadOf(table) === 0 && hasBall(table));
  return hasBall(table) && toGoalYards(table) < 0.7 * table.field.lengthYards;
}

export const wantsOnside = (table: CoachView): boolean =>
  leadOf(table) < 0 && isLate(table, leadOf(table) < -8 ? 12 : 6);

/** kick.touchback: it uses no play, which matters to a side that has few. */
export const wantsTouchback = (table: CoachView, random: Random): boolean =>
  playsLeft(table) > 1 && random.chance(playsLeft(table) <= 4 && leadOf(table) <= 0 ? 0.7 : 0.15);

export const wantsTwoPoints = (table: CoachView, random: Random): boolean =>
  random.chance(LEADS_WORTH_TWO.includes(leadOf(table)) && isLate(table, Infinity) ? 0.9 : 0.05);

export function kickWanted(table: CoachView): "punt" | "field-goal" | null {
  const canKick = offerOf(table, "field-goal") !== undefined;
  const isInRange = canKick && toGoalYards(table) <= KICKING_RANGE_YARDS;
  const needsTouchdown = isLate(table, 5) && leadOf(table) < -3;
  if (canKick && playsLeft(table) === 1 && !needsTouchdown) return "field-goal";
  if (isInRange && table.view.scoreboard.period === PERIOD_NAMES.overtime && toGoalYards(table) < 20)
    return "field-goal";
  if (!isLastDown(table) || needsTouchdown) return null;
  if (toGoYards(table) <= 2 && toGoalYards(table) < 0.55 * table.field.lengthYards) return null;
  if (isInRange) return "field-goal";
  return isLate(table, 6) && leadOf(table) < 0 ? null : "punt";
}

export function playCall(table: CoachView, random: Random): PlayCall {
  if (table.field.lengthYards - toGoalYards(table) < BACKED_UP_YARDS) return "handoff";
  const mustHurry = playsLeft(table) <= 2 || (isLate(table, 8) && leadOf(table) < 0);
  const passing = mustHurry || toGoYards(table) > 11 ? 0.75 : toGoYards(table) < 4 ? 0.2 : 0.42;
  if (random.chance(passing)) return "pass";
  return random.chance(0.25) ? "option" : "handoff";
}
