import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { parseTableUser } from "../platform/mqtt/credentials.js";
import { MQTT_HEARTBEAT_MS, MqttConnection, SILENT_AFTER_MS, type Login } from "../platform/mqtt/connection.js";
import { ReplayGuard, type Stamp } from "../platform/mqtt/replay-guard.js";
import { verifyMessage, signMessage, topicOf } from "../platform/mqtt/signatures.js";
import { refuse, type Reply } from "../messages/commands.js";
import type { RulingCommand } from "../messages/desk-commands.js";
import type { QueuedDispute, ShownTable } from "../messages/desk-state.js";
import {
  tableMessageSchema,
  type DeskMessage,
  type EventRules,
  type SentCloseUp,
  type TableStatus,
  type TableMessage,
} from "../messages/hall-wire.js";
import type { Desk } from "./desk.js";
import { ordersFor } from "./orders.js";
import { TableRateLimiter } from "./table-rate-limiter.js";

const ANSWER_WITHIN_MS = 4000;

const NO_ANSWER = refuse(
  "That table did not answer. If the dispute stays in the queue, try again, or rule at the table.",
);

type Answer = Extract<TableMessage, { id: string }>;

interface LastStatus {
  readonly status: TableStatus;
  readonly atMs: number;
  /** When the table's dispute began, by the desk's wall clock. */
  readonly sinceMs: number;
  isInTouch: boolean;
}

/** The desk's end of every rig's connection. It receives their reports and scores, and sends their games and rulings. */
export class TableConnections extends EventEmitter<{ tables: []; disputes: []; brokerFault: [] }> {
  private readonly mqtt: MqttConnection;
  private readonly statuses = new Map<number, LastStatus>();
  /** The ticket that was last sent to each table. */
  private readonly sentTickets = new Map<number, string | null>();
  private readonly pendingAnswers = new Map<string, (answer: Answer) => void>();
  private readonly guards = new Map<number, ReplayGuard>();
  private readonly rates = new TableRateLimiter();
  private readonly silenceTimer: NodeJS.Timeout;

  constructor(
    private readonly desk: Desk,
    login: Login,
    readonly rules: EventRules,
  ) {
    super();
    desk.isInTouch = (table) => this.statuses.get(table)?.isInTouch === true;
    this.mqtt = new MqttConnection(login, topicOf("+", "up"));
    this.mqtt.on("message", (topic, payload) => this.receive(topic, payload));
    this.mqtt.on("change", () => this.emit("brokerFault"));
    this.silenceTimer = setInterval(() => this.markSilentTables(), MQTT_HEARTBEAT_MS / 2).unref();
    desk.on("change", () => {
      for (const { id, ticket } of desk.event.tables.values())
        if (this.sentTickets.get(id) !== ticket) this.sendOrders(id);
    });
    desk.on("reissue", (seat) => {
      if (typeof seat === "number" && this.statuses.delete(seat)) this.emitTablesAndDisputes();
    });
  }

  /** Why the broker cannot be reached, or null if it can. */
  get brokerFault(): string | null {
    return this.mqtt.fault;
  }

  get tables(): ShownTable[] {
    const { tables, tickets } = this.desk.event;
    return [...tables.values()].map(({ id, kind, isOpen, ticket, calledAtMs }) => {
      const { status, isInTouch = false } = (kind === "rig" ? this.statuses.get(id) : undefined) ?? {};
      return {
        id,
        kind,
        isOpen,
        isInTouch: kind === "phone" || isInTouch,
        isSimulated: status?.isSimulated === true,
        match: tickets.get(ticket ?? "")?.match ?? null,
        ticket,
        live: ticket !== null && status?.ticket === ticket ? status.live : null,
        needsReferee: calledAtMs !== null || Boolean(status?.dispute),
      };
    });
  }

  /** The disputes that wait for a referee, oldest first. */
  get disputes(): QueuedDispute[] {
    const queue: QueuedDispute[] = [];
    for (const { id: table, kind, calledAtMs } of this.desk.event.tables.values()) {
      const { status, sinceMs = 0, isInTouch = false } = this.statuses.get(table) ?? {};
      if (calledAtMs !== null) queue.push({ table, sinceMs: calledAtMs, isInTouch: true, dispute: null });
      if (kind === "rig" && status?.dispute) queue.push({ table, sinceMs, isInTouch, dispute: status.dispute });
    }
    return queue.sort((a, b) => a.sinceMs - b.sinceMs);
  }

  /** Sends a ruling to its table, which checks it and applies each `id` only once. */
  async rule(id: string, { table, ...ruling }: RulingCommand): Promise<Reply> {
    const answer = await this.ask(table, { ...ruling, id });
    if (answer?.type !== "ruled") return NO_ANSWER;
    return answer.reasons.length === 0 ? { ok: true } : refuse(...answer.reasons);
  }

  /** Gives null if the table does not answer. */
  async closeUps(table: number, game: string, callId: string): Promise<SentCloseUp[] | null> {
    const answer = await this.ask(table, { type: "show", id: randomUUID(), game, callId });
    return answer?.type === "close-ups" ? answer.closeUps : null;
  }

  async close(): Promise<void> {
    clearInterval(this.silenceTimer);
    await this.mqtt.close();
  }

  private ask(table: number, request: Extract<DeskMessage, { id: string }>): Promise<Answer | null> {
    if (!this.desk.event.tables.has(table)) return Promise.resolve(null);
    const key = `${table} ${request.id}`;
    return new Promise((resolve) => {
      const earlier = this.pendingAnswers.get(key);
      const timeout = setTimeout(() => settle(null), ANSWER_WITHIN_MS).unref();
      const settle = (answer: Answer | null): void => {
        clearTimeout(timeout);
        if (this.pendingAnswers.get(key) === settle) this.pendingAnswers.delete(key);
        if (answer !== null) earlier?.(answer);
        resolve(answer);
      };
      this.pendingAnswers.set(key, settle);
      this.send(table, request);
    });
  }

  private guardOf(table: number): ReplayGuard {
    const guard = this.guards.get(table) ?? new ReplayGuard();
    this.guards.set(table, guard);
    return guard;
  }

  private send(table: number, message: DeskMessage, echo?: Stamp): void {
    const { user, secret } = this.desk.tokens.credentialsOf(table);
    const topic = topicOf(user, "down");
    this.mqtt.send(topic, signMessage(secret, topic, message, this.guardOf(table).next(echo)));
  }

  private sendOrders(table: number): void {
    const { event } = this.desk;
    this.sentTickets.set(table, event.tables.get(table)?.ticket ?? null);
    if (this.statuses.has(table)) this.send(table, ordersFor(event, table, this.rules));
  }

  private receive(topic: string, payload: Buffer): void {
    const { desk } = this;
    const { desk: deskId, table = 0 } = parseTableUser(topic.split("/")[1]) ?? {};
    if (deskId !== desk.id || !desk.event.tables.has(table)) return;
    const received = verifyMessage(desk.tokens.credentialsOf(table).secret, topic, payload, tableMessageSchema);
    const guard = this.guardOf(table);
    if (received === null || guard.isRepeat(received.stamps)) return;
    const { message, stamps } = received;
    if (!guard.accept(stamps)) {
      if (message.type === "status" && message.isHeartbeat) this.send(table, { type: "hello" }, stamps.stamp);
      return;
    }
    // An external broker may have no limits. Only accepted messages count, so that nobody else can use up a table's rate.
    if (!this.rates.tryConsume(topic, 1, payload.length)) return;
    if (message.type === "status") this.receiveStatus(table, message);
    else if (message.type !== "report") this.pendingAnswers.get(`${table} ${message.id}`)?.(message);
    else if (desk.receive(table, message.report))
      this.send(table, { type: "receipt", game: message.report.game, sequence: message.report.sequence });
  }

  private receiveStatus(table: number, status: TableStatus): void {
    const before = this.statuses.get(table);
    const [was, is] = [before?.status.dispute, status.dispute];
    const isSameDispute = before !== undefined && was?.game === is?.game && was?.callId === is?.callId;
    const sinceMs = isSameDispute ? before.sinceMs : Date.now() - 1000 * status.waitedSeconds;
    this.statuses.set(table, { status, atMs: performance.now(), sinceMs, isInTouch: true });
    const isNewlyConnected = before?.isInTouch !== true;
    if (isNewlyConnected || (status.isHeartbeat && this.desk.saveFault !== null)) this.desk.fillTables();
    if (status.isHeartbeat) this.sendOrders(table);
    if (isNewlyConnected || !isDeepStrictEqual(was, is)) this.emit("disputes");
    if (
      isNewlyConnected ||
      !isDeepStrictEqual([before.status.live, before.status.ticket, was], [status.live, status.ticket, is])
    )
      this.emit("tables");
  }

  private markSilentTables(): void {
    const silent = [...this.statuses.values()].filter(
      ({ isInTouch, atMs }) => isInTouch && performance.now() - atMs > SILENT_AFTER_MS,
    );
    for (const last of silent) last.isInTouch = false;
    if (silent.length > 0) this.emitTablesAndDisputes();
  }

  private emitTablesAndDisputes(): void {
    this.emit("tables");
    this.emit("disputes");
  }
}
