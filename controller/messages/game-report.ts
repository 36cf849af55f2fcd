import type { Teams } from "../../rules/core/seats.js";
import type { Scoreboard } from "../../rules/core/view.js";
import type { GameRecord } from "../../rules/statistics/game-record.js";

/** The version rises when a field is removed or changes its meaning, and not when one is added. */
export const REPORT_FORMAT = { format: "buzzref-game", version: 1 } as const;

export const CSV_FILES = ["plays.csv", "box-score.csv", "players.csv", "drives.csv", "calls.csv"] as const;
export const NO_SUCH_GAME = "This table has no game with that id.";

export const JSON_FILE = "game.json";

export type CsvFile = (typeof CSV_FILES)[number];
export type GameFile = CsvFile | typeof JSON_FILE;

interface Identity {
  readonly id: string;
  /** The start of the game, in ISO 8601 and UTC. */
  readonly startedAt: string;
}

/** What `GET /api/games/:id/game.json` gives. */
export interface GameReport extends Identity, GameRecord {
  readonly format: typeof REPORT_FORMAT.format;
  readonly version: typeof REPORT_FORMAT.version;
  readonly simulated: boolean;
}

export interface ListedGame extends Identity {
  readonly teams: Teams;
  /** This is null for a game that this release cannot read. */
  readonly scoreboard: Pick<Scoreboard, "score" | "period" | "result"> | null;
}

/** What `GET /api/games` gives: one page of the games, newest first. */
export interface GameList {
  readonly games: readonly ListedGame[];
  readonly page: number;
  readonly pages: number;
}

export const gameFilePath = (id: string, file: GameFile): string => `/api/games/${encodeURIComponent(id)}/${file}`;
