/**
 * The sample was left by the release that first wrote these formats, after one simulated tackle: its data folder, the video
 * that was its camera, and the run as exported. Neither it nor what is expected of it may change. It is a zip file
 * compressed whole, since its files repeat each other.
 */
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import type { Footage } from "../../../../controller/messages/replay.js";
import type { Scene, Track } from "../../../../geometry/track.js";
import { runCli } from "../../../support/cli.js";
import { analyzeArguments, stopsIn, unzipInto } from "../../../support/exports.js";
import { unpackSavedRig } from "../../../support/saved-rig.js";
import { scratchFolder } from "../../../support/scratch.js";
import { serving } from "../../cli/serving.js";

const TACKLE = [{ kind: "tackle", certainty: "clear", spot: expect.closeTo(37.3, 0) as number }];

const scratch = scratchFolder();

beforeAll(() => void unpackSavedRig(scratch("old")));

it("follows the players through format 1's calibration", async () => {
  const calibration = scratch("old/export/calibration.json");
  const { stdout } = await runCli(["analyze", scratch("old/clip.mp4"), "--calibration", calibration]);
  expect(stdout).toMatch(/^Tracked 12 bases through 14 frames\.\nAdd --play/);
});

it("judges format 1's exported run as its table did", async () => {
  expect(await stopsIn(scratch("old/export"))).toMatchObject(TACKLE);
});

/** A copy of the export, in which the table measured the carrier otherwise. */
function exportWith(name: string, carrier: (track: Track) => Partial<Track>): string {
  cpSync(scratch("old/export"), scratch(name), { recursive: true });
  const file = JSON.parse(readFileSync(scratch(`${name}/tracks.json`), "utf8")) as { scenes: Scene[] };
  for (const track of file.scenes.flatMap(({ tracks }) => tracks))
    if (track.id === "b2") Object.assign(track, carrier(track));
  writeFileSync(scratch(`${name}/tracks.json`), JSON.stringify(file));
  return scratch(name);
}

it("keeps a call unclear that the table could not measure, though the video alone makes it clear", async () => {
  const folder = exportWith("doubted", () => ({ wellFitted: false }));
  expect(await stopsIn(folder)).toMatchObject([{ kind: "tackle", certainty: "unclear" }]);
  rmSync(join(folder, "tracks.json"));
  expect(await stopsIn(folder)).toMatchObject(TACKLE);
});

it("makes no clear call from tracks that the video contradicts", async () => {
  const folder = exportWith("moved", ({ pose }) => ({ pose: { ...pose, yMm: pose.yMm + 3 } }));
  const { stdout, stderr } = await runCli(analyzeArguments(folder));
  expect(stdout).toMatch(/unclear tackle/);
  expect(stdout).not.toMatch(/ clear/);
  expect(stderr).toMatch(/the video does not show b2 where tracks.json says/);
});

it("opens format 1's set-up, and replays and exports its recording", async () => {
  const { page, links } = await serving(scratch("old/data"));
  await expect
    .poll(() => page.state.camera)
    .toMatchObject({ counts: { dark: 6, light: 6 }, doubt: null, trouble: null });
  expect(readdirSync(scratch("old/data")).filter((name) => name.includes("unreadable"))).toEqual([]);
  const get = (path: string) => fetch(new URL(`/api/games/${page.state.game.id}/runs/e4/${path}`, links.viewer));
  const { frames } = (await (await get("footage")).json()) as Footage;
  expect(frames.length).toBeGreaterThan(5);
  expect(frames.every(({ bytes, scene }) => bytes > 0 && scene.tracks.length === 12)).toBe(true);
  expect((await get("frames/3")).headers.get("content-type")).toBe("image/jpeg");
  const zip = new Uint8Array(await (await get("export.zip")).arrayBuffer());
  expect(await stopsIn(unzipInto(scratch("again"), zip))).toMatchObject(TACKLE);
});
