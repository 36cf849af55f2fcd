import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { throttle } from "es-toolkit";
import { parseTableUser, passwordOf, type JoinLink } from "../../platform/mqtt/credentials.js";
import {
  isCertificateFault,
  MQTT_HEARTBEAT_MS,
  MqttConnection,
  LOGIN_REFUSED,
  SILENT_AFTER_MS,
} from "../../platform/mqtt/connection.js";
import { ReplayGuard } from "../../platform/mqtt/replay-guard.js";
import { verifyMessage, signMessage, topicOf } from "../../platform/mqtt/signatures.js";
import type { Action, Reply } from "../../messages/commands.js";
import {
  deskMessageSchema,
  type DeskMessage,
  type Orders,
  type DeskStatus,
  type Sent,
  type TableStatus,
  type TableMessage,
} from "../../messages/hall-wire.js";
import type { CloseUpMessage } from "../../messages/table-state.js";
import type { GameArchive } from "../storage/game-archive.js";
import type { GameLog } from "../storage/game-log.js";
import type { WriteQueue } from "../storage/write-queue.js";
import type { Actor } from "../play/actor.js";
import type { PlayLoop } from "../play/play-loop.js";
import { disputeIn } from "./dispute.js";
import { Reports } from "./reports.js";
import { bothOf, tableReportOf } from "./table-report.js";

/** The desk never connects as a page, so it can never hold the switch. */
const DESK: Actor = { id: "desk", seats: ["referee"] };

/** The desk can give a table only these two commands. Neither can start a motor. */
type FromDesk = Extract<Action, { type: "rule" | "next-game" }>;

const STATUS_INTERVAL_MS = 50;

export interface DeskLinkOptions {
  readonly join: JoinLink;
  readonly loop: PlayLoop;
  readonly log: GameLog;
  readonly archive: GameArchive;
  readonly saves?: WriteQueue;
  readonly closeUpsOf: (callId: string) => Promise<CloseUpMessage[]>;
  /** The address at which other devices find this table's pages, or null if they cannot reach it. */
  readonly origin: string | null;
  readonly notify: (message: string) => void;
}

/** A table's connection to a tournament desk. The game never waits for it. */
export class DeskLink {
  private readonly mqtt: MqttConnection;
  private readonly guard = new ReplayGuard();
  private readonly reports: Reports;
  private readonly heartbeat: NodeJS.Timeout;
  private readonly closing = new AbortController();
  private orders: Orders | null = null;
  private receivedMs = -Infinity;
  private areReportsLoaded = false;
  private dispute = { name: "", sinceMs: 0 };
  private lastStatus: unknown = null;

  constructor(private readonly options: DeskLinkOptions) {
    const { join, loop, log, archive, notify } = options;
    this.reports = new Reports();
    this.mqtt = new MqttConnection({ ...join, password: passwordOf(join) }, topicOf(join.user, "down"));
    this.mqtt.on("open", () => this.sendHeartbeat());
    this.mqtt.on("change", () => {
      const { fault } = this.mqtt;
      notify(
        fault === null
          ? "The desk's broker is in touch."
          : `The desk's broker is out of touch: ${fault}. Play goes on.`,
      );
      this.updateLoop();
    });
    this.mqtt.on("message", (topic, payload) => {
      const received = verifyMessage(join.secret, topic, payload, deskMessageSchema);
      if (received !== null && topic === topicOf(join.user, "down") && this.guard.accept(received.stamps))
        this.receive(received.message).catch((error: unknown) => notify(String(error)));
    });
    // The timeout keeps this work out of the turn of the event loop in which the board was stopped.
    const sendSoon = (): void => void setTimeout(() => this.sendStatus());
    loop.on("state", throttle(sendSoon, STATUS_INTERVAL_MS, { signal: this.closing.signal }));
    log.on("appended", () => {
      if (log.game.running || !this.reports.update(tableReportOf(log.id, log.entries.length, log.game))) return;
      this.sendReports();
    });
    this.heartbeat = setInterval(() => this.sendHeartbeat(), MQTT_HEARTBEAT_MS).unref();
    this.reports.update(tableReportOf(log.id, log.entries.length, log.game));
    void this.reports
      .loadFrom(archive, parseTableUser(join.user)?.desk ?? "", notify)
      .catch((error: unknown) => notify(`Earlier games cannot be reported to the desk. ${String(error)}`))
      .then(() => {
        this.areReportsLoaded = true;
        this.sendHeartbeat();
      });
    this.updateLoop();
  }

  async close(): Promise<void> {
    this.closing.abort();
    clearInterval(this.heartbeat);
    await this.mqtt.close();
  }

  private send(message: Sent<TableMessage>): void {
    const { user, secret } = this.options.join;
    const topic = topicOf(user, "up");
    this.mqtt.send(topic, signMessage(secret, topic, message, this.guard.next()));
  }

  private sendHeartbeat(): void {
    this.sendReports();
    this.sendStatus(true);
  }

  /**
   * A report is sent only once its events are saved, so that a crash cannot lose a result that the desk already has.
   */
  private sendReports(): void {
    const unacknowledged = this.reports.unacknowledged;
    if (unacknowledged.length === 0) return;
    void Promise.resolve()
      .then(() => this.options.saves?.settled() ?? true)
      .then((isSaved) => {
        if (isSaved) for (const report of unacknowledged) this.send({ type: "report", report });
      });
  }

  private sendStatus(isHeartbeat = false): void {
    this.updateLoop();
    const { loop, log, origin } = this.options;
    const { state } = loop;
    const { score, period, count, situation } = state.view.scoreboard;
    const dispute = disputeIn(state, origin);
    const name = dispute === null ? "" : `${dispute.game} ${dispute.callId}`;
    if (name !== this.dispute.name) this.dispute = { name, sinceMs: performance.now() };
    const status = {
      isSimulated: state.rig.simulated === true,
      ticket: log.game.fixture?.ticket ?? null,
      live: { score: bothOf((coach) => score[coach]), period, count, situation },
      dispute,
    };
    if (!isHeartbeat && isDeepStrictEqual(status, this.lastStatus)) return;
    this.lastStatus = status;
    const waitedSeconds = dispute === null ? 0 : (performance.now() - this.dispute.sinceMs) / 1000;
    this.send({ type: "status", isHeartbeat, waitedSeconds, ...status } satisfies Sent<TableStatus>);
  }

  private get fate(): DeskStatus["fate"] {
    const { loop, log } = this.options;
    const { fixture } = log.game;
    if (fixture === undefined) return null;
    if (loop.state.view.scoreboard.result !== null)
      return this.reports.isUnacknowledged(log.id) ? "sending" : "received";
    return this.orders === null || this.orders.fixture?.ticket === fixture.ticket ? "playing" : "withdrawn";
  }

  /** Gives the play loop the desk's status. The desk's next game starts by itself only if the present one has not begun. */
  private updateLoop(): void {
    const { loop, log } = this.options;
    const { event = null, table = null, fixture = null } = this.orders ?? {};
    const isNew =
      fixture !== null && fixture.ticket !== log.game.fixture?.ticket && !this.reports.hasFinished(fixture.ticket);
    const next = isNew && this.areReportsLoaded ? fixture : null;
    const isInTouch = this.mqtt.fault === null && performance.now() - this.receivedMs < SILENT_AFTER_MS;
    loop.setDeskStatus({
      event,
      table,
      isInTouch,
      isRefused: this.mqtt.fault === LOGIN_REFUSED,
      ...(isCertificateFault(this.mqtt.fault) && {
        certificateFault: `The desk's broker is out of touch: ${this.mqtt.fault}.`,
      }),
      fate: this.fate,
      next,
    });
    if (next !== null && loop.state.undo === null && loop.betweenPlays)
      this.command(randomUUID(), { type: "next-game", ticket: next.ticket });
  }

  private command(id: string, action: FromDesk): Reply {
    const { loop } = this.options;
    return loop.command(DESK, { id, version: loop.state.version, action });
  }

  private async receive(message: DeskMessage): Promise<void> {
    const { log, saves, closeUpsOf } = this.options;
    this.receivedMs = performance.now();
    switch (message.type) {
      case "hello":
        this.sendHeartbeat();
        break;
      case "orders":
        this.orders = message;
        break;
      case "receipt":
        this.reports.acknowledge(message.game, message.sequence);
        break;
      case "show":
        this.send({
          type: "close-ups",
          id: message.id,
          closeUps: message.game === log.id ? await closeUpsOf(message.callId) : [],
        });
        break;
      case "rule": {
        const { id, game, callId, callVersion, upheld, cites } = message;
        const reply = game === log.id ? this.command(id, { type: "rule", callId, callVersion, upheld, cites }) : null;
        const isSaved = (await saves?.settled()) ?? true;
        const refused =
          reply === null ? ["That table has gone on to another game."] : reply.ok ? [] : [...reply.reasons];
        this.send({ type: "ruled", id, reasons: isSaved ? refused : ["That table cannot save its game."] });
      }
    }
    this.updateLoop();
  }
}
