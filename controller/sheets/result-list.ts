import { nameKey } from "../../competition/names.js";
import { outcomeOf, type Played, type Side } from "../../competition/standings.js";
import { quoted, readSheet, SheetError, whyNotName, type LineFault, type Row } from "./read-sheet.js";

const AWAY = ["away", "visitor", "visitors"];
const TOUCHDOWNS = ["touchdowns", "td", "tds"];

const joined = (sides: readonly string[], things: readonly string[]): string[] =>
  sides.flatMap((side) => things.map((thing) => `${side} ${thing}`));

const HEADINGS = {
  home: ["home team"],
  away: [...AWAY, ...joined(AWAY, ["team"])],
  home_score: ["home points"],
  away_score: joined(AWAY, ["score", "points"]),
  home_touchdowns: joined(["home"], TOUCHDOWNS),
  away_touchdowns: joined(AWAY, TOUCHDOWNS),
  forfeit: ["forfeited", "forfeited by"],
};

type Column = keyof typeof HEADINGS;

const SIDES = ["home", "away"] as const;
const FORFEITS = ["", ...SIDES, "both"];

/** A spreadsheet may add decimals that are all zero. Three of those could as well mark thousands. */
const WHOLE = /^\+?(\d{1,4})(?:[.,]0{1,2})?$/;

export interface ResultList {
  /** As each was first spelled, in the order in which they first appear. */
  readonly teams: readonly string[];
  readonly results: readonly Played[];
  /** The lines of games that have neither score. */
  readonly unplayed: readonly number[];
  /** Teams that may be a slip of the pen for an earlier one, each at its first line. */
  readonly lookalikes: readonly { readonly line: number; readonly team: string; readonly like: string }[];
}

const countOf = (cell: string): number | null => (cell === "" ? null : Number(WHOLE.exec(cell)?.[1]));

const isUnplayed = ({ cells }: Row<Column>): boolean =>
  cells.forfeit === "" && SIDES.every((side) => cells[`${side}_score`] === "" && cells[`${side}_touchdowns`] === "");

function* faultsOf(row: Row<Column>): Generator<string> {
  const { cells } = row;
  for (const side of SIDES) {
    const ofName = cells[side] === "" ? `${side} is empty` : whyNotName(cells[side]);
    if (ofName !== null) yield ofName;
    if (cells[`${side}_score`] === "" && cells.forfeit === "" && !isUnplayed(row)) yield `${side}_score is empty`;
    for (const column of [`${side}_score`, `${side}_touchdowns`] as const)
      if (Number.isNaN(countOf(cells[column])))
        yield `${column} must be a whole number from 0 to 9999, not ${quoted(cells[column])}`;
  }
  if (cells.home !== "" && nameKey(cells.home) === nameKey(cells.away)) yield `${quoted(cells.home)} is on both sides`;
  if (!FORFEITS.includes(cells.forfeit.toLowerCase()))
    yield `forfeit must be home, away, both or empty, not ${quoted(cells.forfeit)}`;
}

/** "J.R." and "Jr" can be two coaches, so names that differ only in punctuation or accents are not merged. */
function lookalikesIn(rows: readonly Row<Column>[]): ResultList["lookalikes"] {
  const [firsts, seen] = [new Map<string, string>(), new Set<string>()];
  return rows.flatMap(({ line, cells }) =>
    SIDES.flatMap((side) => {
      const [team, key] = [cells[side], nameKey(cells[side])];
      if (seen.has(key)) return [];
      seen.add(key);
      const bare = key.normalize("NFD").replace(/[\p{P}\p{Diacritic}\s]/gu, "");
      const like = firsts.get(bare);
      if (like !== undefined) return [{ line, team, like }];
      firsts.set(bare, team);
      return [];
    }),
  );
}

/** Gives every game in the file, or throws a `SheetError` for all that is wrong with it. */
export function readResults(bytes: Buffer): ResultList {
  const { rows, faults: uneven } = readSheet(bytes, HEADINGS, ["home", "away", "home_score", "away_score"]);
  const faults = [...uneven, ...rows.flatMap((row) => [...faultsOf(row)].map((fault): LineFault => [row.line, fault]))];
  if (faults.length > 0) throw SheetError.atLines(faults);

  const spellings = new Map<string, string>();
  for (const { cells } of rows)
    for (const side of SIDES)
      if (!spellings.has(nameKey(cells[side]))) spellings.set(nameKey(cells[side]), cells[side]);
  const sideOf = ({ cells }: Row<Column>, side: (typeof SIDES)[number]): Side => {
    const team = spellings.get(nameKey(cells[side])) ?? "";
    const forfeit = cells.forfeit.toLowerCase();
    if (forfeit !== "")
      return { team, score: 0, touchdowns: 0, outcome: [side, "both"].includes(forfeit) ? "loss" : "win" };
    const [score, other] = (side === "home" ? SIDES : SIDES.toReversed()).map(
      (each) => countOf(cells[`${each}_score`]) ?? 0,
    );
    const touchdowns = countOf(cells[`${side}_touchdowns`]) ?? (score === 0 ? 0 : null);
    return { team, score, touchdowns, outcome: outcomeOf(score, other) };
  };
  return {
    teams: [...spellings.values()],
    results: rows.filter((row) => !isUnplayed(row)).map((row) => [sideOf(row, "home"), sideOf(row, "away")]),
    unplayed: rows.filter(isUnplayed).map(({ line }) => line),
    lookalikes: lookalikesIn(rows),
  };
}
