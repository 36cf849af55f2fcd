import { chmodSync, closeSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { crc32 } from "node:zlib";
import Database from "libsql";
import type { GameEvent } from "../../rules/core/events.js";
import { fold } from "../../rules/core/history.js";
import { SEATS, type Seat, type Teams } from "../../rules/core/seats.js";
import { checkFormat, inTransaction, migrate, UnfitFile, valueOf } from "./format.js";
import type { ArchivedGame } from "./game-archive.js";
import { LOG_FORMAT, type LogEntry } from "./game-log.js";
import type { Change, Saved, SeatLink } from "./saves.js";

const OWNER_ONLY = 0o600;

/** Time for a backup tool to let go. */
const BUSY_MS = 1000;

/** SQLite gives its side files the database's own mode, so that must be right before it is opened. */
function openPrivately(path: string): Database.Database {
  closeSync(openSync(path, "a", OWNER_ONLY));
  try {
    if ((statSync(path).mode & 0o077) !== 0) chmodSync(path, OWNER_ONLY);
  } catch {
    // A FAT memory stick has no modes to set.
  }
  return new Database(path);
}

/** The system drops this lock when its process ends, however it ends. The database itself stays open to readers. */
function lock(path: string): Database.Database {
  const held = openPrivately(path);
  held.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  return held;
}

/** A table's SQLite file. Every method blocks, so it belongs on a thread of its own. */
export class GameDatabase {
  private readonly lock: Database.Database;
  private readonly database: Database.Database;
  private readonly inode: number;

  constructor(private readonly path: string) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    this.lock = lock(`${path}.lock`);
    this.database = openPrivately(path);
    this.inode = statSync(path).ino;
    this.database.exec(`PRAGMA busy_timeout = ${BUSY_MS}; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON`);
  }

  /** Brings the file to today's format, counts this start, and gives what the last left. A file that is refused is not changed. */
  start(): Saved {
    const { database } = this;
    const format = checkFormat(database);
    if (format === 0) database.exec("PRAGMA journal_mode = WAL");
    let saved!: Saved;
    inTransaction(database, () => {
      migrate(database, format);
      database.prepare("INSERT INTO starts (started_at) VALUES (?)").run([new Date().toISOString()]);
      const starts = Number(valueOf(database, "SELECT max(number) FROM starts"));
      saved = { starts, seats: this.seats(), entries: this.lastGame() };
    });
    // A copy made by VACUUM INTO has lost this mode.
    database.exec("PRAGMA journal_mode = WAL");
    return saved;
  }

  /** Makes all of the changes durable, or none. Writing them again is harmless, since a commit that failed may have landed. */
  write(changes: readonly Change[]): void {
    // SQLite would write on into a file that has lost its name, where nothing could find it again.
    if (statSync(this.path, { throwIfNoEntry: false })?.ino !== this.inode) throw new UnfitFile("MOVED");
    inTransaction(this.database, () => {
      for (const change of changes) {
        if ("entry" in change) this.writeEntry(change.entry);
        else this.run("REPLACE INTO seats VALUES (?, ?, ?)", change.seat, change.link.token, change.link.request);
      }
    });
  }

  games(): ArchivedGame[] {
    return this.rows<[string, string, string]>("SELECT id, started_at, teams FROM games ORDER BY number DESC").map(
      ([id, startedAt, teams]) => ({ id, startedAt, teams: JSON.parse(teams) as Teams }),
    );
  }

  entriesOf(game: string): LogEntry[] | null {
    const query = "SELECT sequence, format, command, event, checksum FROM events WHERE game = ? ORDER BY sequence";
    const rows = this.rows<[number, number, string | null, string, number]>(query, game);
    if (rows.length === 0) return null;
    return rows.map(([sequence, format, command, text, checksum], index) => {
      if (format > LOG_FORMAT) throw new UnfitFile("NEWER");
      if (sequence !== index + 1 || crc32(text) !== checksum) throw new UnfitFile("DAMAGED");
      return { game, sequence, format, command, event: JSON.parse(text) as GameEvent };
    });
  }

  /** Leaves everything in the one file, if the disk has room for that. */
  close(): void {
    try {
      this.database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } finally {
      this.database.close();
      this.lock.close();
    }
  }

  private lastGame(): LogEntry[] | null {
    const id = valueOf(this.database, "SELECT id FROM games ORDER BY number DESC LIMIT 1");
    if (typeof id !== "string") return null;
    const entries = this.entriesOf(id) ?? [];
    try {
      fold(entries.map(({ event }) => event));
    } catch {
      throw new UnfitFile("DAMAGED");
    }
    return entries;
  }

  private seats(): Saved["seats"] {
    const rows = this.rows<[Seat, string, string | null]>("SELECT seat, token, request FROM seats");
    const links = rows.map(([seat, token, request]): [Seat, SeatLink] => [seat, { token, request }]);
    return Object.fromEntries(links.filter(([seat]) => SEATS.includes(seat)));
  }

  private writeEntry({ game, sequence, format, command, event }: LogEntry): void {
    if (event.type === "game-started" || event.type === "teams-named") {
      const query = `INSERT INTO games (id, started_at, teams) VALUES (?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET teams = excluded.teams`;
      this.run(query, game, new Date().toISOString(), JSON.stringify(event.teams));
    }
    const text = JSON.stringify(event);
    this.run(
      "INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?, ?)",
      game,
      sequence,
      format,
      command,
      text,
      crc32(text),
    );
  }

  private run(query: string, ...values: (string | number | null)[]): void {
    this.database.prepare(query).run(values);
  }

  private rows<Row>(query: string, ...values: string[]): Row[] {
    return this.database.prepare(query).raw().all(values) as Row[];
  }
}
