import type { GameEvent, GameStarted } from "../../rules/core/events.js";
import { apply, newGame, type Game } from "../../rules/core/game.js";

/** Raised whenever an event's meaning or shape changes, so that an old log is never misread. */
export const LOG_FORMAT = 1;

export interface LogEntry {
  readonly game: string;
  /** Counts from 1 within the game, with no gaps. */
  readonly sequence: number;
  readonly format: number;
  readonly event: GameEvent;
}

/** One game's events, in memory, with the state that they fold to. Entries are only ever added. */
export class GameLog {
  private readonly written: LogEntry[] = [];
  private folded: Game;

  constructor(
    readonly id: string,
    started: GameStarted,
  ) {
    this.folded = newGame(started);
    this.append([started]);
  }

  get entries(): readonly LogEntry[] {
    return this.written;
  }

  get game(): Game {
    return this.folded;
  }

  /** Adds all of the events or, if one of them cannot follow the last, none. */
  append(events: readonly GameEvent[]): void {
    this.folded = events.reduce(apply, this.folded);
    for (const event of events) {
      this.written.push({ game: this.id, sequence: this.written.length + 1, format: LOG_FORMAT, event });
    }
  }
}
