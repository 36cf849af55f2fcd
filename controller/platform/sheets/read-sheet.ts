/** Finds a list's header in a text file or a workbook, and gives the rows under it. */
import { LONGEST_ENTRY_NAME } from "../../messages/desk-state.js";
import type { Grid } from "./grid.js";
import { headingKeyOf, type HeaderMatch } from "./headings.js";
import { quoted, SheetError, type LineFault } from "./sheet-error.js";
import { textGrids } from "./text-grids.js";
import { isWorkbook, workbookGrids } from "./workbook-grids.js";

export interface SheetRow<Column extends string> {
  /** The line of the file, counted from 1. */
  readonly line: number;
  /** A cell is empty for a column that the file does not have. */
  readonly cells: Readonly<Record<Column, string>>;
}

export interface Sheet<Column extends string> {
  readonly rows: readonly SheetRow<Column>[];
  /** Each column's heading in the file, in lower case and with letters and digits alone. */
  readonly headings: Readonly<Record<Column, string>>;
  /** Rows that could not be divided into the header's columns. */
  readonly faults: readonly LineFault[];
}

/** Describes one kind of list: its columns, and how to recognize its header. */
export interface ListFormat<Column extends string> {
  readonly columns: readonly Column[];
  readonly match: (header: readonly string[]) => HeaderMatch<Column>;
  /**
   * The advice that the user gets if no line is a header, if the header has faults, and if several sheets have a
   * header.
   */
  readonly advice: { readonly noHeader: string; readonly faultyHeader?: string; readonly manySheets: string };
  /** The only sheet of a workbook to look in. */
  readonly sheet?: string;
}

/** This matches a name that was decoded with the wrong code page, such as "JosÃ©", "Èâàí" or "Pawe³". */
const GARBLED = /[\p{Cc}\ufffd]|Ã[\u00a0-\u00bf]|â€|[À-ÿ]{4}|\p{Ll}[‡‰‹ŒŽŸ³¹¿ˆŠ]|£\p{Ll}{2}/u;

export function whyNotName(text: string, maxLetters = LONGEST_ENTRY_NAME): string | null {
  if (text.length > maxLetters) return `${quoted(text)} is longer than ${maxLetters} letters`;
  return GARBLED.test(text)
    ? `${quoted(text)} has letters that cannot be read, so save the file as UTF-8 or .xlsx`
    : null;
}

/** Removes invisible characters, spare spaces, and the apostrophe with which an export keeps text from being a formula. */
function cleaned(cell: string): string {
  if (/^\w*$/.test(cell)) return cell;
  const visible = cell.replace(/[\u200b\ufeff]/g, "").normalize("NFC");
  return visible
    .replace(/\s+/gu, " ")
    .trim()
    .replace(/^'(?=[=+\-@＝＋－＠])/, "");
}

interface Header<Column extends string> extends HeaderMatch<Column> {
  readonly grid: Grid;
  readonly at: number;
  readonly cells: readonly string[];
}

const namesOf = (grids: readonly Grid[]): string => grids.map(({ sheet = "" }) => quoted(sheet)).join(", ");

function headerIn<Column extends string>(
  all: readonly Grid[],
  { match, advice, sheet }: ListFormat<Column>,
): Header<Column> {
  const grids = all.filter((grid) => sheet === undefined || headingKeyOf(grid.sheet ?? sheet) === headingKeyOf(sheet));
  if (grids.length === 0) throw new SheetError([`The workbook has no such sheet. It has ${namesOf(all)}.`]);
  const candidates = grids
    .flatMap((grid) => grid.top.map((row, at) => ({ grid, at, cells: row.map(cleaned) })))
    .map((each) => ({ ...each, ...match(each.cells) }))
    .sort((a, b) => b.share - a.share || a.at - b.at || b.cells.length - a.cells.length);
  const best = candidates.at(0);
  if (best === undefined || best.share === 0) throw new SheetError([`No line is a header. ${advice.noHeader}`]);
  const sheetsWithHeader = grids.filter(
    (grid) => grid.sheet !== undefined && candidates.some((each) => each.grid === grid && each.share === 1),
  );
  if (sheetsWithHeader.length > 1)
    throw new SheetError([`The sheets ${namesOf(sheetsWithHeader)} each hold a list. ${advice.manySheets}`]);
  if (best.faults.length === 0) return best;
  const { reasons } = SheetError.atLines(best.faults.map((fault) => [best.at + 1, fault]));
  throw new SheetError(advice.faultyHeader === undefined ? reasons : [...reasons, advice.faultyHeader]);
}

/** The header is the first line that names every column that is needed. Whatever is above it, and any other column, is ignored. */
export async function readSheet<Column extends string>(
  bytes: Buffer,
  format: ListFormat<Column>,
): Promise<Sheet<Column>> {
  const grids = isWorkbook(bytes) ? await workbookGrids(bytes) : textGrids(bytes);
  const { grid, at, cells: header, indexes, isData } = headerIn(grids, format);
  const usedIndexes = format.columns.flatMap((column) => indexes[column] ?? []);
  const keys = header.map(headingKeyOf);
  const byColumn = (all: readonly string[]): Record<Column, string> => {
    const cells = {} as Record<Column, string>;
    for (const column of format.columns) cells[column] = cleaned(all.at(indexes[column] ?? Infinity) ?? "");
    return cells;
  };
  const rows: SheetRow<Column>[] = [];
  const faults: LineFault[] = [];
  grid.visit(at, (line, all) => {
    if (isData !== true && usedIndexes.every((index) => headingKeyOf(all.at(index) ?? "") === keys[index])) return;
    if (all.every((cell) => cleaned(cell) === "")) return;
    if (all.slice(header.length).some((cell) => cleaned(cell) !== "")) {
      faults.push([
        line,
        `it has more cells than the header, so quote any text that holds ${quoted(grid.delimiter ?? "")}`,
      ]);
      return;
    }
    rows.push({ line, cells: byColumn(all) });
  });
  return { rows, headings: byColumn(keys), faults };
}
