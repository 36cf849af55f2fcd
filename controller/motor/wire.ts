import type { Duplex } from "node:stream";
import { ReadlineParser } from "@serialport/parser-readline";
import { encodeCommand, type Command } from "../../firmware-protocol/commands.js";
import { MAX_LINE_BYTES } from "../../firmware-protocol/limits.js";
import { LineCap } from "../../firmware-protocol/line-cap.js";
import { decodeReport, type DecodedReport } from "../../firmware-protocol/reports.js";

/** A line with this much unsent is blocked. Whatever matters is repeated, so more is dropped rather than queued. */
const MAX_UNSENT_BYTES = 8 * MAX_LINE_BYTES;

export interface WireListener {
  onReport(decoded: DecodedReport): void;
  /** The stream failed or closed from its far end. Called at most once. */
  onGone(): void;
}

/** Commands out and reports in, over any byte stream, in bounded memory. */
export class Wire {
  readonly #line: Duplex;
  readonly #closed: Promise<void>;
  #open = true;

  constructor(line: Duplex, listener: WireListener) {
    this.#line = line;
    this.#closed = new Promise((resolve) => (line.closed ? resolve() : line.once("close", () => resolve())));

    // ReadlineParser would buffer a line that never ends without limit, so it sees only what the cap lets through.
    const cap = new LineCap();
    const parser = new ReadlineParser({ encoding: "latin1" });
    line.on("data", (bytes: Uint8Array) => {
      for (const capped of cap.push(bytes)) parser.write(capped);
    });
    parser.on("data", (text: string) => {
      const decoded = decodeReport(text);
      if (decoded && this.#open) listener.onReport(decoded);
    });

    const gone = (): void => {
      if (!this.#open) return;
      this.#open = false;
      listener.onGone();
    };
    line.on("error", gone).on("end", gone).on("close", gone);
  }

  /** Does nothing once the line has gone: serialport would hold the bytes, and deliver a stale RUN on reopening. */
  send(seq: number, command: Command): void {
    if (this.#open && this.#line.writableLength < MAX_UNSENT_BYTES) this.#line.write(encodeCommand(seq, command));
  }

  close(): Promise<void> {
    this.#open = false;
    this.#line.destroy();
    return this.#closed;
  }
}
