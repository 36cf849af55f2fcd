import { randomUUID } from "node:crypto";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import type { GameStarted } from "../../../rules/core/events.js";
import { DatabaseThread } from "./database-thread.js";
import type { SecretStorage, StoredSecret } from "../../platform/seats/seat-tokens.js";
import { StoreError, storeFaultOf, whyNotOpened } from "../../platform/store/faults.js";
import type { ArchivedGame, GameArchive } from "./game-archive.js";
import { GameLog, type LogEntry } from "./game-log.js";
import type { GameQuery, QueryAnswer, QueryName } from "./game-queries.js";
import { WriteQueue, type StoredTableData } from "./write-queue.js";

const DATABASE_FILE = "games.db";

/** A table that changed a hundred times a second would take over a year to use up this many versions. */
const VERSIONS_PER_START = 2 ** 32;

/** The whole file is checked at each start, which at this size takes a second on a slow disk. */
const SLOW_TO_CHECK_BYTES = 50 * 2 ** 20;

const UNREADABLE: Readonly<Record<string, string | undefined>> = {
  damaged: "its record is damaged",
  newer: "it was written by a newer Buzzref",
};

/** A table's games and seat tokens, which a worker thread saves in `games.db`. */
export class TableStore implements GameArchive, SecretStorage {
  readonly saves: WriteQueue;

  private constructor(
    readonly path: string,
    private readonly thread: DatabaseThread,
    readonly savedState: StoredTableData,
  ) {
    this.saves = new WriteQueue((changes) => thread.write(changes));
  }

  /** Says at once whether another program has this folder's games open. Any other fault is left for `open` to report. */
  static isInUse(folder: string): Promise<boolean> {
    return import("../../platform/store/locked-file.js")
      .then(({ checkUnlocked }) => checkUnlocked(join(folder, DATABASE_FILE)))
      .then(
        () => false,
        (error: unknown) => storeFaultOf(error) === "busy",
      );
  }

  /** If the file cannot be opened, it is left unchanged, and the `StoreError` says what to do. */
  static async open(folder: string, say?: (message: string) => void): Promise<TableStore> {
    const path = join(folder, DATABASE_FILE);
    const { size } = await stat(path).catch(() => ({ size: 0 }));
    if (size > SLOW_TO_CHECK_BYTES) say?.(`Checking ${Math.round(size / 2 ** 20)} MB of saved games...`);
    const thread = new DatabaseThread(path);
    try {
      return new TableStore(path, thread, await thread.start());
    } catch (error) {
      await thread.end();
      throw error;
    }
  }

  /** This is above every version of the table's state before this start, so that any older command is seen to be stale. */
  get firstVersion(): number {
    return (this.savedState.starts - 1) * VERSIONS_PER_START;
  }

  /** Gives the last game's log, or else a new one that begins with `started`, and saves all that is added. Call it once. */
  openLog(started: GameStarted): GameLog {
    const { entries } = this.savedState;
    const log = entries === null ? new GameLog(randomUUID(), started) : GameLog.resume(entries);
    const save = (added: readonly LogEntry[]): void => this.saves.add(added.map((entry) => ({ entry })));
    if (entries === null) save(log.entries);
    return log.on("appended", save);
  }

  /** Resolves once the table's start is durable, which it must be before any page joins. Rejects as `open` does. */
  ready(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.saves.once("failure", (error) => reject(new Error(whyNotOpened(error, this.path))));
      void this.saves.saved().then(resolve);
    });
  }

  secrets(): readonly StoredSecret[] {
    return this.savedState.secrets;
  }

  saveSecret(secret: StoredSecret): Promise<void> {
    this.saves.add([{ secret }]);
    return this.saves.saved();
  }

  gameIds(): Promise<string[]> {
    return this.thread.read((database) => database.gameIds());
  }

  game(id: string): Promise<ArchivedGame | null> {
    return this.thread.read((database) => database.game(id));
  }

  query<Name extends QueryName>(id: string, ...query: GameQuery<Name>): Promise<QueryAnswer<Name>> {
    const answer = this.thread.read((database) => database.query(id, query));
    return (answer as Promise<QueryAnswer<Name>>).catch((error: unknown) => {
      const { code, message } = error as StoreError;
      throw new StoreError(code, `That game cannot be read: ${UNREADABLE[code] ?? message}.`);
    });
  }

  async close(): Promise<void> {
    await this.saves.close();
    await this.thread.close();
  }
}
