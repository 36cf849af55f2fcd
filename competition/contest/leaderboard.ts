import type { Contest, ContestEntrant } from "./contest.js";
import { marksOf, sumOfMarks, type ContestMark } from "./marks.js";

/**
 * A place is `clear` only if no other entrant's total could equal or cross this one. It is `tied` if the totals are
 * surely the same, and otherwise `unclear`.
 */
interface ContestPlace {
  readonly certainty: "clear" | "tied" | "unclear";
  /** The range of places that the entrant could hold or share. */
  readonly best: number;
  readonly worst: number;
}

export interface LeaderboardRow {
  readonly entrant: ContestEntrant;
  /** These are the marks of settled heats only. */
  readonly marks: readonly ContestMark[];
  readonly total: ContestMark | null;
  /** This is null until the entrant has had every try, and for one who has withdrawn. */
  readonly place: ContestPlace | null;
}

function placeAmong(own: ContestMark, others: readonly ContestMark[]): ContestPlace {
  const best = 1 + others.filter(({ least }) => least > own.most).length;
  const close = others.filter(({ least, most }) => least <= own.most && most >= own.least);
  const isExact = [own, ...close].every(({ least, most }) => least === most);
  return { certainty: close.length === 0 ? "clear" : isExact ? "tied" : "unclear", best, worst: best + close.length };
}

/** Those with a place come first, then those who are still running, and then those who have withdrawn. */
export function leaderboardOf({ entrants, heats, form }: Contest): LeaderboardRow[] {
  const rows = entrants.map((entrant) => {
    const marks = marksOf(heats, entrant.id);
    return { entrant, marks, sum: sumOfMarks(marks), isPlaced: !entrant.isWithdrawn && marks.length >= form.tries };
  });
  const placed = rows.filter(({ isPlaced }) => isPlaced);
  return rows
    .sort(
      (a, b) =>
        Number(a.entrant.isWithdrawn) - Number(b.entrant.isWithdrawn) ||
        b.marks.length - a.marks.length ||
        b.sum.eighths - a.sum.eighths,
    )
    .map(({ entrant, marks, sum, isPlaced }) => {
      const others = placed.filter((other) => other.entrant !== entrant).map((other) => other.sum);
      return { entrant, marks, total: marks.length > 0 ? sum : null, place: isPlaced ? placeAmong(sum, others) : null };
    });
}
