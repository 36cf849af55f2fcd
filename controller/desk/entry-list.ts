import { nameKey } from "../../competition/names.js";
import { whyBanned } from "../../competition/tournament/bans.js";
import { MAX_COACHES } from "../../competition/tournament/commands.js";
import type { CoachEntry, Division } from "../../competition/tournament/facts.js";
import type { Tournament } from "../../competition/tournament/tournament.js";
import { byHeadings } from "../platform/sheets/headings.js";
import { readSheet, whyNotName, type ListFormat } from "../platform/sheets/read-sheet.js";
import { quoted, SheetError, type LineFault } from "../platform/sheets/sheet-error.js";

const HEADINGS = {
  name: ["name", "coach", "coach name", "full name"],
  team: ["team", "team name"],
  prelims: ["prelims", "prelim", "preliminaries", "plays prelims"],
  division: ["division"],
};

const ENTRY_LIST: ListFormat<keyof typeof HEADINGS> = {
  columns: ["name", "team", "prelims", "division"],
  match: byHeadings<keyof typeof HEADINGS>(HEADINGS, ["name"]),
  advice: {
    noHeader: "Add a row at the top with a column called name.",
    manySheets: "Copy the cells of the one that you want, and paste them here.",
  },
};

const YES = /^(y|yes|true|1|x)?$/i;
const NO = /^(n|no|false|0)$/i;

/** Lists have divisions of their own, such as regions, and all of those play in the main bracket. */
function divisionIn(cell: string): Division | undefined {
  const has = (word: string): boolean =>
    cell
      .toLowerCase()
      .split(/\P{L}+/u)
      .includes(word);
  if (has("both") || (has("main") && has("custom"))) return "both";
  return has("custom") ? "custom" : undefined;
}

/** Gives every coach in the file, or throws a `SheetError` for all that is wrong with it. */
export async function readEntries(bytes: Buffer, event: Pick<Tournament, "coaches" | "bans">): Promise<CoachEntry[]> {
  const entered = [...event.coaches.values()].map(({ entry }) => entry.name);
  const sheet = await readSheet(bytes, ENTRY_LIST);
  const total = entered.length + sheet.rows.length;
  if (total > MAX_COACHES)
    throw new SheetError([`An event has ${MAX_COACHES} coaches at most, and this list would make ${total}.`]);
  const faults = [...sheet.faults];
  const seen = new Map(entered.map((name) => [nameKey(name), "is already entered"]));
  // Some lists mark only yes, and others only no, so an empty cell is ambiguous once any cell of the column is filled.
  const isAnswered = sheet.rows.some(({ cells }) => cells.prelims !== "");
  const entries = sheet.rows.map(({ line, cells }): CoachEntry => {
    const { name, team, prelims } = cells;
    const division = divisionIn(cells.division);
    const earlier = name === "" ? null : (seen.get(nameKey(name)) ?? whyBanned(event, name));
    if (earlier === null) seen.set(nameKey(name), `is also on line ${line}`);
    const isKnown = prelims === "" ? !isAnswered : YES.test(prelims) || NO.test(prelims);
    const found = [
      name === "" ? "the name is empty" : whyNotName(name),
      whyNotName(team),
      earlier === null ? null : `${quoted(name)} ${earlier}`,
      isKnown ? null : `prelims must be yes or no, not ${prelims === "" ? "empty" : quoted(prelims)}`,
    ];
    faults.push(...found.flatMap((fault): LineFault[] => (fault === null ? [] : [[line, fault]])));
    return { name, team, prelims: !NO.test(prelims), ...(division && { division }) };
  });
  if (faults.length > 0) throw SheetError.atLines(faults);
  if (entries.length === 0) throw new SheetError(["There is no coach under the header."]);
  return entries;
}
