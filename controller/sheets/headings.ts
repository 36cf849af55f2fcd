/** Matches the cells of a header to the columns that a list may have. */

/** Each column, and the other headings that it goes by. */
export type Headings<Column extends string> = Readonly<Record<Column, readonly string[]>>;

export const keyOf = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export function placesOf<Column extends string>(
  headings: Headings<Column>,
  column: Column,
  header: readonly string[],
): number[] {
  const keys = [column, ...headings[column]].map(keyOf);
  return header.flatMap((cell, place) => (keys.includes(keyOf(cell)) ? place : []));
}

/** One letter added, dropped or changed, or two neighbors swapped. */
function isSlipFor(typed: string, meant: string): boolean {
  const at = Array.from(meant).findIndex((letter, index) => letter !== typed[index]);
  if (at < 0) return typed.length === meant.length + 1;
  const [a, b] = [typed.slice(at), meant.slice(at)];
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || a === b[1] + b[0] + b.slice(2);
}

/** A sheet may have columns of its own, so a heading is taken for a slip only when the column that it resembles is absent. */
export function headerFaults<Column extends string>(
  headings: Headings<Column>,
  required: readonly Column[],
  header: readonly string[],
): string[] {
  return (Object.keys(headings) as Column[]).flatMap((column) => {
    const { length } = placesOf(headings, column, header);
    if (length > 0) return length > 1 ? `two columns could be ${column}` : [];
    const slip = header.find((cell) =>
      [column, ...headings[column]].some((meant) => isSlipFor(keyOf(cell), keyOf(meant))),
    );
    if (slip !== undefined)
      return `${JSON.stringify(slip.trim().slice(0, 40))} looks like a slip for ${column}, so correct it or give it another name`;
    return required.includes(column) ? `the header has no ${column} column` : [];
  });
}
