import type { PaintColor } from "../../geometry/look.js";
import type { Outline } from "../../geometry/outline.js";
import { wrapDegrees, type Pose } from "../../geometry/pose.js";
import { moved, type Estimate } from "../fitting/pose-fit.js";
import { rimOf } from "../fitting/rim.js";
import { MAKES_DIFFER, SIZES, type ShapeFit } from "../fitting/shape-fit.js";
import type { Shell } from "../fitting/shell.js";
import type { TeamGuess } from "../teams/teams.js";
import { presence, type Presence } from "./presence.js";
import type { SearchFrame } from "./search-frame.js";

/** A base that was detected in one frame, without the help of earlier frames. */
export interface BaseDetection extends ShapeFit, Presence {
  readonly shell: Shell;
  readonly plateMm: number | null;
  /** The confidence, from 0 to about 1, that this is a base with a figure on it. */
  readonly confidence: number;
}

/** A base with its figure's team. */
export interface FoundPlayer extends BaseDetection {
  readonly team: TeamGuess;
}

export const roughly = (pose: Pose): Estimate => ({ pose, uncertainty: { alongMm: 2, acrossMm: 2, headingDeg: 6 } });

export const turnedAround = (pose: Pose): Pose => ({ ...pose, headingDeg: wrapDegrees(pose.headingDeg + 180) });

/** Poses that a fit is easily mistaken for: slid along the base, or a quarter turn out and sharing one side. */
export function confusablePoses(pose: Pose, { lengthMm, widthMm }: Outline): Pose[] {
  const excessMm = (lengthMm - widthMm) / 2;
  const slid = [-2.5, 2.5, -6, 6].map((alongMm) => moved(pose, [alongMm, 0, 0]));
  const turned = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ].map(([along, across]) => moved(pose, [along * excessMm, across * excessMm, Math.PI / 2]));
  return [...slid, ...turned];
}

/** Measures the base, if there is one, near a first estimate. Its confidence rests on its outline alone. */
export function measureBaseNear(search: SearchFrame, prior: Estimate, expected?: PaintColor): BaseDetection {
  const { view, fitter } = search;
  const { typical, typicalRim } = fitter;
  const first = fitter.shape(view, prior, typicalRim, fitter.shell(view, prior.pose, typicalRim, expected).color);
  const rim = rimOf(first.outline);
  const shell = fitter.shell(view, first.pose, rim, expected);
  const fit = fitter.shape(view, { pose: first.pose, uncertainty: prior.uncertainty }, rim, shell.color);
  const { pose, uncertainty, plateMm } = fitter.withPlate(view, fit, rim, shell.color);
  const sizePenalty = SIZES.reduce(
    (sum, size) => sum + ((fit.outline[size] - typical[size]) / MAKES_DIFFER[size]) ** 2,
    0,
  );
  const { presence: present, figure } = presence(search, fit, shell.color);
  const { outline, sigmas, support } = fit;
  return {
    pose,
    uncertainty,
    outline,
    sigmas,
    support,
    plateMm,
    shell,
    presence: present,
    figure,
    confidence: (fit.support * shell.evenness * present) / (1 + 0.03 * sizePenalty),
  };
}
