import { onTestFinished } from "vitest";
import { printedLinks } from "../../e2e/browser.js";
import { startCli } from "../../support/cli.js";
import { openSocketPage } from "../../support/socket-page.js";

/** Starts `buzzref serve` on that folder, and opens the screen that both coaches share. */
export async function serving(data: string, flags: string[] = [], through: string[] = []) {
  const cli = startCli(["serve", "--port", "0", "--data", data, ...flags], {}, through);
  onTestFinished(async () => void (await cli.stop()));
  const links = await printedLinks(cli);
  return { cli, links, page: await openSocketPage(links.both) };
}

/** From the toss to the home team's first down. */
export const OPENING = [{ kind: "receive", coach: "home" } as const, "defend-right", "touchback"];
