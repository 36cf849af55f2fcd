import type { Field } from "../geometry/field.js";
import type { View } from "../rules/core/view.js";
import type { LineUpWork } from "./hand-work.js";

/** In practice the ball follows the formation, so the formation cannot follow the ball. */
const PRACTICE: LineUpWork = { kind: "line-up", play: "scrimmage", lineOfScrimmage: 35, attacking: "right" };

/**
 * BuzzBall's line-up for the play that is next, or null while one is under way or none is due. It stays equal from the end of
 * one play to the start of the next, unless the ball or the kind of kick changes: set it down whenever it changes.
 */
export function lineUpDue({ betweenPlays, ball, offenseJersey, lines, scoreboard }: View): LineUpWork | null {
  if (!betweenPlays) return null;
  if (scoreboard.period === "Practice") return { ...PRACTICE, offenseJersey };
  if (!lines.some(({ kind }) => kind === "scrimmage")) return null;
  const { situation } = scoreboard;
  const play = situation === "Kickoff" ? "kickoff" : situation === "Onside kick" ? "onside" : "scrimmage";
  return { kind: "line-up", play, ...ball, offenseJersey };
}

/** The same line-up under open rules, which may have their own field and their own lines for a kickoff. */
export function openLineUpDue(view: View, field: Field): LineUpWork | null {
  const work = lineUpDue(view);
  const kickoffLines = view.lines.map(({ yardLine }) => yardLine);
  return work && { ...work, field, ...(work.play === "kickoff" && { kickoffLines }) };
}

/**
 * The line-up that is due in five-a-side. One is set down for the toss too, to replace the players left on the board.
 */
export const fivesDue = ({ betweenPlays, ball, offenseJersey, scoreboard }: View, field: Field): LineUpWork | null =>
  betweenPlays && scoreboard.result === null ? { kind: "line-up", play: "fives", field, ...ball, offenseJersey } : null;
