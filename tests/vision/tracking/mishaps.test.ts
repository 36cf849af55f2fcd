import { describe, expect, it } from "vitest";
import { calibrateFromCorners } from "../../../calibration/calibrate.js";
import type { Calibration } from "../../../calibration/calibration.js";
import { turnedCamera } from "../../../calibration/camera-model.js";
import { toRadians } from "../../../geometry/pose.js";
import { buzzballJudge } from "../../../rules/eleven-a-side/judge.js";
import { LAMP_OFF, type Disturbance } from "../../../simulator/camera/disturbance.js";
import { Simulation, type SimulationOptions } from "../../../simulator/simulation.js";
import { Tracker } from "../../../vision/tracking/tracker.js";
import { RUN } from "../../rules/buzzball/scenes.js";
import { matches, watchedTable } from "./watch.js";

const FRAMES = 30;
const MISHAP_FRAME = 5;

interface Trial {
  readonly disturb?: (simulation: Simulation) => Disturbance;
  readonly miscalibrate?: (right: Calibration) => Calibration;
}

/** A back and a safety run at each other, `clearanceMm` apart sideways, and something goes wrong on the way. */
function run(clearanceMm: number, { disturb, miscalibrate = (right) => right }: Trial) {
  const { simulation, calibration } = watchedTable({ seed: 2 });
  const tracker = new Tracker(miscalibrate(calibration));
  const yMm = simulation.table.base.widthMm + clearanceMm;
  simulation.script([
    { id: "back", jersey: "dark", pose: { xMm: 55, yMm: 0, headingDeg: 0 }, speedMmPerS: 70 },
    { id: "safety", jersey: "light", pose: { xMm: 145, yMm, headingDeg: 180 }, speedMmPerS: 70 },
    ...[-120, -60, 70, 130].flatMap((rowMm) => [
      { id: `guard ${rowMm}`, jersey: "dark" as const, pose: { xMm: 40, yMm: rowMm, headingDeg: 0 } },
      { id: `end ${rowMm}`, jersey: "light" as const, pose: { xMm: 110, yMm: rowMm, headingDeg: 180 } },
    ]),
  ]);
  const first = tracker.track(simulation.frame()).scene;
  const carrier = first.tracks.length === 0 ? "nobody" : matches(simulation.players, first)[0].track.id;
  const judge = buzzballJudge({ ...RUN, carrier, quarterback: carrier, linemen: [] }, simulation.table.field);
  const disturbance = disturb?.(simulation);
  simulation.motorOn = true;
  const scenes = Array.from({ length: FRAMES }, (_, frame) => {
    simulation.advance(1 / 30);
    const { scene } = tracker.track(simulation.frame(frame < MISHAP_FRAME ? undefined : disturbance));
    judge.watch(scene);
    return scene;
  });
  const stops = judge.calls().filter((call) => call.stopsBoard);
  return { stops, clear: stops.filter((call) => call.certainty === "clear"), doubt: scenes[FRAMES - 1].doubt };
}

const NEAR_MISS_MM = 1.2;
const HEAD_ON_MM = -20;

const knocked =
  (degrees: number) =>
  ({ camera }: Simulation): Disturbance => {
    const radians = toRadians(degrees);
    return { camera: { ...camera, rotation: turnedCamera(camera.rotation, [radians / 2, radians, radians / 2]) } };
  };

function calibrationOf(options: Omit<SimulationOptions, "seed">): Calibration {
  const other = new Simulation({ seed: 2, ...options });
  return calibrateFromCorners(other.table, other.empty());
}

describe.each<[string, Trial]>([
  ["nothing amiss", {}],
  ["a nudged camera", { disturb: knocked(0.3) }],
  ["a knocked camera", { disturb: knocked(1.6) }],
  ["a camera knocked by 14 degrees", { disturb: knocked(14) }],
  ["a dimmed lamp", { disturb: () => ({ light: { gain: 0.62, gradientPerM: [0.3, -0.2] } }) }],
])("with %s", (_, trial) => {
  it("still calls a tackle clear, and nothing for a near miss", () => {
    expect(run(HEAD_ON_MM, trial).clear).toMatchObject([{ kind: "tackle" }]);
    expect(run(NEAR_MISS_MM, trial).clear).toEqual([]);
  });
});

it.each<[string, Trial, RegExp]>([
  ["a camera knocked off the board", { disturb: knocked(50) }, /did not match/],
  ["a lamp switched off", { disturb: () => LAMP_OFF }, /darker/],
  ["a covered lens", { disturb: () => ({ cover: { share: 1, from: "left" } }) }, /darker/],
  ["a lens half covered", { disturb: () => ({ cover: { share: 0.5, from: "right" } }) }, /did not match|hidden/],
  ["lost focus", { disturb: () => ({ defocusPx: 3 }) }, /blurred/],
  ["a shaken camera", { disturb: () => ({ motionBlurPx: [0, 5] }) }, /blurred/],
  ["an arm over the carrier", { disturb: () => ({ arm: { hand: { xMm: 95, yMm: 70, headingDeg: 90 } } }) }, /hidden/],
])("%s makes no clear call, and says why", (_, trial, reason) => {
  const { stops, clear } = run(NEAR_MISS_MM, trial);
  expect(clear).toEqual([]);
  expect(stops.map((call) => call.reason).join()).toMatch(reason);
});

it.each<[string, Trial]>([
  ["slightly soft focus", { disturb: () => ({ defocusPx: 1.2 }) }],
  ["a little shake", { disturb: () => ({ motionBlurPx: [0, 2.5] }) }],
  ["glare on the spot", { disturb: () => ({ glare: { at: { xMm: 100, yMm: 10 }, radiusMm: 50, strength: 0.8 } }) }],
  ["heavy noise", { disturb: () => ({ extraNoiseLevels: 12 }) }],
  [
    "another lens's calibration",
    { miscalibrate: () => calibrationOf({ look: { mount: { k1: 0.06, heightMm: 800 } } }) },
  ],
  [
    "the calibration of a camera upside down",
    { miscalibrate: () => calibrationOf({ look: { mount: { rollDeg: 180 } } }) },
  ],
  ...[{ widthMm: 21.5 }, { widthMm: 18.5 }, { heightMm: 3 }].map((sizes): [string, Trial] => [
    `bases entered with ${JSON.stringify(sizes)}`,
    { miscalibrate: (right) => ({ ...right, table: { ...right.table, base: { ...right.table.base, ...sizes } } }) },
  ]),
])("%s does not turn a near miss into a clear call", (_, trial) => {
  expect(run(NEAR_MISS_MM, trial).clear).toEqual([]);
});

it("knows another board's calibration, though its lines lie in the same places", () => {
  const miscalibrate = () => calibrationOf({ look: { art: { turf: "#2a4f9e", stripe: "#b0592a" } } });
  expect(run(HEAD_ON_MM, { miscalibrate })).toMatchObject({ clear: [], doubt: "another-board" });
});
