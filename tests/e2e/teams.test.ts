import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { scratchFolder } from "../support/scratch.js";
import { openSocketPage } from "../support/socket-page.js";
import { audit } from "./audit.js";
import { click, more, PHONE, scoreSays, screenshot, sees } from "./browser.js";
import { allowErrors, openPage } from "./chromium.js";
import { serve } from "./setting-up.js";
import { spotAt } from "./spotting.js";

const scratch = scratchFolder();

const ROSTERS = {
  Hawks: "No.;Name;Pos\n12;Passer;QB\n22;<b>Runner;RB\n81;Catcher;WR\n3;Kicker;K\n60;Blocker;G\n",
  Bears: "number,name,position\n54,Stopper,LB\n24,Cover,CB\n99,Rusher,DE\n",
};

async function chooseFile(page: Page, text: string): Promise<void> {
  const path = scratch(`${randomUUID()}.csv`);
  writeFileSync(path, text);
  await page.getByLabel("An .xlsx workbook or a CSV file").setInputFiles(path);
}

async function enter(page: Page, result: string, yardLine: number): Promise<void> {
  await page.getByRole("button", { name: result, exact: true }).waitFor();
  await spotAt(page, yardLine);
  await click(page, result);
}

/** Names the player in each role, such as "Hawks rusher". */
async function credit(page: Page, players: Record<string, string>): Promise<void> {
  for (const [role, name] of Object.entries(players)) {
    await page.getByRole("group", { name: role }).getByRole("button", { name }).click();
    await sees(page, `${role}: ${name}`);
  }
}

/** Each line of a team's tables in the box score, with its cells. */
const linesOf = (page: Page, team: string) =>
  page
    .getByRole("region", { name: `${team} players` })
    .locator("tr")
    .evaluateAll((rows: HTMLTableRowElement[]) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")),
    );

it("imports two rosters, plays a drive of their season, and has every player's line right", async () => {
  const { links } = await serve(scratch(randomUUID()));
  const page = await openPage(links.both.replace("/#", "/teams.html#"), PHONE);
  await click(page, "Import");
  allowErrors(/status of 4/);
  await chooseFile(page, "number,name\n7,One\n7,Other\n");
  await sees(page, "No team has been changed.");
  await audit(page, "teams-bad-file");
  for (const [name, text] of Object.entries(ROSTERS)) {
    if (name !== "Hawks") await click(page, "Import");
    await chooseFile(page, text);
    await page.getByLabel("Team name").fill(name);
    await click(page, "Save 1 team");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  }
  await audit(page, "teams-list");
  await page.getByRole("button", { name: /^Hawks/ }).click();
  await sees(page, "BuzzBall finds 1 fault");
  await audit(page, "teams-editor");
  await click(page, "Seasons");
  await click(page, "New season");
  await page.getByLabel("Times that each pair meets").fill("2");
  await click(page, "Schedule 2 games");
  await click(page, "Play this game");

  await click(page, "Hawks won: receive");
  await page.getByRole("button", { name: /to defend the right$/ }).click();
  await click(page, "Touchback");
  await click(page, "Run: handoff");
  await enter(page, "Tackle", 27);
  await sees(page, "Hawks rusher: who?");
  await audit(page, "teams-who");
  await credit(page, { "Hawks rusher": "22 <b>Runner", "Bears tackler": "54 Stopper" });
  await sees(page, "22 is tackled by 54 at the 27");

  const socket = await openSocketPage(links.both);
  await socket.does("pass", { kind: "sack", spot: 22 });
  await credit(page, { "Hawks passer": "12 Passer", "Bears tackler": "99 Rusher" });
  await socket.does("pass", "take-stop", "throw", { kind: "catch", spot: 60 });
  await page.reload();
  await credit(page, { "Hawks passer": "12 Passer", "Hawks receiver": "81 Catcher" });
  await click(page, "Run: handoff");
  await click(page, "Touchdown");
  await credit(page, { "Hawks rusher": "22 <b>Runner" });
  await click(page, "Kick is good");
  await credit(page, { "Hawks kicker": "3 Kicker" });
  await click(page, "Game");
  await click(page, "Credit players");
  await page.locator("summary", { hasText: "22 is tackled by 54 at the 27" }).click();
  await audit(page, "teams-corrections");
  await credit(page, { "Bears tackler": "24 Cover" });

  const box = await openPage(`${links.viewer}/game.html`, PHONE);
  await sees(box, "Hawks players");
  expect(await linesOf(box, "Hawks")).toEqual([
    ...["Rushing|Att|Yds|TD", "22 <b>Runner|2|47|1", "Team|2|47|1"],
    ...["Passing|Cmp|Att|Yds|TD|Int|Sck", "12 Passer|1|1|38|0|0|1", "Team|1|1|38|0|0|1"],
    ...["Receiving|Rec|Yds|TD", "81 Catcher|1|38|0", "Team|1|38|0"],
    ...["Kicking|FG|FGA|XP|XPA|Punts", "3 Kicker|0|0|1|1|0", "Team|0|0|1|1|0"],
  ]);
  expect(await linesOf(box, "Bears")).toEqual([
    "Defense|Tkl|Sck|Int",
    "24 Cover|1|0|0",
    "99 Rusher|1|1|0",
    "Team|2|1|0",
  ]);
  await audit(box, "teams-box-score");
  await screenshot(box, "teams-box-score", { fullPage: true });
  const season = await openPage(`${links.viewer}/teams.html`, PHONE);
  await click(season, "Seasons");
  await sees(season, "22 <b>Runner");
  await audit(season, "teams-season");
  await screenshot(season, "teams-season", { fullPage: true });
});

it("plays a timed quarter by a league's file, with a fumble and a returned punt", async () => {
  const { links } = await serve(scratch(randomUUID()));
  const page = await openPage(links.both, PHONE);
  const settings = {
    periods: { of: "quarters", by: "real time" },
    clock: { minutes: 10 },
    returns: { punts: true },
    fumbles: { onTackle: true },
  };
  const load = (text: string) =>
    page
      .getByLabel("Or a league's rules file")
      .setInputFiles({ name: "league.json", mimeType: "", buffer: Buffer.from(text) });
  await click(page, "Game");
  await click(page, "New game");
  await click(page, "Open rules");
  await click(page, "Beltsville 2010, in part");
  await audit(page, "open-presets");
  allowErrors(/status of 4/);
  await load(
    JSON.stringify({ format: "buzzref-rules", version: 1, rulebook: "open", settings: { clock: { minutes: 0 } } }),
  );
  await sees(page, /clock\.minutes/);
  await load(JSON.stringify({ format: "buzzref-rules", version: 1, rulebook: "open", settings }));
  await sees(page, "The settings come from league.json.");
  await click(page, "Start a new game");

  for (const name of ["Home won: receive", "Visitor to defend the right", "Touchback"]) await click(page, name);
  await scoreSays(page, /1st quarter.*10:00/);
  await click(page, "Run: handoff");
  await scoreSays(page, / 9:\d\d/);
  await enter(page, "Tackle", 26);
  await audit(page, "open-contact");
  await click(page, "Fumble");
  await audit(page, "open-fumble");
  await enter(page, "Recovered by Visitor", 28);
  await scoreSays(page, "1st & 10 at opp 28");

  await more(page, "Punt");
  await audit(page, "open-punt");
  await enter(page, "Came down in bounds", 5);
  await audit(page, "open-punted");
  await page.reload();
  await click(page, "Both ready");
  await enter(page, "Tackle", 17);
  await click(page, "The tackle holds");
  await scoreSays(page, "1st & 10 at own 17");

  const setClock = (key: string, value: number) => ({ type: "amend", key, value }) as const;
  await (await openSocketPage(links.both)).does(setClock("clock-minutes", 0), setClock("clock-seconds", 1));
  await sleep(1100);
  await scoreSays(page, /1st quarter.*Last play/);
  await click(page, "Run: handoff");
  await enter(page, "Tackle", 21);
  await click(page, "The tackle holds");
  await scoreSays(page, /2nd quarter.*2nd & 6 at own 21/);
  const box = await openPage(`${links.viewer}/game.html`, PHONE);
  await sees(box, "Fumbled by Home at own 26, and recovered by Visitor.");
  const figures = (await box.getByRole("region", { name: "Box score" }).innerText()).replace(/\s+/g, " ");
  expect(figures).toMatch(/Punt returns 1 for 12 0/);
  expect(figures).toMatch(/Fumbles[^\d]* 1/);
});
