/** house.clock: keeps a timed period's clock around each step of the game. A game that counts its plays is untouched. */
import type { PlayFigures } from "../../core/report.js";
import type { Advance, FinishedRun } from "../../core/rulebook.js";
import { clockAt, lessSeconds, type GameClock } from "../game/clock.js";
import { isIn, type Now, type Position } from "../position.js";
import { leagueRulesOf } from "./league-rules.js";

export function withClock(position: Position, change: (clock: GameClock) => GameClock): Position {
  const { standing, practice } = position;
  if (standing.clock === undefined || practice) return position;
  return { ...position, standing: { ...standing, clock: change(standing.clock) } };
}

/** The game with its clock brought up to the present. Every step starts from this. */
export const upToDate = (now: Now): Now => ({
  ...now,
  position: withClock(now.position, (clock) => clockAt(clock, now.wallSeconds)),
});

const isTry = ({ standing }: Position): boolean => standing.next.kind === "try";

/** Real time runs from the snap, though a try does not start it. */
export const withClockStarted = (position: Position): Position =>
  withClock(position, (clock) =>
    clock.counts === "real time" && !isTry(position) ? { ...clock, isRunning: true } : clock,
  );

/** Motor time loses what the board has run, except in a try. */
export const withRunCharged = (position: Position, { stoppage }: FinishedRun): Position =>
  withClock(position, (clock) =>
    clock.counts === "motor time" && !isTry(position) && stoppage.why !== "no-power"
      ? lessSeconds(clock, stoppage.ranSeconds)
      : clock,
  );

const stopsClock = ({ type, result, pass, offense, nextOffense }: PlayFigures): boolean =>
  nextOffense !== offense || pass === "incomplete" || result === "out-of-bounds" || !["run", "pass"].includes(type);

/** Starts or stops the clock after a move. With no relay nothing tells of the snap, so the call stands for it. */
export function clocked(now: Now, advance: Advance<Position>): Advance<Position> {
  const { position, report } = advance;
  if (report?.play && leagueRulesOf(now.settings).clock.stops && stopsClock(report.play))
    return { ...advance, position: withClock(position, (clock) => ({ ...clock, isRunning: false })) };
  const isCalled =
    !now.hasRelay && position.phase !== now.position.phase && isIn({ ...now, position }, "snap", "carry");
  return isCalled ? { ...advance, position: withClockStarted(position) } : advance;
}
