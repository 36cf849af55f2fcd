/** The thread on which the bench's runs are measured, stored and summed up. Its data is the table's data folder. */
import { parentPort, workerData } from "node:worker_threads";
import type { Reply } from "../../messages/commands.js";
import type { BaseHistory, LatestRuns, RunLengths, Squad } from "../../messages/test-bench-records.js";
import { connectToParent } from "../../platform/worker-rpc.js";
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
    const { kind, seconds, heat } = plan;
    const at = new Date().toISOString();
    database().addRun({ id, at, kind, seconds, motorSeconds, field, heat, lanes: measureLanes(filmed) });
  },
  edit: (id: string, edit: BenchEdit): Reply => database().edit(id, edit, new Date().toISOString()),
  latest: (): LatestRuns => latestRunsOf(book()),
  history: (base: string): BaseHistory => baseHistoryOf(book(), base),
  squad: (seconds: Partial<RunLengths>): Squad => squadOf(book(), seconds),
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
