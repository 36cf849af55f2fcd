import { distanceOutsideMm, gapBetween, type Footprint } from "../../geometry/outline.js";
import type { Point } from "../../geometry/pose.js";
import { measure, roughly, type Find, type Still } from "./find.js";

/** A tap lands somewhere on the base, or on the figure leaning over it. */
const TRIED_MM = [-8, -4, 0, 4, 8];
const TRIED_HEADINGS_DEG = Array.from({ length: 12 }, (_, step) => step * 15);
const FINALISTS = 10;
const FARTHEST_TAP_MM = 5;

/** A coach's word makes up for a good deal, but bare turf is still refused. */
const LEAST_MERIT = 0.03;
const ALLOWED_OVERLAP_MM = 2;

/** The likeliest base under a tap that leaves room for the bases already known. */
export function findNear(still: Still, tap: Point, known: readonly Footprint[]): Find | null {
  const { view, fitter } = still;
  const rim = fitter.typicalRim;
  const hasRoom = (base: Footprint): boolean =>
    distanceOutsideMm(base, tap) < FARTHEST_TAP_MM &&
    known.every((other) => gapBetween(base, other).gapMm > -ALLOWED_OVERLAP_MM);
  const finds = TRIED_MM.flatMap((dxMm) => TRIED_MM.map((dyMm) => ({ xMm: tap.xMm + dxMm, yMm: tap.yMm + dyMm })))
    .flatMap((point) => TRIED_HEADINGS_DEG.map((headingDeg) => ({ ...point, headingDeg })))
    .map((start) => {
      const shell = fitter.shell(view, start, rim);
      const { pose, support } = fitter.pose(view, roughly(start), rim, shell.color, 2.5);
      return { pose, outline: fitter.typical, merit: support * shell.evenness };
    })
    .filter(hasRoom)
    .sort((a, b) => b.merit - a.merit)
    .slice(0, FINALISTS)
    .flatMap(({ pose }) => [pose, { ...pose, headingDeg: pose.headingDeg - 180 }])
    .map((pose) => measure(still, roughly(pose)))
    .filter((find) => find.merit > LEAST_MERIT && hasRoom(find));
  return finds.sort((a, b) => b.merit - a.merit).at(0) ?? null;
}
