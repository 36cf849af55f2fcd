import { expect, it } from "vitest";
import { captureSeconds } from "../../../geometry/time.js";
import type { Track } from "../../../geometry/track.js";
import { brokeFree } from "../../../rules/eleven-a-side/detectors/beaten.js";
import { buzzballJudge } from "../../../rules/eleven-a-side/judge.js";
import { dark, FIELD, FRAME_SECONDS, frontAt, light, RUN, stopsOf } from "./scenes.js";

/** The carrier runs at a standing defender, and these are the gaps in each frame. */
const approach = (gapsMm: number[], defender: Partial<Track> = {}) =>
  gapsMm.map((gapMm) => [dark("back", -gapMm), light("end", 28, 0, defender)]);

const HIT_MM = [7, 4, 1, 0, 0, 0];

it("house.contact: times a contact between frames, and gives its spot, place and margin", () => {
  const [call] = stopsOf(RUN, approach(HIT_MM));
  // At 3 mm a frame, the gap is 0.5 mm a sixth of a frame after the third, and gone a third after it.
  expect(call.seconds / FRAME_SECONDS).toBeGreaterThanOrEqual(2 + 1 / 6);
  expect(call.seconds / FRAME_SECONDS).toBeLessThanOrEqual(2 + 1 / 3);
  expect(call).toMatchObject({ certainty: "clear", reason: null, limitMm: 0.5 });
  expect(Math.abs(call.spot - 52) * FIELD.yardMm).toBeLessThan(1);
  expect(call.at.xMm).toBeCloseTo(14, 0);
  expect(call.uncertaintyMm).toBeCloseTo(2 * Math.hypot(0.05, 0.05), 1);
  expect(Number(call.marginMm) + Number(call.uncertaintyMm)).toBeLessThanOrEqual(0.5);
});

it("house.contact: a lasting, rattling contact is one call, and a second meeting another", () => {
  expect(stopsOf(RUN, approach([3, 0, 0.9, 0, 1.2, 0.1, 0]))).toHaveLength(1);
  expect(stopsOf(RUN, approach([3, 0, 3, 6, 3, 0]))).toHaveLength(2);
});

it("tackle.contact: a near miss is no call", () => {
  const frames = Array.from({ length: 30 }, (_, i) => [dark("back", 3 * i - 45), light("end", 0, 21)]);
  expect(stopsOf(RUN, frames)).toEqual([]);
});

it.each([0.4, 0.5, 0.6])("house.contact: a least gap of %s mm straddles the limit, so it is unclear", (gapMm) => {
  expect(stopsOf(RUN, approach([4, 2, gapMm, 2, 4]))).toMatchObject([
    { certainty: "unclear", marginMm: expect.closeTo(gapMm), reason: expect.any(String) },
  ]);
});

it("house.contact: an unclear contact that closes becomes the one clear call", () => {
  expect(stopsOf(RUN, approach([2, 0.5, 0.5, 0, 0]))).toMatchObject([{ certainty: "clear", dependsOn: [] }]);
});

it("house.contact: a contact that becomes clear only after another's is still put to the coaches first", () => {
  const frames = Array.from({ length: 24 }, (_, frame) => [
    dark("back", 0),
    light("end", frame < 20 ? 28.2 : 27.7, 0, { wellFitted: frame >= 20 }),
    light("safety", 0, Math.max(20.2, 44 - 3 * frame), { wellFitted: false }),
  ]);
  const calls = stopsOf(RUN, frames).filter(({ kind }) => kind === "tackle");
  expect(calls[0]).toMatchObject({ bases: ["back", "end"], seconds: 0 });
  expect(calls.at(-1)?.dependsOn).toContain(calls[0].id);
});

const VAGUE = { uncertainty: { alongMm: 0.3, acrossMm: 0.3, headingDeg: 1 } };

it("house.contact: bases that stop dead while they measure apart met then, even if a fit later slides closer", () => {
  const [call] = stopsOf(RUN, approach([14.9, 10.3, 5.7, 1.8, 1.8, 1.8, 1.8, 1.5, 0.8], VAGUE));
  expect(call.certainty).toBe("unclear");
  expect(call.seconds / FRAME_SECONDS).toBeLessThan(4);
});

const CREEP_MM = [0.9, 0.6, 0.3, 0, 0];

it.each([
  ["a creep to no gap", CREEP_MM, {}, "unclear"],
  ["a dead stop from speed", [6.8, 3.8, 0.8, 0.1, 0.1], {}, "clear"],
  ["one base holding up the other", CREEP_MM, { contacts: [{ id: "back", overlapMm: 0, pressed: true }] }, "clear"],
  [
    "fits that had to be moved apart",
    CREEP_MM,
    { contacts: [{ id: "back", overlapMm: 0.2, pressed: false }] },
    "clear",
  ],
])(
  "house.contact: with outlines too vague to settle it, %s is judged on its evidence",
  (_, gapsMm, more, certainty) => {
    expect(stopsOf(RUN, approach(gapsMm, { ...VAGUE, ...more }))).toMatchObject([{ certainty }]);
  },
);

it("house.contact: a dead stop while the outlines measure apart is put to the coaches", () => {
  expect(stopsOf(RUN, approach([10.8, 7.8, 4.8, 1.8, 1.8, 1.8]))).toMatchObject([
    { kind: "tackle", certainty: "unclear" },
  ]);
  expect(stopsOf(RUN, approach([14, 11, 8, 5, 5, 5]))).toEqual([]);
  expect(stopsOf(RUN, approach([4.5, 3.6, 2.8, 2.2, 1.9, 1.8, 1.8]))).toEqual([]);
});

it("house.contact: a slow approach that ends in an overlap is not timed from a waver on the way", () => {
  const frames = approach([2.6, 2, 1.55, 0.45, 0.27, 0], VAGUE);
  const [last] = approach([-0.15], { ...VAGUE, contacts: [{ id: "back", overlapMm: 0.4, pressed: false }] });
  const wide = { alongMm: 0.42, acrossMm: 0.42, headingDeg: 0.1 };
  const [call] = stopsOf(
    RUN,
    [...frames, last].map(([back, end]) => [back, { ...end, uncertainty: wide }]),
  );
  expect(call.certainty).toBe("clear");
  expect(call.seconds / FRAME_SECONDS).toBeGreaterThan(4);
});

/** As `approach`, where a negative gap is an overlap that vision has moved apart. */
const fitted = (gapsMm: number[], sigmaMm: number) =>
  gapsMm.flatMap((gapMm) =>
    approach([Math.max(0, gapMm)], {
      uncertainty: { alongMm: sigmaMm, acrossMm: sigmaMm, headingDeg: 0.1 },
      contacts: gapMm < 0 ? [{ id: "back", overlapMm: -gapMm, pressed: false }] : [],
    }),
  );

it("house.contact: outlines that meet while the bases close as fast as before are not yet a touch", () => {
  const tooLarge = [2.7, 1.9, 1.1, 0.35, -0.4, -1.2, -1.3, -1.3];
  expect(stopsOf(RUN, fitted(tooLarge.slice(0, 5), 0.2))).toMatchObject([{ certainty: "unclear" }]);
  const [call] = stopsOf(RUN, fitted(tooLarge, 0.2));
  expect(call.certainty).toBe("clear");
  // The true gaps are 1.3 mm wider, so the bases came within the limit between the fifth frame and the sixth.
  expect(call.seconds / FRAME_SECONDS).toBeGreaterThanOrEqual(4);
});

it("house.contact: a touch in a run's last frame does not wait for another", () => {
  const endedAt = (stopFrame: number) => {
    const judge = buzzballJudge(RUN, FIELD);
    fitted([3, 2, 1, 0], 0.2).forEach((tracks, frame) =>
      judge.watch({ seconds: captureSeconds(frame * FRAME_SECONDS), tracks, doubt: null }),
    );
    judge.end?.({ stopSeconds: captureSeconds(stopFrame * FRAME_SECONDS) });
    return judge.calls().filter(({ kind }) => kind === "tackle");
  };
  expect(endedAt(3.5)).toMatchObject([{ certainty: "clear", reason: null }]);
  expect(endedAt(2.5)).toMatchObject([{ certainty: "unclear" }]);
});

it("house.contact: a gap that is measured finely is called in the frame that it closes", () => {
  expect(stopsOf(RUN, fitted([3, 2, 1, 0], 0.05))).toMatchObject([{ certainty: "clear" }]);
});

it("house.contact: an unclear contact whose outlines are too large is timed from when the bases stopped closing", () => {
  const [call] = stopsOf(RUN, fitted([2, 1.2, 0.4, -0.4, -1.2, -2, -2.8, -3.2, -3.2], 0.7));
  expect(call.certainty).toBe("unclear");
  expect(call.seconds / FRAME_SECONDS).toBeGreaterThan(5);
});

it("house.contact: an unclear contact keeps its time while its gap only wanders", () => {
  const [call] = stopsOf(RUN, fitted([2.4, 2, 1.6, 1.2, 1.3, 1.15, 1.25, 1.3, 1.1, 1.2, 1.05], 0.4));
  expect(call.marginMm).toBeCloseTo(1.05);
  expect(call.seconds / FRAME_SECONDS).toBeLessThanOrEqual(3);
});

it("house.contact: an unclear contact that has come to rest keeps its time when a fit slips", () => {
  const [call] = stopsOf(RUN, fitted([2, 1.6, 1.2, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.42, 0.1], 0.4));
  expect(call.seconds / FRAME_SECONDS).toBeLessThanOrEqual(3);
});

it("house.contact: bases that arrive at speed and then hover met when they arrived", () => {
  const [call] = stopsOf(RUN, approach([4, 2, 0.45, 0.4, 0.45, 0.4, 0.1]));
  expect(call.seconds / FRAME_SECONDS).toBeLessThanOrEqual(2);
});

it("house.contact: an unclear contact is timed from a dead stop, however near it later reads", () => {
  const [call] = stopsOf(RUN, approach([3.2, 2, 0.8, 0.8, 0.75, 0.8, 0.75, 0.2, 0.8], VAGUE));
  expect(call.certainty).toBe("unclear");
  expect(call.seconds / FRAME_SECONDS).toBeLessThanOrEqual(2);
});

it.each([
  ["a poor fit", approach(HIT_MM, { wellFitted: false }), null],
  ["a hidden defender", approach(HIT_MM, { state: "hidden" }), null],
  ["a wide uncertainty", approach(HIT_MM, { uncertainty: { alongMm: 1, acrossMm: 1, headingDeg: 2 } }), null],
  ["an impossible overlap", approach([-3, -3, -3]), null],
  ["a fit that jumps into an impossible overlap", approach([2, 2, 2, -3, 2, 2]), null],
  ["an unregistered picture", approach(HIT_MM), "unregistered"],
  ["a rough calibration", approach(HIT_MM), "rough-calibration"],
  ["bases not yet found", approach(HIT_MM), "finding"],
] as const)("house.contact: %s never makes a clear call", (_, frames, doubt) => {
  expect(stopsOf(RUN, frames, doubt)).toMatchObject([
    { kind: "tackle", certainty: "unclear", reason: expect.any(String) },
  ]);
});

it("tackle.contact: a carrier long out of sight is put to the coaches, and a blink is not", () => {
  const hiddenFor = (frames: number) => Array.from({ length: frames }, () => [dark("back", 0, 0, { state: "hidden" })]);
  expect(stopsOf(RUN, hiddenFor(5))).toEqual([]);
  expect(stopsOf(RUN, hiddenFor(30))).toMatchObject([{ kind: "unseen", certainty: "unclear", seconds: 0 }]);
});

it("house.td: a score after an unclear tackle depends on it", () => {
  const frames = [3, 0.5, 3, 6, 9].map((gapMm, i) => [
    dark("back", frontAt(98.8 + 0.4 * i)),
    light("end", frontAt(99), 20 + gapMm),
  ]);
  const [tackle, ...later] = stopsOf(RUN, frames);
  expect(tackle).toMatchObject({ kind: "tackle", certainty: "unclear" });
  expect(later).toMatchObject([{ kind: "touchdown", certainty: "clear", dependsOn: [tackle.id] }]);
});

it("house.td: a tackle on the goal line itself is left to the coaches", () => {
  const frames = [6, 3, 0, 0].map((gapMm, i) => [
    dark("back", frontAt(99.3 + 0.4 * i)),
    light("end", frontAt(99), 20 + gapMm),
  ]);
  const [first, second] = stopsOf(RUN, frames);
  expect([first.kind, second.kind].sort()).toEqual(["tackle", "touchdown"]);
  expect(first.certainty).toBe("unclear");
  expect(second.dependsOn).toEqual([first.id]);
});

it("throws for a carrier who has no track, once a scene can be trusted", () => {
  const play = { ...RUN, carrier: "b99" };
  expect(() => stopsOf(play, approach(HIT_MM))).toThrow('The carrier "b99" is not one of the tracks: back, end.');
  expect(stopsOf(play, [[]], "finding")).toEqual([]);
});

it("fallen.carrier: a runner who goes out of sight and then stays put, with nobody near, is put to the coaches", () => {
  const run = (stopsAt: number, hiddenAt: number) =>
    Array.from({ length: 30 }, (_, frame) => [
      dark("back", 2 * Math.min(frame, stopsAt), 0, frame === hiddenAt ? { state: "hidden", wellFitted: false } : {}),
      light("end", 200 - 2 * frame, 120),
    ]);
  expect(stopsOf(RUN, run(12, 10))).toMatchObject([
    { certainty: "unclear", reason: expect.stringContaining("may have fallen"), seconds: expect.closeTo(1 / 3) },
  ]);
  expect(stopsOf(RUN, run(Infinity, 10))).toEqual([]);
  expect(stopsOf(RUN, run(12, -1))).toEqual([]);
});

it.each([
  [0.8, []],
  [1.5, ["unclear"]],
  [3, ["clear"]],
])("broken-tackles.beaten: a beaten tackler who comes back from %s mm away makes calls of %j", (apartMm, calls) => {
  const judge = buzzballJudge({ ...RUN, beaten: ["end"] }, FIELD, undefined, [brokeFree]);
  approach([0, apartMm, apartMm, apartMm, 0, 0, 0]).forEach((tracks, frame) =>
    judge.watch({ seconds: captureSeconds(frame * FRAME_SECONDS), tracks, doubt: null }),
  );
  expect(judge.calls().flatMap(({ stopsBoard, certainty }) => (stopsBoard ? certainty : []))).toEqual(calls);
});
