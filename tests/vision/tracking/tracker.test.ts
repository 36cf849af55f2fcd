import { expect, it } from "vitest";
import { quantile } from "../../../geometry/statistics.js";
import { matches, watchedTable } from "./watch.js";

it("finds all 22 bases with their teams, and keeps each one's id through a play", () => {
  const { simulation, tracker } = watchedTable({ seed: 3 });
  simulation.lineUp(35, "right");
  simulation.motorOn = true;
  const seen = Array.from({ length: 45 }, () => {
    const { scene } = tracker.track(simulation.frame());
    const found = matches(simulation.players, scene);
    expect(scene).toMatchObject({ doubt: null, tracks: { length: 22 } });
    simulation.advance(1 / 30);
    return found;
  }).flat();

  expect(new Set(seen.map(({ player, track }) => `${player.id} ${track.id}`)).size).toBe(22);
  expect(seen.filter(({ player, track }) => player.jersey !== track.jersey)).toEqual([]);
  expect(
    quantile(
      seen.map(({ offMm }) => offMm),
      0.95,
    ),
  ).toBeLessThan(0.5);
  expect(
    quantile(
      seen.map(({ offDeg }) => offDeg),
      0.95,
    ),
  ).toBeLessThan(2);
});

it("finds nobody on an empty board", () => {
  const { simulation, tracker } = watchedTable({ seed: 3 });
  expect(tracker.track(simulation.frame()).scene).toMatchObject({ doubt: null, tracks: [] });
});
