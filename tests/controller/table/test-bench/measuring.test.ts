import { describe, expect, it } from "vitest";
import { filmBenchTrial, trueLaneFor } from "../../../../controller/bench/random-tables/test-bench-run.js";
import { arrangementOf } from "../../../../controller/messages/test-bench-lanes.js";
import type { BenchKind, FigureName } from "../../../../controller/messages/test-bench.js";
import { measureLanes } from "../../../../controller/table/test-bench/measure-run.js";
import type { Scene, Track } from "../../../../geometry/track.js";
import type { Script } from "../../../../simulator/player.js";
import { Simulation } from "../../../../simulator/simulation.js";
import { trueScene } from "../../../../simulator/true-scene.js";
import { base } from "../../../rules/core/examples.js";
import { present } from "../../../support/present.js";

const at = (id: string, xMm: number, yMm: number, headingDeg: number, gait: Partial<Script> = {}): Script => ({
  id,
  jersey: "dark",
  pose: { xMm, yMm, headingDeg },
  speedMmPerS: 60,
  ...gait,
});

/** Measures a run of two seconds from true scenes, which `spoil` may alter. */
function measure(
  scripts: Script[],
  kind: BenchKind = "speed",
  spoil: (scene: Scene, all: Scene[]) => Scene = (scene) => scene,
) {
  const simulation = new Simulation({ seed: 1 });
  simulation.script(scripts);
  const scenes = Array.from({ length: 80 }, (_, frame) => {
    const scene = trueScene(simulation);
    simulation.motorOn = frame < 60;
    simulation.advance(1 / 30);
    return scene;
  });
  simulation.close();
  const plan = { kind, seconds: 2, names: scripts.map(({ id }) => id) };
  const { field } = simulation.equipment;
  return measureLanes({ plan, scenes: scenes.map((scene) => spoil(scene, scenes)), motorSeconds: 2, field });
}

const flawsIn = (...given: Parameters<typeof measure>) =>
  measure(...given).map(({ flaws, figures }) => {
    expect(Object.keys(figures).length === 0).toBe(flaws.length > 0);
    return flaws.join();
  });

const changing = (from: number, to: number, change: (track: Track) => Partial<Track>) => (scene: Scene) => ({
  ...scene,
  tracks: scene.tracks.map((track) =>
    track.id === "a" && scene.seconds >= from && scene.seconds < to ? { ...track, ...change(track) } : track,
  ),
});

const TWO = [at("a", -200, 50, 0), at("b", -200, -50, 0)];

it("gives a looping base its true speed and its whole turn, and a short distance", () => {
  const [{ figures, path }] = measure([at("a", 0, 0, 0, { turnDegPerS: 140 })]);
  expect(figures.speedMmPerS?.value).toBeCloseTo(59.5, 0);
  expect(figures.turnDeg?.value).toBeCloseTo(278, -1);
  expect(figures.distanceMm?.value).toBeLessThan(40);
  expect([path[0].seconds, path.at(-1)?.seconds]).toEqual([0, 2]);
});

it("takes drift to the base's own left, even if the camera first took its nose for its tail", () => {
  const turned = changing(0, 0.5, ({ pose }) => ({ pose: { ...pose, headingDeg: pose.headingDeg - 180 } }));
  const [{ figures }] = measure([at("a", 200, 0, 180, { driftDeg: 10 })], "speed", turned);
  expect(figures.driftMm?.value).toBeCloseTo(20.7, 0);
  expect(figures.turnDeg?.value).toBeCloseTo(0, 0);
});

describe("gives no figures to a base", () => {
  it("whose outline was first measured across it", () => {
    const across = changing(0, 0.5, ({ pose }) => ({ pose: { ...pose, headingDeg: pose.headingDeg + 85 } }));
    expect(flawsIn(TWO, "speed", across)).toEqual(["lost", ""]);
  });

  it("that fell", () => {
    expect(flawsIn([at("a", -200, 50, 0, { fallsAtSeconds: 1 }), TWO[1]])).toEqual(["fell", ""]);
  });

  it("that hit another", () => {
    expect(flawsIn([at("a", -200, 20, -15), at("b", -200, -20, 15)])).toEqual(["hit-base", "hit-base"]);
  });

  it("that reached the frame, but does to one that started with its tail there", () => {
    expect(flawsIn([at("a", 0, 170, 30), at("b", -445, -50, 0)])).toEqual(["hit-frame", ""]);
  });

  it("that was hidden for long, or at the end", () => {
    const hidden = (from: number, to: number) => changing(from, to, () => ({ state: "hidden" }));
    expect(flawsIn(TWO, "speed", hidden(1, 1.1))).toEqual(["", ""]);
    expect(flawsIn(TWO, "speed", hidden(1, 1.5))).toEqual(["lost", ""]);
    expect(flawsIn(TWO, "speed", hidden(1.9, 9))).toEqual(["lost", ""]);
  });

  it("whose picture froze before the motor stopped", () => {
    const frozen = (scene: Scene, all: Scene[]) => (scene.seconds > 1.6 ? { ...scene, tracks: all[48].tracks } : scene);
    expect(flawsIn(TWO, "speed", frozen)).toEqual(["lost", "lost"]);
  });

  it("that slipped off its opponent", () => {
    expect(flawsIn([at("a", -14, 4, 15), at("b", 14, -4, 195)], "push")).toEqual(["slipped", "slipped"]);
  });
});

it("gives a push to the stronger base, and none to equals who start apart", () => {
  const pair = (yMm: number, strength: number) => [
    at("a" + yMm, -15, yMm, 0, { isGuided: true, strength }),
    at("b" + yMm, 15, yMm, 180, { isGuided: true }),
  ];
  const pushes = measure([...pair(50, 2), ...pair(-50, 1)], "push").map(({ figures }) => figures.pushMm?.value);
  expect(pushes).toEqual([39, -39, 0, 0].map((mm) => expect.closeTo(mm, -0.3)));
});

it("numbers lanes from the far sideline, and refuses a push that is not in pairs", () => {
  const tracks = [base("near", "dark", 0, -50), base("right", "dark", 31, 52), base("left", "dark", 0, 50)];
  expect(arrangementOf(tracks, "speed").bases.map(({ id }) => id)).toEqual(["left", "right", "near"]);
  expect(arrangementOf(tracks, "push").fault).toMatch(/in pairs/);
  expect(arrangementOf(tracks.slice(1), "push").fault).toBeNull();
});

/** `scripts/test-bench-accuracy.mjs` is the long form of this test. */
it("measures distances to 1 mm through pixels, with error bars that hold", () => {
  const jobs = [
    { seed: 2001, tables: "plain", kind: "speed" },
    { seed: 2002, tables: "consumer", kind: "speed" },
    { seed: 2003, tables: "consumer", kind: "push" },
  ] as const;
  const readings = jobs.flatMap((job) => {
    const trial = filmBenchTrial({ ...job, seconds: 1 });
    return measureLanes(present(trial.filmed)).flatMap((lane) => {
      const truth = present(trueLaneFor(lane, trial));
      if (lane.flaws.length === 0) expect(truth.flaws).toEqual([]);
      return Object.entries(lane.figures).map(([figure, { value, error }]) => ({
        figure,
        error,
        off: Math.abs(value - present(truth.figures[figure as FigureName])),
      }));
    });
  });
  const lengths = readings.filter(({ figure }) => figure === "distanceMm" || figure === "pushMm");
  expect(lengths.length).toBeGreaterThanOrEqual(8);
  expect(Math.max(...lengths.map(({ off }) => off))).toBeLessThan(1);
  expect(readings.filter(({ off, error }) => off <= error).length / readings.length).toBeGreaterThan(0.9);
});
