/** Tournament day, through the pages alone: the organizer's laptop, a rig, a phone at a bare table, the referee and the hall. */
import { readFileSync } from "node:fs";
import iconv from "iconv-lite";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { checkIn, spawnDesk } from "../support/desk.js";
import { scratchFolder } from "../support/scratch.js";
import { handedOutBy } from "../support/socket-page.js";
import { audit, resize } from "./audit.js";
import { answer, click, headline, LAPTOP, PHONE, practice, screenshot, sees, TV } from "./browser.js";
import { openPage } from "./chromium.js";
import { clubhouseCamera, snap } from "./clubhouse.js";
import { serve } from "./setting-up.js";

const scratch = scratchFolder();

const [ZOE, FORMULA, MARKUP, FOURTH, FIFTH] = ["Coach Zoë", "=1+1", "<script>x()</script>", "Coach 4", "Coach 5"];

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const dialog = (page: Page, name: string) => page.getByRole("dialog", { name, exact: true });
const row = (page: Page, within: string, name: string) =>
  region(page, within).getByRole("listitem", { name, exact: true });
const pressIn = (page: Page, within: string, name: string, button: string) =>
  row(page, within, name).getByRole("button", { name: button, exact: true }).click();

const overflow = (page: Page) =>
  page.evaluate(() => ({
    across: document.documentElement.scrollWidth - innerWidth,
    down: document.documentElement.scrollHeight - innerHeight,
  }));

async function handedOut(desk: Page, table: number, button: string): Promise<string> {
  await desk
    .getByRole("listitem", { name: `Table ${table}`, exact: true })
    .getByRole("button", { name: button })
    .click();
  const text = await dialog(desk, `Table ${table}`).getByRole("textbox").inputValue();
  if (table === 2) await audit(desk, "desk-link");
  await desk.keyboard.press("Escape");
  return text;
}

async function typeScore(page: Page, scores: Record<string, number>): Promise<void> {
  for (const [name, points] of Object.entries(scores))
    await page.getByRole("spinbutton", { name, exact: true }).fill(String(points));
}

async function phoneIn(phone: Page, scores: Record<string, number>): Promise<void> {
  await typeScore(phone, scores);
  await click(phone, "Send the final score");
  await click(phone, "Go ahead");
}

async function kickOff(table: Page, home: string, visitor: string): Promise<void> {
  for (const name of [`${home} won: receive`, `${visitor} to defend the right`, "Touchback", "Run: handoff"])
    await click(table, name);
}

async function scoreAndFinish(table: Page): Promise<void> {
  for (const name of ["Touchdown", "Kick is good", "Start the second half", "Touchback", "Run: handoff", "Tackle"])
    await click(table, name);
  await sees(table, "The desk has the result.");
}

it("runs an event from check-in to champion, with a dispute and a corrected result", async () => {
  const links = await spawnDesk(scratch("event"));
  const [desk, hall, referee] = [
    await openPage(links.organizer),
    await openPage(links.origin, TV),
    await openPage(links.referee, PHONE),
  ];

  await click(desk, "Event");
  await desk.getByLabel("The event's name").fill("Winter Open");
  for (const stage of ["prelims", "bracket"]) await desk.getByLabel(`Plays in a period, ${stage}`).fill("1");
  await click(desk, "Save");
  await headline(hall, "Winter Open");
  await audit(desk, "desk-event");

  await click(desk, "Check-in");
  await click(desk, "Import a list");
  const upload = (rows: string[]) =>
    desk.getByLabel("A CSV file").setInputFiles({
      name: "entries.csv",
      mimeType: "text/csv",
      buffer: iconv.encode(["Entries", "Name;Team", ...rows].join("\r\n"), "windows-1252"),
    });
  await upload([ZOE, FORMULA, ZOE]);
  await sees(desk, `Line 5: "${ZOE}" is also on line 3.`);
  await audit(desk, "desk-import-refused");
  await upload([`${ZOE};Bears`, FORMULA, MARKUP, FOURTH]);
  await click(desk, "Enter these 4 coaches");
  await dialog(desk, "Import a list").waitFor({ state: "detached" });
  await desk.getByLabel("Name").fill(FIFTH);
  await click(desk, "Add");
  for (const name of [FIFTH, ZOE, FORMULA, MARKUP, FOURTH]) {
    await pressIn(desk, "Coaches", name, "Check in");
    await row(desk, "Inspection line", name).waitFor();
  }
  await audit(desk, "desk-check-in");
  await audit(hall, "hall-inspection");

  const inspect = async (name: string, verdict: string, grams = "") => {
    await pressIn(desk, "Inspection line", name, "Inspect");
    await desk.getByLabel("Heaviest figure").fill(grams);
    if (grams !== "") await audit(desk, "desk-inspection");
    await click(desk, verdict);
  };
  await inspect(FIFTH, "Fail: 1 fault", "2.1");
  await sees(desk, "Failed once");
  for (const name of [ZOE, FORMULA, MARKUP, FOURTH]) await inspect(name, "Pass");
  await inspect(FIFTH, "Fail: 1 fault", "2.05");
  await sees(desk, "This is a second failure");
  await click(desk, "Go ahead");
  await sees(hall, "4 of 5 passed");

  await click(desk, "Tables");
  await click(desk, "Add");
  await desk.getByRole("listitem", { name: "Table 1" }).waitFor();
  await desk.getByLabel("With no rig").check();
  await click(desk, "Add");
  const table = await openPage(
    (await serve(scratch("table"), "--desk", await handedOut(desk, 1, "Join link"))).links.both,
  );
  const phone = await openPage(await handedOut(desk, 2, "Phone link"), PHONE);
  await sees(table, "Table 1 · Winter Open");
  await desk.getByText("Out of touch").waitFor({ state: "detached" });

  await audit(desk, "desk-tables");

  await click(desk, "Games");
  await click(desk, "Draw prelim 1");
  await kickOff(table, ZOE, FORMULA);
  const coach = await openPage((await handedOutBy(table.url())).home, PHONE);
  await audit(table, "event-table");
  await scoreAndFinish(table);
  await click(phone, "Call the referee");
  await headline(referee, "Come to the table");
  await click(referee, "Settled");
  await click(referee, "Conduct");
  await referee.getByLabel("Coach").selectOption(FOURTH);
  await click(referee, "Warn");
  await sees(phone, `${FOURTH} has had a warning.`);
  await audit(referee, "referee-conduct");
  await referee.keyboard.press("Escape");
  await audit(phone, "score");
  await phoneIn(phone, { [MARKUP]: 3, [FOURTH]: 3 });
  await region(hall, "Standings")
    .getByRole("row", { name: `2 ${MARKUP} 0-1-0` })
    .waitFor();
  await audit(desk, "desk-prelims");

  await click(desk, "Seed the bracket");
  await click(desk, "Go ahead");
  await table.getByRole("button", { name: /^Next game/ }).waitFor();
  await screenshot(table, "event-table-next");
  await table.getByRole("button", { name: /^Next game/ }).click();
  await kickOff(table, ZOE, FORMULA);
  await sees(coach, "This seat link was for an earlier game");
  await audit(coach, "event-earlier-link");
  await coach.goto((await handedOutBy(table.url())).home);
  await click(coach, "Out of bounds");
  await answer(table, "Visiting coach", "Disagree");
  await sees(table, "It is in his queue.");
  await headline(referee, "Out of bounds at own 20?");
  await sees(hall, "Referee wanted");
  await audit(hall, "hall-bracket");
  await click(referee, "In bounds");
  await sees(referee, "No table is waiting.");
  await scoreAndFinish(table);
  await sees(table, "In bounds: ruled by the referee.");

  await typeScore(phone, { [MARKUP]: 7, [FOURTH]: 7 });
  await click(phone, "Send the final score");
  await sees(phone, "cannot end in a tie");
  await phoneIn(phone, { [MARKUP]: 14, [FOURTH]: 7 });
  await sees(table, `${ZOE} against ${MARKUP}`);

  await row(desk, "Bracket", "Semifinal 2").getByRole("button").click();
  await typeScore(desk, { [MARKUP]: 7, [FOURTH]: 14 });
  await click(desk, "Correct the result");
  await sees(desk, `Final: it becomes ${ZOE} against ${FOURTH}; it is taken off table 1.`);
  await audit(desk, "desk-correction");
  expect(await row(hall, "Bracket", "Final").innerText()).toContain(MARKUP);
  await click(desk, "Go ahead");
  await table.getByRole("button", { name: `Next game ${ZOE} against ${FOURTH}` }).click();
  await sees(table, `Already warned: ${FOURTH}.`);
  await kickOff(table, ZOE, FOURTH);
  await scoreAndFinish(table);
  await sees(hall, `Champion ${ZOE} Bears`);
  await audit(hall, "hall-champion");
  await screenshot(desk, "desk-champion");

  const results = await openPage(`${links.origin}/results.html`);
  await sees(results, `Champion ${ZOE}`);
  await audit(results, "desk-results");
  const [download] = await Promise.all([
    results.waitForEvent("download"),
    results.getByRole("link", { name: "results.csv" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("winter-open-results.csv");
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv).toContain(`"Semifinal 1","${ZOE}","'=1+1",7,0,1,0,`);
  expect(csv).toContain(`"Semifinal 2","${MARKUP}","${FOURTH}",7,14,,,`);
  for (const page of [phone, referee]) expect((await overflow(page)).across).toBe(0);
});

it("shows the referee the camera's pictures of a dispute across the hall, and takes his own spot", async () => {
  const desk = await spawnDesk(scratch("camera"));
  await desk.does({ type: "add-tables", kind: "rig", count: 1 });
  const rig = await clubhouseCamera(scratch("calibration.json"));
  const table = await openPage(
    (await serve(scratch("rig"), ...rig, "--desk", (await desk.links()).tables[0].join)).links.both,
  );
  await practice(table);
  await snap(table);
  await headline(table, "Tackle");
  await table.mouse.up();
  await answer(table, "Home coach", "Unsure");

  const referee = await openPage(desk.referee, PHONE);
  const picture = referee.getByRole("img", { name: "The moment of the call, enlarged" });
  await picture.waitFor();
  expect(await picture.locator(".outline").count()).toBe(2);
  expect(await referee.locator(".margin b").innerText()).toBe(await table.locator(".margin b").innerText());
  await referee.getByLabel("Cite a rule").selectOption("tackle.overhang");
  await audit(referee, "referee-hearing");
  await click(referee, "Another result or spot");
  await referee.getByRole("slider").fill("30");
  await audit(referee, "referee-another");
  await click(referee, "Out of bounds");
  await sees(table, "Out of bounds at opp 30");
  await sees(table, "ruled by the referee under tackle.overhang");
});

it("runs a Custom Division beside the main bracket, and keeps its cheat out of the next event", async () => {
  const links = await spawnDesk(scratch("custom"));
  await checkIn(links, 3, 1);
  const [desk, hall] = [await openPage(links.organizer), await openPage(links.origin, TV)];
  for (const name of ["C2", "C3"]) {
    await pressIn(desk, "Coaches", name, "More");
    await dialog(desk, name).getByLabel("Custom Division").check();
    await dialog(desk, name)
      .getByLabel("Main bracket")
      .setChecked(name === "C2");
    await click(desk, "Save");
  }
  await sees(desk, "Custom Division only");
  await click(desk, "Games");
  for (const name of ["Seed the bracket", "Go ahead", "Seed the Custom Division", "Go ahead"]) await click(desk, name);
  await row(desk, "Custom Division", "Custom final").getByRole("button").click();
  await typeScore(desk, { C2: 0, C3: 7 });
  for (const name of ["Enter the result", "Go ahead"]) await click(desk, name);
  await sees(hall, "Custom champion C3");
  await audit(desk, "desk-custom");
  await links.does({ type: "expel", coach: 1, note: MARKUP });
  await sees(hall, "Champion C2");
  await resize(hall, TV);
  await screenshot(hall, "hall-custom");
  expect(await overflow(hall)).toEqual({ across: 0, down: 0 });
  expect(await (await links.get("/api/events/1/coaches.csv")).text()).toContain(
    '"C3","","yes","passed",,,"custom",2,1',
  );

  for (const name of ["Event", "New event"]) await click(desk, name);
  await dialog(desk, "New event").getByLabel("The event's name").fill("Spring");
  await click(desk, "Start it");
  await sees(desk, "C1 is banned from later events for cheating.");
  await click(desk, "Go ahead");
  await sees(desk, `For cheating · Tournament · ${MARKUP}`);
  await audit(desk, "desk-bans");
  const entering = { type: "enter", entries: [{ name: "C1", team: "", prelims: true }] } as const;
  expect(await links.send(entering)).toMatchObject({ reasons: [expect.stringContaining("is banned")] });
  await pressIn(desk, "Bans", "C1", "Lift the ban");
  await click(desk, "Go ahead");
  await row(desk, "Bans", "C1").waitFor({ state: "detached" });
  await links.does(entering);
});

it("fits a bracket of 64 on a TV, and prints each part of it on a page of its own", async () => {
  const desk = await spawnDesk(scratch("large"));
  await checkIn(desk, 64, 1);
  const long = {
    name: "A name that goes on for as long as a name may, to the very end".slice(0, 60),
    team: "",
    prelims: true,
  };
  await desk.does(
    { type: "change-entry", coach: 1, entry: long },
    { type: "add-tables", kind: "phone", count: 15 },
    { type: "seed" },
  );
  const hall = await openPage(desk.origin, TV);
  await sees(hall, "The way to Quarterfinal");
  for (const viewport of [TV, LAPTOP]) {
    await resize(hall, viewport);
    const lowest = await hall
      .locator(".game, .table-card, .up-next")
      .evaluateAll((all) => Math.max(...all.map((each) => each.getBoundingClientRect().bottom)));
    await screenshot(hall, `hall-64-${viewport.width}`);
    expect(lowest).toBeLessThanOrEqual(viewport.height);
    expect(await overflow(hall)).toEqual({ across: 0, down: 0 });
  }
  await audit(hall, "hall-64");

  const results = await openPage(`${desk.origin}/results.html`);
  await sees(results, "The way to Quarterfinal 4");
  const folder = process.env.BUZZREF_SCREENSHOTS;
  const pdf = await results.pdf({ preferCSSPageSize: true, path: folder && `${folder}/bracket.pdf` });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(5);
});
