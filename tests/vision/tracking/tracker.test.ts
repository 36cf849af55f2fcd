import { expect, it } from "vitest";
import { gapBetween } from "../../../geometry/outline.js";
import { quantile } from "../../../geometry/statistics.js";
import { touching } from "../../../rules/core/judging/reading.js";
import { consumerTable } from "../../../simulator/consumer-table.js";
import { randomTable } from "../../../simulator/random-table.js";
import { matches, watchedTable } from "./watch.js";

const CONTACT = { kind: "contact", rule: "house.contact", stopsBoard: false };

it.each([1, 2, 3, 4, 5, 6, 7, 8])("follows 22 bases into a pile-up on random table %i", (seed) => {
  const { simulation, tracker } = watchedTable(randomTable(seed));
  simulation.lineUp([35, 8, 50, 92][seed % 4], seed % 2 === 0 ? "left" : "right", { mixedBases: seed % 4 === 0 });
  simulation.motorOn = true;
  const frames = Array.from({ length: 36 }, () => {
    const { scene } = tracker.track(simulation.frame());
    const found = matches(simulation.players, scene);
    expect(scene).toMatchObject({ doubt: null, tracks: { length: 22 } });
    simulation.advance(1 / 30);
    return found;
  });
  const seen = frames.flat();
  expect(new Set(seen.map(({ player, track }) => `${player.id} ${track.id}`)).size).toBe(22);
  expect(seen.filter(({ player, track }) => player.jersey !== track.jersey)).toEqual([]);
  expect(
    quantile(
      seen.map(({ offMm }) => offMm),
      0.9,
    ),
    // A base of unknown length, with its nose under a figure, has no sharply known center.
  ).toBeLessThan(seed % 4 === 0 ? 1.2 : 0.6);
  expect(
    quantile(
      seen.map(({ offDeg }) => offDeg),
      0.9,
    ),
  ).toBeLessThan(3);

  const inside = frames.flatMap((found) =>
    found.flatMap((a, i) =>
      found.slice(i + 1).flatMap((b) => {
        const measure = touching(CONTACT, [a.track, b.track], 0.5, 3).at(0)?.measure;
        if (!measure || !a.track.wellFitted || !b.track.wellFitted || measure.marginMm > 3) return [];
        return Math.abs(gapBetween(a.player, b.player).gapMm - measure.marginMm) <= measure.uncertaintyMm;
      }),
    ),
  );
  expect(inside.filter(Boolean).length / inside.length).toBeGreaterThan(0.85);
});

it.each([0, 1, 5, 48])("finds %i bases", (count) => {
  const { simulation, tracker } = watchedTable({ seed: 3 });
  const poseOf = (i: number) => ({ xMm: 70 * (i % 8) - 250, yMm: 55 * Math.floor(i / 8) - 140, headingDeg: 47 * i });
  simulation.script(
    Array.from({ length: count }, (_, i) => ({ id: `p${i}`, jersey: i % 3 ? "light" : "dark", pose: poseOf(i) })),
  );
  const { scene } = tracker.track(simulation.frame());
  expect(scene).toMatchObject({ doubt: null, tracks: { length: count } });
  for (const { player, track, offMm, offDeg } of matches(simulation.players, scene)) {
    expect([track.jersey, offMm < 0.6, offDeg < 3]).toEqual([player.jersey, true, true]);
  }
});

it.each([9, 10, 11])("takes no prop or spare player for a player on random table %i", (seed) => {
  const { simulation, tracker } = watchedTable(randomTable(seed));
  const at = (xMm: number, yMm: number, headingDeg: number) => ({ xMm, yMm, headingDeg });
  simulation.lineUp(25, "right");
  simulation.placeSpares(6, seed % 2 === 0 ? "rim" : "apron");
  simulation.placeBall({ pose: at(120, 20, 30) });
  simulation.placeProps([
    { kind: "marker", pose: at(60, -110, 0) },
    { kind: "chains", pose: at(90, 130, 5) },
    { kind: "stick", color: "white", pose: at(200, 60, 70) },
    { kind: "stick", color: "red", pose: at(170, -60, 10) },
    { kind: "stick", color: "blue", pose: at(260, -40, 95) },
  ]);
  for (let frame = 0; frame < 24; frame++) {
    expect(tracker.track(simulation.frame()).scene.tracks).toHaveLength(22);
    simulation.advance(1 / 30);
  }
});

it("finds a player who is put where a prop has lain", () => {
  const { simulation, tracker } = watchedTable({ seed: 3 });
  const playerAt = (id: string, xMm: number) => ({ id, jersey: "dark" as const, pose: { xMm, yMm: 0, headingDeg: 0 } });
  const tracksAfter = (frames: number) =>
    Array.from({ length: frames }, () => {
      simulation.advance(1 / 30);
      return tracker.track(simulation.frame()).scene.tracks.length;
    }).at(-1);
  simulation.script([playerAt("a", -100)]);
  simulation.placeProps([{ kind: "marker", pose: playerAt("b", 100).pose }]);
  expect(tracksAfter(60)).toBe(1);
  simulation.placeProps([]);
  simulation.script([playerAt("a", -100), playerAt("b", 100)]);
  expect(tracksAfter(90)).toBe(2);
});

it("takes no prop that lies still for a hand, while the coaches set up", () => {
  const { simulation, tracker } = watchedTable({ seed: 3 });
  simulation.lineUp(25, "right");
  simulation.placeProps([{ kind: "chains", pose: { xMm: 90, yMm: 100, headingDeg: 5 } }]);
  tracker.settingUp = true;
  const doubts = Array.from({ length: 20 }, () => {
    simulation.advance(1 / 30);
    return tracker.track(simulation.frame()).scene.doubt;
  });
  expect(new Set(doubts)).toEqual(new Set([null]));
});

it.each([
  ["noise", 2002],
  ["hunting for focus", 2021],
])("takes no camera's %s for a hand, and still notices a player who is set down", (_, seed) => {
  const { simulation, tracker } = watchedTable(consumerTable(seed));
  const { players } = simulation.lineUp(35, "right");
  tracker.settingUp = true;
  const scenesOf = (standing: typeof players) => {
    simulation.place(standing);
    return Array.from({ length: 14 }, () => {
      simulation.advance(0.1);
      return tracker.track(simulation.frame()).scene;
    });
  };
  expect(new Set(scenesOf(players.slice(1)).map(({ doubt }) => doubt))).toEqual(new Set([null]));
  expect(scenesOf(players).at(-1)).toMatchObject({ doubt: null, tracks: { length: 22 } });
});
