import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { startCli } from "../support/cli.js";
import { launchChromium, printedLinks, seesTeams } from "./browser.js";

export const PATIENTLY = { timeout: 60_000, interval: 250 };

export async function simulatedTable() {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const cli = startCli(["serve", "--simulate"], { PORT: "0" });
  onTestFinished(async () => void (await cli.stop()));
  const problems: string[] = [];
  return { browser, problems, links: await printedLinks(cli) };
}

/** Waits until the camera has found a fresh line-up. */
export async function linedUp(page: Page, aSide = 11): Promise<void> {
  await page.locator('.field svg[data-hands="true"]').waitFor();
  await seesTeams(page, aSide, aSide);
}

/** Agrees to whatever the camera puts forward, until the play is on the score sheet. */
export async function agreeUntilOver(page: Page): Promise<void> {
  const table = page.locator(".table");
  await expect
    .poll(
      async () => {
        if ((await table.getAttribute("data-phase")) !== "confirm") return true;
        const agree = page.getByRole("button", { name: /^(Both agree|Agree)/, pressed: false }).first();
        // The button can go at any moment. A click that finds none throws, and the poll looks again.
        await agree.click({ timeout: 5000 });
        return false;
      },
      { ...PATIENTLY, interval: 1000 },
    )
    .toBe(true);
}
