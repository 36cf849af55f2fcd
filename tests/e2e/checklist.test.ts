import { randomUUID } from "node:crypto";
import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { startBoard } from "../support/board-process.js";
import { startPtyBoard } from "../support/pty-board.js";
import { startPtyRelay } from "../support/ready-made.js";
import { scratchFolder } from "../support/scratch.js";
import { audit } from "./audit.js";
import {
  click,
  headline,
  holdSwitch,
  LAPTOP,
  launchChromium,
  listenForTones,
  LONG_TEST,
  openPage,
  practice,
} from "./browser.js";
import { PHONE, screenshot, sees } from "./browser.js";
import { serve } from "./setting-up.js";

const scratch = scratchFolder();

async function opener() {
  const browser = await launchChromium();
  const problems: string[] = [];
  onTestFinished(async () => {
    await browser.close();
    // Each table is stopped before its pages are closed.
    expect(problems.filter((problem) => !/net::ERR_|WebSocket/.test(problem))).toEqual([]);
  });
  return (url: string, viewport = LAPTOP) => openPage(browser, url, viewport, problems);
}

const item = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const says = (page: Page, name: string, text: string | RegExp) => item(page, name).getByText(text).first().waitFor();

it("takes a coach from a plugged-in board to tested controls, and remembers them", LONG_TEST, async () => {
  const [open, dataDir] = [await opener(), scratch(randomUUID())];
  const pty = await startPtyBoard();
  onTestFinished(() => pty.close());
  process.env.BUZZREF_PORTS = pty.path;
  onTestFinished(() => void delete process.env.BUZZREF_PORTS);
  const first = await serve(dataDir);
  const referee = await open(first.links.setup);
  await referee.getByRole("button", { name: pty.path }).waitFor();
  expect(pty.received).toEqual([]);
  await audit(referee, "checklist-blank");
  await click(referee, "Find the board");
  await says(referee, "Relay", "the motor is off within 250 ms");

  await click(referee, "Run for 1 second");
  await click(referee, "It never ran");
  await says(referee, "Relay", "Check the board's power");
  await click(referee, "Run for 1 second");
  await click(referee, "Yes");
  await says(referee, "Relay", "✓ Tested");

  pty.board.setSwitch(1, true);
  await says(referee, "Hand switches", "● Down");
  await screenshot(referee, "checklist-hand");
  pty.board.setSwitch(1, false);
  await says(referee, "Hand switches", /^✓/);
  await referee.getByLabel("Switch 2").selectOption("Not fitted");
  await says(referee, "Hand switches", "✓ Tested");

  await click(referee, "Test");
  await says(referee, "Emergency stop", "the emergency stop did not work");
  await audit(referee, "checklist-failed");
  pty.board.setButton(true);
  await click(referee, "Test");
  await says(referee, "Emergency stop", "✓ Tested");
  pty.board.setButton(false);
  expect(new Set(pty.sent.flatMap((line) => /STATE ON (\d+)/.exec(line)?.[1] ?? [])).size).toBe(3);
  await referee.close();
  await first.cli.stop();

  // The next evening the board is plugged in late, and its hand switch runs a play with no page holding anything.
  await pty.unplug();
  const second = await serve(dataDir);
  const visitor = await open(second.links.visitor, PHONE);
  const home = await open(second.links.home, PHONE);
  await practice(home);
  await click(home, "Pass");
  await home.close();
  await sees(visitor, "The switch belongs to the home coach");
  await audit(visitor, "relay-missing");
  await pty.plugIn();
  await visitor.getByRole("button", { name: "Blip", disabled: false }).waitFor();
  pty.board.setSwitch(1, true);
  await expect.poll(() => pty.received.join()).toMatch(/RUN \d+ 1 30000 1/);
  await expect.poll(() => pty.sent.at(-1)).toMatch(/STATE ON 1 \d{4} /);
  pty.board.setSwitch(1, false);
  await headline(visitor, "Throw or keep");
});

it("connects a ready-made relay only to the port that was named, and says what it cannot promise", async () => {
  const open = await opener();
  const relay = await startPtyRelay("lcus");
  onTestFinished(() => relay.close());
  const { links } = await serve(scratch(randomUUID()));
  const referee = await open(links.setup);
  await click(referee, "LCUS-1");
  await click(referee, "Connect");
  await says(referee, "Relay", "Choose a port");
  await referee.getByLabel("Port").fill(scratch("<b>absent"));
  await click(referee, "Connect");
  await says(referee, "Relay", "<b>absent does not exist");
  await referee.getByLabel("Port").fill(` "${relay.path}" `);
  await click(referee, "Connect");
  await says(referee, "Relay", "! Not tested");
  await says(referee, "Emergency stop", "Needs an Arduino");
  await click(referee, "To the table");
  await sees(referee, "Relay has no timer");
  await sees(referee, "If the computer dies, the motor runs on.");
  await screenshot(referee, "lcus-table");
});

it("has the board time a pass, on the offense's switch", LONG_TEST, async () => {
  const open = await opener();
  const pty = await startPtyBoard();
  onTestFinished(() => pty.close());
  const { links } = await serve(scratch(randomUUID()), "--serial", pty.path);
  const [home, visitor] = [await open(links.home), await open(links.visitor, PHONE)];
  await practice(home);
  await click(home, "Pass");
  await holdSwitch(home);
  await expect.poll(() => pty.sent.at(-1)).toMatch(/STATE ON 1 \d{4} /);
  await home.mouse.up();
  for (const name of ["Pass with a stick", "Home ready"]) await click(home, name);
  await click(visitor, "Visitor ready");
  await sees(visitor, "The switch belongs to the home coach");
  await home.getByRole("button", { name: /^Hold to run/ }).waitFor();
  await screenshot(home, "timed-pass");
  await holdSwitch(home);
  await headline(home, "Incomplete?");
  expect(pty.sent).toContain("0 STATE OFF 2 3000 timer");
});

it(
  "has a Waveshare relay time an onside kick, and sounds the alarm when it is unplugged in a run",
  LONG_TEST,
  async () => {
    const open = await opener();
    const pty = await startPtyRelay("waveshare");
    onTestFinished(() => pty.close());
    const page = await open(
      (await serve(scratch(randomUUID()), "--relay", "waveshare", "--serial", pty.path)).links.both,
    );
    await sees(page, "the motor runs until the relay's own timer ends");
    for (const name of ["Home won: receive", "Visitor to defend the right", "Game", "Amend the score sheet"])
      await click(page, name);
    await page.getByLabel("Home score", { exact: true }).fill("7");
    await click(page, "Amend: Home score");
    await audit(page, "amend");
    for (const sheet of ["Amend the score sheet", "Game"])
      await page.getByRole("dialog", { name: sheet }).getByRole("button", { name: "Close" }).first().click();
    for (const name of ["Onside kick", "Both set", "Came to rest", "Both ready"]) await click(page, name);
    await screenshot(page, "onside");
    await holdSwitch(page);
    await page.locator('.table[data-phase="running"]').waitFor();
    // A hundred tenths of a second.
    expect(pty.relay.received).toContainEqual(expect.stringMatching(/^01 05 02 00 00 64/));
    await pty.unplug();
    await headline(page, "Unplug the board");
    await page.mouse.up();
    await screenshot(page, "waveshare-lost");
    await pty.plugIn();
    await page.getByRole("button", { name: /^Hold to r/, disabled: false }).waitFor();
    expect(pty.relay.motorOn).toBe(false);
  },
);

it("times a board through its camera, and sees it lose its power and its relay stick", LONG_TEST, async () => {
  const open = await opener();
  const board = await startBoard("--fps", "15", "--camera-delay-ms", "400");
  const players = [-150, -90, -30, 30, 90, 150].map((yMm, index) => {
    return { id: `p${index}`, jersey: index < 3 ? "dark" : "light", xMm: -250, yMm, headingDeg: 0, speedMmPerS: 25 };
  });
  await board.setUp({ format: "buzzref-scenario", version: 1, players });
  const { cli, links } = await serve(scratch(randomUUID()), ...board.serveArguments.slice(1));
  const page = await open(links.setup);
  await says(page, "Camera", "The camera sees 6.");
  const delay = page.locator(".timings dd").first();
  // A starved computer drops the very pictures that are to be timed, and is told to try again.
  const timed = async () => {
    await click(page, "Time the board");
    await sees(page, "Timing. Keep hands off");
    await page.getByText("Timing. Keep hands off").waitFor({ state: "hidden" });
    return (await delay.isVisible()) || page.locator(".item .reasons").last().innerText();
  };
  await expect.poll(timed, { interval: 3000, timeout: 120_000 }).toBe(true);
  expect(parseInt(await delay.innerText())).toBeGreaterThan(250);
  await audit(page, "checklist-timed");
  await click(page, "To the table");

  await board.control("power off");
  await headline(page, "The toss");
  await click(page, "Blip");
  await sees(page, "nothing moved");
  await screenshot(page, "no-power");

  const tones = await listenForTones(page);
  await board.control("power on", "stuck on");
  await click(page, "Blip");
  await headline(page, "Unplug the board");
  await expect.poll(tones).toBeGreaterThan(2);
  await screenshot(page, "stuck-relay");
  await board.control("power off");
  await headline(page, "Check the relay");
  await page.getByRole("button", { name: "Blip", disabled: true }).waitFor();
  await audit(page, "stuck-relay-quiet");
  await click(page, "Checked");
  await page.getByRole("button", { name: "Blip", disabled: false }).waitFor();
  await page.close();
  expect((await cli.stop()).stderr).toContain("Unplug the board now.");
});
