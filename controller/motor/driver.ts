import type { Duplex } from "node:stream";
import type { HandSwitch } from "../../firmware-protocol/commands.js";
import type { DecodedReport } from "../../firmware-protocol/reports.js";
import type { Connection } from "./connection.js";
import { HandSwitches, type HandListener } from "./hand-switches.js";
import { UNNAMED } from "./identity.js";
import type { MotorStatus, RunEnd } from "./motor.js";
import { commandOf, isLinked, mayBeOn, type DriverPhase } from "./phase.js";
import { BUZZREF_BOARD } from "../messages/relay.js";
import { Requests } from "./requests.js";
import { StatusFeed } from "./status-feed.js";
import type { DriverEnvironment } from "./environment.js";
import { TIMEOUTS } from "./timeouts.js";
import { transition, type DriverInput } from "./transitions.js";
import { Waiters } from "./waiters.js";
import { Wire } from "./wire.js";
import {
  describeOutcome,
  describeDriverFault,
  needsNewPress,
  reasonToRefuse,
  refusedRun,
  driverStatusOf,
} from "./describe.js";

/**
 * Runs the `transition` state machine on a real stream and clock. A stream may answer, and a listener may call back,
 * before a call returns, so the phase is always stored before anything is sent or announced.
 */
export class FirmwareDriver implements Connection {
  /** Settles with the first handshake. */
  readonly ready: Promise<void>;
  readonly relay = BUZZREF_BOARD;

  readonly #name: string;
  readonly #environment: DriverEnvironment;
  readonly #wire: Wire;
  readonly #requests = new Requests();
  readonly #feed: StatusFeed;
  readonly #handSwitches = new HandSwitches();
  readonly #waiters = new Waiters<DriverPhase>();
  #ticking?: { readonly periodMs: number; stop(): void };
  #phase: DriverPhase;
  #boardId = UNNAMED;
  #ownerSeenAtMs: number;
  #checkedAtMs: number;
  /** When this process last came out of a stall long enough to make a waiting press stale. */
  #resumedAtMs = -Infinity;
  #run?: { readonly heldBy?: HandSwitch; readonly end: (end: RunEnd) => void };
  #closing = false;

  /** `stopFirst` is set when reconnecting to a known board, so that STOP is sent before the handshake. */
  constructor(stream: Duplex, name: string, environment: DriverEnvironment, stopFirst = false) {
    const sinceMs = environment.clock.nowMs();
    this.#name = name;
    this.#environment = environment;
    this.#ownerSeenAtMs = this.#checkedAtMs = sinceMs;
    this.#phase = stopFirst
      ? { name: "clearing", sinceMs }
      : { name: "greeting", linkId: environment.newLinkId(), sinceMs };
    this.#feed = new StatusFeed(this.status);
    this.ready = this.#waiters
      .until((phase) => phase.name === "idle" || phase.name === "closed")
      .then((phase) => {
        if (phase.name === "closed") throw new Error(describeDriverFault(phase.fault, name));
        this.keepAlive();
      });
    this.#wire = new Wire(stream, {
      onReport: (decoded) => this.#onReport(decoded),
      onGone: () => this.#apply({ kind: "unplugged" }),
    });
    this.#tickEvery(TIMEOUTS.tickMs);
    this.#send();
  }

  get status(): MotorStatus {
    return driverStatusOf(this.#phase, this.#name);
  }

  /** The name that the board gave in its handshake. */
  get boardId(): string {
    return this.#boardId;
  }

  get dead(): boolean {
    const { name } = this.#phase;
    const silent = !this.#wire.open || this.#requests.unansweredMs(this.#nowMs) >= TIMEOUTS.handshakeMs;
    return name === "closed" || (name === "lost" && silent);
  }

  onStatus(listener: (status: MotorStatus) => void): () => void {
    return this.#feed.listen(listener);
  }

  onHandSwitch(listener: HandListener): () => void {
    return this.#handSwitches.listen(listener);
  }

  run(leaseMs: number, heldBy?: HandSwitch): Promise<RunEnd> {
    this.keepAlive();
    // The link may have lapsed in a stall that no tick has seen yet.
    this.#checkDeadlines();
    // A refused run also uses up the press, so that a held switch cannot start the motor once the obstacle has gone.
    const pressed = heldBy === undefined || this.#handSwitches.spend(heldBy);
    const refusal = this.#closing ? describeDriverFault("closed", this.#name) : reasonToRefuse(leaseMs, 1, this.status);
    if (refusal) return Promise.resolve(refusedRun(refusal));
    if (!pressed) return Promise.resolve(refusedRun(needsNewPress(heldBy)));
    return new Promise((end) => {
      this.#run = { heldBy, end };
      this.#apply({ kind: "run", leaseMs: Math.floor(leaseMs), heldBy: heldBy ?? 0 });
    });
  }

  async stop(): Promise<void> {
    const off = this.#waiters.until((phase) => !mayBeOn(phase));
    this.#apply({ kind: "stop" });
    await off;
  }

  keepAlive(): void {
    this.#ownerSeenAtMs = this.#nowMs;
  }

  async close(): Promise<void> {
    this.#closing = true;
    await this.stop();
    this.dispose();
    await this.#wire.close();
  }

  disconnect(): Promise<void> {
    const closed = this.#wire.close();
    this.#apply({ kind: "unplugged" });
    return closed;
  }

  dispose(): void {
    this.#ticking?.stop();
    this.#phase = { name: "closed", fault: "closed" };
    this.#feed.close();
  }

  get #nowMs(): number {
    return this.#environment.clock.nowMs();
  }

  get #ownerAlive(): boolean {
    return this.#nowMs - this.#ownerSeenAtMs < TIMEOUTS.ownerStallMs;
  }

  #tickEvery(periodMs: number): void {
    if (this.#ticking?.periodMs === periodMs || this.#phase.name === "closed") return;
    this.#ticking?.stop();
    this.#ticking = { periodMs, stop: this.#environment.clock.every(periodMs, () => this.#tick()) };
  }

  #tick(): void {
    this.#checkDeadlines();
    const word = commandOf(this.#phase)?.word;
    const keepsMotorOn = word === "PING" || word === "RUN";
    if (keepsMotorOn && !this.#ownerAlive) return;
    const periodMs = word === "HELLO" ? TIMEOUTS.helloRepeatMs : TIMEOUTS.repeatMs;
    if (this.#nowMs - this.#requests.lastSentAtMs < periodMs) return;
    // The slower ticks start with a ping, so that the next one is on time.
    if (this.#phase.name === "idle") this.#tickEvery(TIMEOUTS.idleTickMs);
    this.#send();
  }

  #checkDeadlines(): void {
    const nowMs = this.#nowMs;
    const stalled = nowMs - this.#checkedAtMs >= TIMEOUTS.processStallMs;
    if (nowMs - this.#checkedAtMs >= TIMEOUTS.stalePressMs) this.#resumedAtMs = nowMs;
    this.#checkedAtMs = nowMs;
    // Timers fire before input is read, so after a stall the answer is likely waiting. With the motor off, ask again.
    if (stalled && this.#phase.name === "idle") this.#requests.forget();
    const unansweredMs = this.#requests.unansweredMs(nowMs);
    this.#apply({ kind: "time", unansweredMs, unacknowledgedMs: nowMs - this.#requests.acknowledgedAtMs, stalled });
  }

  #onReport({ seq, report }: DecodedReport): void {
    const awaited = this.#requests.awaits(seq);
    // The board does not count a line that it answers with ERR as a sign of life, so neither do we.
    if (report.word !== "ERR") this.#requests.settle(seq, this.#nowMs);
    if (report.word === "READY" && awaited) this.#boardId = report.boardId;
    this.#apply({ kind: "report", report, awaited });
    if (report.word !== "SWITCH") return;
    if (report.down) this.#handSwitches.press(report.which, this.#upToDate);
    else this.#handSwitches.release(report.which);
  }

  /**
   * Whether reports are current. Lines arrive in order, so any that waited through a stall precede the answer to a
   * later line.
   */
  get #upToDate(): boolean {
    const stalled = this.#nowMs - this.#checkedAtMs >= TIMEOUTS.stalePressMs;
    return isLinked(this.#phase) && !stalled && this.#requests.acknowledgedAtMs >= this.#resumedAtMs;
  }

  #apply(input: DriverInput): void {
    const before = commandOf(this.#phase)?.word;
    const wasLinked = isLinked(this.#phase);
    const heldBy = this.#run?.heldBy;
    const now = { nowMs: this.#nowMs, ownerAlive: this.#ownerAlive, newLinkId: this.#environment.newLinkId };
    const { phase, outcome } = transition(this.#phase, input, now);
    this.#phase = phase;
    if (phase.name !== "idle") this.#tickEvery(TIMEOUTS.tickMs);

    const after = commandOf(phase)?.word;
    if (after !== before) this.#requests.forget();
    if (outcome) this.#run?.end(describeOutcome(outcome, this.#name));
    this.#waiters.check(phase);

    if (input.kind === "stop" || (after !== before && after !== "PING")) this.#send();
    if (isLinked(phase) !== wasLinked) this.#handSwitches.forget();
    if (heldBy && outcome?.kind === "ended" && outcome.why === "switch") this.#handSwitches.endedRun(heldBy);
    this.#feed.announce(this.status);
  }

  #send(): void {
    const command = commandOf(this.#phase);
    if (command) this.#wire.send(this.#requests.open(this.#nowMs), command);
  }
}
