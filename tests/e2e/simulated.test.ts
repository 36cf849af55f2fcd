import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { startCli } from "../support/cli.js";
import { answer, click, headline, holdSwitch, LAPTOP, launchChromium, openPage, PHONE, TABLET } from "./browser.js";
import { LONG_TEST, printedLinks, screenshot, sees, stopsBecause } from "./browser.js";

/** Chooses the carrier from the keyboard. The offense is going right. */
async function giveBallToDeepestBack(page: Page): Promise<void> {
  await headline(page, "Tap the carrier");
  await sees(page, "11 offense 11 defense");
  const backs = page.getByRole("button", { name: /^Back or receiver/ });
  // Tracks arrive apart from state, so the page may still be showing the last play's for a moment.
  const tryOnce = async () => {
    const lefts = await backs.evaluateAll((all) => all.map((back) => back.getBoundingClientRect().left));
    await backs.nth(lefts.indexOf(Math.min(...lefts))).press("Enter");
    return page.getByRole("heading", { name: "Ready", exact: true }).isVisible();
  };
  await expect.poll(tryOnce, { interval: 300 }).toBe(true);
}

/** Any grazes on the way are put first, and both coaches wave them off. */
async function overruleUnclearCalls(page: Page): Promise<void> {
  const call = page.getByRole("region", { name: "The call" });
  while ((await call.getAttribute("data-certainty")) === "unclear") {
    const shown = await call.elementHandle();
    await screenshot(page, "simulated-unclear");
    for (const coach of ["Home coach", "Visiting coach"]) await answer(page, coach, "Disagree");
    await shown?.waitForElementState("hidden");
  }
}

it("plays on the simulated table, through a dispute, while a viewer can only watch", LONG_TEST, async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const cli = startCli(["serve", "--simulate"], { PORT: "0" });
  onTestFinished(async () => void (await cli.stop()));
  const links = await printedLinks(cli);
  const problems: string[] = [];
  const coaches = await openPage(browser, links.both, LAPTOP, problems);

  await sees(coaches, "Simulated table");
  await sees(coaches, "For real ones, quit Buzzref and run buzzref serve");
  await cli.printed(/For a real board and camera/);
  await sees(coaches, /Run from own 20, going right/);
  await screenshot(coaches, "simulated-setup");
  await giveBallToDeepestBack(coaches);
  expect(await coaches.getByRole("button", { name: /^Lineman/ }).count()).toBe(5);
  expect(await coaches.getByRole("button", { name: /^Quarterback \w/ }).count()).toBe(1);

  const viewer = await openPage(browser, links.viewer, PHONE, problems);
  await sees(viewer, "To coach or referee, open a seat link.");
  await viewer.keyboard.down("Space");
  expect(await viewer.getByRole("button").count()).toBe(0);
  await screenshot(viewer, "simulated-viewer-phone");
  await sees(viewer, "Board off");

  await holdSwitch(coaches);
  await sees(viewer, "Board on");
  await viewer.keyboard.press("Escape");
  await screenshot(coaches, "simulated-running");
  await stopsBecause(coaches, "The camera stopped the board.");
  await coaches.mouse.up();
  await overruleUnclearCalls(coaches);
  await coaches.getByRole("img", { name: "The moment of the call, enlarged" }).waitFor();
  await screenshot(coaches, "simulated-call");

  const referee = await openPage(browser, links.referee, TABLET, problems);
  await answer(coaches, "Home coach", "Agree");
  await answer(coaches, "Visiting coach", "Disagree");
  for (const page of [coaches, viewer]) await headline(page, "To the referee");
  expect(await viewer.getByRole("region", { name: "Next action" }).getByRole("button").count()).toBe(0);
  expect(await coaches.getByRole("button", { name: /^Hold to/ }).count()).toBe(0);
  await headline(referee, "Your ruling");
  await screenshot(coaches, "simulated-dispute");
  await screenshot(referee, "simulated-dispute-tablet");
  const spot = (await coaches.locator(".spot-name").textContent()) ?? "";
  const kind = (await coaches.locator(".call-title h2").textContent()) ?? "";
  expect(kind).toBe("Tackle");
  await answer(referee, "Referee", kind);
  await sees(viewer, `${kind}: ruled by the referee.`);
  await sees(viewer, `Run from own 20. ${kind} at ${spot},`);

  await click(coaches, "Next play");
  await sees(coaches, "Play 2");
  const yards = (name: string | null) => Number(name?.split(" ")[1]);
  const ballOffYards = async () => Math.abs(yards(await coaches.locator(".bug-ball").textContent()) - yards(spot));
  await expect.poll(ballOffYards).toBeLessThan(0.6);
  await giveBallToDeepestBack(coaches);
  await screenshot(coaches, "simulated-next-play");
  await screenshot(referee, "simulated-next-play-tablet");
  expect(problems).toEqual([]);
});
