/** house.clock: the game clock of a timed period. */
import type { House } from "../house.js";
import { leagueRulesOf } from "../open/league-rules.js";

/** Real time stops counting after this long with no step in the game, so that a table left alone keeps its game. */
export const IDLE_SECONDS = 180;

/** What a play costs in motor time, besides its run, if the clock was stopped for its huddle. */
const STOPPED_HUDDLE_SECONDS = 5;

export interface GameClock {
  readonly counts: "real time" | "motor time";
  /** The time that was left at `atSeconds`, which is by the wall clock. */
  readonly leftSeconds: number;
  readonly atSeconds: number;
  /** In motor time, this says whether the next huddle is charged in full. */
  readonly isRunning: boolean;
}

export const lessSeconds = (clock: GameClock, seconds: number): GameClock => ({
  ...clock,
  leftSeconds: Math.max(0, Math.round(100 * (clock.leftSeconds - seconds)) / 100),
});

export const isTicking = ({ counts, isRunning }: GameClock): boolean => isRunning && counts === "real time";

/** The clock as it stands at this time. A wall clock that has been set back gives no time back. */
export function clockAt(clock: GameClock, wallSeconds: number): GameClock {
  const passedSeconds = Math.min(Math.max(0, wallSeconds - clock.atSeconds), IDLE_SECONDS);
  return { ...lessSeconds(clock, isTicking(clock) ? passedSeconds : 0), atSeconds: wallSeconds };
}

/** The clock after a play that counts. */
export function clockAfterPlay(clock: GameClock, house: House): GameClock {
  const huddleSeconds = clock.isRunning ? leagueRulesOf(house).clock.huddleSeconds : STOPPED_HUDDLE_SECONDS;
  return { ...lessSeconds(clock, clock.counts === "motor time" ? huddleSeconds : 0), isRunning: true };
}
