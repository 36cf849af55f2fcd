import type { Uncertainty } from "../../geometry/track.js";
import type { Placement } from "../fitting/placement.js";
import type { PoseFit } from "../fitting/pose-fit.js";

/** Errors that a fit cannot see in its own edges: a share of a pixel, and a share of the wall that shows. */
const PIXEL_SHARE = 0.08;
const WALL_SHARE = 0.03;

export const widened = (a: Uncertainty, b: Uncertainty): Uncertainty => ({
  alongMm: Math.hypot(a.alongMm, b.alongMm),
  acrossMm: Math.hypot(a.acrossMm, b.acrossMm),
  headingDeg: Math.hypot(a.headingDeg, b.headingDeg),
});

/** The uncertainty to state for a fit, counting that of the outline too, since a gap depends on both. */
export function uncertaintyOf(fit: PoseFit, at: Placement, outlineSigmaMm: number): Uncertainty {
  const unseenMm = (lean: number): number =>
    Math.hypot(PIXEL_SHARE * at.mmPerPx, WALL_SHARE * lean * at.deckMm, outlineSigmaMm);
  return widened(fit.uncertainty, {
    alongMm: unseenMm(at.leanAlong),
    acrossMm: unseenMm(at.leanAcross),
    headingDeg: 0,
  });
}
