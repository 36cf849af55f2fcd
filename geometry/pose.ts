import { toDegrees, toRadians, wrapDegrees } from "./angles.js";

export { toDegrees, toRadians, wrapDegrees };

/** A place on the board, from the middle of the field: x toward the right goal, y toward the far sideline. */
export interface Point {
  readonly xMm: number;
  readonly yMm: number;
}

/** Where a base's center is and which way its nose points, counter-clockwise from +x. */
export interface Pose extends Point {
  readonly headingDeg: number;
}

/** A unit vector on the board. */
export interface Direction {
  readonly x: number;
  readonly y: number;
}

export const distanceMm = (a: Point, b: Point): number =>
  Math.sqrt((a.xMm - b.xMm) * (a.xMm - b.xMm) + (a.yMm - b.yMm) * (a.yMm - b.yMm));

export const opposite = (direction: Direction): Direction => ({ x: -direction.x, y: -direction.y });

/** The place on the board of a point given in a base's own axes: toward its nose, and to its left. */
export function onBoard(pose: Pose, alongMm: number, acrossMm: number): Point {
  const cos = Math.cos(toRadians(pose.headingDeg));
  const sin = Math.sin(toRadians(pose.headingDeg));
  return { xMm: pose.xMm + alongMm * cos - acrossMm * sin, yMm: pose.yMm + alongMm * sin + acrossMm * cos };
}

/** The way that a base's nose points. */
export const headingOf = ({ headingDeg }: Pose): Direction => ({
  x: Math.cos(toRadians(headingDeg)),
  y: Math.sin(toRadians(headingDeg)),
});
