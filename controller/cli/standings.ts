import { stat } from "node:fs/promises";
import type { Command } from "commander";
import { standings, type Ranked } from "../../competition/standings.js";
import { buzzballTieBreaks, fiveASideTieBreaks, DEFAULT_SEEDING_POINTS } from "../../competition/tie-breaks.js";
import { rulesOption, type RulesFlags } from "./rules-flags.js";
import { drawOf } from "../league/draw.js";
import type { ResultChoices } from "../desk/results/result-columns.js";
import { notEmpty } from "./flags.js";

/** A list of this size has about 25,000 games, and takes most of a second. */
const SLOW_TO_READ_BYTES = 2 ** 20;

interface Options extends ResultChoices {
  readonly rules: NonNullable<RulesFlags["rules"]>;
  readonly seed: string;
  readonly json?: true;
}

function tableOf(ranked: readonly Ranked[], { rules }: Options): string {
  const headings = [
    "Rank",
    "Team",
    "Played",
    "Won",
    "Tied",
    "Lost",
    rules === "five-a-side" ? "Wins" : "Points",
    "For",
    "Against",
    "Decided by",
  ];
  const rows = ranked.map(({ rank, team, played, wins, ties, losses, points, scored, allowed, decidedBy }) =>
    [
      rank,
      team.replace(/\p{Cc}/gu, "\ufffd"),
      played,
      wins,
      ties,
      losses,
      points,
      scored,
      allowed,
      decidedBy ?? "",
    ].map(String),
  );
  const widths = headings.map((heading, column) =>
    rows.reduce((most, cells) => Math.max(most, cells[column].length), heading.length),
  );
  const padded = (cell: string, column: number): string =>
    column === 1 || column === headings.length - 1 ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return [headings, ...rows].map((cells) => cells.map(padded).join("  ").trimEnd()).join("\n");
}

async function run(path: string, options: Options): Promise<void> {
  const { readResultsFile } = await import("../desk/results/results-file.js");
  const { size } = await stat(path).catch(() => ({ size: 0 }));
  if (process.stderr.isTTY && size > SLOW_TO_READ_BYTES) console.error("Reading the results...");
  const { teams, results, notes } = await readResultsFile(path, options);
  for (const note of notes) console.error(note);
  const criteria =
    options.rules === "five-a-side"
      ? fiveASideTieBreaks((team) => drawOf(options.seed, team))
      : buzzballTieBreaks(DEFAULT_SEEDING_POINTS, "order in the file");
  const ranked = standings(teams, results, criteria);
  console.log(options.json ? JSON.stringify(ranked, null, 2) : tableOf(ranked, options));
}

export function addStandingsCommand(program: Command): void {
  program
    .command("standings")
    .description("Rank a league's results by a rulebook's tie-breaks, and say which one decided each place.")
    .argument("<results>", "a CSV or .xlsx file with each game's two teams and their scores")
    .addOption(rulesOption("whose tie-breaks to use; open rules use BuzzBall's").default("buzzball"))
    .option("--seed <text>", "the published seed of five-a-side's last tie-break", notEmpty, "1")
    .option(
      "--home <column>",
      "the heading or number of one team's column, if the header does not make it plain",
      notEmpty,
    )
    .option("--away <column>", "the same for the other team", notEmpty)
    .option("--home-score <column>", "the same for the first team's score", notEmpty)
    .option("--away-score <column>", "the same for the other team's score", notEmpty)
    .option(
      "--score <column>",
      "the same for both scores in one cell, as in 14-7, with the --home team's first",
      notEmpty,
    )
    .option("--sheet <name>", "which sheet of a workbook to read, if several hold results", notEmpty)
    .option("--json", "print an array, best first")
    .action(run);
}
