/** The thread on which a table's teams are kept, its spreadsheets are read, and its seasons are added up. */
import { parentPort, workerData } from "node:worker_threads";
import type { RosteredTeam } from "../../../rules/core/rosters.js";
import { refuse, type Refusal, type Reply } from "../../messages/commands.js";
import type { SeasonFixture, SeasonReport } from "../../messages/season-report.js";
import type { SeasonFile } from "../../messages/team-limits.js";
import type { ReadTeams, TeamList } from "../../messages/teams.js";
import { SheetError } from "../../platform/sheets/sheet-error.js";
import { connectToParent } from "../../platform/worker-rpc.js";
import type { SeasonGameSummary } from "./game-summary.js";
import { SEASON_WRITERS } from "./season-files.js";
import { seasonReportOf } from "./season-report.js";
import { byTeamName, labelOfTeam } from "./season-totals.js";
import type { StoreCommand } from "./team-commands.js";
import { TeamDatabase } from "./team-database.js";

/** A table's games, as they are at one moment. Every game that it has left has been summarized, if it can be read. */
export interface GamesNow {
  /** The ids are newest first, so the present game's is first. */
  readonly ids: readonly string[];
  readonly present: SeasonGameSummary | null;
  readonly simulated: boolean;
}

/** A file's text, with the words by which to name it. */
export interface TitledText {
  readonly title: string;
  readonly text: string;
}

let opened: TeamDatabase | undefined;

/** The file is opened by the first call, so that a file that is refused rejects that call. */
const database = (): TeamDatabase => (opened ??= new TeamDatabase(workerData as string));

const allTeams = (): RosteredTeam[] => [...database().saved.teams.values()].sort(byTeamName);

function reportOn(season: string | undefined, { ids, present, simulated }: GamesNow): SeasonReport | null {
  const { saved, summaries } = database();
  const schedule = season === undefined ? undefined : saved.seasons.get(season);
  if (season !== undefined && schedule === undefined) return null;
  const games = ids.flatMap((id, index) => {
    const summary = index === 0 ? present : summaries.get(id);
    return summary ? [{ ...summary, id, isPresent: index === 0 }] : [];
  });
  const unreadableGames = ids.slice(1).filter((id) => !summaries.has(id)).length;
  return seasonReportOf(saved, schedule, games.reverse(), { simulated, unreadableGames });
}

/** A function that is given the id of no team or season gives null. The spreadsheet libraries load when first needed. */
const api = {
  list: (): TeamList => ({
    teams: allTeams().map((team) => ({ ...labelOfTeam(team), playerCount: team.players.length })),
    seasons: [...database().saved.seasons.values()].map(({ id, name }) => ({ id, name })).reverse(),
  }),
  team: (id: string): RosteredTeam | null => database().saved.teams.get(id) ?? null,
  command: (id: string, command: StoreCommand): Reply => database().command(id, command),
  async read(bytes: Uint8Array, usualName: string): Promise<ReadTeams | Refusal> {
    const { readRosters } = await import("./roster-sheet.js");
    try {
      return { ok: true, teams: await readRosters(Buffer.from(bytes), usualName, allTeams()) };
    } catch (error) {
      if (!(error instanceof SheetError)) throw error;
      return refuse(...error.reasons);
    }
  },
  async rosterFile(id: string | undefined): Promise<TitledText | null> {
    const { writeRosters } = await import("./roster-sheet.js");
    if (id === undefined) return { title: "all teams", text: writeRosters(allTeams()) };
    const team = database().saved.teams.get(id);
    return team === undefined ? null : { title: team.name, text: writeRosters([team]) };
  },
  /** Gives the games that have been left and have no summary yet. */
  unsummarized([present, ...left]: readonly string[]): string[] {
    // A game that was left is the present one again if an older `games.db` has been put back.
    database().forgetSummary(present);
    return left.filter((id) => !database().summaries.has(id));
  },
  keepSummary: (game: string, summary: SeasonGameSummary | null): void => database().keepSummary(game, summary),
  seasonFile(season: string | undefined, file: SeasonFile, games: GamesNow): TitledText | null {
    const report = reportOn(season, games);
    return report && { title: report.season?.name ?? "all games", text: SEASON_WRITERS[file](report) };
  },
  fixture: (season: string, number: number, games: GamesNow): SeasonFixture | null =>
    reportOn(season, games)?.fixtures.at(number - 1) ?? null,
  close: (): void => opened?.close(),
  exit: (): void => parentPort?.close(),
};
export type TeamsApi = typeof api;

connectToParent(api);
