import { describe, expect, it, onTestFinished } from "vitest";
import { project } from "../../calibration/camera-model.js";
import { tableSchema } from "../../calibration/table.js";
import { inbounds } from "../../geometry/field.js";
import type { Picture } from "../../geometry/frame.js";
import { distanceOutsideMm, gapBetween } from "../../geometry/outline.js";
import type { Point } from "../../geometry/pose.js";
import { Sampler } from "../../geometry/sampler.js";
import { LAMP_OFF } from "../../simulator/camera/disturbance.js";
import { randomTable } from "../../simulator/random-table.js";
import { Simulation } from "../../simulator/simulation.js";

const at = (xMm: number, yMm: number, headingDeg = 0) => ({ xMm, yMm, headingDeg });

function quietTable() {
  const simulation = new Simulation({ seed: 1, look: { noiseLevels: 0 } });
  onTestFinished(() => simulation.close());
  const empty = simulation.empty();
  const colorAt = (picture: Picture, point: Point, heightMm = 0) => {
    const color = new Float32Array(3);
    new Sampler(picture).color(...project(simulation.camera, point, heightMm), color, 0);
    return { luma: color[0], blue: color[1], red: color[2] };
  };
  const isEmpty = (picture: Picture) => Buffer.compare(picture.data, empty.data) === 0;
  return { simulation, empty, colorAt, isEmpty };
}

describe("things on the simulated board", () => {
  it("draws a brown ball with a shadow, and nothing once it is taken away", () => {
    const { simulation, empty, colorAt, isEmpty } = quietTable();
    simulation.placeBall({ pose: at(90, 20) });
    const frame = simulation.frame();
    expect(colorAt(frame, at(90, 20), 1.5).red).toBeGreaterThan(15);
    expect(colorAt(frame, at(90.7, 16.3)).luma).toBeLessThan(colorAt(empty, at(90.7, 16.3)).luma - 5);
    simulation.placeBall(null);
    expect(simulation.ball).toBeNull();
    expect(isEmpty(simulation.frame())).toBe(true);
  });

  it("lets the ball drift only while the motor runs, and a base push it", () => {
    const { simulation } = quietTable();
    simulation.placeBall({ pose: at(0, 0), driftMmPerS: [4, 0] });
    simulation.script([{ id: "a", jersey: "dark", pose: at(-100, 0), speedMmPerS: 60 }]);
    simulation.advance(1);
    expect(simulation.ball?.pose.xMm).toBe(0);
    simulation.motorOn = true;
    simulation.advance(1);
    expect(simulation.ball?.pose.xMm).toBeCloseTo(3.85, 1);
    simulation.advance(0.7);
    const pose = simulation.ball?.pose ?? at(NaN, NaN);
    expect(pose.xMm).toBeGreaterThan(10);
    expect(distanceOutsideMm(simulation.players[0], pose)).toBeGreaterThan(2.8);
  });

  it("draws sticks, the marker, chains and spares, and leaves them out of the empty board", () => {
    const { simulation, colorAt, isEmpty } = quietTable();
    simulation.placeProps([
      { kind: "stick", color: "blue", pose: at(90, 0, 90) },
      { kind: "marker", pose: at(-90, 20) },
      { kind: "chains", pose: at(-90, 90) },
    ]);
    simulation.placeSpares(4);
    const frame = simulation.frame();
    expect(colorAt(frame, at(90, 70), 2).blue).toBeGreaterThan(30);
    expect(colorAt(frame, at(-90, 25), 3).red).toBeGreaterThan(40);
    expect(colorAt(frame, at(-54, 90), 3.5).red).toBeGreaterThan(40);
    expect(simulation.players).toEqual([]);
    expect(simulation.spares).toHaveLength(4);
    for (const { pose } of simulation.spares) {
      expect(Math.abs(pose.yMm)).toBeGreaterThan(inbounds(simulation.equipment.field).farMm + 10);
      expect(colorAt(frame, pose, 7)).not.toEqual(colorAt(simulation.empty(), pose, 7));
    }
    expect(isEmpty(simulation.empty())).toBe(true);
  });

  it("hides a player under an arm, shades the board beside it, and leaves no trace", () => {
    const { simulation, empty, colorAt } = quietTable();
    simulation.script([{ id: "a", jersey: "light", pose: at(0, -50) }]);
    const before = simulation.frame();
    const frame = simulation.frame({ arm: { hand: at(0, 120, 90), skin: "#0000ff" } });
    expect(colorAt(frame, at(0, -50), 7).blue).toBeGreaterThan(60);
    expect(colorAt(frame, at(45, -20)).luma).toBeLessThan(0.8 * colorAt(empty, at(45, -20)).luma);
    expect(Buffer.compare(simulation.frame().data, before.data)).toBe(0);
  });

  it("lifts one player and puts him back turned, leaving the others alone", () => {
    const { simulation } = quietTable();
    const { quarterback } = simulation.lineUp(35, "right");
    const before = simulation.players;
    const arm = { hand: at(200, 0, 90) };
    const emptyHanded = simulation.frame({ arm });
    const { pose } = simulation.lift(quarterback);
    expect(simulation.players).toEqual(before.filter(({ id }) => id !== quarterback));
    expect(Buffer.compare(simulation.frame({ arm }).data, emptyHanded.data)).not.toBe(0);
    expect(() => simulation.lift(before[0].id)).toThrow("back before");
    simulation.putBack({ headingDeg: 90 });
    const turned = { pose: { ...pose, headingDeg: expect.closeTo(90, 3) } };
    expect(simulation.players).toEqual(before.map((one) => (one.id === quarterback ? { ...one, ...turned } : one)));
  });
});

describe("a disturbed picture", () => {
  const [onLine, besideLine] = [at(0, 90), at(2.5, 90)];

  it("spreads a line when out of focus, and when the camera moves across it but not along it", () => {
    const { simulation, empty, colorAt } = quietTable();
    const contrast = (picture: Picture) => colorAt(picture, onLine).luma - colorAt(picture, besideLine).luma;
    expect(contrast(simulation.frame({ defocusPx: 4 }))).toBeLessThan(0.3 * contrast(empty));
    expect(contrast(simulation.frame({ motionBlurPx: [9, 0] }))).toBeLessThan(0.3 * contrast(empty));
    expect(contrast(simulation.frame({ motionBlurPx: [0, 9] }))).toBeGreaterThan(0.9 * contrast(empty));
  });

  it("is white under glare, and dark under a cover, and the same elsewhere", () => {
    const { simulation, empty, colorAt } = quietTable();
    const frame = simulation.frame({ glare: { at: at(90, 20), radiusMm: 40, strength: 1 }, cover: { share: 0.3 } });
    expect(colorAt(frame, at(90, 20)).luma).toBeGreaterThan(250);
    expect(colorAt(frame, at(-300, 20)).luma).toBeLessThan(12);
    expect(colorAt(frame, at(300, 20))).toEqual(colorAt(empty, at(300, 20)));
    expect(new Set(simulation.frame({ cover: { share: 1 } }).data.subarray(0, 1280 * 720)).size).toBe(1);
  });

  it("is dark, warm and noisy with the lamp off", () => {
    const { simulation, empty, colorAt } = quietTable();
    const clean = simulation.frame({ light: LAMP_OFF.light });
    expect(colorAt(clean, onLine).luma).toBeLessThan(0.3 * colorAt(empty, onLine).luma);
    expect(colorAt(clean, onLine).red).toBeGreaterThan(colorAt(clean, onLine).blue + 8);
    const { data } = simulation.frame(LAMP_OFF);
    const squares = data.reduce((sum, level, index) => sum + (level - clean.data[index]) ** 2, 0);
    expect(Math.sqrt(squares / data.length)).toBeCloseTo(5, 0);
  });
});

describe("a random table", () => {
  it("follows from its seed", () => {
    expect(randomTable(7)).toEqual(randomTable(7));
    expect(randomTable(7).look).not.toEqual(randomTable(8).look);
  });

  it("is one that an owner could describe, with room for mixed bases in both teams", () => {
    for (let seed = 1; seed <= 30; seed++) {
      const simulation = new Simulation(randomTable(seed));
      expect(tableSchema.parse(simulation.table)).toEqual(simulation.table);
      const { players } = simulation.lineUp(35, "right", { mixedBases: true });
      const gapsMm = players.flatMap((a, index) => players.slice(0, index).map((b) => gapBetween(a, b).gapMm));
      expect(Math.min(...gapsMm)).toBeGreaterThan(0);
      for (const team of [players.slice(0, 11), players.slice(11)]) {
        expect(new Set(team.map(({ outline }) => outline.lengthMm)).size).toBeGreaterThan(1);
        expect(new Set(team.map(({ kit }) => kit?.shell)).size).toBeGreaterThan(1);
      }
      simulation.close();
    }
  });
});
