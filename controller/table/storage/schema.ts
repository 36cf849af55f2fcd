/** The layout of `games.db`, in which each game is one stream of events. */
import { crc32 } from "node:zlib";
import type { StoreSchema } from "../../platform/store/event-store.js";
import type { Migration } from "../../platform/store/format.js";
import { LOG_FORMAT } from "./game-log.js";

type EventRow = [game: string, sequence: number, event: string, checksum: number];

/** A migration that reshapes events also raises `LOG_FORMAT`, and rewrites their checksums. */
const MIGRATIONS: readonly Migration[] = [
  (database) => {
    database.exec(`
      CREATE TABLE games (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, started_at TEXT NOT NULL, teams TEXT NOT NULL
      ) STRICT;
      CREATE TABLE events (
        game TEXT NOT NULL REFERENCES games (id), sequence INTEGER NOT NULL, format INTEGER NOT NULL,
        command TEXT, event TEXT NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (game, sequence)
      ) STRICT;
      CREATE TABLE seats (seat TEXT PRIMARY KEY, token TEXT NOT NULL, request TEXT) STRICT;
      CREATE TABLE starts (number INTEGER PRIMARY KEY, started_at TEXT NOT NULL) STRICT;
    `);
  },

  /** Format 2 adds a setting for whether the offense wears dark, as it did in every game of format 1. */
  (database) => {
    const query = "SELECT game, sequence, event, checksum FROM events ORDER BY game, sequence";
    const update = database.prepare(
      "UPDATE events SET format = 2, event = ?, checksum = ? WHERE game = ? AND sequence = ?",
    );
    let rulebook: string | undefined;
    for (const [game, sequence, text, checksum] of database.prepare(query).raw().all() as EventRow[]) {
      // A damaged event is left as it is, so that it is still found to be damaged.
      if (crc32(text) !== checksum) continue;
      const event = JSON.parse(text) as { rulebook?: string; settings?: { board?: object } };
      const { settings } = event;
      rulebook = event.rulebook ?? rulebook;
      if (settings === undefined) continue;
      const added =
        rulebook === "five-a-side"
          ? { board: { ...settings.board, darkOffense: true } }
          : { markers: { darkOffense: true } };
      const migrated = JSON.stringify({ ...event, settings: { ...settings, ...added } });
      update.run(migrated, crc32(migrated), game, sequence);
    }
  },

  /** Format 3 adds rosters, credits and the open rules. No event is reshaped, but an older Buzzref must refuse the file. */
  () => undefined,
];

export const GAMES_SCHEMA: StoreSchema = {
  migrations: MIGRATIONS,
  eventFormat: LOG_FORMAT,
  selectEvents: "SELECT game AS stream, sequence, format, command, event, checksum FROM events",
  // A commit that reported a failure may still have been saved, so writing an event again must be harmless.
  insertEvent: "INSERT OR IGNORE INTO events VALUES (:stream, :sequence, :format, :command, :event, :checksum)",
  selectSecrets: "SELECT seat AS name, token AS secret, request AS command FROM seats",
  replaceSecret: "REPLACE INTO seats VALUES (:name, :secret, :command)",
};
