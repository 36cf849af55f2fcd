import type { PaintColor } from "../../geometry/look.js";
import { distanceOutsideMm, type Footprint } from "../../geometry/outline.js";
import { distanceMm, type Point, type Pose } from "../../geometry/pose.js";
import { sameShell } from "../fitting/shell.js";
import { pointsAround } from "../tracking/surroundings.js";
import { overlaps } from "./suppression.js";
import type { AppearancePrior } from "./appearance-prior.js";
import { findByTemplate } from "./clusters.js";
import { turnedAround, measureBaseNear, roughly, type BaseDetection } from "./detection.js";
import { standsAt } from "./presence.js";
import type { SearchFrame } from "./search-frame.js";
import { CROWDED_DETECTION_SHARE, SHORTLISTED, MIN_EVENNESS, TRY_SPACING_MM } from "./thresholds.js";

const HEADINGS_DEG = Array.from({ length: 12 }, (_, step) => step * 15);

interface Try {
  readonly pose: Pose;
  readonly shell: PaintColor;
  readonly confidence: number;
}

/**
 * Fits the outline for the commonest color at its rim, and for each cluster's, since figures may cover most of a shell.
 */
function tryPose({ view, fitter }: SearchFrame, prior: AppearancePrior, start: Pose): Try[] {
  const rim = fitter.typicalRim;
  const commonest = fitter.shell(view, start, rim);
  const known = prior.clusters.filter(({ shell }) => !sameShell(shell, commonest.color));
  const isUnusualColor = known.length === prior.clusters.length;
  return [commonest, ...(isUnusualColor ? known.map(({ shell }) => fitter.shell(view, start, rim, shell)) : [])]
    .filter(({ evenness }) => evenness > MIN_EVENNESS)
    .map(({ color, evenness }) => {
      const { pose, support } = fitter.pose(view, roughly(start), rim, color, 2);
      return { pose, shell: color, confidence: support * evenness * prior.typicality(color) };
    });
}

/**
 * Raises the confidence of a detection that neighbors occlude, since little of its outline or appearance can be seen.
 */
function adjustedForOcclusion(
  { view, fitter }: SearchFrame,
  prior: AppearancePrior,
  detection: BaseDetection,
  outlineConfidence: number,
): BaseDetection {
  const covered = fitter.coveredShare(view, detection.pose);
  if (covered < CROWDED_DETECTION_SHARE || prior.typicality(detection.shell.color) < 1) return detection;
  return {
    ...detection,
    confidence: Math.max(detection.confidence, outlineConfidence / (1 - Math.min(covered, 0.65))),
  };
}

/** Searches one spot thoroughly for bases that do not overlap the `known` ones. The best detection comes first. */
export function findAround(
  search: SearchFrame,
  prior: AppearancePrior,
  center: Point,
  reachMm: number,
  known: readonly Footprint[],
): BaseDetection[] {
  const { typical } = search.fitter;
  const near = known.filter(({ pose }) => distanceMm(pose, center) < reachMm + 2 * typical.lengthMm);
  const vacant = (point: Point): boolean =>
    near.every((other) => distanceOutsideMm(other, point) > typical.widthMm / 2 - 3);
  const tries = pointsAround(center, 0, reachMm, TRY_SPACING_MM)
    .filter((point) => vacant(point) && standsAt(search, { ...point, headingDeg: 0 }) > 0)
    .flatMap(({ xMm, yMm }) => HEADINGS_DEG.flatMap((headingDeg) => tryPose(search, prior, { xMm, yMm, headingDeg })))
    .sort((a, b) => b.confidence - a.confidence);
  const shortlist: Try[] = [];
  for (const tried of tries) {
    if (shortlist.length === SHORTLISTED) break;
    if (shortlist.some(({ pose }) => distanceMm(pose, tried.pose) < 1)) continue;
    if (!near.some((other) => overlaps(other, { outline: typical, pose: tried.pose }))) shortlist.push(tried);
  }
  return [
    ...shortlist.flatMap(({ pose, shell }) =>
      [pose, turnedAround(pose)].map((start) => measureBaseNear(search, roughly(start), shell)),
    ),
    ...prior.clusters.flatMap((cluster) => findByTemplate(search, cluster, [center], vacant)),
  ]
    .filter((detection) => !near.some((other) => overlaps(other, detection)))
    .map((detection) => adjustedForOcclusion(search, prior, prior.rescored(detection), detection.confidence))
    .sort((a, b) => b.confidence - a.confidence);
}
