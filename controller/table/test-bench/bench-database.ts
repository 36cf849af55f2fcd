import { join } from "node:path";
import type { Reply } from "../../messages/commands.js";
import type { BenchRun } from "../../messages/test-bench.js";
import { EventStore, replayStored, type StoreSchema } from "../../platform/store/event-store.js";
import { storeFaultOf, StoreError, whyNotWritten } from "../../platform/store/faults.js";
import { SINGLE_STREAM, SINGLE_STREAM_TABLES } from "../../platform/store/single-stream.js";
import { BenchBook, type BenchEdit, type BenchEvent } from "./bench-book.js";

const SCHEMA: StoreSchema = { ...SINGLE_STREAM, migrations: [(database) => void database.exec(SINGLE_STREAM_TABLES)] };

/** The bench's events in `bench.db`, and the book that they add up to. Every method blocks. */
export class BenchDatabase {
  readonly book = new BenchBook();
  private readonly store: EventStore<BenchEvent>;

  constructor(dataPath: string) {
    this.store = EventStore.open(join(dataPath, "bench.db"), SCHEMA, (store: EventStore<BenchEvent>) => {
      const stored = store.read();
      replayStored(() => stored.forEach(({ event }) => this.book.apply(event)));
      return store;
    });
  }

  addRun(run: BenchRun): void {
    this.append(run.id, { type: "ran", run });
  }

  /** An edit that is sent twice is made once. */
  edit(id: string, edit: BenchEdit, at: string): Reply {
    if (this.store.hasCommand(id)) return { ok: true };
    const reply = this.book.check(edit);
    if (reply.ok) this.append(id, { ...edit, id, at });
    return reply;
  }

  close(): void {
    this.store.close();
  }

  private append(command: string, event: BenchEvent): void {
    try {
      this.store.append([{ command, event }]);
    } catch (error) {
      throw new StoreError(storeFaultOf(error), `${whyNotWritten(error)}.`);
    }
    this.book.apply(event);
  }
}
