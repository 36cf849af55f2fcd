import { textOf } from "../../firmware-protocol/frame.js";

/** A protocol line as tests write it, without its checksum and ending: "7 STOP". */
export const plain = (line: Uint8Array): string => textOf(line).replace(/\*\w{4}\r?\n$/, "");
