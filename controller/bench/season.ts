/** What people wait for at a table that has a season's games, the last of them far longer than usual. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CSV_FILES, gameFilePath, JSON_FILE } from "../messages/game-report.js";
import { seasonFilePath } from "../messages/team-limits.js";
import { ChildProgram } from "./child.js";
import { row, type BenchRow } from "./row.js";
import { saveSeason, TIMES_AS_LONG, type SavingOptions } from "./saved-season.js";
import { until } from "./until.js";

const PROBE_MS = 40;

export interface SeasonCost {
  readonly games: number;
  readonly startMs: number;
  readonly listMs: number;
  readonly exportMs: number;
  /** The first view of the leaders after a start. */
  readonly leadersMs: number;
  /** A table sums each game up as it leaves it. This is the time to sum them all up at once. */
  readonly summingUpMs: number;
  /** The slowest answer to a request that needs nothing but the table's main thread. */
  readonly mainThreadMs: number;
}

interface SeasonOptions extends SavingOptions {
  readonly mainPath: string;
}

async function msToFetch(url: string): Promise<number> {
  const startedMs = performance.now();
  const response = await fetch(url);
  const text = await response.text();
  if (!response.ok) throw new Error(`The benchmark's table refused ${url}: ${text}`);
  return performance.now() - startedMs;
}

export async function seasonCost(games: number, options: SeasonOptions): Promise<SeasonCost> {
  const folder = await mkdtemp(join(tmpdir(), "buzzref-bench-"));
  let table: ChildProgram | undefined;
  const start = (): Promise<string> => {
    table = new ChildProgram([options.mainPath, "serve", "--data", folder, "--port", "0"]);
    return until(() => table?.printed(/is at (http\S+)\s/), options.signal);
  };
  try {
    const leaders = seasonFilePath("season.json", await saveSeason(folder, games, options));
    const startedMs = performance.now();
    const origin = await start();
    const startMs = performance.now() - startedMs;

    const health = `${origin}/api/health`;
    await msToFetch(health);
    let mainThreadMs = 0;
    const msWhileProbing = async (url: string): Promise<number> => {
      const fetched = msToFetch(url);
      while ((await Promise.race([fetched, sleep(PROBE_MS, null)])) === null)
        mainThreadMs = Math.max(mainThreadMs, await msToFetch(health));
      return fetched;
    };
    const listMs = await msWhileProbing(`${origin}/api/games`);
    let exportMs = 0;
    for (const file of [JSON_FILE, ...CSV_FILES] as const)
      exportMs = Math.max(exportMs, await msWhileProbing(origin + gameFilePath(`${games}`, file)));
    const summingUpMs = await msToFetch(origin + leaders);
    await table?.end();
    const leadersMs = await msToFetch((await start()) + leaders);
    return { games, startMs, listMs, exportMs, leadersMs, summingUpMs, mainThreadMs };
  } finally {
    await table?.end();
    await rm(folder, { recursive: true, force: true });
  }
}

export const seasonRows = ({
  games,
  startMs,
  listMs,
  exportMs,
  mainThreadMs,
  leadersMs,
  summingUpMs,
}: SeasonCost): BenchRow[] => [
  row(`Starting a table with ${games} games`, startMs / 1000, 2, "s", "it checks the whole file, and says so"),
  row("Its first list of games", listMs / 1000, 1, "s", "twenty games, the long one among them"),
  row(`Exporting a game ${TIMES_AS_LONG} times as long, worst`, exportMs / 1000, 1, "s", "JSON and four CSV files"),
  row("Another request meanwhile, worst", mainThreadMs, 25, "ms", "it waits only for the main thread"),
  row(
    "The season's leaders, first after a start",
    leadersMs / 1000,
    1,
    "s",
    `summing up every game afresh takes ${(summingUpMs / 1000).toFixed(1)} s`,
  ),
];
