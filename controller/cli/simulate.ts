import { type Command } from "commander";
import type { JudgedRun } from "../exhibition/shadow-judge.js";
import type { GameSummary } from "../exhibition/summary.js";
import { wholeNumber } from "./flags.js";
import { rulesAskedFor, rulesOption, type RulesFlags } from "./rules-flags.js";

interface Options extends RulesFlags {
  readonly games: number;
  readonly seed: number;
  readonly pixels?: true;
  readonly json?: true;
}

const MOST_GAMES = 10_000;
const MOST_SEED = 2 ** 32 - 1;

async function run({ games: count, seed, pixels, json, ...flags }: Options): Promise<void> {
  const { rulebook, settings } = await rulesAskedFor(flags);
  const { compare } = await import("../exhibition/against-truth.js");
  const { Random } = await import("../../simulator/random.js");
  const { reportJson, reportText } = await import("../exhibition/report.js");
  const { summaryOf } = await import("../exhibition/summary.js");
  const { progressReport } = await import("./progress.js");
  const { simulateGame } = await import("./simulate-table.js");
  const bar = progressReport();
  const lots = new Random(seed);
  const games: GameSummary[] = [];
  const judged: JudgedRun[] = [];
  try {
    for (let number = 1; number <= count; number++) {
      bar.show({ label: `Game ${number} of ${count}`, share: (number - 1) / count });
      const played = await simulateGame(lots.index(2 ** 31), { rulebook, pixels, settings }).catch((cause: unknown) => {
        throw new Error(`Game ${number} from seed ${seed} did not finish. ${(cause as Error).message}`, { cause });
      });
      games.push(summaryOf(number, played));
      judged.push(...played.judged);
    }
  } finally {
    bar.clear();
  }
  const seen = pixels
    ? ({ tracks: "pixels", againstTruth: compare(judged) } as const)
    : ({ tracks: "injected" } as const);
  console.log((json ? reportJson : reportText)({ rules: rulebook.id, seed, ...seen, games }));
}

export function addSimulateCommand(program: Command): void {
  program
    .command("simulate")
    .description("Play whole games between computer coaches on the simulated board, faster than real time.")
    .option("--games <n>", "how many games to play", wholeNumber(1, MOST_GAMES), 1)
    .option("--seed <n>", "the same seed gives the same games", wholeNumber(0, MOST_SEED), 1)
    .option("--pixels", "draw and track every picture, and compare the calls with the truth; minutes for each game")
    .addOption(rulesOption("the rulebook to play by (default: buzzball)"))
    .option("--settings <file>", "a league's house settings, as JSON")
    .option("--json", "print every game's figures, and their totals, as JSON")
    .action(run);
}
