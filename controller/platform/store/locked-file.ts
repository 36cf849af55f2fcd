import { chmodSync, closeSync, mkdirSync, openSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import Database from "libsql";
import { StoreError } from "./faults.js";
import { checkFormat, checkIntegrity, inTransaction, migrate, type Migration } from "./format.js";

const OWNER_ONLY = 0o600;

/** No SQLite database is shorter than its smallest page. */
const SMALLEST_PAGE_BYTES = 512;

/** This gives a backup tool time to release the file. */
const BUSY_MS = 1000;

/** SQLite gives its -wal and -shm files the database's mode, so the mode is set before the database is opened. */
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

/** Throws if another program has the database open. It takes no longer for a large file than for a small one. */
export function checkUnlocked(path: string): void {
  lock(`${path}.lock`).close();
}

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/**
 * After a crash, the write-ahead log may hold the only copy of a day's games. SQLite deletes the log if the database is
 * empty, and merges it into a damaged database on closing, unless the connection is read-only. This says whether it
 * has checked the file.
 */
function checkBeforeUsingLog(path: string, bulkTables?: readonly string[]): boolean {
  if (sizeOf(`${path}-wal`) === 0) return false;
  if (sizeOf(path) < SMALLEST_PAGE_BYTES) throw new StoreError("emptied");
  const reader = new Database(`${pathToFileURL(path).href}?mode=ro`);
  try {
    reader.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    checkIntegrity(reader, bulkTables);
    return true;
  } finally {
    reader.close();
  }
}

/** A SQLite file that one process has to itself, in which every write is durable. Every method blocks. */
export class LockedFile {
  private readonly lock: Database.Database;
  private readonly database: Database.Database;
  private readonly inode: number;
  private readonly isChecked: boolean;

  constructor(
    private readonly path: string,
    private readonly bulkTables?: readonly string[],
  ) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    this.lock = lock(`${path}.lock`);
    try {
      this.isChecked = checkBeforeUsingLog(path, bulkTables);
      this.database = openPrivately(path);
    } catch (error) {
      this.lock.close();
      throw error;
    }
    this.inode = statSync(path).ino;
    this.database.exec(`PRAGMA busy_timeout = ${BUSY_MS}; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON`);
  }

  /** Brings the file to today's format and does `work`, in one transaction. A file that is refused is not changed. */
  start<Value>(migrations: readonly Migration[], work: () => Value): Value {
    const { database } = this;
    const format = checkFormat(database, migrations);
    if (!this.isChecked) checkIntegrity(database, this.bulkTables);
    if (format === 0) database.exec("PRAGMA journal_mode = WAL");
    let value!: Value;
    inTransaction(database, () => {
      migrate(database, format, migrations);
      value = work();
    });
    // The mode is set again, because a copy made by VACUUM INTO is not in WAL mode.
    database.exec("PRAGMA journal_mode = WAL");
    return value;
  }

  /** Does `work` in one transaction. A write inside another is part of that one. */
  write(work: () => void): void {
    // SQLite would keep writing to a file that has been moved or deleted, and the next start would not find the data.
    if (statSync(this.path, { throwIfNoEntry: false })?.ino !== this.inode) throw new StoreError("moved");
    if (this.database.inTransaction) work();
    else inTransaction(this.database, work);
  }

  run(query: string, values: Readonly<Record<string, string | number | null>>): void {
    this.database.prepare(query).run(values);
  }

  rows<Row>(query: string, ...values: string[]): Row[] {
    return this.database.prepare(query).raw().all(values) as Row[];
  }

  /** Moves the write-ahead log into the database, if the disk has room for that, and closes it. */
  close(): void {
    try {
      this.database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    } finally {
      this.release();
    }
  }

  /** Closes the file without a checkpoint. */
  release(): void {
    this.database.close();
    this.lock.close();
  }
}
