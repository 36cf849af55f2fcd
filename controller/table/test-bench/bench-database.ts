import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { ContestCommand } from "../../../competition/contest/commands.js";
import { decideContest } from "../../../competition/contest/decide.js";
import type { Seat } from "../../../rules/core/seats.js";
import { refuse, type Reply } from "../../messages/commands.js";
import type { BenchPlan, BenchRun } from "../../messages/test-bench.js";
import { EventStore, replayStored, type StoreSchema } from "../../platform/store/event-store.js";
import { storeFaultOf, StoreError, whyNotWritten } from "../../platform/store/faults.js";
import { SINGLE_STREAM, SINGLE_STREAM_TABLES } from "../../platform/store/single-stream.js";
import { BenchBook, type BenchEdit, type BenchEvent } from "./bench-book.js";
import { ContestBook, type ContestEvent } from "./contest-book.js";

type StoredEvent = BenchEvent | ContestEvent;

const SCHEMA: StoreSchema = { ...SINGLE_STREAM, migrations: [(database) => void database.exec(SINGLE_STREAM_TABLES)] };

/** The bench's events in `bench.db`, and the books that they add up to. Every method blocks. */
export class BenchDatabase {
  readonly book = new BenchBook();
  readonly contestBook = new ContestBook();
  private readonly store: EventStore<StoredEvent>;

  constructor(dataPath: string) {
    this.store = EventStore.open(join(dataPath, "bench.db"), SCHEMA, (store: EventStore<StoredEvent>) => {
      const stored = store.read();
      replayStored(() => stored.forEach(({ event }) => this.apply(event)));
      return store;
    });
  }

  addRun(plan: BenchPlan, run: BenchRun): void {
    this.append(run.id, plan.heat === undefined ? { type: "ran", run } : this.contestBook.eventFor(plan, run));
  }

  contest(id: string, command: ContestCommand, seats: readonly Seat[]): Reply {
    if (this.store.hasCommand(id)) return { ok: true };
    const decision = decideContest(this.contestBook.contests, command, { seats, newId: randomUUID() });
    if ("reasons" in decision) return refuse(...decision.reasons);
    this.append(id, ...decision.facts.map((fact) => ({ type: "contest" as const, fact })));
    return { ok: true };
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

  private append(command: string, ...events: readonly StoredEvent[]): void {
    try {
      this.store.append(events.map((event) => ({ command, event })));
    } catch (error) {
      throw new StoreError(storeFaultOf(error), `${whyNotWritten(error)}.`);
    }
    for (const event of events) this.apply(event);
  }

  private apply(event: StoredEvent): void {
    if (event.type === "contest") this.contestBook.apply(event);
    else this.book.apply(event);
  }
}
