import { describe, expect, it } from "vitest";
import { distanceMm, wrapDegrees } from "../../../geometry/pose.js";
import type { Disturbance } from "../../../simulator/camera/disturbance.js";
import type { Prop } from "../../../simulator/props.js";
import { randomTable } from "../../../simulator/random-table.js";
import type { SimulationOptions } from "../../../simulator/simulation.js";
import { watchedTable } from "../tracking/watch.js";

const at = (xMm: number, yMm: number, headingDeg = 0) => ({ xMm, yMm, headingDeg });

/** The white stick lies across the letters of an end zone, where it shows only in pieces. */
const propsOn = (yardMm: number): Prop[] => [
  { kind: "stick", color: "white", pose: at(55 * yardMm, 30, 70) },
  { kind: "stick", color: "red", pose: at(250, -110, 20) },
  { kind: "stick", color: "blue", pose: at(-270, 40, 100) },
  { kind: "marker", pose: at(220, 140) },
  { kind: "chains", pose: at(200, -160) },
];

function table(options: SimulationOptions = { seed: 3 }) {
  const { simulation, tracker } = watchedTable(options);
  /** Tracks some frames, and gives the ball in each with its distance from the truth. */
  const watch = (frames: number, disturbance?: Disturbance) =>
    Array.from({ length: frames }, () => {
      simulation.advance(1 / 30);
      const ball = tracker.track(simulation.frame(disturbance)).scene.ball ?? null;
      const truth = simulation.ball;
      return { ball, state: ball?.state ?? "none", offMm: ball && truth ? distanceMm(ball.pose, truth.pose) : NaN };
    });
  const states = (frames: number, disturbance?: Disturbance) => [
    ...new Set(watch(frames, disturbance).map(({ state }) => state)),
  ];
  return { simulation, tracker, watch, states };
}

describe("the ball", () => {
  it.each([1, 2, 3, 5])("is told from sticks, markers and chains on random table %i", (seed) => {
    const { simulation, tracker, watch, states } = table(randomTable(seed));
    simulation.lineUp(35, "right");
    simulation.placeProps(propsOn(simulation.equipment.field.yardMm));
    expect(states(2)).toEqual(["none"]);
    simulation.placeBall({ pose: at(200, 33, 40) });
    tracker.findAgain();
    const [{ ball, offMm }] = watch(1);
    expect(offMm).toBeLessThan(1.2);
    expect(Math.abs(wrapDegrees((ball?.pose.headingDeg ?? NaN) - 40))).toBeLessThan(12);
    expect(Math.abs((ball?.lengthMm ?? NaN) - 10)).toBeLessThan(2.5);
    expect(Math.abs((ball?.widthMm ?? NaN) - 6)).toBeLessThan(2.5);
  });

  it("is found in any paint, and at the end of its stick", () => {
    const { simulation, watch } = table();
    simulation.placeProps([{ kind: "stick", color: "red", pose: at(90 - 22, 20) }]);
    simulation.placeBall({ pose: at(90, 20, 90), color: "#e8d020" });
    expect(watch(1)[0].offMm).toBeLessThan(1);
  });

  it("is followed as it drifts, and as a base pushes it", () => {
    const { simulation, watch } = table();
    simulation.script([{ id: "a", jersey: "dark", pose: at(30, 22), speedMmPerS: 70 }]);
    simulation.placeBall({ pose: at(90, 20, 80), driftMmPerS: [3, 2] });
    simulation.motorOn = true;
    const seen = watch(40);
    expect(simulation.ball?.pose.xMm).toBeGreaterThan(110);
    expect(seen.filter(({ state, offMm }) => state !== "seen" || offMm > 2)).toEqual([]);
  });

  it("is hidden, not gone, behind a figure and under an arm", () => {
    const { simulation, states } = table({ seed: 3, look: { mount: { yMm: -650, heightMm: 1000 } } });
    simulation.script([{ id: "a", jersey: "dark", pose: at(-40, 0), speedMmPerS: 40 }]);
    simulation.placeBall({ pose: at(0, 19) });
    simulation.motorOn = true;
    expect(states(60)).toEqual(["seen", "hidden"]);
    expect(states(1)).toEqual(["seen"]);
    expect(states(15, { arm: { hand: at(0, 60, 90) } })).toEqual(["hidden"]);
    expect(states(1)).toEqual(["seen"]);
  });

  it("is noticed when it is put down, and when it is taken away", () => {
    const { simulation, watch, states } = table();
    expect(states(1)).toEqual(["none"]);
    simulation.placeBall({ pose: at(-200, -120, 10) });
    expect(watch(200).at(-1)?.offMm).toBeLessThan(1);
    simulation.placeBall(null);
    expect(states(15)).toEqual(["hidden", "none"]);
  });
});
