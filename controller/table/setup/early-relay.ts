import { withTimeout } from "es-toolkit";
import { TIMEOUTS } from "../../motor/timeouts.js";
import { DEADLINES } from "../play/deadlines.js";
import type { OpenedRelay } from "./open-table-relay.js";

/** Holds a table's relay open and off while the table starts, since a crash may have left on a relay with no timer. */
export class EarlyRelay {
  private opening?: Promise<OpenedRelay>;
  private keepAlive?: NodeJS.Timeout;
  /** A remembered relay is opened in the background. This resolves once that has first worked or failed. */
  private tried?: Promise<unknown>;

  constructor(private readonly openRelay: () => Promise<OpenedRelay>) {}

  /** Opens the relay and tells it to stop. A failure to open it is left for `take` to throw. */
  async open(): Promise<void> {
    this.opening = this.openRelay();
    const motor = (await this.opening.catch(() => undefined))?.relaySelection.motor;
    if (motor === undefined) return;
    if (motor.status.state === "lost") this.tried = new Promise((resolve) => motor.onStatus(resolve));
    void motor.stop();
    this.keepAlive = setInterval(() => motor.keepAlive(), DEADLINES.tick * 1000);
  }

  /** Hands the relay over, and opens it first if need be. The caller must then keep it alive, and close it. */
  async take(): Promise<OpenedRelay> {
    const { relaySelection, record } = await (this.opening ?? this.openRelay());
    clearInterval(this.keepAlive);
    this.opening = undefined;
    return { relaySelection, record: { ...record, relay: relaySelection.choice } };
  }

  /** A table that fails to start still gives its relay the time to be reached. */
  async close(): Promise<void> {
    clearInterval(this.keepAlive);
    const motor = (await this.opening?.catch(() => undefined))?.relaySelection.motor;
    if (motor === undefined) return;
    await withTimeout(async () => this.tried, TIMEOUTS.handshakeMs).catch(() => undefined);
    await motor.close();
  }
}
