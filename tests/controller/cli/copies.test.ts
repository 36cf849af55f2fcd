import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, it } from "vitest";
import { distanceMm, type Point } from "../../../geometry/pose.js";
import type { Call } from "../../../rules/core/call.js";
import { runCli } from "../../support/cli.js";
import { scratchFolder } from "../../support/scratch.js";
import { ffmpeg, tagQuarterTurn } from "../../vision/capture/videos.js";

const scratch = scratchFolder();
const sample = (name: string) => fileURLToPath(new URL(`../../samples/clubhouse/${name}`, import.meta.url));
const [CLIP, CALIBRATION] = [sample("tackle/clip.mp4"), scratch("calibration.json")];
const H264 = "-c:v libx264 -preset ultrafast -crf 14";

interface Analysis {
  frames: { seconds: number; bases: ({ id: string } & Point)[] }[];
  calls: Call[];
}

/** Ids are the tracker's own, so the bases of a call are named by where they stood at first. */
async function analyzed(path: string) {
  const play = ["--play", sample("tackle/play.json")];
  const { stdout, stderr } = await runCli(["analyze", path, "--calibration", CALIBRATION, ...play, "--json"]);
  expect(stderr).toBe("");
  const { frames, calls } = JSON.parse(stdout) as Analysis;
  const [call, ...others] = calls.filter(({ stopsBoard }) => stopsBoard);
  expect(others).toEqual([]);
  const starts = call.bases.flatMap((id) => frames[0].bases.filter((base) => base.id === id));
  return { call, starts, times: frames.map(({ seconds }) => seconds) };
}

function copy(name: string, options: string) {
  ffmpeg("-i", CLIP, ...options.split(" "), scratch(name));
  return scratch(name);
}

let original: Awaited<ReturnType<typeof analyzed>>;

beforeAll(async () => {
  await runCli(["calibrate", "--table", sample("table.json"), "--image", sample("empty.jpg"), "--out", CALIBRATION]);
  original = await analyzed(CLIP);
  expect(original.call).toMatchObject({ kind: "tackle", certainty: "clear", bases: { length: 2 } });
});

async function expectSameCall(path: string) {
  const { call, starts, times } = await analyzed(path);
  expect(call).toMatchObject({ kind: original.call.kind, certainty: original.call.certainty });
  expect(starts.map((start, index) => distanceMm(start, original.starts[index]) < 1)).toEqual([true, true]);
  expect(Math.abs(call.seconds - original.call.seconds)).toBeLessThan(0.02);
  expect(Math.abs(call.spot - original.call.spot)).toBeLessThan(0.2);
  return times;
}

it("makes the same call when the pixels are stored on their side, with a tag that turns them back", async () => {
  const path = copy("turned.mp4", `-vf transpose=cclock ${H264}`);
  writeFileSync(path, tagQuarterTurn(readFileSync(path)));
  expect(await expectSameCall(path)).toEqual(original.times);
});

it("makes the same call when frames come one, two or three intervals apart", async () => {
  const isKept = (frame: number) => [0, 1, 3].includes(frame % 6);
  const select = "select='eq(mod(n,6),0)+eq(mod(n,6),1)+eq(mod(n,6),3)'";
  const times = await expectSameCall(copy("variable.mp4", `-vf ${select} -fps_mode passthrough ${H264}`));
  expect(times).toEqual(original.times.filter((_, frame) => isKept(frame)));
});

it.each([
  ["ten-bit.mp4", `-pix_fmt yuv420p10le ${H264}`],
  ["mjpeg.avi", "-c:v mjpeg -q:v 3 -vf scale=out_color_matrix=bt601:out_range=full -pix_fmt yuvj422p"],
])("makes the same call from %s", async (name, options) => {
  expect(await expectSameCall(copy(name, options))).toHaveLength(original.times.length);
});
