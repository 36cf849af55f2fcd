/** Writes a season's report as each of its files. */
import { snakeCase } from "es-toolkit";
import type { RosterPlayer } from "../../../rules/core/rosters.js";
import { PLAYER_FIGURE_KEYS, type PlayerFigures } from "../../../rules/statistics/player-figures.js";
import { NOT_CREDITED } from "../../../rules/statistics/player-lines.js";
import type { SeasonReport, TeamLabel } from "../../messages/season-report.js";
import type { SeasonFile } from "../../messages/team-limits.js";
import { writeSheet, type Columns } from "../../platform/sheets/write-sheet.js";

const PLAYER_COLUMNS: Columns<{ readonly team: TeamLabel; readonly player: RosterPlayer | null }> = {
  team: ({ team }) => team.name,
  number: ({ player }) => player?.number,
  name: ({ player }) => player?.name ?? NOT_CREDITED,
  player_id: ({ player }) => player?.id,
};

const FIGURE_COLUMNS: Columns<{ readonly figures: PlayerFigures }> = Object.fromEntries(
  PLAYER_FIGURE_KEYS.map((key) => [snakeCase(key), ({ figures }) => figures[key]]),
);

export const SEASON_WRITERS: Readonly<Record<SeasonFile, (report: SeasonReport) => string>> = {
  "season.json": (report) => JSON.stringify(report),
  "totals.csv": ({ totals }) =>
    writeSheet(
      totals.flatMap(({ team, lines }) => lines.map((line) => ({ team, ...line }))),
      { ...PLAYER_COLUMNS, ...FIGURE_COLUMNS },
    ),
  "leaders.csv": ({ leaders: categories }) =>
    writeSheet(
      categories.flatMap(({ figure, leaders }) => leaders.map((leader) => ({ figure, ...leader }))),
      {
        figure: ({ figure }) => snakeCase(figure),
        rank: ({ rank }) => rank,
        ...PLAYER_COLUMNS,
        value: ({ value }) => value,
      },
    ),
  "standings.csv": ({ standings }) =>
    writeSheet(standings, {
      rank: ({ rank }) => rank,
      team: ({ team }) => team.name,
      played: ({ played }) => played,
      wins: ({ wins }) => wins,
      losses: ({ losses }) => losses,
      ties: ({ ties }) => ties,
      points: ({ points }) => points,
      scored: ({ scored }) => scored,
      allowed: ({ allowed }) => allowed,
      decided_by: ({ decidedBy }) => decidedBy,
    }),
};
