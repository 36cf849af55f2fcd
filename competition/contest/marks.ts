/** A contest counts in eighths of an inch, as a ruler does. */
import type { Contest, Heat, HeatLane } from "./contest.js";

export const MM_PER_EIGHTH = 25.4 / 8;

/** A result in whole eighths of an inch, and the least and the most that it could be. */
export interface ContestMark {
  readonly eighths: number;
  readonly least: number;
  readonly most: number;
}

const nearestEighth = (mm: number): number => Math.round(mm / MM_PER_EIGHTH) + 0;

export const cameraMarkOf = ({ measured }: HeatLane): ContestMark | null =>
  measured && {
    eighths: nearestEighth(measured.mm),
    least: nearestEighth(measured.mm - measured.uncertaintyMm),
    most: nearestEighth(measured.mm + measured.uncertaintyMm),
  };

/** The mark that counts for the lane at `index` of a heat. Agreeing to a measurement makes it no more exact. */
function settledMarkOf({ lanes, settlement }: Heat, index: number): ContestMark | null {
  const ruling = settlement?.rulings[index] ?? "rerun";
  if (typeof ruling === "number") return { eighths: ruling, least: ruling, most: ruling };
  return ruling === "camera" ? cameraMarkOf(lanes[index]) : null;
}

export const marksOf = (heats: Contest["heats"], entrant: number): ContestMark[] =>
  heats.flatMap((heat) =>
    heat.lanes.flatMap((lane, index) => (lane.entrant === entrant ? (settledMarkOf(heat, index) ?? []) : [])),
  );

export const sumOfMarks = (marks: readonly ContestMark[]): ContestMark =>
  marks.reduce((a, b) => ({ eighths: a.eighths + b.eighths, least: a.least + b.least, most: a.most + b.most }), {
    eighths: 0,
    least: 0,
    most: 0,
  });

const FRACTIONS = ["", "1/8", "1/4", "3/8", "1/2", "5/8", "3/4", "7/8"];

/** Gives a length as a ruler is read, such as "5 3/8". */
export function inchesInWords(eighths: number): string {
  const [whole, fraction] = [Math.floor(Math.abs(eighths) / 8), FRACTIONS[Math.abs(eighths) % 8]];
  const parts = fraction === "" ? [whole] : whole === 0 ? [fraction] : [whole, fraction];
  return (eighths < 0 ? "−" : "") + parts.join(" ");
}

/** Reads inches such as "5 3/8", "5-3/8", "5⅜", "-1/2" or "5.375". It gives null unless they are whole eighths. */
export function eighthsIn(typed: string): number | null {
  const text = typed
    .replace(/[¼½¾⅛⅜⅝⅞]/u, " $&")
    .normalize("NFKC")
    .replace("⁄", "/")
    .replace(",", ".");
  const bare = text.replace(/(in|"|″|′′)\s*$/u, "").trim();
  const parts = /^([-−])?\s*(?:(\d*\.?\d+)|(?:(\d+)[\s-]+)?(\d+)\/(\d+))$/u.exec(bare);
  if (parts === null) return null;
  const [sign, decimal, whole = "0", above, below] = parts.slice(1) as (string | undefined)[];
  const isProper = Number(above) < Number(below);
  const inches =
    decimal !== undefined ? Number(decimal) : isProper ? Number(whole) + Number(above) / Number(below) : NaN;
  return Number.isInteger(8 * inches) ? (sign === undefined ? 8 : -8) * inches + 0 : null;
}
