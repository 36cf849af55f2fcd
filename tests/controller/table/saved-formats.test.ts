import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { TeamDatabase } from "../../../controller/table/teams/team-database.js";
import { BenchDatabase } from "../../../controller/table/test-bench/bench-database.js";
import { baseHistoryOf } from "../../../controller/table/test-bench/histories.js";
import { scratchFolder } from "../../support/scratch.js";

const scratch = scratchFolder();

function copyOf(sample: string): string {
  cpSync(join(import.meta.dirname, "../../samples", sample), scratch(sample), { recursive: true });
  return scratch(sample);
}

it("opens the teams and the season of format 1", () => {
  const database = new TeamDatabase(join(copyOf("saved-teams/format-1"), "teams.db"));
  onTestFinished(() => database.close());
  expect([...database.saved.teams.values()]).toMatchObject([
    { name: "Hawks", players: [{ number: "00" }, { number: "12", name: "Passer", positions: ["QB", "S"] }] },
    { name: "Bears", colors: { primary: "#000080" } },
  ]);
  expect([...database.saved.seasons.values()]).toMatchObject([{ name: "Winter", fixtures: [{}, {}] }]);
});

it("opens the runs, the tweak and the contest of a bench of format 1", () => {
  const database = new BenchDatabase(copyOf("saved-bench/format-1"));
  onTestFinished(() => database.close());
  const { entries } = baseHistoryOf(database.book, "A");
  expect(entries).toHaveLength(7);
  expect(entries.flatMap((entry) => ("changes" in entry ? entry.changes : []))).toContainEqual(
    expect.objectContaining({ figure: "speedMmPerS", verdict: "better" }),
  );
  expect(database.contestBook.contests).toMatchObject([{ name: "Fastest", entrants: [{}, {}] }]);
});
