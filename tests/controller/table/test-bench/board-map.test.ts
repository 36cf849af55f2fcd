import { expect, it } from "vitest";
import { mapBoard } from "../../../../controller/table/test-bench/board-map/board-map.js";
import { median } from "../../../../geometry/statistics.js";
import { STANDARD_EQUIPMENT } from "../../../../simulator/equipment.js";
import { EVEN_SURFACE } from "../../../../simulator/physics/surface.js";
import { simulatedRuns, trueGainOf, UNEVEN, type Session } from "./simulated-runs.js";

const mapOf = (session: Session) => mapBoard(STANDARD_EQUIPMENT.field, simulatedRuns(session));

it("finds a board's fast place, dead spot and slope, and nothing else", () => {
  const { cells, slope } = mapOf({ surface: UNEVEN, seed: 1, runs: 24, unsteadyShare: 0.05 });
  const usual = median(cells.map(({ area }) => trueGainOf(UNEVEN, area)));
  const sharesOf = (...verdicts: string[]) =>
    cells.filter(({ verdict }) => verdicts.includes(verdict)).map(({ area }) => trueGainOf(UNEVEN, area) / usual);
  expect([sharesOf("fast").length > 0, sharesOf("dead").length > 0, sharesOf("usual").length > 20]).toEqual([
    true,
    true,
    true,
  ]);
  expect(Math.min(...sharesOf("fast"))).toBeGreaterThan(1.05);
  expect(Math.max(...sharesOf("slow", "dead"))).toBeLessThan(0.95);
  expect([slope.x.mmPerS?.value, slope.y.mmPerS?.value]).toEqual([expect.closeTo(4, -0.4), expect.closeTo(-3, -0.4)]);
});

it.each([{}, { keepsLanes: true }, { isMisnamed: true }, { unsteadyShare: 0.15 }])(
  "finds no fault in an even board with %j",
  (habits) => {
    const { cells, slope } = mapOf({ surface: EVEN_SURFACE, seed: 2, runs: 12, ...habits });
    const verdicts = [...cells, slope.x, slope.y].map(({ verdict }) => verdict);
    expect(verdicts.filter((verdict) => !["usual", "level", "unknown"].includes(verdict))).toEqual([]);
  },
);

it.each([0, 1, 2])("says nothing from %i runs", (runs) => {
  const { cells, slope } = mapOf({ surface: UNEVEN, seed: 3, runs });
  expect(new Set([...cells, slope.x, slope.y].map(({ verdict }) => verdict))).toEqual(new Set(["unknown"]));
});
