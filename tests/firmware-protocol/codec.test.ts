import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeCommand, encodeCommand, type Command } from "../../firmware-protocol/commands.js";
import { encodeFrame, nextSeq, textOf } from "../../firmware-protocol/frame.js";
import { MAX_LINE_BYTES, MAX_LINK, MAX_RUN, MAX_SEQ } from "../../firmware-protocol/limits.js";
import { LineCap } from "../../firmware-protocol/line-cap.js";
import { decodeReport, encodeReport, type Report } from "../../firmware-protocol/reports.js";

const SEEDED = { seed: 620, numRuns: 300 };
const upTo = (max: number) => fc.integer({ min: 1, max });
const boardId = fc.stringMatching(/^[a-z0-9-]{1,16}$/);

const commands: fc.Arbitrary<Command> = fc.oneof(
  fc.record({ word: fc.constantFrom("PING", "STOP") }),
  fc.record({ word: fc.constant("HELLO"), link: upTo(MAX_LINK) }),
  fc.record({ word: fc.constant("NAME"), boardId }),
  fc.record({
    word: fc.constant("RUN"),
    link: upTo(MAX_LINK),
    run: upTo(MAX_RUN),
    leaseMs: upTo(60_000),
    heldBy: fc.constantFrom(0, 1, 2),
  }),
);

const reports: fc.Arbitrary<Report> = fc.oneof(
  fc.record({ word: fc.constant("BOOT") }),
  fc.record({ word: fc.constant("READY"), version: upTo(9), boardId }),
  fc.record({ word: fc.constant("SWITCH"), which: fc.constantFrom(1, 2), down: fc.boolean() }),
  fc.record({ word: fc.constant("ERR"), why: fc.constantFrom("crc", "syntax", "range", "link", "busy", "button") }),
  fc.record({
    word: fc.constant("STATE"),
    on: fc.boolean(),
    run: fc.nat(MAX_RUN),
    ranMs: fc.nat(60_000),
    why: fc.constantFrom("none", "timer", "stop", "silence", "switch", "button", "hello"),
  }),
);

describe("the codec", () => {
  it("writes the protocol's reference lines byte for byte", () => {
    const lines = [
      encodeCommand(1, { word: "HELLO", link: 4242 }),
      encodeReport(1, { word: "READY", version: 1, boardId: "table-3" }),
      encodeCommand(2, { word: "RUN", link: 4242, run: 1, leaseMs: 3000, heldBy: 0 }),
      encodeReport(2, { word: "STATE", on: true, run: 1, ranMs: 0, why: "none" }),
      encodeReport(0, { word: "STATE", on: false, run: 1, ranMs: 3000, why: "timer" }),
    ];
    expect(lines.map(textOf)).toEqual([
      "1 HELLO 4242*BD61\n",
      "1 READY buzzref 1 table-3*7ED1\n",
      "2 RUN 4242 1 3000 0*CFDE\n",
      "2 STATE ON 1 0 none*A293\n",
      "0 STATE OFF 1 3000 timer*018B\n",
    ]);
  });

  it("reads back every command and report, and each fits a line", () => {
    const property = fc.property(upTo(MAX_SEQ), commands, reports, (seq, command, report) => {
      const [down, up] = [encodeCommand(seq, command), encodeReport(seq, report)];
      expect(decodeCommand(textOf(down))).toEqual({ ok: true, seq, command });
      expect(decodeReport(textOf(up))).toEqual({ seq, report });
      expect(Math.max(down.length, up.length)).toBeLessThanOrEqual(MAX_LINE_BYTES);
    });
    fc.assert(property, SEEDED);
  });

  it("rejects a command with any one byte changed", () => {
    const property = fc.property(commands, fc.nat(), upTo(255), (command, place, flip) => {
      const line = encodeCommand(7, command);
      line[place % (line.length - 1)] ^= flip;
      expect(decodeCommand(textOf(line))).toEqual({ ok: false, seq: 0, why: "crc" });
    });
    fc.assert(property, SEEDED);
  });

  it("ignores a carriage return before the newline", () => {
    expect(decodeCommand("1 HELLO 4242*BD61\r\n").ok).toBe(true);
  });

  it.each(["STATE OFF 1 5 boredom", "STATE OFF 1", "READY other 1 x", "ERR fire", "SWITCH 3 UP"])(
    "makes nothing of the report %s",
    (body) => expect(decodeReport(textOf(encodeFrame(1, body)))).toBeUndefined(),
  );

  it("wraps from the last sequence number to 1, never 0", () => {
    expect([0, 1, MAX_SEQ - 1, MAX_SEQ].map(nextSeq)).toEqual([1, 2, MAX_SEQ, 1]);
  });
});

describe("the line cap", () => {
  it("passes 64 bytes with the ending, and discards 65 through the newline", () => {
    const [longest, tooLong] = [`${"a".repeat(63)}\n`, `${"b".repeat(64)}\n`];
    expect(new LineCap().push(Buffer.from(`${longest}${tooLong}c\n`)).map(textOf)).toEqual([longest, "c\n"]);
  });

  it("finds the same lines wherever the bytes are cut", () => {
    const lines = fc.array(fc.nat(140).map((length) => `${"x".repeat(length)}\n`));
    const property = fc.property(lines, upTo(90), (sent, chunkBytes) => {
      const [cap, bytes, found] = [new LineCap(), Buffer.from(sent.join("")), [] as string[]];
      for (let at = 0; at < bytes.length; at += chunkBytes) {
        found.push(...cap.push(bytes.subarray(at, at + chunkBytes)).map(textOf));
      }
      expect(found).toEqual(sent.filter((line) => line.length <= MAX_LINE_BYTES));
    });
    fc.assert(property, SEEDED);
  });
});
