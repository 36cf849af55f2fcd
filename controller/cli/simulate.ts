import { Option, type Command } from "commander";
import { notEmpty, wholeNumber } from "./flags.js";
import { loadRules, presetOption, rulesOption, settingsOption, type RulesFlags } from "./rules-flags.js";
import { simulateTables, type TablesOptions } from "./simulate-tables.js";

interface Options extends RulesFlags, Partial<TablesOptions> {
  readonly games: number;
  readonly seed: number;
  readonly pixels?: true;
  readonly json?: true;
}

const MAX_GAMES = 10_000;
const MAX_TABLES = 10_000;
const MAX_THREADS = 64;
const LARGEST_SEED = 2 ** 32 - 1;

async function simulateGames({ games, seed, pixels, json, ...flags }: Options): Promise<void> {
  const rules = await loadRules(flags);
  const { seriesJson, seriesText } = await import("../table/self-play/report.js");
  const { simulateSeries } = await import("../table/self-play/simulate-series.js");
  const bar = (await import("./progress.js")).progressReport();
  const series = await simulateSeries({ ...rules, games, seed, pixels }, (progress) => bar.show(progress)).finally(() =>
    bar.clear(),
  );
  console.log((json ? seriesJson : seriesText)(series));
}

async function run({ tables, ...options }: Options): Promise<void> {
  if (tables !== undefined) return simulateTables({ ...options, tables });
  const stray = (["play", "threads", "save"] as const).find((flag) => options[flag] !== undefined);
  if (stray !== undefined) throw new Error(`--${stray} needs --tables.`);
  return simulateGames(options);
}

export function addSimulateCommand(program: Command): void {
  program
    .command("simulate")
    .description(
      "Play whole games between computer coaches on the simulated board, or one play on each of many random tables.",
    )
    .option("--games <n>", "how many games to play", wholeNumber(1, MAX_GAMES), 1)
    .option(
      "--seed <n>",
      "the same seed gives the same games; with --tables, the first table's seed",
      wholeNumber(0, LARGEST_SEED),
      1,
    )
    .option("--pixels", "draw and track every picture, and compare the calls with the truth; minutes for each game")
    .addOption(rulesOption("the rulebook to play by (default: buzzball)"))
    .addOption(presetOption())
    .addOption(settingsOption())
    .addOption(
      new Option("--tables <n>", "instead of games, film and judge one play on each of this many random tables")
        .argParser(wholeNumber(1, MAX_TABLES))
        .conflicts(["games", "pixels", "rules", "preset", "settings"]),
    )
    .option("--play <kind>", "with --tables: the same kind of play on every table, such as tackle or whisker")
    .option("--threads <n>", "with --tables: how many to play at once (default: 1)", wholeNumber(1, MAX_THREADS))
    .addOption(
      new Option("--save <folder>", "with --tables: write each table's files and video, and judge nothing")
        .argParser(notEmpty)
        .conflicts(["json", "threads"]),
    )
    .option("--json", "print every game's or table's figures, and their totals, as JSON")
    .action(run);
}
