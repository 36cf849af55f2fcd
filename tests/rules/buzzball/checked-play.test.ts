import { describe, expect, it } from "vitest";
import { CheckedJudge } from "../../../rules/eleven-a-side/video/checked-judge.js";
import { captureSeconds } from "../../../geometry/time.js";
import { otherJersey, type Track } from "../../../geometry/track.js";
import { readFormation } from "../../../rules/eleven-a-side/formation.js";
import { buzzballJudge } from "../../../rules/eleven-a-side/judge.js";
import type { Play } from "../../../rules/eleven-a-side/play.js";
import { present } from "../../support/present.js";
import { dark, FIELD, FRAME_SECONDS, frontAt, light, RUN } from "./scenes.js";

const defenderAt = (yardLine: number) => frontAt(yardLine + 4);

/** From the 40, going right. */
const TEAMS = [
  ...[-150, -50, -25, 0, 25, 50, 150].map((yMm) => dark(`line ${yMm}`, frontAt(39.8), yMm)),
  dark("slot", frontAt(38), 100),
  dark("qb", frontAt(35)),
  dark("back", frontAt(26), -42),
  dark("full", frontAt(26), 42),
  ...[-50, -25, 25, 50].map((yMm) => light(`end ${yMm}`, defenderAt(40.5), yMm)),
  ...[-150, -100, -50, 0, 50, 100, 150].map((yMm, i) => light(`deep ${yMm}`, defenderAt(46 + 2 * i), yMm)),
];

const moved = (tracks: readonly Track[], byMm: (track: Track) => number): Track[] =>
  tracks.map((track) => ({ ...track, pose: { ...track.pose, xMm: track.pose.xMm + byMm(track) } }));

/** Everyone slides 3 mm toward the left goal in each frame, and the quarterback drops back past the limit. */
const sliding = (tracks: readonly Track[], restFrames: number): Track[][] =>
  Array.from({ length: restFrames + 50 }, (_, frame) => moved(tracks, () => -3 * Math.max(0, frame - restFrames)));

function judged(frames: readonly Track[][], said: Partial<Play> = {}, snapSeconds = 0) {
  const scenes = frames.map((tracks, i) => ({ seconds: captureSeconds(i * FRAME_SECONDS), tracks, doubt: null }));
  const play = { ...RUN, carrier: "qb", ...present(readFormation(frames[0], FIELD, said)), ...said };
  const file = { snapSeconds, lineOfScrimmage: said.lineOfScrimmage };
  const judge = new CheckedJudge(buzzballJudge(play, FIELD), play, FIELD, scenes[0], file);
  for (const scene of scenes) if (judge.isUnderWay(scene) || scene.seconds >= snapSeconds) judge.watch(scene);
  return judge.calls().filter(({ stopsBoard }) => stopsBoard);
}

const CLEAR = [{ kind: "dropback", certainty: "clear" }];

describe("a play that makes sense is called", () => {
  it("with either kit on offense", () => {
    const exchanged = TEAMS.map((track) => ({ ...track, jersey: otherJersey(track.jersey) }));
    expect(judged(sliding(TEAMS, 10))).toMatchObject(CLEAR);
    expect(judged(sliding(exchanged, 10), { offense: "light" })).toMatchObject(CLEAR);
  });

  it("when the video is cut at the snap", () => {
    expect(judged(sliding(TEAMS, 0), { lineOfScrimmage: 40 })).toMatchObject(CLEAR);
  });

  it("when the snap is said to come late, but before anything happened", () => {
    expect(judged(sliding(TEAMS, 10), {}, 0.8)).toMatchObject(CLEAR);
  });

  it("in a drill with a rusher behind the passer", () => {
    const drill = [dark("qb", frontAt(35)), light("rusher", frontAt(20), 60)];
    const said = { lineOfScrimmage: 40, attacking: "right", quarterback: "qb" } as const;
    expect(judged(sliding(drill, 10), said)).toMatchObject(CLEAR);
  });
});

it.each<[string, Partial<Play>, RegExp]>([
  ["a line 3 yards on", { lineOfScrimmage: 43 }, /lined up at yard line 40, .* said to be 43/],
  ["a line a yard back", { lineOfScrimmage: 39 }, /said to be 39/],
  ["a line counted from the other goal", { lineOfScrimmage: 60 }, /count from the left goal line/],
  ["the wrong direction", { attacking: "left" }, /lined up to go right/],
  ["both of those", { lineOfScrimmage: 60, attacking: "left" }, /lined up to go right/],
  ["a quarterback on the other team", { quarterback: "deep 0" }, /different teams/],
])("refuses %s", (_, said, why) => {
  expect(() => judged(sliding(TEAMS, 10), said)).toThrow(why);
});

describe("every call is doubted, and the reason is given even if nothing happens", () => {
  const blocking = moved(TEAMS, ({ id }) => (id.startsWith("end") ? -4.5 : 0));
  const mixed = moved(TEAMS, ({ id, jersey }) => (id.endsWith("150") ? (jersey === "dark" ? 200 : -200) : 0));
  const twelve = TEAMS.map((track): Track => (track.id === "deep 0" ? { ...track, jersey: "dark" } : track));

  it.each<[string, Track[][], Partial<Play>, RegExp]>([
    ["in a video that begins in mid-play", sliding(blocking, 0), {}, /begin after the snap/],
    ["with the teams mixed", sliding(mixed, 10), {}, /not lined up on two sides/],
    ["with twelve against ten", sliding(twelve, 10), {}, /counts 12 on offense and 10/],
    ["with a defender for the carrier", [TEAMS], { offense: "light", carrier: "deep 0" }, /lined up as a defense/],
    ["with a lineman for the carrier", [TEAMS], { carrier: "line 0" }, /is a lineman/],
    ["with a back for the passer", [TEAMS], { call: "pass", carrier: "back" }, /quarterback starts with the ball/],
  ])("%s", (_, frames, said, why) => {
    const calls = judged(frames, said);
    expect(calls[0].kind).toBe("unseen");
    expect(calls[0].reason).toMatch(why);
    expect(calls.filter(({ certainty }) => certainty === "clear")).toEqual([]);
  });
});

it("doubts what happened before the snap is said to be, rather than miss it", () => {
  const [call] = judged(sliding(TEAMS, 10), {}, 1.9);
  expect(call).toMatchObject({ kind: "dropback", certainty: "unclear" });
  expect(call.reason).toMatch(/Check snapSeconds/);
});

it("doubts a drop-back from a line that was read from moving players", () => {
  expect(judged(sliding(TEAMS, 0))).toMatchObject([{ kind: "dropback", certainty: "unclear" }]);
});
