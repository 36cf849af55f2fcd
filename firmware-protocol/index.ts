/** `buzzref/protocol`: the serial line between a computer and its relay. */
export { Board } from "./board.js";
export { decodeCommand, encodeCommand, type Command, type DecodedCommand, type HandSwitch } from "./commands.js";
export { nextSeq } from "./frame.js";
export { BAUD_RATE, MAX_LEASE_MS, MAX_LINE_BYTES, PROTOCOL_VERSION, SILENCE_MS } from "./limits.js";
export { decodeReport, encodeReport, type DecodedReport, type Ending, type Report } from "./reports.js";
