/** What can be asked of a saved game. Each answer takes a pass over the whole log, so it is made on the database's thread. */
import type { GameEvent } from "../../../rules/core/events.js";
import { fold } from "../../../rules/core/history.js";
import type { Rulebook } from "../../../rules/core/rulebook.js";
import { rulebookOf } from "../../../rules/rulebooks.js";
import { gameRecordOf, scoreboardAfter } from "../../../rules/statistics/game-record.js";
import { JSON_FILE, REPORT_FORMAT, type GameFile, type GameReport } from "../../messages/game-report.js";
import type { ListedGame } from "../../messages/game-report.js";
import { tableReportOf } from "../desk-link/table-report.js";
import { runRecordOf } from "../recording/run-record.js";
import { CSV_OF } from "../server/game-csv.js";
import { seasonGameSummaryOf } from "../teams/game-summary.js";

type Events = readonly GameEvent[];

const rulesOf = (events: Events): Rulebook | undefined =>
  events[0]?.type === "game-started" ? rulebookOf(events[0].rulebook) : undefined;

/** The first two give null for a game whose rules this table does not have. */
const QUERIES = {
  scoreboard(events: Events): ListedGame["scoreboard"] {
    const rules = rulesOf(events);
    if (rules === undefined) return null;
    const { score, period, result } = scoreboardAfter(events, rules);
    return { score, period, result };
  },
  file(events: Events, file: GameFile, about: Pick<GameReport, "id" | "startedAt" | "simulated">): string | null {
    const rules = rulesOf(events);
    if (rules === undefined) return null;
    const report = { ...REPORT_FORMAT, ...about, ...gameRecordOf(events, rules) };
    return file === JSON_FILE ? JSON.stringify(report) : CSV_OF[file](report);
  },
  run: runRecordOf,
  summary: (events: Events) => seasonGameSummaryOf(events, rulesOf(events)),
  tableReport: (events: Events, id: string) => tableReportOf(id, events.length, fold(events)),
};

export type QueryName = keyof typeof QUERIES;
export type QueryAnswer<Name extends QueryName> = ReturnType<(typeof QUERIES)[Name]>;

/** A query's name, followed by what it needs besides the game's events. */
export type GameQuery<Name extends QueryName = QueryName> = [
  name: Name,
  ...(Parameters<(typeof QUERIES)[Name]> extends [Events, ...infer Rest] ? Rest : never),
];

export const answerToQuery = <Name extends QueryName>(
  events: Events,
  [name, ...rest]: GameQuery<Name>,
): QueryAnswer<Name> => (QUERIES[name] as (...all: unknown[]) => QueryAnswer<Name>)(events, ...rest);
