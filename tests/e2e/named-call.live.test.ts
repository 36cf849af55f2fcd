import { expect, it } from "vitest";
import { OPENING, serving } from "../controller/cli/serving.js";
import { present } from "../support/present.js";
import { scratchFolder } from "../support/scratch.js";
import { teamsAt } from "../support/teams.js";
import { click, holdSwitch, PHONE, screenshot, sees, startRun, stopsBecause, TV } from "./browser.js";
import { newPage, openPage } from "./chromium.js";
import { linedUp } from "./simulated-table.js";

const scratch = scratchFolder();

it("asks once who the quarterback is, and names him by himself in the next call, on every screen", async () => {
  const { links, page: socket } = await serving(scratch("table"), ["--simulate", "--preset", "boxed-set"]);
  const teams = teamsAt(links.both);
  await teams.import("number,name,position\n22,Runner,RB\n12,<b>Passer,QB\n", "Hawks");
  await teams.pick("home", "Hawks");
  await socket.does(...OPENING);
  const page = await openPage(links.both, PHONE);
  await linedUp(page);
  await click(page, "Run: quarterback");
  await startRun(page);
  await page.mouse.up();
  await expect.poll(() => socket.state.game).toMatchObject({ running: false, runs: [{}] });
  await socket.does({ kind: "downed", spot: 16 });
  await sees(page, "Hawks rusher: who?");
  await page.getByRole("group", { name: "Hawks rusher" }).getByRole("button").first().click();
  await sees(page, "Hawks rusher: 12 <b>Passer");

  await linedUp(page);
  await click(page, "Run: quarterback");
  await holdSwitch(page);
  await stopsBecause(page, "The camera stopped the board.");
  await page.mouse.up();
  await sees(page, /12 (is tackled|scores|is sacked|goes out)/);
  await screenshot(page, "named-call");
  const { match } = present(socket.state.game.questions[0].sightings?.rusher);
  expect(match?.linedUp?.look.shell).toHaveLength(3);
  for (const name of ["scoreboard", "overlay"]) {
    const screen = await newPage({ viewport: TV });
    await screen.goto(`${links.viewer}/${name}.html`);
    await sees(screen, "<b>Passer");
    await screenshot(screen, `named-${name}`);
  }
});
