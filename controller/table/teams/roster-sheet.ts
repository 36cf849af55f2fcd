/** Reads teams from a spreadsheet, and writes them to one that reads back the same. */
import { colord, extend } from "colord";
import names from "colord/plugins/names";
import { dropRightWhile } from "es-toolkit";
import { nameKey, normalizeName } from "../../../competition/names.js";
import type { RosteredTeam, RosterPlayer } from "../../../rules/core/rosters.js";
import { TEAM_LIMITS, USUAL_COLORS } from "../../messages/team-limits.js";
import type { PlayerEntry, TeamEntry } from "../../messages/teams.js";
import { byHeadings } from "../../platform/sheets/headings.js";
import { readSheet, type ListFormat, type SheetRow } from "../../platform/sheets/read-sheet.js";
import { quoted, SheetError, type LineFault } from "../../platform/sheets/sheet-error.js";
import { writeSheet } from "../../platform/sheets/write-sheet.js";
import { faultsOfPlayers, normalizePlayer, whyNotTitle } from "./roster-check.js";

extend([names]);

const HEADINGS = {
  number: ["number", "no", "num", "nr", "jersey", "jersey number", "jersey no", "uniform", "player number"],
  name: ["name", "player", "player name", "full name"],
  first: ["first name", "first"],
  last: ["last name", "last", "surname"],
  position: ["position", "positions", "pos"],
  team: ["team", "team name"],
  primary: ["primary color", "primary colour", "color", "colour"],
  secondary: ["secondary color", "secondary colour"],
  id: ["player id"],
};
type Column = keyof typeof HEADINGS;
type Row = SheetRow<Column>;

const matchHeader = byHeadings<Column>(HEADINGS, ["number"]);

const ROSTER: ListFormat<Column> = {
  columns: Object.keys(HEADINGS) as Column[],
  // A heading of "#" has no letter to be matched by.
  match: (header) => matchHeader(header.map((cell) => (cell === "#" ? "number" : cell))),
  advice: {
    noHeader: "Add a row at the top with columns called number, name and position.",
    manySheets: "Copy the cells of the one that you want, and paste them here.",
  },
};

const MAX_ROWS = TEAM_LIMITS.teamsAtOnce * TEAM_LIMITS.players;

const playerIn = ({ cells: { id, number, name, first, last, position } }: Row): PlayerEntry =>
  normalizePlayer({
    ...(/^[\w-]{1,64}$/.test(id) && { id }),
    number,
    name: name || `${first} ${last}`,
    positions: [position],
  });

/** A color may be written on any one of a team's rows, or on all of them. */
function colorIn(rows: readonly Row[], column: "primary" | "secondary", faults: LineFault[]): string | undefined {
  let found: string | undefined;
  for (const { line, cells } of rows.filter((row) => row.cells[column] !== "")) {
    const color = colord(cells[column].replaceAll(" ", "").replace(/^(?=[\da-f]{6}$)/i, "#"));
    const hex = color.alpha(1).toHex();
    if (!color.isValid()) faults.push([line, `${quoted(cells[column])} is not a color, such as navy or #1d4f9c`]);
    else if (hex !== (found ??= hex)) faults.push([line, `the team already has another ${column} color`]);
  }
  return found;
}

/** A row of totals, or a stray line of text under the list, would otherwise read as a team. */
const isFooter = ({ cells: { team, number, name, ...others } }: Row): boolean =>
  Object.values(others).every((cell) => cell === "") &&
  (number === "" && name === ""
    ? !/[\p{L}\p{N}]/u.test(team)
    : [team, number].some((cell) => /^totals?:?$/i.test(cell)));

/** A team's name may be written on its first row alone. */
function rowsByTeam(rows: readonly Row[], usualName: string): { name: string; rows: Row[] }[] {
  const teams = new Map<string, { name: string; rows: Row[] }>();
  let name = normalizeName(usualName);
  for (const row of rows) {
    name = row.cells.team || name;
    const team = teams.get(nameKey(name)) ?? { name, rows: [] };
    teams.set(nameKey(name), team);
    team.rows.push(row);
  }
  return [...teams.values()];
}

/**
 * Gives every team in the file, or throws a `SheetError` for all that is wrong with it. Rows that name no team are of
 * the team `usualName`, which may be left empty. A saved team keeps the colors that the file leaves out.
 */
export async function readRosters(
  bytes: Buffer,
  usualName: string,
  saved: readonly RosteredTeam[],
): Promise<TeamEntry[]> {
  const sheet = await readSheet(bytes, ROSTER);
  if (sheet.rows.length > MAX_ROWS) throw new SheetError([`A file can hold ${MAX_ROWS} players at most.`]);
  const groups = rowsByTeam(dropRightWhile(sheet.rows, isFooter), usualName);
  if (groups.length > TEAM_LIMITS.teamsAtOnce)
    throw new SheetError([`A file can hold ${TEAM_LIMITS.teamsAtOnce} teams at most.`]);
  const faults = [...sheet.faults];
  const teams = groups.map(({ name, rows }): TeamEntry => {
    // The export gives a team with no players one row, with only its name and colors.
    const players = rows
      .map((row) => [row.line, playerIn(row)] as const)
      .filter(([, player]) => player.number !== "" || player.name !== "" || player.positions.length > 0);
    const badName = name === "" && groups.length === 1 ? null : whyNotTitle(name, "team");
    if (badName !== null) faults.push([rows[0].line, badName]);
    faults.push(...faultsOfPlayers(players, (line) => `on line ${line}`));
    const old = saved.find((team) => nameKey(team.name) === nameKey(name));
    const { primary, secondary } = old?.colors ?? USUAL_COLORS;
    const colors = {
      primary: colorIn(rows, "primary", faults) ?? primary,
      secondary: colorIn(rows, "secondary", faults) ?? secondary,
    };
    return { ...(old && { id: old.id }), name, colors, players: players.map(([, player]) => player) };
  });
  if (faults.length > 0) throw SheetError.atLines(faults);
  if (teams.length === 0) throw new SheetError(["There is no player under the header."]);
  return teams;
}

export function writeRosters(teams: readonly RosteredTeam[]): string {
  const rows = teams.flatMap((team): { team: RosteredTeam; player?: RosterPlayer }[] =>
    team.players.length === 0 ? [{ team }] : team.players.map((player) => ({ team, player })),
  );
  return writeSheet(rows, {
    team: ({ team }) => team.name,
    // A spreadsheet would turn a bare 00 into 0.
    number: ({ player }) => (player?.number === "00" ? "#00" : player?.number),
    name: ({ player }) => player?.name,
    position: ({ player }) => player?.positions.join("/"),
    primary_color: ({ team }) => team.colors.primary,
    secondary_color: ({ team }) => team.colors.secondary,
    player_id: ({ player }) => player?.id,
  });
}
