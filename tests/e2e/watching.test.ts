import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { expect, it } from "vitest";
import { scratchFolder } from "../support/scratch.js";
import { openSocketPage, type SocketPage } from "../support/socket-page.js";
import { audit } from "./audit.js";
import { PHONE, screenshot, sees, TV } from "./browser.js";
import { allowErrors, CONNECTION_ERRORS, newPage } from "./chromium.js";
import { serve } from "./setting-up.js";

const scratch = scratchFolder();

async function open(url: string, viewport = TV) {
  const page = await newPage({ viewport });
  await page.goto(url);
  return page;
}

async function watchedTable() {
  const data = scratch(randomUUID());
  const { cli, links } = await serve(data);
  const pages = [await open(`${links.viewer}/scoreboard.html`), await open(`${links.viewer}/overlay.html`)];
  const both = await openSocketPage(links.both);
  const bothSay = async (text: RegExp) => {
    for (const page of pages) await expect.poll(() => page.getByRole("main").textContent()).toMatch(text);
  };
  const shoot = async (name: string) => {
    await screenshot(pages[0], `scoreboard-${name}`);
    await screenshot(pages[1], `overlay-${name}`);
  };
  return { cli, data, links, pages, both, bothSay, shoot };
}

function openCallOn({ state }: SocketPage) {
  const [{ id, version }] = state.game.questions;
  return { callId: id, callVersion: version };
}

/** The text of whatever spills out of its box, or off the screen. */
const spilled = (page: Page) =>
  page.locator(".fitted bdi").evaluateAll((all) =>
    all.flatMap((words) => {
      const [own, box] = [words, words.parentElement as Element].map((each) => each.getBoundingClientRect());
      const fits = own.width <= box.width + 1 && own.height <= box.height + 1;
      return fits && own.right <= innerWidth && own.bottom <= innerHeight ? [] : [words.textContent];
    }),
  );

it("follows a game from the toss, through a dispute, to the final", async () => {
  const { links, pages, both, bothSay, shoot } = await watchedTable();
  const [tv] = pages;
  await both.does({ type: "settings", settings: { length: { plays: 2 } } });
  await both.does({ type: "name-teams", teams: { home: "Bears", visitor: "Night Owls" } });
  await sees(tv, "The game is about to begin.");
  await both.does({ kind: "receive", coach: "home" }, "defend-right", "touchback");
  await both.does("handoff", { kind: "tackle", spot: 27 }, { kind: "timeout", coach: "visitor" });
  await bothSay(/Bears0.*Night Owls0.*1st half.*Play 2 of 3.*2nd & 3.*own 27/);
  for (const page of pages) {
    const marks = (team: string) => page.getByRole("region", { name: team }).getByRole("img");
    const names = (team: string) => marks(team).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    expect([await names("Bears"), await names("Night Owls")]).toEqual([
      ["Timeouts left: 2", "Has the ball"],
      ["Timeouts left: 1"],
    ]);
  }
  const clock = () => tv.getByRole("timer").first().innerText().then(Number);
  const started = await clock();
  await expect.poll(clock).toBeLessThan(started);
  await shoot("down");

  await both.does("handoff");
  await (await openSocketPage(links.home)).does({ kind: "out-of-bounds", spot: 61 });
  await bothSay(/Under review.*Out of bounds at opp 39\?/);
  const visitor = await openSocketPage(links.visitor);
  await visitor.does({ type: "answer", ...openCallOn(visitor), answer: "disagree" });
  await bothSay(/Disputed.*Out of bounds at opp 39\?/);
  await audit(tv, "scoreboard-disputed");
  await audit(pages[1], "overlay-disputed");
  await expect.poll(() => both.state.version).toBeGreaterThanOrEqual(visitor.state.version);
  await both.does({ type: "rule", ...openCallOn(both), upheld: true, bystander: "Table 2" });
  await bothSay(/Last play.*2nd & 3 at own 27\. Bears run\. Out of bounds at opp 39, gain of 34\. First down\./);
  await shoot("last-play");

  await both.does("field-goal", "good");
  await bothSay(/Bears3.*Halftime/);
  await both.does("second-half", "touchback", "punt", "punt");
  await bothSay(/Final.*Won by Bears/);
  await shoot("final");
});

it("leaves the overlay clear but for its bug, and fits long and odd names as text, on a TV and on a phone", async () => {
  const { links, pages, both, bothSay, shoot } = await watchedTable();
  await bothSay(/Home0/);
  const alpha = await sharp(await pages[1].screenshot({ omitBackground: true }))
    .extractChannel("alpha")
    .raw()
    .toBuffer();
  expect(alpha.subarray(0, TV.width * 880).every((each) => each === 0)).toBe(true);
  expect(alpha[TV.width * 980 + TV.width / 2]).toBe(255);

  const phone = await open(`${links.viewer}/scoreboard.html`, PHONE);
  await both.does({ kind: "receive", coach: "home" }, "defend-right", "touchback");
  await both.does({ type: "amend", key: "score.home", value: 108 });
  for (const [home, visitor] of [
    ["W".repeat(24), "Łódź Żubry & Söhne 1949"],
    ["<script>alert(1)</script", "نسور القاهرة 7"],
  ]) {
    await both.does({ type: "name-teams", teams: { home, visitor } });
    for (const page of [...pages, phone]) {
      await expect.poll(() => page.locator(".side-name").allTextContents()).toEqual([home, visitor]);
      await expect.poll(() => spilled(page)).toEqual([]);
    }
    await shoot(`names-${visitor.length}`);
  }
  await bothSay(/108/);
  await audit(phone, "scoreboard-names");
});

it("says that it is not live when the table hangs or dies, and comes back by itself", async () => {
  const { cli, data, links, pages, both, bothSay } = await watchedTable();
  await both.does({ type: "name-teams", teams: { home: "Bears", visitor: "Owls" } });
  await bothSay(/Bears0/);
  allowErrors(CONNECTION_ERRORS);
  cli.child.kill("SIGSTOP");
  try {
    await bothSay(/Not live/);
    await audit(pages[0], "scoreboard-stale");
  } finally {
    await cli.stop("SIGKILL");
  }
  const again = await serve(data, "--port", new URL(links.viewer).port);
  await (
    await openSocketPage(again.links.both)
  ).does({ type: "name-teams", teams: { home: "Larks", visitor: "Owls" } });
  await bothSay(/^(?!.*Not live).*Larks0/);
});

it("shows that a page is loading before its script has come, and until its first state has", async () => {
  const { links } = await serve(scratch(randomUUID()));
  const page = await newPage({ viewport: PHONE });
  const gates = new EventEmitter();
  const [scripts, socket] = [once(gates, "scripts"), once(gates, "socket")];
  await page.route(/\.js$/, (route) => scripts.then(() => route.continue()));
  await page.routeWebSocket(/socket\.io/, (route) => socket.then(() => route.connectToServer()));
  await page.goto(`${links.viewer}/scoreboard.html`, { waitUntil: "commit" });
  const loading = page.getByText("Loading…");
  const animations = () => loading.evaluate((words) => words.getAnimations({ subtree: true }).length);
  await expect.poll(animations).toBe(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect.poll(animations).toBe(0);

  gates.emit("scripts");
  await sees(page, "Connecting to the table…");
  expect(await loading.isVisible()).toBe(true);
  gates.emit("socket");
  await sees(page, "The game is about to begin.");
  expect(await loading.count()).toBe(0);
});
