import { existsSync } from "node:fs";
import { join } from "node:path";
import { HttpError } from "../../platform/http/refusals.js";
import { WorkerThread, type Calls } from "../../platform/worker-rpc.js";
import type { TeamsApi } from "./worker.js";

export const TEAMS_FILE = "teams.db";

/** The thread has this long to finish what it is doing and exit. */
const EXIT_MS = 10_000;

/** The thread that keeps a table's teams. It starts when it is first needed, so a table with no teams never runs it. */
export class TeamThread {
  private readonly path: string;
  private thread: WorkerThread<TeamsApi> | undefined;
  private isClosed = false;

  constructor(folder: string) {
    this.path = join(folder, TEAMS_FILE);
  }

  /** Whether this table has ever been asked to keep a team. */
  get isUsed(): boolean {
    return this.thread !== undefined || existsSync(this.path);
  }

  /** A thread that has crashed is replaced. A file that cannot be opened is reported, and play goes on without it. */
  async ask<Value>(call: (teams: Calls<TeamsApi>) => Promise<Value>): Promise<Value> {
    if (this.isClosed) throw new HttpError(503, "The table has closed.");
    if (this.thread?.isRunning !== true) {
      const module = new URL("./worker.js", import.meta.url);
      this.thread = new WorkerThread(module, { name: "The store of teams", data: this.path, exitWithinMs: EXIT_MS });
    }
    return call(this.thread.call).catch((error: unknown) => {
      // Any page may be told, so the message names no folder.
      throw new HttpError(422, (error as Error).message.replaceAll(this.path, TEAMS_FILE));
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    // If the checkpoint fails, the changes stay in the write-ahead log, and the next start recovers them.
    await this.thread?.call.close().catch(() => undefined);
    await this.thread?.close();
  }
}
