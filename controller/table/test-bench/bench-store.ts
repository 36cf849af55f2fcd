import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { HttpError } from "../../platform/http/refusals.js";
import { storeFaultOf } from "../../platform/store/faults.js";
import { WorkerThread, type Calls } from "../../platform/worker-rpc.js";
import type { BenchApi } from "./worker.js";

/** Writes queue behind reads, so reads are limited. */
const MAX_READS_WAITING = 32;

const EXIT_MS = 30_000;

export type BenchQuery<Value> = (database: Calls<BenchApi>) => Promise<Value>;

/** Any page may read a refusal, so the reason that names the file's path goes to the terminal. */
const UNREADABLE = "The bench's file, bench.db in the data folder, cannot be read. It has been left as it is.";
const UNREADABLE_FAULTS = ["damaged", "emptied", "foreign", "newer"];

/** The bench's thread. It starts when it is first needed, so that a table which only plays games pays nothing for it. */
export class BenchStore extends EventEmitter<{ change: [] }> {
  /** This changes after every write. */
  revision = randomUUID();
  private thread: WorkerThread<BenchApi> | null = null;
  private readsWaiting = 0;
  private isClosed = false;

  constructor(
    private readonly dataPath: string,
    private readonly warn: (message: string) => void,
  ) {
    super();
  }

  /** Rejects with an `HttpError`. */
  async read<Value>(query: BenchQuery<Value>): Promise<Value> {
    if (this.readsWaiting >= MAX_READS_WAITING)
      throw new HttpError(503, "Too many pages are reading the bench at once.");
    this.readsWaiting++;
    return this.call(query).finally(() => this.readsWaiting--);
  }

  /** Resolves once the change is durable. Rejects with an `HttpError`. */
  async write<Value>(change: BenchQuery<Value>): Promise<Value> {
    const value = await this.call(change);
    this.revision = randomUUID();
    this.emit("change");
    return value;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.thread?.close(new Error("The table has closed."));
  }

  private async call<Value>(query: BenchQuery<Value>): Promise<Value> {
    if (this.isClosed) throw new HttpError(503, "The table has closed.");
    if (this.thread?.isRunning !== true) {
      const options = { name: "The test bench's store", data: this.dataPath, exitWithinMs: EXIT_MS };
      this.thread = new WorkerThread(new URL("./worker.js", import.meta.url), options);
    }
    try {
      return await query(this.thread.call);
    } catch (error) {
      const { message } = error as Error;
      if (!UNREADABLE_FAULTS.includes(storeFaultOf(error))) throw new HttpError(409, message);
      this.warn(message);
      throw new HttpError(409, UNREADABLE);
    }
  }
}
