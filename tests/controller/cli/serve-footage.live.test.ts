import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { calibrationSchema } from "../../../calibration/calibration-file.js";
import { unproject } from "../../../calibration/camera-model.js";
import { playFileSchema } from "../../../controller/review/play-file.js";
import { distanceMm } from "../../../geometry/pose.js";
import type { Track } from "../../../geometry/track.js";
import { printedLinks } from "../../e2e/browser.js";
import { sample } from "../../e2e/clubhouse.js";
import { runCli, startCli } from "../../support/cli.js";
import { stopsIn, unzipInto } from "../../support/exports.js";
import { present } from "../../support/present.js";
import { startPtyBoard } from "../../support/pty-board.js";
import { scratchFolder } from "../../support/scratch.js";
import { openSocketPage } from "../../support/socket-page.js";

/** A folder with the clip.mp4 and play.json of a tackled back. Its parent has table.json and empty.jpg. */
const PLAY = path.resolve(process.env.TACKLE_FOOTAGE ?? sample("tackle"));

const scratch = scratchFolder();
const read = (file: string): unknown => JSON.parse(readFileSync(file, "utf8"));

it("sends STOP down a pty at the tackle in a video, and exports the same call", { timeout: 300_000 }, async () => {
  const calibration = scratch("calibration.json");
  const inputs = ["--table", path.join(PLAY, "../table.json"), "--image", path.join(PLAY, "../empty.jpg")];
  expect(await runCli(["calibrate", ...inputs, "--out", calibration])).toMatchObject({ code: 0 });
  const { camera, table } = calibrationSchema.parse(read(calibration));
  const tap = unproject(
    camera,
    playFileSchema.parse(read(path.join(PLAY, "play.json"))).carrier.pixel,
    table.base.heightMm,
  );
  const relay = await startPtyBoard();
  onTestFinished(() => relay.close());
  const rig = ["--serial", relay.path, "--camera", path.join(PLAY, "clip.mp4"), "--calibration", calibration];
  const cli = startCli(["serve", ...rig, "--port", "0"]);
  onTestFinished(async () => void (await cli.stop()));
  const links = await printedLinks(cli);
  const page = await openSocketPage(links.both);
  let tracks: readonly Track[] = [];
  page.socket.on("tracks", (seen: { tracks: Track[] }, taken: () => void) => {
    tracks = seen.tracks;
    taken();
  });
  await expect
    .poll(() => page.state.camera, { timeout: 120_000 })
    .toMatchObject({ counts: { dark: 11, light: 11 }, doubt: null });
  await expect.poll(() => tracks.length).toBe(22);
  const [carrier] = tracks.toSorted((a, b) => distanceMm(a.pose, tap) - distanceMm(b.pose, tap));
  await page.does("practice");
  await page.does({ kind: "handoff", player: carrier.id });
  await expect.poll(() => page.state.switch.blockers).toEqual([]);

  const heardBefore = relay.received.length;
  expect((await page.press()).reply).toEqual({ ok: true });
  await expect.poll(() => page.state.game.runs.at(0)?.stoppage ?? null).not.toBeNull();
  const { runs, questions } = page.state.game;
  expect(runs[0].stoppage).toMatchObject({ why: "call", message: "The camera stopped the board." });
  expect(questions.map(({ call }) => call)).toMatchObject([{ kind: "tackle", certainty: "clear" }]);
  const words = relay.received.slice(heardBefore).map((line) => line.split(" ")[1]);
  // A command is sent again if its answer is slow.
  expect(words.join(" ")).toMatch(/RUN .*STOP/);
  expect(relay.sent).toContainEqual(expect.stringMatching(/STATE OFF \d+ \d+ stop/));

  const zip = await fetch(new URL(`/api/games/${page.state.game.id}/runs/${runs[0].name}/export.zip`, links.viewer));
  const stops = await stopsIn(unzipInto(scratch("export"), new Uint8Array(await zip.arrayBuffer())));
  const { kind, certainty, bases, spot, marginMm, uncertaintyMm } = present(questions[0].call);
  const near = (value: number | null): unknown => expect.closeTo(present(value), 2);
  expect(stops).toMatchObject([
    { kind, certainty, bases, spot: near(spot), marginMm: near(marginMm), uncertaintyMm: near(uncertaintyMm) },
  ]);
});
