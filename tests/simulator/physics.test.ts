import { afterEach, describe, expect, it } from "vitest";
import { gapBetween } from "../../geometry/outline.js";
import { distanceMm } from "../../geometry/pose.js";
import { insideRim } from "../../simulator/equipment.js";
import type { Script, TruePlayer } from "../../simulator/player.js";
import { Simulation } from "../../simulator/simulation.js";
import { playOut, reachMm, type Ending } from "./true-ending.js";

const open: Simulation[] = [];
afterEach(() => open.splice(0).forEach((simulation) => simulation.close()));

function running(seed: number, scripts?: Script[]): Simulation {
  const simulation = new Simulation({ seed });
  open.push(simulation);
  if (scripts) simulation.script(scripts);
  else simulation.lineUp(40, "right");
  simulation.motorOn = true;
  return simulation;
}

const runner = (xMm: number, yMm: number, headingDeg: number, rest: Partial<Script> = {}): Script => ({
  id: `${xMm},${yMm}`,
  jersey: "dark",
  pose: { xMm, yMm, headingDeg },
  speedMmPerS: 80,
  ...rest,
});

/** The least gap between any two standing bases, step by step over some seconds. */
function leastGapMm(simulation: Simulation, seconds: number): number {
  let leastMm = Infinity;
  for (let step = 0; step < 240 * seconds; step++) {
    simulation.advance(1 / 240);
    const standing = simulation.players.filter(({ fall }) => fall === null);
    for (const [at, one] of standing.entries()) {
      for (const other of standing.slice(0, at).filter(({ pose }) => distanceMm(pose, one.pose) < 40)) {
        leastMm = Math.min(leastMm, gapBetween(one, other).gapMm);
      }
    }
  }
  return leastMm;
}

describe("the vibrating board", () => {
  it("moves nobody until the motor starts", () => {
    const simulation = running(1);
    simulation.motorOn = false;
    const before = structuredClone(simulation.players);
    simulation.advance(1);
    expect(simulation.players).toEqual(before);
  });

  it("spins up to a base's own speed, and coasts a few millimeters", () => {
    const simulation = running(1, [runner(0, 0, 0)]);
    const travelMm = (seconds: number): number => {
      const fromMm = simulation.players[0].pose.xMm;
      simulation.advance(seconds);
      return simulation.players[0].pose.xMm - fromMm;
    };
    expect(travelMm(0.5)).toBeLessThan(36);
    expect(travelMm(1)).toBeCloseTo(80, 1);
    simulation.motorOn = false;
    const coastedMm = travelMm(0.5);
    expect(coastedMm).toBeGreaterThan(2);
    expect(coastedMm).toBeLessThan(6);
    expect(travelMm(1)).toBe(0);
  });

  it("brings a looping base back to where it was", () => {
    const simulation = running(1, [runner(0, 0, 0, { turnDegPerS: 120 })]);
    simulation.advance(1);
    const { pose } = simulation.players[0];
    simulation.advance(1.5);
    expect(distanceMm(pose, simulation.players[0].pose)).toBeGreaterThan(70);
    simulation.advance(1.5);
    expect(distanceMm(pose, simulation.players[0].pose)).toBeLessThan(0.5);
  });

  it("lets the stronger base shove the weaker, shell to shell", () => {
    const simulation = running(1, [runner(-30, 0, 0, { strength: 2 }), runner(30, 0, 180)]);
    simulation.advance(1);
    const [strong, weak] = simulation.players;
    expect(strong.pose.xMm).toBeGreaterThan(0);
    expect(gapBetween(strong, weak).gapMm).toBeCloseTo(0, 1);
  });

  it("stops the fastest bases at each other's own outlines", () => {
    const outline = { lengthMm: 24, widthMm: 18, frontRadiusMm: 9, rearRadiusMm: 0 };
    const fast = { speedMmPerS: 260 };
    const simulation = running(1, [runner(-100, 0, 0, { ...fast, outline }), runner(100, 9, 180, fast)]);
    expect(Math.abs(leastGapMm(simulation, 1))).toBeLessThan(0.1);
  });

  it("does not deflect bases that miss each other by a millimeter", () => {
    const simulation = running(1, [runner(-40, 0, 0), runner(40, 21, 180)]);
    expect(leastGapMm(simulation, 1.5)).toBeCloseTo(1, 2);
    expect(simulation.players[0].pose.yMm).toBeCloseTo(0, 2);
  });

  it.each([1, 2, 3])("keeps the overlap in a pile-up under 0.1 mm (seed %d)", (seed) => {
    const leastMm = leastGapMm(running(seed), 3);
    expect(leastMm).toBeGreaterThan(-0.1);
    expect(leastMm).toBeLessThan(0.01);
  });

  it("holds a base inside the rim", () => {
    const simulation = running(1, [runner(0, 150, 90)]);
    simulation.advance(3);
    expect(reachMm(simulation.players[0], { x: 0, y: 1 })).toBeCloseTo(insideRim(simulation.equipment.field).farMm, 1);
  });

  it("fells a player on cue, who then lies in the way", () => {
    // The runner's lane is clear of the standing base, and crosses the figure once that is down.
    const simulation = running(1, [runner(0, 0, 0, { speedMmPerS: 0, fallsAtSeconds: 0.5 }), runner(-90, 24, 0)]);
    simulation.advance(0.3);
    expect(simulation.players[0].fall).toBeNull();
    simulation.advance(0.3);
    expect(simulation.players[0].fall).toEqual({ side: 1, progress: 1, fellSeconds: expect.closeTo(0.5, 1) });
    simulation.advance(0.7);
    expect(simulation.players[1].pose.xMm).toBeLessThan(-90 + 80 * 1.2 - 3);
  });

  it("replays a seed exactly, however time is cut up", () => {
    const after = (seed: number, pieces: number): readonly TruePlayer[] => {
      const simulation = running(seed);
      for (let piece = 0; piece < pieces; piece++) simulation.advance(2 / pieces);
      return simulation.players;
    };
    expect(after(7, 1)).toEqual(after(7, 77));
    expect(after(7, 1)).not.toEqual(after(8, 1));
  });

  it.each([NaN, Infinity])("refuses to advance by %s seconds, and goes on as before", (seconds) => {
    const [refusing, plain] = [running(7), running(7)];
    expect(() => refusing.advance(seconds)).toThrow(RangeError);
    refusing.advance(0.5);
    plain.advance(0.5);
    expect(refusing.players).toEqual(plain.players);
  });

  it("usually ends a back's run with a tackle in 1 to 5 s, and has every ending", () => {
    const endings = new Set<Ending>();
    let [runs, timelyTackles] = [0, 0];
    for (let seed = 1; seed <= 50; seed++) {
      const simulation = running(seed);
      const teams = simulation.lineUp(10 + ((37 * seed) % 85), "right");
      runs += teams.backs.length;
      for (const { ending, seconds } of playOut(simulation, teams, [...teams.backs, teams.quarterback], 6).values()) {
        endings.add(ending);
        if (ending === "tackle" && seconds >= 1 && seconds <= 5) timelyTackles++;
      }
    }
    expect(timelyTackles / runs).toBeGreaterThan(0.55);
    expect([...endings].sort()).toEqual(["dropback", "fallen", "out-of-bounds", "push", "sack", "tackle", "touchdown"]);
  });
});
