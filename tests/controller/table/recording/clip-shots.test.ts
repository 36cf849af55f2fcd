import { expect, it } from "vitest";
import { USUAL_SIZES } from "../../../../calibration/boards.js";
import type { Matter } from "../../../../controller/messages/replay.js";
import { shotsOf, type PicturedRun, type Shot } from "../../../../controller/table/recording/clip/shots.js";

const challenge = (id: string, more = {}) =>
  ({ id, name: "Tackle", call: null, moment: { seconds: 0.5 }, outcome: `Ruling ${id}.`, ...more }) as Matter;

function runOf(seconds: number[], matters: Matter[] = []) {
  const story = { field: USUAL_SIZES.field, carrier: null, situation: "1st & 10", summary: "Gain of 3.", matters };
  const frames = seconds.map((each) => ({ scene: { seconds: each, tracks: [] } }));
  return { story, frames, deckMm: 6 } as unknown as PicturedRun;
}

const filmed = (seconds: number, perSecond: number) =>
  Array.from({ length: seconds * perSecond + 1 }, (_, frame) => frame / perSecond);

const running = (shots: Shot[]) => shots.filter(({ headline }) => headline === "1st & 10");
const framesIn = (shots: Shot[]) => shots.reduce((sum, { repeats }) => sum + repeats, 0);

it.each([
  ["15 frames a second", filmed(2, 15)],
  ["60 frames a second", filmed(2, 60)],
  ["dropped pictures", [0, 0.1, 1.5, 2]],
])("plays a run with %s at its own speed", (_, seconds) => {
  expect(framesIn(running(shotsOf([runOf(seconds)])))).toBe(61);
});

it("shows the last 15 seconds of a long play, and ends on its result", () => {
  const runs = [runOf(filmed(10, 30)), runOf(filmed(10, 30)), runOf(filmed(10, 30))];
  const shots = shotsOf(runs);
  expect(framesIn(running(shots))).toBe(452);
  expect([runs.indexOf(shots[0].run), shots[0].frame.scene.seconds]).toEqual([1, 5]);
  expect(shots.at(-1)).toMatchObject({ headline: "The result", detail: "Gain of 3." });
});

it("gives each ruling, and leaves out a call that no longer mattered", () => {
  const shots = shotsOf([runOf(filmed(1, 30), [challenge("a"), challenge("b"), challenge("c", { isMoot: true })])]);
  expect(shots.map(({ detail }) => detail).filter(Boolean)).toEqual(["Ruling a.", "Ruling b.", "Gain of 3."]);
});
