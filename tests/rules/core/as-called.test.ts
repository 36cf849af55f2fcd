import { expect, it } from "vitest";
import { gapBetween } from "../../../geometry/outline.js";
import { captureSeconds } from "../../../geometry/time.js";
import type { Track } from "../../../geometry/track.js";
import { asCalled, betweenInWords } from "../../../rules/core/judging/as-called.js";
import { present } from "../../support/present.js";
import { dark, FRAME_SECONDS, frontAt, light, RUN, stopsOf } from "../buzzball/scenes.js";

/** The call that the judge makes of these frames, and how it is shown. */
function shown(frames: Track[][]) {
  const [call] = stopsOf(RUN, frames);
  const shots = frames.map((tracks, frame) => ({ seconds: captureSeconds(frame * FRAME_SECONDS), tracks }));
  const called = present(asCalled(call, shots));
  const { gapMm } = gapBetween(called.tracks[0], called.tracks[1]);
  return { call, index: called.index, gapMm, note: betweenInWords(called, shots[called.index]) };
}

const approach = (gapsMm: number[], defender: Partial<Track> = {}) =>
  gapsMm.map((gapMm) => [dark("back", -gapMm), light("end", 28, 0, defender)]);

it("shows a clear call in the frame whose gap its words give", () => {
  const { call, ...rest } = shown(approach([4, 2, 1, 0.05, 0, 0]));
  expect(call.marginMm).toBeCloseTo(0.05);
  expect(rest).toEqual({ index: 3, gapMm: expect.closeTo(0.05), note: null });
});

it("draws bases touching that were seen to stop each other", () => {
  const vague = { uncertainty: { alongMm: 0.25, acrossMm: 0.25, headingDeg: 1 } };
  const { call, ...rest } = shown(approach([6.8, 3.8, 0.8, 0.3, 0.3], vague));
  expect(call).toMatchObject({ certainty: "clear", marginMm: 0 });
  expect(rest).toEqual({ index: 3, gapMm: expect.closeTo(0), note: null });
});

it("outlines corners that met between two frames as they then stood, and says so", () => {
  const frames = [-12, -4, 4, 12].map((mm) => [dark("back", mm, -mm), light("end", 25.1, 17.1)]);
  const { call, gapMm, note } = shown(frames);
  expect(gapMm).toBeCloseTo(Number(call.marginMm));
  expect(note).toMatch(/between two frames/);
});

const toSideline = (mm: number) => dark("back", 0, 190 - mm);
const toGoalLine = (mm: number) => dark("back", frontAt(100) - mm);

it.each([
  ["out-of-bounds", toSideline, [3.1, 1.5, -0.06, -1.66, -3.3], 3],
  ["out-of-bounds", toSideline, [0.5, 0.3, 0.12, 0.04, 0.08, 0.3], 3],
  ["touchdown", toGoalLine, [0.1, 0.02, -0.01, -0.03, -0.05, -0.07, -0.2, -0.3], 6],
])("shows %s in the frame whose distance its words give", (kind, place, marginsMm, index) => {
  const frames = marginsMm.map((mm) => [place(mm)]);
  const [call] = stopsOf(RUN, frames);
  expect(call).toMatchObject({ kind, marginMm: expect.closeTo(marginsMm[index]) });
  const shots = frames.map((tracks, frame) => ({ seconds: captureSeconds(frame * FRAME_SECONDS), tracks }));
  expect(asCalled(call, shots)).toMatchObject({ index, tracks: frames[index] });
});
