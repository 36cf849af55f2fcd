/** What people wait for at a table that has a season's games, the last of them far longer than usual. */
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { GameStarted } from "../../rules/core/events.js";
import { USUAL_RULEBOOK } from "../../rules/rulebooks.js";
import { CSV_FILES, gameFilePath, JSON_FILE } from "../messages/game-report.js";
import { simulateGame } from "../table/self-play/simulate-game.js";
import { GameDatabase } from "../table/storage/database.js";
import { GameLog } from "../table/storage/game-log.js";
import { ChildProgram } from "./child.js";
import { row, type BenchRow } from "./row.js";
import { until } from "./until.js";

const TIMES_AS_LONG = 10;
const PROBE_MS = 40;

export interface SeasonCost {
  readonly games: number;
  readonly startMs: number;
  readonly listMs: number;
  readonly exportMs: number;
  /** The slowest answer to a request that needs nothing but the table's main thread. */
  readonly mainThreadMs: number;
}

interface SeasonOptions {
  readonly mainPath: string;
  readonly onProgress: (label: string, share: number) => void;
  readonly signal: AbortSignal;
}

/** Every game is a copy of one simulated game. The last repeats its plays. */
async function saveSeason(folder: string, games: number, { onProgress, signal }: SeasonOptions): Promise<void> {
  const [started, ...plays] = (await simulateGame(1, { rulebook: USUAL_RULEBOOK })).events;
  const database = new GameDatabase(join(folder, "games.db"));
  try {
    for (let number = 1; number <= games; number++) {
      onProgress(`Saving ${games} games`, number / games);
      const log = new GameLog(`${number}`, started as GameStarted);
      for (let times = number === games ? TIMES_AS_LONG : 1; times > 0; times--) log.append(plays);
      database.write(log.entries.map((entry) => ({ entry })));
      await nextTurn(null, { signal });
    }
  } finally {
    database.close();
  }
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
  try {
    await saveSeason(folder, games, options);
    const startedMs = performance.now();
    table = new ChildProgram([options.mainPath, "serve", "--data", folder, "--port", "0"]);
    const origin = await until(() => table?.printed(/is at (http\S+)\s/), options.signal);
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
    return { games, startMs, listMs, exportMs, mainThreadMs };
  } finally {
    await table?.end();
    await rm(folder, { recursive: true, force: true });
  }
}

export const seasonRows = ({ games, startMs, listMs, exportMs, mainThreadMs }: SeasonCost): BenchRow[] => [
  row(`Starting a table with ${games} games`, startMs / 1000, 2, "s", "it checks the whole file, and says so"),
  row("Its first list of games", listMs / 1000, 1, "s", "twenty games, the long one among them"),
  row(`Exporting a game ${TIMES_AS_LONG} times as long, worst`, exportMs / 1000, 1, "s", "JSON and four CSV files"),
  row("Another request meanwhile, worst", mainThreadMs, 25, "ms", "it waits only for the main thread"),
];
