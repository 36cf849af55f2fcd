import { randomUUID } from "node:crypto";
import { readFileSync, renameSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { readSettings } from "../../controller/platform/files/settings-file.js";
import { buzzball } from "../../rules/eleven-a-side/rulebook.js";
import { scratchFolder } from "../support/scratch.js";
import { audit } from "./audit.js";
import { click, PHONE, screenshot, sees } from "./browser.js";
import { allowErrors, CONNECTION_ERRORS, openPage } from "./chromium.js";
import { serve } from "./setting-up.js";

const scratch = scratchFolder();

async function openSettings(page: Page) {
  await click(page, "Game");
  await click(page, "Settings");
  await sees(page, /^In force/);
}

async function closeDialogs(page: Page) {
  while ((await page.getByRole("dialog").count()) > 0) await page.keyboard.press("Escape");
}

async function toFirstDown(page: Page) {
  for (const name of ["Visitor won: kick", "Visitor to defend the right", "Touchback"]) await click(page, name);
}

it("changes the house settings on a page, saves them as a file, and keeps them through a restart and a new game", async () => {
  const data = scratch(randomUUID());
  const { cli, links } = await serve(data);
  const page = await openPage(links.both);
  await openSettings(page);
  await sees(page, "In force: every default.");
  await page.getByLabel("Plays in a half").fill("99");
  await sees(page, "Enter a whole number from 1 to 60.");
  await page.getByLabel("Plays in a half").fill("8");
  await page.getByRole("group", { name: "A tie goes to overtime" }).getByRole("button", { name: "No" }).click();
  await sees(page, "2 changes not yet in force.");
  await audit(page, "settings");
  await page.getByLabel("Plays in a half").press("Enter");
  await sees(page, "In force: 2 changes from the defaults.");

  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save as a file")]);
  const path = await download.path();
  expect(JSON.parse(readFileSync(path, "utf8"))).toMatchObject({
    ...{ format: "buzzref-rules", version: 1, rulebook: "buzzball" },
    settings: { "house.length": { plays: 8, timeouts: 2 }, "house.overtime": { played: false } },
  });
  expect(await readSettings(path, buzzball)).toMatchObject({ length: { plays: 8 }, overtime: { played: false } });
  await closeDialogs(page);

  allowErrors(CONNECTION_ERRORS);
  await cli.stop();
  await sees(page, "Out of touch with the table");
  await serve(data, "--port", new URL(links.viewer).port);
  await page.getByText("Out of touch with the table").waitFor({ state: "hidden" });
  for (const name of ["Game", "New game", "Start a new game"]) await click(page, name);
  await toFirstDown(page);
  await sees(page, /Play \d of 8/);

  const phone = await openPage(links.referee, PHONE);
  await openSettings(phone);
  await sees(phone, "Changed. Default: 16");
  await screenshot(phone, "settings-phone");
  await click(phone, "Defaults");
  await click(phone, "Apply");
  await sees(phone, "In force: every default.");
  await sees(page, /Play \d of 8/);
  for (const name of ["Game", "New game", "Start a new game"]) await click(page, name);
  await toFirstDown(page);
  await sees(page, /Play \d of 16/);

  const coach = await openPage(links.home, PHONE);
  await click(coach, "Game");
  await coach.getByRole("dialog").waitFor();
  expect(await coach.getByRole("button", { name: "Settings" }).count()).toBe(0);
});

it("takes a change to every setting at once, and shows a refusal inside the dialog", async () => {
  const { links } = await serve(scratch(randomUUID()));
  const page = await openPage(links.both);
  await openSettings(page);
  const dialog = page.getByRole("dialog", { name: "House settings" });
  for (const input of await dialog.getByRole("spinbutton").all()) {
    const [least, most] = [await input.getAttribute("min"), await input.getAttribute("max")];
    await input.fill(((await input.inputValue()) === most ? least : most) ?? "");
  }
  for (const group of await dialog.locator(".choice").all())
    await group.getByRole("button", { pressed: false }).click();
  await click(page, "Apply");
  await sees(page, `In force: ${await dialog.locator(".setting").count()} changes`);
  await click(page, "Defaults");
  await click(page, "Apply");
  await sees(page, "In force: every default.");

  const referee = await openPage(links.referee);
  await toFirstDown(referee);
  await click(referee, "Run: handoff");
  await click(await openPage(links.home, PHONE), "Tackle");
  await sees(referee, /^Tackle at .*\?$/);
  await page.getByLabel("Plays in a half").fill("8");
  await click(page, "Apply");
  await dialog.getByText("Settings can be changed only between plays.").waitFor();
});

it("tells every page why the game cannot be saved, and stops saying so by itself", async () => {
  const data = scratch(randomUUID());
  const { links } = await serve(data);
  const [page, viewer] = [await openPage(links.both), await openPage(links.viewer, PHONE)];
  await toFirstDown(page);
  await sees(viewer, "1st & 10");
  renameSync(data, `${data}-away`);
  await click(page, "Run: handoff");
  for (const each of [page, viewer]) await sees(each, "The game cannot be saved");
  await screenshot(page, "halted-laptop");
  await audit(viewer, "halted");
  renameSync(`${data}-away`, data);
  await viewer.getByRole("heading", { name: "Handoff" }).waitFor();
  await expect.poll(() => page.getByText("The game cannot be saved").count()).toBe(0);
});
