/** Reads a table as a spreadsheet saves it or a person types it. */
import { CsvError, parse, type Info } from "csv-parse/sync";
import { tidied } from "../../competition/names.js";
import { LONGEST_ENTRY_NAME } from "../messages/desk-state.js";
import { decode } from "./decode.js";
import { headerFaults, keyOf, placesOf, type Headings } from "./headings.js";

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

export function whyNotName(text: string): string | null {
  if (text.length > LONGEST_ENTRY_NAME) return `${quoted(text)} is longer than ${LONGEST_ENTRY_NAME} letters`;
  return /[\p{Cc}\ufffd]/u.test(text) ? `${quoted(text)} holds a character that cannot be read` : null;
}

/** Several times the games of the largest event that a desk can run. */
const MOST_LINES = 20_000;
const LONGEST_LINE = 10_000;

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_WITHIN_LINES = 50;

/** How the files of Excel, Numbers and LibreOffice begin, in hexadecimal. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;

function textOf(bytes: Buffer): string {
  if (WORKBOOK.test(bytes.toString("hex", 0, 4)))
    throw new SheetError(["This is a spreadsheet's own kind of file. Save it as CSV, and use that."]);
  try {
    return decode(bytes);
  } catch (error) {
    throw new SheetError([`${(error as Error).message.replace(/^./, (first) => first.toUpperCase())}.`]);
  }
}

function linesOf(text: string): string[] {
  if (text.trim() === "") throw new SheetError(["The file is empty."]);
  const lines = text.split("\n", MOST_LINES);
  // A spreadsheet may save any number of empty rows at the end.
  if (/[^\s,;|"]/.test(text.slice(lines.join("\n").length)))
    throw new SheetError([`The file has more than ${MOST_LINES.toLocaleString("en")} lines.`]);
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long >= 0)
    throw SheetError.atLines([[long + 1, `it is longer than ${LONGEST_LINE.toLocaleString("en")} characters`]]);
  return lines;
}

/** Takes off the apostrophe with which an export keeps text from being a formula. */
const cleaned = (cell: string): string =>
  tidied(cell.replace(/[\u200b\ufeff]/g, "")).replace(/^'(?=[=+\-@＝＋－＠])/, "");

function recordsOf(text: string, delimiter: string): { record: string[]; info: Info }[] {
  const leniently = { relax_column_count: true, relax_quotes: true, ltrim: true, skip_empty_lines: true };
  return parse(text, { delimiter, info: true, ...leniently }) as unknown as { record: string[]; info: Info }[];
}

function headingsIn(line: string, delimiter: string): string[] {
  try {
    return recordsOf(line, delimiter).at(0)?.record ?? [];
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

/** The header is the first line that names every `required` column. Whatever is above it, and any column of another name, is passed over. */
export function readSheet<Column extends string>(
  bytes: Buffer,
  headings: Headings<Column>,
  required: readonly NoInfer<Column>[],
): Sheet<Column> {
  const lines = linesOf(textOf(bytes));
  const tries = lines
    .slice(0, HEADER_WITHIN_LINES)
    .flatMap((line, at) => DELIMITERS.map((delimiter) => ({ at, delimiter, cells: headingsIn(line, delimiter) })))
    .map((each) => ({
      ...each,
      lacks: required.filter((column) => placesOf(headings, column, each.cells).length === 0),
    }))
    .sort((a, b) => a.lacks.length - b.lacks.length || a.at - b.at || b.cells.length - a.cells.length);
  const [{ at, delimiter, cells: header, lacks }] = tries;
  if (lacks.length === required.length)
    throw new SheetError([
      `No line is a header. Add a row at the top with ${required.length === 1 ? "a column" : "columns"} called ${required.join(", ")}.`,
    ]);
  const wrong = headerFaults(headings, required, header);
  if (wrong.length > 0) throw SheetError.atLines(wrong.map((fault) => [at + 1, fault]));

  const keys = header.map(keyOf);
  const places = (Object.keys(headings) as Column[]).map(
    (column) => [column, placesOf(headings, column, header).at(0)] as const,
  );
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
