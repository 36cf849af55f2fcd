import type { Footprint } from "../../geometry/outline.js";
import { onBoard, type Point } from "../../geometry/pose.js";
import type { SearchFrame } from "../finding/search-frame.js";
import { writeFootprint } from "../kernel/footprint.js";
import type { Kernel } from "../kernel/kernel.js";
import { FIGURE_OVERHANG_MM, FOOTPRINT_FIELDS, MAX_POINTS } from "../kernel/portable.js";
import type { TrackedBase } from "./base.js";

function useFootprints({ footprints }: Kernel, bases: readonly Footprint[]): number {
  for (let i = 0; i < bases.length; i++) writeFootprint(bases[i], footprints, FOOTPRINT_FIELDS * i);
  return bases.length;
}

/** Points in the form that the kernel reads: each one's x, y and height. */
export type PackedPoints = Float32Array;

export function packPoints(points: readonly Point[], heightMm: number): PackedPoints {
  const packed = new Float32Array(3 * points.length);
  for (let i = 0; i < points.length; i++) {
    packed[3 * i] = points[i].xMm;
    packed[3 * i + 1] = points[i].yMm;
    packed[3 * i + 2] = heightMm;
  }
  return packed;
}

export const isSeen = ({ state }: TrackedBase): boolean => state === "seen";

/** Gives the kernel the footprints of the bases in sight, and returns how many there are. */
const useSeen = (kernel: Kernel, bases: readonly TrackedBase[]): number =>
  bases === kernel.tracked ? kernel.run.useSeenFootprints(bases.length) : useFootprints(kernel, bases.filter(isSeen));

/** Whether a point on the plane of the decks shows one of `bases`, or a figure that reaches `overhangMm` past one. */
export function showsBase(
  { view, fitter: { kernel } }: SearchFrame,
  bases: readonly Footprint[],
  { xMm, yMm }: Point,
  overhangMm = FIGURE_OVERHANG_MM,
): boolean {
  kernel.see(view);
  return kernel.run.showsBase(useFootprints(kernel, bases), xMm, yMm, kernel.deckMm, overhangMm) === 1;
}

/** Whether a point on the plane of the decks shows one of the bases in sight, or its figure. */
export function showsSeenBase(
  { view, fitter: { kernel } }: SearchFrame,
  bases: readonly TrackedBase[],
  { xMm, yMm }: Point,
): boolean {
  kernel.see(view);
  return kernel.run.showsBase(useSeen(kernel, bases), xMm, yMm, kernel.deckMm, FIGURE_OVERHANG_MM) === 1;
}

function findUnexplained(
  { view, foreground, fitter: { kernel } }: SearchFrame,
  footprintCount: number,
  points: readonly Point[] | PackedPoints,
  overhangMm: number,
): Point[] {
  const packed = points instanceof Float32Array ? points : packPoints(points, kernel.deckMm);
  const unexplained: Point[] = [];
  foreground.light(view);
  for (let first = 0; first < packed.length; first += 3 * MAX_POINTS) {
    const some = packed.subarray(first, first + 3 * MAX_POINTS);
    kernel.points.set(some);
    const count = kernel.run.findUnexplained(some.length / 3, footprintCount, overhangMm);
    for (let i = 0; i < count; i++)
      unexplained.push({ xMm: some[3 * kernel.unexplained[i]], yMm: some[3 * kernel.unexplained[i] + 1] });
  }
  return unexplained;
}

/** The points, on the plane of the decks, at which something shows that is neither the board nor one of `bases`. */
export const unexplainedBy = (
  search: SearchFrame,
  bases: readonly Footprint[],
  points: readonly Point[],
  overhangMm: number,
): Point[] => findUnexplained(search, useFootprints(search.fitter.kernel, bases), points, overhangMm);

/** The points at which something shows that is neither the board nor one of the bases in sight. */
export const unexplainedAmong = (
  search: SearchFrame,
  bases: readonly TrackedBase[],
  points: readonly Point[] | PackedPoints,
): Point[] => findUnexplained(search, useSeen(search.fitter.kernel, bases), points, FIGURE_OVERHANG_MM);

/** The points of a square lattice that lie between two distances from a center. */
export function pointsAround(center: Point, leastMm: number, mostMm: number, spacingMm: number): Point[] {
  const points: Point[] = [];
  for (let dyMm = -mostMm; dyMm <= mostMm; dyMm += spacingMm) {
    for (let dxMm = -mostMm; dxMm <= mostMm; dxMm += spacingMm) {
      const awayMm = Math.hypot(dxMm, dyMm);
      if (awayMm >= leastMm && awayMm <= mostMm) points.push({ xMm: center.xMm + dxMm, yMm: center.yMm + dyMm });
    }
  }
  return points;
}

/** Points about `spacingMm` apart, on an ellipse that lies `outsideMm` beyond a base's ends and sides. */
export function ringAround({ pose, outline }: Footprint, outsideMm: number, spacingMm: number): Point[] {
  const [alongMm, acrossMm] = [outline.lengthMm / 2 + outsideMm, outline.widthMm / 2 + outsideMm];
  const count = Math.ceil((Math.PI * (alongMm + acrossMm)) / spacingMm);
  return Array.from({ length: count }, (_, step) => {
    const radians = (2 * Math.PI * step) / count;
    return onBoard(pose, alongMm * Math.cos(radians), acrossMm * Math.sin(radians));
  });
}
