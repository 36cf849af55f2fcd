import { wrapDegrees, type Pose } from "../../geometry/pose.js";
import type { Foreground } from "../board/foreground.js";
import type { View } from "../board/registration.js";
import { presence } from "../fitting/figure.js";
import type { Fitter } from "../fitting/fitter.js";
import type { Estimate } from "../fitting/pose-fit.js";
import { rimOf } from "../fitting/rim.js";
import { MAKES_DIFFER, SIZES, type ShapeFit } from "../fitting/shape-fit.js";
import type { Shell } from "../fitting/shell.js";

/** A base found in a still frame. */
export interface Find extends ShapeFit {
  readonly shell: Shell;
  readonly presence: number;
  /** From 0 to about 1: how much it looks like a base with a figure on it. */
  readonly merit: number;
}

/** One frame, and the means to measure bases in it. */
export interface Still {
  readonly view: View;
  readonly foreground: Foreground;
  readonly fitter: Fitter;
}

export const roughly = (pose: Pose): Estimate => ({ pose, uncertainty: { alongMm: 2, acrossMm: 2, headingDeg: 6 } });

export const endForEnd = (pose: Pose): Pose => ({ ...pose, headingDeg: wrapDegrees(pose.headingDeg + 180) });

/** Measures the base, if there is one, near a first estimate. Its merit rests on its outline alone. */
export function measure({ view, foreground, fitter }: Still, prior: Estimate): Find {
  const { typical, typicalRim } = fitter;
  const first = fitter.shape(view, prior, typicalRim, fitter.shell(view, prior.pose, typicalRim).color);
  const rim = rimOf(first.outline);
  const shell = fitter.shell(view, first.pose, rim);
  const fit = fitter.shape(view, { ...prior, pose: first.pose }, rim, shell.color);
  const oddness = SIZES.reduce((sum, size) => sum + ((fit.outline[size] - typical[size]) / MAKES_DIFFER[size]) ** 2, 0);
  const present = presence(view, foreground, fitter.place(view, fit.pose), rim);
  return { ...fit, shell, presence: present, merit: (fit.support * shell.evenness * present) / (1 + 0.03 * oddness) };
}
