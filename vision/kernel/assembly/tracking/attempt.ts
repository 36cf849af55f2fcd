/** Measures a tracked base from `estimate`, which must be within a millimeter or so. */
import { wrapDegrees } from "../../../../geometry/angles";
import { LIGHT_BETWEEN_FRAMES } from "../../portable";
import { scoresConclusive } from "../../portable-tracking";
import { readEdges } from "../edge-reading";
import { estimate } from "../estimate";
import { fitOutline } from "../outline-fit";
import { placed, result } from "../placed-base";
import { place } from "../placing";
import { fusePlate } from "../plate";
import { alignTemplate, compareAligned } from "../template";
import { DRIFT_ACROSS_MM, DRIFT_ALONG_MM, DRIFT_DEG, SPARSE_STEP } from "../thresholds";
import { Body, bodyAt, releaseTemplate, useRim, useTemplate } from "./body";
import { estimatedPose, poseAt, StoredPose } from "./poses";

/** A measurement of one base. vision/tracking/attempt.ts reads the first six fields. */
class Attempt {
  xMm: f64 = 0;
  yMm: f64 = 0;
  headingDeg: f64 = 0;
  similarity: f64 = 0;
  support: f64 = 0;
  relativeSupport: f64 = 0;
  /** Whether its edges were read. Otherwise its support and uncertainty are those of the last fit. */
  isFitted: f64 = 0;
  alongSigmaMm: f64 = 0;
  acrossSigmaMm: f64 = 0;
  headingSigmaDeg: f64 = 0;
  /** How many times brighter than its template the base is. */
  gain: f64 = 0;
  mmPerPx: f64 = 0;
  leanAlong: f64 = 0;
  leanAcross: f64 = 0;

  get isConclusive(): bool {
    return scoresConclusive(this.similarity, this.relativeSupport);
  }

  get pose(): StoredPose {
    return poseAt(changetype<usize>(this));
  }
}

export const attempt = new Attempt();

/** Where the template alone put the base in the last fit. */
export const aligned = new StoredPose();

function widened(sigma: f64, by: f64): f64 {
  return sqrt(sigma * sigma + by * by);
}

/** Compares the template at the final pose, by every `step`th group of its points. */
function conclude(body: Body, step: i32, support: f64): void {
  attempt.similarity = compareAligned(f32(LIGHT_BETWEEN_FRAMES), step);
  attempt.gain = result[0];
  attempt.pose.copy(estimatedPose());
  attempt.headingDeg = wrapDegrees(attempt.headingDeg);
  attempt.support = support;
  attempt.relativeSupport = support / body.usualSupport;
  attempt.mmPerPx = placed.mmPerPx;
  attempt.leanAlong = placed.leanAlong;
  attempt.leanAcross = placed.leanAcross;
  releaseTemplate();
}

/** Carries a base's last fit forward by its template alone, for a quarter of the cost of a fit. */
export function matchBody(slot: i32): void {
  const body = bodyAt(slot);
  useTemplate(slot);
  estimate.xMm -= body.offsetXMm;
  estimate.yMm -= body.offsetYMm;
  estimate.headingDeg -= body.offsetDeg;
  alignTemplate(1);
  estimate.xMm += body.offsetXMm;
  estimate.yMm += body.offsetYMm;
  estimate.headingDeg += body.offsetDeg;
  conclude(body, SPARSE_STEP, body.lastFitSupport);
  attempt.isFitted = 0;
  attempt.alongSigmaMm = body.lastFitAlongMm;
  attempt.acrossSigmaMm = body.lastFitAcrossMm;
  attempt.headingSigmaDeg = body.lastFitHeadingDeg;
}

/** Fits a base by its template, by every `stride`th point of its rim, and by its plate. */
export function fitBody(slot: i32, firstPoint: i32, stride: i32): void {
  const body = bodyAt(slot);
  useTemplate(slot);
  useRim(slot);
  alignTemplate(0);
  aligned.copy(estimatedPose());
  estimate.setSigmas(
    widened(estimate.alongSigmaMm, DRIFT_ALONG_MM),
    widened(estimate.acrossSigmaMm, DRIFT_ACROSS_MM),
    widened(estimate.headingSigmaDeg, DRIFT_DEG),
  );
  place();
  readEdges(f32(body.shellLuma), f32(body.shellCb), f32(body.shellCr), 1, firstPoint, stride);
  const support = fitOutline(3);
  fusePlate(f32(body.lengthMm), f32(body.widthMm), f32(body.shellLuma));
  conclude(body, stride > 1 ? SPARSE_STEP : 1, support);
  attempt.isFitted = 1;
  attempt.alongSigmaMm = estimate.alongSigmaMm;
  attempt.acrossSigmaMm = estimate.acrossSigmaMm;
  attempt.headingSigmaDeg = estimate.headingSigmaDeg;
}
