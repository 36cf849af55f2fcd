import { EventEmitter } from "node:events";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { foldTournament } from "../../competition/tournament/apply.js";
import type { EventCommand } from "../../competition/tournament/commands.js";
import { decideTournament } from "../../competition/tournament/decide.js";
import type { TournamentFact, TableReport } from "../../competition/tournament/facts.js";
import { applyWithWalkovers, reportFacts } from "../../competition/tournament/results.js";
import { dispatchFacts } from "../../competition/tournament/schedule.js";
import type { Tournament } from "../../competition/tournament/tournament.js";
import { refuse, type Reply } from "../messages/commands.js";
import type { DeskReply, DeskSeat } from "../messages/desk-state.js";
import { EventStore, replayStored, type StoreSchema } from "../platform/store/event-store.js";
import { whyNotWritten } from "../platform/store/faults.js";
import { SINGLE_STREAM, SINGLE_STREAM_TABLES } from "../platform/store/single-stream.js";
import { DeskTokens } from "./seats.js";

export const DESK_FILE = "desk.db";

export const DESK_SCHEMA: StoreSchema = {
  ...SINGLE_STREAM,
  migrations: [
    (database) => void database.exec(SINGLE_STREAM_TABLES),
    // Format 2 has the same tables. It adds facts, such as bans, that a release which knows only format 1 would misread.
    () => undefined,
  ],
};

const OK = { ok: true } as const;

/** A tournament and its log. Every change to either goes through this class. */
export class Desk extends EventEmitter<{ change: []; reissue: [seat: DeskSeat] }> {
  readonly id: string;
  readonly tokens: DeskTokens;
  event: Tournament;
  /** Why the last write failed. It is null again once a write succeeds. */
  saveFault: string | null = null;
  /** Says whether a table is connected. `TableConnections` supplies the function. */
  isInTouch: (table: number) => boolean = () => false;
  private readonly facts: TournamentFact[];

  private constructor(private readonly store: EventStore<TournamentFact>) {
    super();
    this.facts = store.read().map(({ event }) => event);
    this.event = replayStored(() => foldTournament(this.facts));
    this.tokens = new DeskTokens(store, (table) => this.event.tables.get(table)?.kind === "phone");
    this.id = this.tokens.deskId;
  }

  /** Opens the desk that is saved in the folder, or starts one there. If it cannot, the error says what to do. */
  static open(folder: string): Desk {
    return EventStore.open(join(folder, DESK_FILE), DESK_SCHEMA, (store: Desk["store"]) => new Desk(store));
  }

  /** Gives a loader for each of the desk's events, oldest first. The last is the present event. */
  get events(): (() => Tournament)[] {
    const ends = this.facts.flatMap(({ type }, index) => (type === "opened" ? index : []));
    return [...ends.map((end) => () => foldTournament(this.facts.slice(0, end))), () => this.event];
  }

  /** `read` is the preview that the sender has seen. A command with a preview is carried out only if the two are equal. */
  command(id: string, command: EventCommand, read: readonly string[]): DeskReply {
    if (this.store.hasCommand(id)) return OK;
    const decision = decideTournament(this.event, command, { desk: this.id, nowMs: Date.now() });
    if ("reasons" in decision) return refuse(...decision.reasons);
    const { facts, cautions = [] } = decision;
    if (cautions.length > 0 && !isDeepStrictEqual(cautions, read)) return { ok: false, preview: cautions };
    return this.commit(facts, id);
  }

  async reissue(id: string, seat: DeskSeat): Promise<Reply> {
    if (this.store.hasCommand(id)) return OK;
    const reply = await this.tokens.reissue(seat, id).then(
      () => this.noteSaved(),
      (error: unknown) => this.noteFailure(error),
    );
    if (reply.ok) this.emit("reissue", seat);
    return reply;
  }

  /** Records a table's report, and says whether it was saved. The table sends it again until it is. */
  receive(table: number, report: TableReport): boolean {
    return this.commit(reportFacts(this.event, table, report), null).ok;
  }

  /** Assigns games to free tables. Call it when a table may have become free without a new fact. */
  fillTables(): void {
    this.commit([], null);
  }

  close(): void {
    this.store.close();
  }

  private commit(facts: readonly TournamentFact[], command: string | null): Reply {
    const { event } = this;
    const applied = applyWithWalkovers(event, facts);
    applied.push(...applyWithWalkovers(event, dispatchFacts(event, this.id, this.isInTouch)));
    if (applied.length === 0) return OK;
    const reply = this.save(applied, command);
    if (reply.ok) for (const fact of applied) this.facts.push(fact);
    else this.event = foldTournament(this.facts);
    this.emit("change");
    return reply;
  }

  private save(facts: readonly TournamentFact[], command: string | null): Reply {
    try {
      this.store.append(facts.map((event) => ({ event, command })));
      return this.noteSaved();
    } catch (error) {
      return this.noteFailure(error);
    }
  }

  private noteSaved(): Reply {
    this.saveFault = null;
    return OK;
  }

  private noteFailure(error: unknown): Reply {
    this.saveFault = `The desk cannot save, so it takes nothing new. ${whyNotWritten(error)}. Tables keep their results meanwhile.`;
    return refuse(this.saveFault);
  }
}
