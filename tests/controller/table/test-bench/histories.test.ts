import { randomUUID } from "node:crypto";
import { expect, it } from "vitest";
import type { BenchKind } from "../../../../controller/messages/test-bench.js";
import { BenchBook, type BenchEdit } from "../../../../controller/table/test-bench/bench-book.js";
import { baseHistoryOf, squadOf } from "../../../../controller/table/test-bench/histories.js";
import { latestRunsOf } from "../../../../controller/table/test-bench/latest-runs.js";
import { Random } from "../../../../simulator/random.js";
import { STARTED } from "../../../rules/core/examples.js";

const AT = "2027-01-02T20:00:00.000Z";

function bookKeeper() {
  const book = new BenchBook();
  /** A base whose figures are null has fallen. */
  const run = (bases: Record<string, Record<string, number> | null>, kind: BenchKind = "speed", seconds = 2) => {
    const lanes = Object.entries(bases).map(([name, values]) => ({
      name,
      path: [],
      flaws: values === null ? ["fell" as const] : [],
      figures: Object.fromEntries(Object.entries(values ?? {}).map(([key, value]) => [key, { value, error: 0.1 }])),
    }));
    const id = randomUUID();
    book.apply({ type: "ran", run: { id, at: AT, kind, seconds, motorSeconds: seconds, field: STARTED.field, lanes } });
    return id;
  };
  const edit = (change: BenchEdit) => {
    const reply = book.check(change);
    if (reply.ok) book.apply({ ...change, id: randomUUID(), at: AT });
    return reply;
  };
  const tweak = () => edit({ type: "note", base: "a", text: "Bent a prong.", isTweak: true });
  const changes = () => baseHistoryOf(book, "A").entries.flatMap((entry) => ("changes" in entry ? entry.changes : []));
  return { book, run, edit, tweak, changes };
}

function changeIn(figure: string, before: number[], after: number[]) {
  const { run, tweak, changes } = bookKeeper();
  for (const value of before) run({ A: { [figure]: value } });
  tweak();
  for (const value of after) run({ A: { [figure]: value } });
  return changes().find((change) => change.figure === figure);
}

it("judges a tweak by Welch's t-test", () => {
  // Equal variances of 1 and three runs a side give t = 6.124 with 4 degrees of freedom.
  expect(changeIn("speedMmPerS", [50, 51, 52], [55, 56, 57])).toMatchObject({
    verdict: "better",
    pValue: expect.closeTo(0.0036, 4),
    before: { value: 51, error: 2.49, runs: 3 },
  });
});

it.each([
  ["speedMmPerS", [55, 56, 57], [50, 51, 52], "worse"],
  ["speedMmPerS", [50, 55, 60], [54, 59, 64], "within-noise"],
  ["speedMmPerS", [50, 51, 52], [90, 91], "too-few-runs"],
  ["speedMmPerS", [50, 50, 50], [50, 50, 50], "within-noise"],
  ["speedMmPerS", [50, 50, 50], [50.05, 50.05, 50.05], "within-noise"],
  ["driftMm", [-20, -21, -22], [1, 2, 3], "better"],
  ["driftMm", [-20, -21, -22], [19, 20, 21], "changed"],
])("calls %s going from %j to %j %s", (figure, before, after, verdict) => {
  expect(changeIn(figure, before, after)?.verdict).toBe(verdict);
});

it("finds a change in no more than one useless tweak in twenty", () => {
  const random = new Random(1);
  const figures = () =>
    Object.fromEntries(
      ["speedMmPerS", "distanceMm", "driftMm", "turnDeg"].map((name) => [name, 50 + random.spread(5)]),
    );
  const falseAlarms = Array.from({ length: 600 }, () => {
    const { run, tweak, changes } = bookKeeper();
    for (let count = 0; count < 8; count++) {
      if (count === 4) tweak();
      run({ A: figures() });
    }
    return changes().some(({ verdict }) => verdict !== "within-noise");
  });
  expect(falseAlarms.filter(Boolean).length).toBeLessThanOrEqual(30);
});

it("never counts a spoiled run, or mixes lengths or opponents", () => {
  const { book, run, edit, tweak, changes } = bookKeeper();
  run({ A: { speedMmPerS: 10 } });
  run({ A: { pushMm: 1 }, B: { pushMm: -1 } }, "push");
  tweak();
  run({ A: { speedMmPerS: 99 } }, "speed", 5);
  for (const figures of [{ speedMmPerS: 50 }, null, { speedMmPerS: 52 }]) run({ A: figures });
  run({ A: { pushMm: 7 }, B: { pushMm: -7 } }, "push");
  run({ A: { pushMm: 30 }, C: { pushMm: -30 } }, "push");
  edit({ type: "reference", base: "b" });
  expect(squadOf(book, {}).bases[0].figures).toMatchObject({
    speedMmPerS: { value: 51, runs: 2 },
    pushMm: { value: 7, error: null, runs: 1 },
  });
  expect(squadOf(book, { speed: 5 }).bases[0].figures.speedMmPerS?.value).toBe(99);
  expect(changes().at(-1)).toMatchObject({ opponent: "C", before: null, verdict: "too-few-runs" });
});

it("keeps each lane's name, and follows a renaming, a correction and a discarded run", () => {
  const { book, run, edit } = bookKeeper();
  const lanes = () => latestRunsOf(book).lanes.speed.slice(0, 4).join();
  expect(lanes()).toBe("Base 1,Base 2,Base 3,Base 4");
  run({ "Base 1": {}, "Base 2": {}, "Base 3": {} });
  const id = run({ "base 1": {}, Tank: {} });
  expect(lanes()).toBe("Base 1,Tank,Base 3,Base 4");
  expect(edit({ type: "rename", base: "Base 1", name: "TANK" }).ok).toBe(false);
  edit({ type: "rename", base: "Base 1", name: "Rocket" });
  edit({ type: "relabel", run: id, lane: 0, name: "tank" });
  expect(lanes()).toBe("Tank,Rocket,Base 3,Base 1");
  expect(baseHistoryOf(book, "rocket").entries).toHaveLength(2);
  expect(edit({ type: "relabel", run: id, lane: 2, name: "Tank" }).ok).toBe(false);
  edit({ type: "discard", run: id });
  expect(book.names).toEqual(["Base 2", "Base 3", "Rocket"]);
});
