import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, it } from "vitest";
import { unpackSavedRig } from "../support/saved-rig.js";
import { scratchFolder } from "../support/scratch.js";
import { openSocketPage } from "../support/socket-page.js";
import { audit } from "./audit.js";
import { PHONE, screenshot, sees, TV } from "./browser.js";
import { allowErrors, newPage } from "./chromium.js";
import { serve, serveWith } from "./setting-up.js";

const scratch = scratchFolder();

async function open(url: string, viewport = TV) {
  const page = await newPage({ viewport });
  await page.goto(url);
  return page;
}

/** How many pixels of a video's frame have the color of the carrier's outline. */
async function outlinedPxAt(path: string, seconds: number) {
  const png = execFileSync(
    "ffmpeg",
    ["-v", "error", "-ss", `${seconds}`, "-i", path, "-frames:v", "1", "-f", "image2pipe", "-c:v", "png", "-"],
    { maxBuffer: 1e7 },
  );
  const rgb = await sharp(png).removeAlpha().raw().toBuffer();
  return rgb.filter((red, at) => at % 3 === 0 && red < 130 && rgb[at + 1] > 180 && rgb[at + 2] > 180).length;
}

it("shows a tackle under review to spectators, and then saves the play as an MP4", async () => {
  const { links } = await serve(unpackSavedRig(scratch("shown")));
  const [tv, overlay] = [await open(`${links.viewer}/scoreboard.html`), await open(`${links.viewer}/overlay.html`)];
  for (const [name, page] of Object.entries({ scoreboard: tv, overlay })) {
    await page.getByRole("img", { name: "The moment of the call, enlarged" }).waitFor();
    expect(await page.locator(".review-picture .outline").count()).toBe(2);
    await sees(page, "−0.01 ± 0.47 mm");
    await screenshot(page, `${name}-close-up`);
    await audit(page, `${name}-close-up`);
  }
  const both = await openSocketPage(links.both);
  await both.does({ type: "name-teams", teams: { home: "<b>Bears & Cubs", visitor: "Żubry 'n' %s" } });
  const [{ id, version }] = both.state.game.questions;
  await both.does({ type: "answer", callId: id, callVersion: version, answer: "agree" });
  for (const page of [tv, overlay]) await page.locator(".review-picture").waitFor({ state: "detached" });
  await tv.getByRole("group", { name: "The field" }).waitFor();

  const phone = await open(`${links.viewer}/replay.html?game=${both.state.game.id}&run=e4`, PHONE);
  const asked: string[] = [];
  phone.on("request", (request) => request.url().endsWith(".mp4") && asked.push(request.url()));
  const download = phone.waitForEvent("download");
  await phone.getByRole("button", { name: "Save the play as a video" }).dblclick();
  await sees(phone, "Making the video…");
  await screenshot(phone, "replay-making-clip");
  const path = await (await download).path();
  expect([(await download).suggestedFilename(), asked.length]).toEqual(["buzzref-aa2410fa-e4.mp4", 1]);
  const entries = ["-show_entries", "stream=codec_name,pix_fmt,width,height,duration", "-of", "json"];
  const [stream] = JSON.parse(execFileSync("ffprobe", ["-v", "error", ...entries, path], { encoding: "utf8" })).streams;
  expect(stream).toMatchObject({ codec_name: "h264", pix_fmt: "yuv420p", width: 1280, height: 720 });
  expect(Number(stream.duration)).toBeCloseTo(8.3, 0);
  const bytes = readFileSync(path);
  expect(bytes.indexOf("moov"), "the index comes first").toBeLessThan(bytes.indexOf("mdat"));
  expect(await outlinedPxAt(path, 4)).toBeGreaterThan(800);
});

it("says that a clip needs ffmpeg, on a computer that has none", async () => {
  const { links } = await serveWith({ BUZZREF_DATA: unpackSavedRig(scratch("bare")), PATH: "" });
  const { state } = await openSocketPage(links.both);
  const page = await open(`${links.viewer}/replay.html?game=${state.game.id}&run=e4`, PHONE);
  allowErrors(/status of 503/);
  await page.getByRole("button", { name: "Save the play as a video" }).click();
  await sees(
    page,
    "Buzzref needs ffmpeg to make an H.264 video, but it failed: it is not installed or not on the PATH.",
  );
});
