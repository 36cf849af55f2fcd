import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { DEFAULT_EVENT_SETTINGS } from "../../competition/tournament/facts.js";
import { serving } from "../controller/cli/serving.js";
import { runCli } from "../support/cli.js";
import { spawnDesk } from "../support/desk.js";
import { scratchFolder } from "../support/scratch.js";
import { audit } from "./audit.js";
import { click, sees } from "./browser.js";
import { openPage } from "./chromium.js";

const scratch = scratchFolder();

function rulesFile(name: string, rulebook: string, settings: object): string {
  writeFileSync(scratch(name), JSON.stringify({ format: "buzzref-rules", version: 1, rulebook, settings }));
  return scratch(name);
}

it("inspects by a league's weight limit, and has a table play the final by the league's file", async () => {
  const league = rulesFile("league.json", "open", { weight: { mostGrams: 4 }, periods: { of: "quarters" } });
  const desk = await spawnDesk(scratch("desk"), ["--settings", league]);
  await desk.does(
    { type: "change-settings", settings: { ...DEFAULT_EVENT_SETTINGS, bracketPlays: 1 } },
    { type: "add-tables", kind: "rig", count: 1 },
    { type: "enter", entries: ["One", "Two"].map((name) => ({ name, team: "", prelims: false })) },
    { type: "check-in", coach: 1 },
    { type: "check-in", coach: 2 },
  );
  const page = await openPage(desk.organizer);
  const inspect = async (grams: string) => {
    await page
      .getByRole("button", { name: /^Inspect/ })
      .first()
      .click();
    await page.getByLabel("Heaviest figure with its base").fill(grams);
  };
  await inspect("4.1");
  await sees(page, "4.1 g, over the 4 g allowed");
  await audit(page, "desk-league-inspection");
  await page.getByLabel("Heaviest figure with its base").fill("4");
  await click(page, "Pass");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await inspect("3.9");
  await click(page, "Pass");
  await expect.poll(() => desk.told.records?.coaches.map(({ status }) => status)).toEqual(["passed", "passed"]);

  await desk.does({ type: "seed" });
  const table = (await serving(scratch("table"), ["--desk", (await desk.links()).tables[0].join])).page;
  await expect.poll(() => table.state.game).toMatchObject({ rulebook: "open", settings: { weight: { mostGrams: 4 } } });
  await table.does({ kind: "receive", coach: "home" }, "defend-right", "touchback", "handoff", "touchdown", "good");
  await table.does("touchback", "punt", "second-half", "touchback", "punt", "punt");
  await expect.poll(() => desk.told.overview).toMatchObject({ matches: [{ result: { score: [7, 0] } }] });
});

it("refuses to run an event by a bad file, or by five-a-side", async () => {
  for (const [path, reason] of [
    [rulesFile("bad.json", "open", { weight: { mostGrams: -1 } }), "weight.mostGrams"],
    [rulesFile("fives.json", "five-a-side", {}), "BuzzBall or by open rules"],
  ]) {
    const { code, stderr } = await runCli(["desk", "--port", "0", "--data", scratch("refused"), "--settings", path]);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(reason) as unknown });
  }
});
