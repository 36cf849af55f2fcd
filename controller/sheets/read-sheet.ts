/** Reads a table as a spreadsheet saves it or a person types it. */
import { isUtf8 } from "node:buffer";
import { CsvError, parse, type Info } from "csv-parse/sync";
import iconv from "iconv-lite";
import { tidied } from "../../competition/names.js";

/** Each column, and the other headings that it goes by. */
export type Headings<Column extends string> = Readonly<Record<Column, readonly string[]>>;

export interface Row<Column extends string> {
  /** Of the file, from 1. */
  readonly line: number;
  /** Empty for a column that the file does not have. */
  readonly cells: Readonly<Record<Column, string>>;
}

export interface Sheet<Column extends string> {
  readonly rows: readonly Row<Column>[];
  /** Rows that could not be divided into the header's columns. */
  readonly faults: readonly LineFault[];
}

export type LineFault = readonly [line: number, fault: string];

const MOST_TOLD = 20;

/** Everything that is wrong with a file, in sentences. */
export class SheetError extends Error {
  constructor(readonly reasons: readonly string[]) {
    super(reasons.join("\n"));
  }

  static atLines(faults: readonly LineFault[]): SheetError {
    const told = faults
      .toSorted(([a], [b]) => a - b)
      .slice(0, MOST_TOLD)
      .map(([line, fault]) => `Line ${line}: ${fault}.`);
    return new SheetError(faults.length > MOST_TOLD ? [...told, `And ${faults.length - MOST_TOLD} more.`] : told);
  }
}

export const quoted = (cell: string): string => JSON.stringify(cell.length > 40 ? `${cell.slice(0, 40)}…` : cell);

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN_LINES = 50;

/** How the files of Excel, Numbers and LibreOffice begin, in hexadecimal. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;

/** A zero byte near the start gives UTF-16 away, and what is not UTF-8 is what Excel calls ANSI. */
function textOf(bytes: Buffer): string {
  if (WORKBOOK.test(bytes.toString("hex", 0, 4)))
    throw new SheetError(["This is a spreadsheet's own kind of file. Save it as CSV, and use that."]);
  const encoding = bytes.subarray(0, 4096).includes(0) ? "utf-16" : isUtf8(bytes) ? "utf-8" : "windows-1252";
  // DOS programs end a file with Ctrl+Z.
  return iconv.decode(bytes, encoding).replaceAll("\u001a", "");
}

const keyOf = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Takes off the apostrophe with which an export keeps text from being a formula. */
const cleaned = (cell: string): string =>
  tidied(cell.replace(/[\u200b\ufeff]/g, "")).replace(/^'(?=[=+\-@＝＋－＠])/, "");

function recordsOf(text: string, delimiter: string): { record: string[]; info: Info }[] {
  const leniently = { relax_column_count: true, relax_quotes: true, ltrim: true, skip_empty_lines: true };
  return parse(text, { delimiter, info: true, ...leniently }) as unknown as { record: string[]; info: Info }[];
}

function headingsIn(line: string, delimiter: string): string[] {
  try {
    return recordsOf(line, delimiter).at(0)?.record.map(keyOf) ?? [];
  } catch {
    return [];
  }
}

function bodyOf(lines: readonly string[], headerAt: number, delimiter: string): { line: number; cells: string[] }[] {
  const text = lines.slice(headerAt).join("\n");
  try {
    return recordsOf(text, delimiter).map(({ record, info }) => ({
      line: headerAt + info.lines - (record.join("").split("\n").length - 1),
      cells: record.map(cleaned),
    }));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const odd = lines.findIndex((line, at) => at >= headerAt && line.split('"').length % 2 === 0);
    throw SheetError.atLines([[odd < 0 ? headerAt + Number(error.lines) : odd + 1, "a quotation mark is not closed"]]);
  }
}

/** The header is the first line that names every `required` column. Whatever is above it, and any other column, is passed over. */
export function readSheet<Column extends string>(
  bytes: Buffer,
  headings: Headings<Column>,
  required: readonly NoInfer<Column>[],
): Sheet<Column> {
  const lines = textOf(bytes).split(/\r\n|\r|\n/);
  if (lines.every((line) => line.trim() === "")) throw new SheetError(["The file is empty."]);
  const columns = Object.keys(headings) as Column[];
  const placesOf = (column: Column, keys: readonly string[]): number[] =>
    keys.flatMap((key, place) => ([column, ...headings[column]].map(keyOf).includes(key) ? place : []));
  const tries = lines
    .slice(0, HEADER_WITHIN_LINES)
    .flatMap((line, at) => DELIMITERS.map((delimiter) => ({ at, delimiter, keys: headingsIn(line, delimiter) })))
    .map((each) => ({ ...each, lacks: required.filter((column) => placesOf(column, each.keys).length === 0) }))
    .sort((a, b) => a.lacks.length - b.lacks.length || a.at - b.at || b.keys.length - a.keys.length);
  const [{ at, delimiter, keys, lacks }] = tries;
  if (lacks.length === required.length)
    throw new SheetError([
      `No line is a header. Add a row at the top with ${required.length === 1 ? "a column" : "columns"} called ${required.join(", ")}.`,
    ]);
  const headerFaults = [
    ...lacks.map((column) => `the header has no ${column} column`),
    ...columns.filter((column) => placesOf(column, keys).length > 1).map((column) => `two columns could be ${column}`),
  ];
  if (headerFaults.length > 0) throw SheetError.atLines(headerFaults.map((fault) => [at + 1, fault]));

  const places = columns.map((column) => [column, placesOf(column, keys).at(0)] as const);
  const width = keys.findLastIndex((key) => key !== "") + 1;
  const isData = ({ cells }: { cells: string[] }): boolean =>
    cells.some((cell) => cell !== "") && cells.slice(0, width).map(keyOf).join() !== keys.slice(0, width).join();
  const rows: Row<Column>[] = [];
  const faults: LineFault[] = [];
  for (const { line, cells } of bodyOf(lines, at, delimiter).filter(isData)) {
    if (cells.slice(keys.length).some((cell) => cell !== ""))
      faults.push([line, `it has more cells than the header, so quote any text that holds ${quoted(delimiter)}`]);
    else {
      const named = places.map(([column, place]) => [column, place === undefined ? "" : (cells[place] ?? "")]);
      rows.push({ line, cells: Object.fromEntries(named) as Record<Column, string> });
    }
  }
  return { rows, faults };
}
