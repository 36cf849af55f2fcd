import { readFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { gapBetween } from "../../../geometry/outline.js";
import { mean } from "../../../geometry/statistics.js";
import { BODY } from "../../../vision/kernel/body-fields.js";
import { TrackedBase } from "../../../vision/tracking/base.js";
import { matches, watchedTable } from "./watch.js";

it("fits few bases at rest, and both bases in the frame in which they meet", () => {
  const { simulation, tracker } = watchedTable({ seed: 3 });
  simulation.lineUp(40, "right");
  tracker.track(simulation.frame());
  const read = vi.spyOn(TrackedBase.prototype, "track", "get");
  onTestFinished(() => read.mockRestore());
  const film = (frames: number) =>
    Array.from({ length: frames }, () => {
      read.mockClear();
      simulation.advance(1 / 30);
      const { scene } = tracker.track(simulation.frame());
      const found = matches(simulation.players, scene);
      expect(Math.max(...found.map(({ offMm }) => offMm))).toBeLessThan(1);
      const fitted = (read.mock.contexts as TrackedBase[]).map(({ wasFitted }) => wasFitted);
      return { tracks: scene.tracks, fitted };
    });

  expect(mean(film(12).flatMap(({ fitted }) => fitted.map(Number)))).toBeLessThan(0.25);

  simulation.motorOn = true;
  const met = new Map<string, boolean>();
  for (const { tracks, fitted } of film(20)) {
    tracks.forEach((a, i) =>
      tracks.slice(0, i).forEach((b, k) => {
        if (gapBetween(a, b).gapMm < 0.3 && !met.has(a.id + b.id)) met.set(a.id + b.id, fitted[i] && fitted[k]);
      }),
    );
  }
  expect(met.size).toBeGreaterThan(3);
  expect([...met].filter(([, wereFitted]) => !wereFitted)).toEqual([]);
});

it("reads a base's fields in the order in which the kernel declares them", () => {
  const source = readFileSync(new URL("../../../vision/kernel/assembly/tracking/body.ts", import.meta.url), "utf8");
  const declared = Array.from(source.matchAll(/^ {2}(\w+): f64 = 0;$/gm), ([, name]) => name);
  expect(declared.slice(0, Object.keys(BODY).length)).toEqual(Object.keys(BODY));
});
