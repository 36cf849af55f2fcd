import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Track } from "../../../../geometry/track.js";
import { atTheSnap, carrier, tackler, type Film } from "./table.js";

const FREE_MM = 12;

/** The carrier makes a yard a second from the 5, with a tackler beside him at this gap. */
const beside =
  (gapMm: (seconds: number) => number, more: (seconds: number) => Partial<Track> = () => ({})) =>
  (seconds: number) => [carrier(5 + seconds), tackler(5 + seconds, gapMm(seconds), "tackler", more(seconds))];

const during =
  (...spells: (readonly [from: number, to: number])[]) =>
  (seconds: number) =>
    spells.some(([from, to]) => seconds > from - 0.001 && seconds < to + 0.001) ? 0 : FREE_MM;

const fromOne = during([1, Infinity]);
const isMidway = (seconds: number) => seconds > 2 && seconds < 2.15;

describe("five.held, five.house.board", () => {
  it("calls a carrier down at his front after 2.4 s of contact, and not at the touch", () => {
    const table = atTheSnap().run(12, beside(fromOne));
    expect(table.asked).toEqual(["clear held"]);
    expect(table.call).toMatchObject({ rule: "five.held", seconds: expect.closeTo(3.4), spot: expect.closeTo(8.4) });
    expect(table.answer("agree").down).toBe("home 2nd & 11.6 at own 8.4");
  });

  it("is no hold by a team-mate or by a fallen opponent", () => {
    for (const more of [{ jersey: "dark" }, { state: "fallen" }] as const)
      expect(
        atTheSnap().run(
          5,
          beside(fromOne, () => more),
        ).asked,
      ).toEqual([]);
  });

  it("does not count seconds in which the motor has moved nothing", () => {
    expect(atTheSnap().run(3, () => [carrier(5), tackler(5)]).asked).toEqual(["unclear held"]);
  });

  it("takes its seconds and its gap from the settings", () => {
    const table = atTheSnap({ hold: { seconds: 1 }, board: { holdMm: 3 } }).run(
      5,
      beside((s) => fromOne(s) + 2),
    );
    expect(table.call).toMatchObject({ certainty: "clear", seconds: expect.closeTo(2) });
  });
});

describe("five.house.hold", () => {
  /** A second tackler comes in on the other side as the first leaves. */
  const relieved =
    (arrivesSeconds: number): Film =>
    (seconds) => [
      ...beside(during([1, 2]))(seconds),
      tackler(5 + seconds, during([arrivesSeconds, Infinity])(seconds), "second"),
    ];

  it("starts again after a release: held 2.3 s, free, and held 2.3 s is still live", () => {
    expect(atTheSnap().run(7, beside(during([1, 3.3], [3.5, 5.8]))).asked).toEqual([]);
  });

  it("adds up tacklers whose holds overlap", () => {
    expect(atTheSnap().run(5, relieved(1.9)).asked).toEqual(["clear held"]);
  });

  it.each<[string, Film, RegExp]>([
    ["one tackler relieves another between two frames", relieved(2.02), /free between them/],
    ["the gap comes within its uncertainty of a release", beside((s) => (isMidway(s) ? 0.95 : fromOne(s))), /parting/],
    ["the tackler is hidden for a moment", beside(fromOne, (s) => (isMidway(s) ? { state: "hidden" } : {})), /hidden/],
    ["his outline is poorly made out", beside(fromOne, (s) => ({ wellFitted: !isMidway(s) })), /outline/],
    ["frames are missing", (s) => (isMidway(s) ? null : beside(fromOne)(s)), /missing/],
    [
      "the picture is blurred",
      (s) => ({ tracks: beside(fromOne)(s), doubt: isMidway(s) ? "blurred" : null }),
      /blurred/,
    ],
    ["it lasts within a frame of the limit", beside(during([1, 3.37])), /length/],
  ])("is unclear if %s", (_, film, reason) => {
    const table = atTheSnap().run(4, film);
    expect(table.asked).toEqual(["unclear held"]);
    expect(table.call.reason).toMatch(reason);
  });

  it("is clear once 2.4 s have been seen after the doubt, and depends on the unclear call", () => {
    const table = atTheSnap().run(12, (s) => (isMidway(s) ? null : beside(fromOne)(s)));
    expect(table.asked).toEqual(["unclear held", "clear held"]);
    expect(table.log.game.questions[1].call?.dependsOn).toEqual([table.call.id]);
  });

  it("is not broken by stopping the board, but is then unclear", () => {
    const table = atTheSnap().run(3, beside(fromOne));
    table.run(1, (seconds) => beside(fromOne)(3 + seconds));
    expect(table.asked).toEqual(["unclear held"]);
    expect(table.call).toMatchObject({
      reason: expect.stringContaining("stopped"),
      sinceSnapSeconds: expect.closeTo(3.37, 1),
    });
  });

  it("plef.agreed-final: starts from nothing after the coaches have overruled it", () => {
    const table = atTheSnap().run(12, beside(fromOne)).answer("disagree");
    expect(table.run(2, (seconds) => beside(fromOne)(3.4 + seconds)).asked).toEqual([]);
  });

  it("is never clear unless the true gap stayed shut, and never passes over a true hold", () => {
    const spells = fc.array(fc.tuple(fc.integer({ min: 1, max: 90 }), fc.constantFrom(0, 0, 0.7, 0.97, 1.03, 1.3, 6)), {
      minLength: 3,
      maxLength: 8,
    });
    const errors = fc.array(fc.double({ min: -0.13, max: 0.13, noNaN: true }), { minLength: 7, maxLength: 7 });
    const isHonest = fc.property(spells, errors, (drawn, errorsMm) => {
      const gapsMm = drawn.flatMap(([frames, gapMm]) => Array<number>(frames).fill(gapMm)).slice(0, 300);
      const isHeldBy = (frame: number) =>
        frame >= 72 && gapsMm.slice(frame - 72, frame + 1).every((gapMm) => gapMm <= 1);
      const measured = (seconds: number) => gapsMm[Math.round(30 * seconds)] + errorsMm[Math.round(30 * seconds) % 7];
      const { questions } = atTheSnap().run((gapsMm.length - 1) / 30, beside(measured)).log.game;
      const calls = questions.flatMap(({ call }) => call ?? []);
      for (const { certainty, seconds } of calls)
        if (certainty === "clear") expect(isHeldBy(Math.round(30 * seconds))).toBe(true);
      const first = gapsMm.findIndex((_, frame) => isHeldBy(frame));
      if (first >= 0) expect(calls[0].seconds).toBeLessThanOrEqual(first / 30 + 0.11);
    });
    fc.assert(isHonest, { seed: 5, numRuns: 150 });
  });
});
