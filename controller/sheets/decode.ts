/** Turns the bytes of any file that a person has typed or saved into text. */
import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** What Windows-1252 makes of UTF-8 mixed in with it, another alphabet, a Mac's accents, Polish letters, and a byte that it lacks. */
const NOT_WINDOWS_1252 = /Ã\P{ASCII}|â€|\P{ASCII}{4}|[a-z][‡ˆ‰Š‹ŒŽŸ]|[aeiouy]³|[A-Za-z][³¹¿][a-z]|£[a-z]{2}|\ufffd/u;

/** Our files begin in ASCII, so zero bytes give away a wide encoding that has no mark. Windows calls the last one ANSI. */
function encodingOf(bytes: Buffer): "utf-32" | "utf-16" | "utf-8" | "windows-1252" {
  const start = bytes.toString("hex", 0, 4);
  if (/^0000|0000$/.test(start)) return "utf-32";
  if (/^(fffe|feff|00|..00)/.test(start)) return "utf-16";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

/** Every line of the text ends in a line feed alone. Throws the cause as a clause. */
export function decode(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  // DOS programs end a file with Ctrl+Z.
  const text = iconv.decode(bytes, encoding).replaceAll("\u001a", "").replace(/\r\n?/g, "\n");
  if (text.includes("\0"))
    throw new Error(`it is not plain text, since line ${lineAt(text, text.indexOf("\0"))} holds a zero byte`);
  const garbled = encoding === "windows-1252" ? text.search(NOT_WINDOWS_1252) : -1;
  if (garbled >= 0) throw new Error(`line ${lineAt(text, garbled)} is in another encoding, so save the file as UTF-8`);
  return text;
}
