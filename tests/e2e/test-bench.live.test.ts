import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { scratchFolder } from "../support/scratch.js";
import { audit } from "./audit.js";
import { answer, click, headline, PHONE, screenshot, sees, seesTeams, TV } from "./browser.js";
import { openPage } from "./chromium.js";
import { serve } from "./setting-up.js";
import { PATIENTLY } from "./simulated-table.js";

const scratch = scratchFolder();

const rowsOf = (page: Page, name: string) => page.getByRole("region", { name }).locator("tbody tr").allInnerTexts();

async function run(page: Page, seconds: number): Promise<void> {
  const saved = page.waitForResponse("**/api/bench/latest");
  await page.getByRole("button", { name: `Run for ${seconds} s`, disabled: false }).dblclick({ delay: 20 });
  await saved;
  await page.getByRole("button", { name: `Run for ${seconds} s` }).waitFor();
}

async function setOutAndRun(page: Page, seconds: number): Promise<void> {
  await page.getByRole("button", { name: /^Set the bases out/ }).click();
  await sees(page, /being put in place/);
  await run(page, seconds);
}

it("shows that a tweak made one base faster, and then gives the table back to its game", async () => {
  const { links } = await serve(scratch("table"), "--simulate");
  const page = await openPage(links.both, PHONE);
  await seesTeams(page, 11, 11);
  await click(page, "Home won: receive");
  await click(page, "Game");
  await click(page, "Test bench");
  await click(page, "1 s");
  await click(page, "2");
  await page.getByLabel("Number 1").fill("=Rocket <b>");
  await page.reload();
  expect(await page.getByLabel("Number 1").inputValue()).toBe("=Rocket <b>");

  for (let count = 0; count < 3; count++) await setOutAndRun(page, 1);
  expect(await rowsOf(page, "The last run")).toEqual([
    expect.stringMatching(/=Rocket <b>(\s+[\d.]+(\s[LR])?\s+±\s[\d.]+){4}/),
    expect.stringContaining("Base 2"),
  ]);
  await page.getByRole("img", { name: "The path of =Rocket <b>" }).waitFor();
  await audit(page, "bench-speed");

  await click(page, "1 =Rocket <b>");
  await click(page, "Faster");
  await sees(page, "Too few runs");
  await sees(page, "It needs 3 more.");
  await click(page, "Close");
  for (let count = 0; count < 3; count++) await setOutAndRun(page, 1);
  await click(page, "1 =Rocket <b>");
  await expect.poll(async () => (await rowsOf(page, "The last tweak"))[0], PATIENTLY).toMatch(/^Speed[^]*Better$/);
  await audit(page, "bench-history");
  await click(page, "Close");
  await click(page, "2 Base 2");
  await click(page, "Make it the reference base");
  await sees(page, "This is the reference base.");
  await click(page, "Close");

  await click(page, "Push");
  await click(page, "2 s");
  await setOutAndRun(page, 2);
  expect((await rowsOf(page, "The last run")).join()).toMatch(/Won.*Was pushed back|Was pushed back.*Won/s);
  await screenshot(page, "bench-push", { fullPage: true });

  await click(page, "Squad");
  await click(page, "Base");
  await expect
    .poll(() => rowsOf(page, "Your squad"))
    .toEqual([/^=Rocket/, /^Base 2/].map((name) => expect.stringMatching(name)));
  await audit(page, "bench-squad");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export CSV" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/\n"'=Rocket <b>",3,1,.*,1,2,"Base 2",/);

  await click(page, "Back to the game");
  await click(page, "Visitor to defend the right");
  await seesTeams(page, 11, 11);
  await click(page, "Touchback");
  await headline(page, "Line up");
});

it("runs a fastest-player contest through a dispute, shows it on a TV, and maps the board", async () => {
  const { links } = await serve(scratch("contest"), "--simulate");
  const [page, tv] = [await openPage(links.both, PHONE), await openPage(`${links.viewer}/leaderboard.html`, TV)];
  await sees(tv, "No contest has been opened.");
  await seesTeams(page, 11, 11);
  await click(page, "Game");
  await click(page, "Test bench");
  await click(page, "Contests");
  await click(page, "New contest");
  await page.getByLabel("Entrants").fill("<i>Rocket, Tank, Comet,");
  await page.getByLabel("Seconds").fill("1");
  await audit(page, "contest-new");
  await click(page, "Open the contest");
  await sees(tv, "Heat 1: <i>Rocket, Tank, Comet");

  await page.getByRole("button", { name: /^Set the bases out/ }).click();
  await sees(page, /being put in place/);
  await page.getByRole("button", { name: "Run for 1 s", disabled: false }).click();
  await sees(tv, "Heat 1 is under review.");
  await page.getByRole("img", { name: "The path of Tank" }).waitFor();
  await answer(page, "Home coach", "Unsure");
  await page.getByLabel("His name").fill("Bystander");
  await page.getByLabel("Tank, in inches").fill("12⅜");
  await page.reload();
  await page.getByLabel("Comet, in inches").fill("");
  await audit(page, "contest-dispute");
  await click(page, "Rule");
  await sees(tv, "Heat 2: Comet");
  expect(await tv.locator("tbody tr").allInnerTexts()).toEqual(
    [/^1\s+Tank\s+12 3\/8$/, /^2\s+<i>Rocket\s+\d/, /^\s+Comet\s*$/].map((row) => expect.stringMatching(row)),
  );
  await audit(page, "contest");
  await audit(tv, "leaderboard");

  await click(page, "Speed");
  await click(page, "1 s");
  await setOutAndRun(page, 1);
  await click(page, "Map");
  await sees(page, "72 not yet known");
  await audit(page, "bench-map");
});
