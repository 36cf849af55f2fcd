/** Where the simulated hands lay the pass ball for a coach who is a person. */
import { inbounds, yardLineXMm, type Field } from "../geometry/field.js";
import { distanceMm, onBoard, type Point, type Pose } from "../geometry/pose.js";
import type { Track } from "../geometry/track.js";
import type { House } from "../rules/eleven-a-side/house.js";
import { stickFor } from "../rules/eleven-a-side/passing/receivers.js";
import type { Game } from "../rules/core/game.js";
import { bearingDeg, isClear } from "./coach/aiming.js";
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
 * onside.live: people give only the ball's yard line, so it lies on that line, as near the middle as it can with nobody
 * close.
 */
export function ballOnLine(yardLine: number, field: Field, tracks: readonly Track[]): Pose | null {
  const poses = outward(Math.floor(field.widthMm / 2 / SIDESTEP_MM))
    .map((steps) => ({ xMm: yardLineXMm(field, yardLine), yMm: steps * SIDESTEP_MM, headingDeg: 0 }))
    .filter((pose) => liesFree(pose, field, tracks));
  const isRoomy = (pose: Pose): boolean => tracks.every((each) => distanceMm(each.pose, pose) > each.outline.lengthMm);
  return poses.find(isRoomy) ?? poses.at(0) ?? null;
}
