import { describe, expect, it } from "vitest";
import { gapBetween } from "../../../geometry/outline.js";
import { distanceMm, wrapDegrees } from "../../../geometry/pose.js";
import { matches, watchedTable } from "./watch.js";

/** A play that has run for a second and been stopped. */
function stoppedPlay(seed: number) {
  const { simulation, tracker } = watchedTable({ seed });
  const watch = (seconds: number, framesPerSecond: number) =>
    Array.from({ length: Math.round(seconds * framesPerSecond) }, () => {
      simulation.advance(1 / framesPerSecond);
      return tracker.track(simulation.frame()).scene;
    }).slice(-1)[0];
  simulation.lineUp(35, "right");
  watch(0.1, 10);
  simulation.motorOn = true;
  watch(1, 30);
  simulation.motorOn = false;
  tracker.stopped = true;
  return { simulation, scene: watch(0.4, 30), watch: (seconds: number) => watch(seconds, 10) };
}

describe("the tracker at a stop", () => {
  it.each([1, 4])("has every pivoted base again within 0.6 s, under its id (seed %i)", (seed) => {
    const { simulation, scene, watch } = stoppedPlay(seed);
    const idsBefore = matches(simulation.players, scene).map(({ track }) => track.id);
    const turnsDeg = [180, 90, -135, 15];
    for (const player of simulation.players) {
      const pose = { ...player.pose, headingDeg: wrapDegrees(player.pose.headingDeg + turnsDeg[0]) };
      const others = simulation.players.filter(({ id }) => id !== player.id);
      if (turnsDeg.length === 0 || others.some((other) => gapBetween(other, { ...player, pose }).gapMm < 1)) continue;
      simulation.lift(player.id);
      simulation.putBack(pose);
      turnsDeg.shift();
    }
    expect(turnsDeg).toEqual([]);

    const after = matches(simulation.players, watch(0.6));
    expect(after.map(({ track }) => track.id)).toEqual(idsBefore);
    for (const { offMm, offDeg, track } of after) {
      expect(track).toMatchObject({ state: "seen", wellFitted: true });
      expect(offMm).toBeLessThan(1);
      expect(offDeg).toBeLessThan(4);
    }
  });

  it("sees a ball within 0.7 s of its being laid down", () => {
    const { simulation, scene, watch } = stoppedPlay(1);
    expect(scene.ball).toBeNull();
    const pose = { xMm: 250, yMm: 150, headingDeg: 20 };
    simulation.placeBall({ pose });
    expect(distanceMm(watch(0.7).ball?.pose ?? { xMm: 0, yMm: 0 }, pose)).toBeLessThan(1);
  });
});
