import { expect, it, vi } from "vitest";
import { project } from "../../../calibration/camera-model.js";
import { tableSchema } from "../../../calibration/table.js";
import { RecordedPlay } from "../../../controller/review/analysis.js";
import { EvidenceCollector } from "../../../controller/review/evidence.js";
import { playReportOf } from "../../../controller/review/report/report.js";
import { captureSeconds } from "../../../geometry/time.js";
import type { Track } from "../../../geometry/track.js";
import type { StopRule } from "../../../rules/eleven-a-side/detectors/detector.js";
import { crossing } from "../../../rules/core/judging/reading.js";
import { Simulation } from "../../../simulator/simulation.js";
import { scratchFolder } from "../../support/scratch.js";
import { ffmpeg } from "../../vision/capture/videos.js";
import { formation, testTable } from "../table/play/test-table.js";

// This stands for a newcomer's file and its one line in the registry.
vi.mock("../../../rules/eleven-a-side/detectors/registry.js", async (original) => {
  const topic = { kind: "five-yards", rule: "house.five-yards", stopsBoard: true };
  const fiveYards: StopRule = {
    topic,
    name: "Five yards",
    denial: "Short of five",
    happened: "One of the offense got five yards downfield.",
    mayHaveHappened: "One of the offense may have got five yards downfield.",
    target: "the five-yard limit",
    detect: ({ downfield, pastScrimmage }, scene) =>
      scene.tracks
        .filter(({ jersey }) => jersey === "dark")
        .map((player) => crossing(topic, player, downfield, pastScrimmage(5))),
  };
  return { ...(await original<object>()), fiveYards };
});

const scratch = scratchFolder();

const advanced = (tracks: readonly Track[], id: string, byMm: number) =>
  tracks.map((track) => (track.id === id ? { ...track, pose: { ...track.pose, xMm: track.pose.xMm + byMm } } : track));

/** Runs one player downfield at a table until the board is told to stop. */
async function tableStoppedBy(id: string) {
  const table = await testTable();
  table.snap();
  for (let byMm = 0; byMm < 200 && table.motor.status.state === "on"; byMm += 4)
    table.see(advanced(formation({ safetyGapMm: 300 }), id, byMm));
  expect(table.events).toContain("STOP");
  await table.boardStops();
  return table;
}

it("stops a table for a registered detector, and puts its call to the coaches by name", async () => {
  const table = await tableStoppedBy("back");
  expect(table.calls).toMatchObject([{ kind: "five-yards", rule: "house.five-yards", certainty: "clear" }]);
  expect(table.loop.state.vocabulary.terms["five-yards"]).toEqual({ name: "Five yards", denial: "Short of five" });
  table.answer("agree", "agree");
  expect(table.loop.state.playByPlay[0].summary).toBe("Visitor run from own 40. Five yards at own 45, gain of 5.");
});

it("spots the ball at the carrier when the call is about another player", async () => {
  const table = await tableStoppedBy("line0");
  table.answer("agree", "agree");
  expect(table.loop.state.playByPlay[0].summary).toContain("Five yards at own 31.5");
});

it("makes the same call of a video, and reports it in the detector's own words", async () => {
  const { camera, table: measured } = new Simulation({ seed: 1 });
  const table = tableSchema.parse(measured);
  const back = { ...formation()[0], id: "back", pose: { xMm: -30, yMm: 0, headingDeg: 0 } };
  const pixel: [number, number] = [...project(camera, back.pose, table.base.heightMm)];
  const play = new RecordedPlay(
    { call: "run", snapSeconds: 0, lineOfScrimmage: 50, attacking: "right", carrier: { pixel } },
    table,
  );
  const evidence = new EvidenceCollector();
  for (let frame = 0; frame < 25; frame++) {
    const scene = { seconds: captureSeconds(frame / 20), tracks: advanced([back], "back", 3 * frame), doubt: null };
    evidence.add(scene, camera, play.watch(scene, camera));
  }
  const calls = play.calls();
  expect(calls).toMatchObject([{ kind: "five-yards", certainty: "clear" }]);

  ffmpeg("-f", "lavfi", "-i", "color=green:s=320x180:r=20:d=2", "-preset", "ultrafast", scratch("green.mp4"));
  const subject = { name: "play.mp4", clip: { path: scratch("green.mp4") }, table, inferred: false, notes: [] };
  const { markup } = await playReportOf(subject, evidence.finish(calls));
  expect(markup).toMatch(/<h2>Five yards<.*got five yards downfield.*Distance to the five-yard limit/);
  expect(markup.match(/class="limit-line"/g), "seven close-ups and the whole field").toHaveLength(8);
});
