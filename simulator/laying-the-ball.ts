/** Where the simulated hands lay the pass ball for a coach who is a person. */
import { downfield, inbounds, yardLineXMm, type Field } from "../geometry/field.js";
import { distanceMm, onBoard, type Point, type Pose } from "../geometry/pose.js";
import type { Track } from "../geometry/track.js";
import type { House } from "../rules/eleven-a-side/house.js";
import { stickFor } from "../rules/eleven-a-side/passing/receivers.js";
import type { Game } from "../rules/core/game.js";
import { BALL_LINES, type View } from "../rules/core/view.js";
import { bearingDeg, isClear } from "./coach/aiming.js";
import type { HandWork } from "./hand-work.js";
import { BALL_OUTLINE, DEFAULT_BALL } from "./props.js";

/** Returns 0, then 1 and -1, then 2 and -2, and so on. */
const outward = (max: number): number[] =>
  Array.from({ length: 2 * max + 1 }, (_, at) => Math.ceil(at / 2) * (at % 2 === 0 ? -1 : 1));

const SWING_STEP_DEG = 5;
const SIDESTEP_MM = 10;

function liesFree(pose: Pose, field: Field, tracks: readonly Track[]): boolean {
  const { rightMm, farMm } = inbounds(field, -DEFAULT_BALL.lengthMm);
  return Math.abs(pose.xMm) < rightMm && Math.abs(pose.yMm) < farMm && isClear({ outline: BALL_OUTLINE, pose }, tracks);
}

/**
 * ps.place: the ball lies at the end of a stick that meets the receiver's nose, with its tip toward the quarterback.
 * The stick may lie at any angle, so it is swung from straight ahead until the ball is in bounds and touches nobody.
 */
export function ballAtStick(
  quarterback: Track,
  receiver: Track,
  { field, settings }: Pick<Game, "field" | "settings">,
  tracks: readonly Track[],
): Pose | null {
  const nose: Point = onBoard(receiver.pose, receiver.outline.lengthMm / 2, 0);
  const { lengthMm } = stickFor(quarterback, receiver, { field, house: settings as House });
  const poses = outward(180 / SWING_STEP_DEG).map((steps) => {
    const end = onBoard({ ...nose, headingDeg: receiver.pose.headingDeg + steps * SWING_STEP_DEG }, lengthMm, 0);
    return { ...end, headingDeg: bearingDeg(end, quarterback.pose) };
  });
  return poses.find((pose) => liesFree(pose, field, tracks)) ?? null;
}

/**
 * onside.live: people give only the ball's yard line, so it lies on that line, as near `nearYMm` as it can with nobody
 * close.
 */
export function ballOnLine(yardLine: number, field: Field, tracks: readonly Track[], nearYMm = 0): Pose | null {
  const poses = outward(Math.floor(field.widthMm / SIDESTEP_MM))
    .map((steps) => ({ xMm: yardLineXMm(field, yardLine), yMm: nearYMm + steps * SIDESTEP_MM, headingDeg: 0 }))
    .filter((pose) => liesFree(pose, field, tracks));
  const isRoomy = (pose: Pose): boolean => tracks.every((each) => distanceMm(each.pose, pose) > each.outline.lengthMm);
  return poses.find(isRoomy) ?? poses.at(0) ?? null;
}

const lineNamed = ({ lines }: View, name: string): number | undefined =>
  lines.find((line) => line.name === name)?.yardLine;

/** fumbles.loose: where the ball is laid, or null if none is loose or it has no free place. */
export function fumbledBall(view: View, field: Field, tracks: readonly Track[]): Pose | null {
  const yardLine = lineNamed(view, BALL_LINES.fumble);
  const fumbler = tracks.find(({ id }) => view.marks.some((mark) => mark.id === id && mark.short === "F"));
  return yardLine === undefined ? null : ballOnLine(yardLine, field, tracks, fumbler?.pose.yMm);
}

/** returns.punt: sets the returner down where a punt came down, as near the middle as he can stand. */
export function puntReturnerWork(view: View, field: Field, tracks: readonly Track[]): HandWork | null {
  const yardLine = lineNamed(view, BALL_LINES.punt);
  const returner = tracks.find(({ id }) => id === view.carrier);
  if (yardLine === undefined || returner === undefined) return null;
  const { outline, pose: from } = returner;
  const others = tracks.filter((track) => track !== returner);
  // He faces the kickers, so his body lies beyond the line as they see it.
  const { x } = downfield(view.ball.attacking);
  const xMm = yardLineXMm(field, yardLine) + (x * outline.lengthMm) / 2;
  const pose = outward(Math.floor(field.widthMm / 3 / SIDESTEP_MM))
    .map((steps) => ({ xMm, yMm: steps * SIDESTEP_MM, headingDeg: x > 0 ? 180 : 0 }))
    .find((each) => isClear({ outline, pose: each }, others));
  return pose === undefined ? null : { kind: "place", from: { xMm: from.xMm, yMm: from.yMm }, pose };
}
