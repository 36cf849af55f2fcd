/** The thread on which the bench's runs are measured, stored and summed up. Its data is the table's data folder. */
import { parentPort, workerData } from "node:worker_threads";
import type { ContestCommand } from "../../../competition/contest/commands.js";
import type { Seat } from "../../../rules/core/seats.js";
import type { BoardMap } from "../../messages/board-map.js";
import type { Reply } from "../../messages/commands.js";
import type { ContestReport } from "../../messages/contests.js";
import type { BaseHistory, LatestRuns, RunLengths, BenchSquad } from "../../messages/test-bench-records.js";
import { connectToParent } from "../../platform/worker-rpc.js";
import { boardMapOf } from "./board-map/mapped-runs.js";
import type { BenchBook, BenchEdit } from "./bench-book.js";
import { BenchDatabase } from "./bench-database.js";
import { baseHistoryOf, squadOf } from "./histories.js";
import { latestRunsOf } from "./latest-runs.js";
import { measureLanes, type FilmedRun } from "./measure-run.js";
import { squadCsvOf, squadJsonOf } from "./squad-files.js";

let opened: BenchDatabase | undefined;

/** The file is opened by the first call, so that a file that is refused rejects that call. */
const database = (): BenchDatabase => (opened ??= new BenchDatabase(workerData as string));
const book = (): BenchBook => database().book;

const api = {
  addRun(id: string, filmed: FilmedRun): void {
    const { plan, motorSeconds, field } = filmed;
    const { kind, seconds } = plan;
    const at = new Date().toISOString();
    database().addRun(plan, { id, at, kind, seconds, motorSeconds, field, lanes: measureLanes(filmed) });
  },
  edit: (id: string, edit: BenchEdit): Reply => database().edit(id, edit, new Date().toISOString()),
  contest: (id: string, command: ContestCommand, seats: readonly Seat[]): Reply =>
    database().contest(id, command, seats),
  contestReport: (id: string | undefined): ContestReport => database().contestBook.reportOn(id),
  map: (): BoardMap | null => boardMapOf(book()),
  latest: (): LatestRuns => latestRunsOf(book()),
  history: (base: string): BaseHistory => baseHistoryOf(book(), base),
  squad: (seconds: Partial<RunLengths>): BenchSquad => squadOf(book(), seconds),
  squadCsv: (seconds: Partial<RunLengths>, simulated: boolean): string =>
    squadCsvOf(squadOf(book(), seconds), simulated),
  squadJson: (seconds: Partial<RunLengths>, simulated: boolean): string =>
    squadJsonOf(squadOf(book(), seconds), book(), simulated),
  exit(): void {
    opened?.close();
    parentPort?.close();
  },
};
export type BenchApi = typeof api;

connectToParent(api);
