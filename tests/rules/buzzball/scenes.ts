/** Hand-made scenes on a field of 7 mm to the yard, where a base is 4 yards long. */
import { yardLineXMm, type Field } from "../../../geometry/field.js";
import { captureSeconds } from "../../../geometry/time.js";
import type { SceneDoubt, Track } from "../../../geometry/track.js";
import { buzzballJudge } from "../../../rules/eleven-a-side/judge.js";
import type { Play } from "../../../rules/eleven-a-side/play.js";

export const FIELD: Field = { yardMm: 7, lengthYards: 100, endZoneYards: 10, widthMm: 400, hashOffsetMm: 46 };
export const FRAME_SECONDS = 1 / 30;

const playerIn =
  (jersey: Track["jersey"]) =>
  (id: string, xMm: number, yMm = 0, rest: Partial<Track> = {}): Track => ({
    id,
    jersey,
    pose: { xMm, yMm, headingDeg: jersey === "dark" ? 0 : 180 },
    outline: { lengthMm: 28, widthMm: 20, frontRadiusMm: 5, rearRadiusMm: 2 },
    uncertainty: { alongMm: 0.05, acrossMm: 0.05, headingDeg: 0.1 },
    state: "seen",
    wellFitted: true,
    ...rest,
  });

export const dark = playerIn("dark");
export const light = playerIn("light");

/** Where a base's center is when its right end is on a yard line. */
export const frontAt = (yardLine: number) => yardLineXMm(FIELD, yardLine) - 14;

export const RUN: Play = {
  call: "run",
  lineOfScrimmage: 40,
  attacking: "right",
  carrier: "back",
  quarterback: "qb",
  mobileBase: true,
  linemen: ["guard"],
  pushSpent: false,
};

export const PASS: Play = { ...RUN, call: "pass", carrier: "qb" };

/** Every call made of these frames, which come 30 a second from time 0. */
export function callsOf(play: Play, frames: Track[][], doubt: SceneDoubt | null = null) {
  const judge = buzzballJudge(play, FIELD);
  frames.forEach((tracks, frame) => judge.watch({ seconds: captureSeconds(frame * FRAME_SECONDS), tracks, doubt }));
  return judge.calls();
}

export const stopsOf = (...given: Parameters<typeof callsOf>) => callsOf(...given).filter((call) => call.stopsBoard);
