import { describe, expect, it } from "vitest";
import { captureSeconds } from "../../../geometry/time.js";
import type { Scene, Track } from "../../../geometry/track.js";
import { buzzballJudge } from "../../../rules/eleven-a-side/judge.js";
import { callsOf, dark, FIELD, FRAME_SECONDS, frontAt, light, RUN } from "./scenes.js";

/** What the camera has at a moment. Null is a frame that is lost. */
type Film = (seconds: number) => (Partial<Scene> & Pick<Scene, "tracks">) | null;

/** The calls that would stop the board. With no `stopSeconds`, the film just ends. */
function stopsOf(film: Film, lastSeconds = 2, stopSeconds: number | null = lastSeconds) {
  const judge = buzzballJudge(RUN, FIELD);
  for (let frame = 0; frame * FRAME_SECONDS <= lastSeconds; frame++) {
    const shown = film(frame * FRAME_SECONDS);
    if (shown !== null) judge.watch({ seconds: captureSeconds(frame * FRAME_SECONDS), doubt: null, ...shown });
  }
  judge.end?.({ stopSeconds: stopSeconds === null ? null : captureSeconds(stopSeconds) });
  return judge.calls().filter((call) => call.stopsBoard);
}

/** The back and an end run past each other at 1 s, `gapMm` apart. */
const passing = (seconds: number, gapMm: number, end: Partial<Track> = {}, back: Partial<Track> = {}) => [
  dark("back", 80 * (seconds - 1), 0, back),
  light("end", -80 * (seconds - 1), 20 + gapMm, end),
];

const isLost = (seconds: number) => seconds > 0.75 && seconds < 1.25;
const HIDDEN = { state: "hidden", wellFitted: false } as const;
const UNSEEN = [{ kind: "unseen", certainty: "unclear", bases: ["back"] }];

describe.each<[string, (gapMm: number) => Film]>([
  ["missing frames", (gapMm) => (at) => (isLost(at) ? null : { tracks: passing(at, gapMm) })],
  [
    "a frozen picture",
    (gapMm) => (at) =>
      isLost(at) ? { tracks: passing(0.74, gapMm), doubt: "frozen" } : { tracks: passing(at, gapMm) },
  ],
  [
    "dark frames",
    (gapMm) => (at) =>
      isLost(at) ? { tracks: passing(0.74, gapMm, HIDDEN, HIDDEN), doubt: "dark" } : { tracks: passing(at, gapMm) },
  ],
  [
    "a covered defender",
    (gapMm) => (at) => ({
      tracks: isLost(at) ? [passing(at, gapMm)[0], passing(0.5, gapMm, HIDDEN)[1]] : passing(at, gapMm),
    }),
  ],
])("tackle.contact: with %s", (_, film) => {
  it("a defender who could have touched the carrier is put to the coaches", () => {
    expect(stopsOf(film(8))).toMatchObject(UNSEEN);
  });

  it("one who passed too far away raises nothing", () => {
    expect(stopsOf(film(60))).toEqual([]);
  });
});

it("tackle.contact: a clear call depends on the gap before it", () => {
  const film: Film = (at) =>
    isLost(at) ? null : { tracks: [...passing(at, 8), light("safety", Math.max(88, 80 * (at - 1) + 28), 0)] };
  const [unseen, ...later] = stopsOf(film);
  expect(unseen).toMatchObject(UNSEEN[0]);
  expect(later).toMatchObject([{ kind: "tackle", certainty: "clear", dependsOn: [unseen.id] }]);
});

it("tackle.contact: a contact that began in a gap is timed at the frame that shows it", () => {
  const film: Film = (at) =>
    isLost(at) ? null : { tracks: [dark("back", Math.min(0, 80 * (at - 0.9))), light("end", 28)] };
  const [unseen, tackle] = stopsOf(film);
  expect(unseen.seconds).toBeLessThan(0.9);
  expect(tackle).toMatchObject({ certainty: "clear", seconds: expect.closeTo(1.27, 1), dependsOn: [unseen.id] });
});

it.each([
  [185, UNSEEN],
  [100, []],
])("house.ob: frames lost with the carrier %s mm from the middle", (yMm, calls) => {
  expect(stopsOf((at) => (isLost(at) ? null : { tracks: [dark("back", 80 * at, yMm)] }))).toMatchObject(calls);
});

it("tackle.contact: a picture that stays frozen until the stop is put to the coaches", () => {
  expect(stopsOf((at) => ({ tracks: passing(at, 60) }), 0.5, 1.5)).toMatchObject(UNSEEN);
});

it("tackle.contact: a video that ends is put to the coaches only if the bases were on course for something", () => {
  expect(stopsOf((at) => ({ tracks: passing(at, -10) }), 0.6, null)).toMatchObject(UNSEEN);
  expect(stopsOf((at) => ({ tracks: passing(at, 30) }), 0.6, null)).toEqual([]);
  expect(stopsOf((at) => ({ tracks: [dark("back", frontAt(90) + 80 * at)] }), 0.6, null)).toMatchObject(UNSEEN);
});

it("tackle.contact: a carrier who may be someone else is put to the coaches, but not a tackler who may be", () => {
  const unproved = { doubt: "identity" } as const;
  expect(stopsOf((at) => ({ tracks: passing(at, 60, {}, unproved) }))).toMatchObject(UNSEEN);
  expect(stopsOf((at) => ({ tracks: passing(at, 0, unproved) }))).toMatchObject([{ certainty: "clear" }]);
});

it("tackle.contact: a touch by a teammate whose jersey is in doubt is an unclear tackle", () => {
  const film: Film = (at) => ({ tracks: passing(at, 0, { jersey: "dark", doubt: "team", wellFitted: false }) });
  expect(stopsOf(film)).toContainEqual(expect.objectContaining({ kind: "tackle", certainty: "unclear" }));
});

it("push.stop: a teammate who may be a lineman under another id makes an unclear push", () => {
  const unproved = { doubt: "identity" } as const;
  const tracks = [dark("qb", -150), dark("end", -122, 0, unproved), dark("guard", -122, 90, unproved)];
  expect(callsOf({ ...RUN, carrier: "qb" }, [tracks])).toContainEqual(
    expect.objectContaining({ kind: "push", certainty: "unclear" }),
  );
});

describe("tackle.contact: with a defender who was never found", () => {
  const sides = (defenders: number, back: Partial<Track> = {}) => [
    dark("back", 0, 0, back),
    ...Array.from({ length: 10 }, (_, i) => dark(`blocker ${i}`, 40 * i - 200, 100)),
    ...Array.from({ length: defenders }, (_, i) => light(`defender ${i}`, 40 * i - 200, -100)),
  ];

  it.each<[string, NonNullable<ReturnType<Film>>, object[]]>([
    [
      "something against the carrier is doubted",
      { tracks: sides(10, { obscured: true }), unexplainedMm2: 900 },
      UNSEEN,
    ],
    ["something that covers him far away is not", { tracks: sides(10), unexplainedMm2: 900 }, []],
    ["nor is a picture of part of the field", { tracks: sides(10), unexplainedMm2: 0, partial: true }, []],
    ["he could be anywhere if nothing shows where", { tracks: sides(10), unexplainedMm2: 0 }, UNSEEN],
    ["a marker against the carrier is nothing once he is found", { tracks: sides(11, { obscured: true }) }, []],
  ])("%s", (_, scene, calls) => {
    expect(stopsOf(() => scene)).toMatchObject(calls);
  });
});
