/** The shapes of the tracked bases, as the collision constraints need them. */
import { wrapDegrees } from "../../../geometry/angles";
import { rimVariance, Shape, ShapeGap } from "../../../geometry/shape";
import { MAX_BASES } from "../portable";
import { RADIANS_PER_DEGREE } from "./estimate";
import { Body, bodyAt } from "./tracking/body";

export const shapes = new StaticArray<Shape>(MAX_BASES);
for (let i = 0; i < MAX_BASES; i++) shapes[i] = new Shape();

export function shapeBody(index: i32): void {
  const body = bodyAt(index);
  shapes[index].resize(body.lengthMm, body.widthMm, body.frontRadiusMm, body.rearRadiusMm);
  shapes[index].moveTo(body.xMm, body.yMm, body.headingDeg);
}

/** The parts of a gap's direction toward a base's nose and to its left. */
export function alongOf(index: i32, gap: ShapeGap): f64 {
  return gap.x * shapes[index].cos + gap.y * shapes[index].sin;
}

export function acrossOf(index: i32, gap: ShapeGap): f64 {
  return gap.y * shapes[index].cos - gap.x * shapes[index].sin;
}

function leverMm(body: Body, gap: ShapeGap): f64 {
  return (gap.atXMm - body.xMm) * gap.y - (gap.atYMm - body.yMm) * gap.x;
}

/** The variance that one base adds to a gap. */
export function varianceOf(index: i32, gap: ShapeGap): f64 {
  const body = bodyAt(index);
  const along = alongOf(index, gap);
  const across = acrossOf(index, gap);
  return rimVariance(along, across, leverMm(body, gap), body.alongSigmaMm, body.acrossSigmaMm, body.headingSigmaDeg);
}

/** Makes the likeliest change of pose that moves a base's rim along a gap, by `scale` times its variance there. */
export function nudge(index: i32, gap: ShapeGap, scale: f64): void {
  const body = bodyAt(index);
  const shape = shapes[index];
  const alongMm = scale * body.alongSigmaMm * body.alongSigmaMm * alongOf(index, gap);
  const acrossMm = scale * body.acrossSigmaMm * body.acrossSigmaMm * acrossOf(index, gap);
  const turnDeg = scale * body.headingSigmaDeg * body.headingSigmaDeg * RADIANS_PER_DEGREE * leverMm(body, gap);
  body.headingDeg = wrapDegrees(body.headingDeg + turnDeg);
  body.xMm += alongMm * shape.cos - acrossMm * shape.sin;
  body.yMm += alongMm * shape.sin + acrossMm * shape.cos;
  body.isMoved = 1;
  shapeBody(index);
}
