import type { Pose } from "../../geometry/pose.js";
import { scoresConclusive, scoresGood, scoresMatch, scoresUncovered } from "../kernel/portable-tracking.js";

/** A fit of one base, judged by its template as well as its edges. */
export interface Attempt {
  readonly pose: Pose;
  readonly similarity: number;
  /** The share of the rim along which an edge supports the pose, and that as a share of this base's usual. */
  readonly support: number;
  readonly relativeSupport: number;
  /** All that the kernel measured, which it needs back if the fit is accepted. */
  readonly fields: Float64Array;
}

export function attemptFrom(measured: Float64Array): Attempt {
  const fields = measured.slice();
  const pose = { xMm: fields[0], yMm: fields[1], headingDeg: fields[2] };
  return { pose, similarity: fields[3], support: fields[4], relativeSupport: fields[5], fields };
}

export const scoreOf = ({ similarity, relativeSupport }: Attempt): number =>
  similarity + 0.4 * Math.min(1.2, relativeSupport);

export const isConclusive = (fit: Attempt): boolean => scoresConclusive(fit.similarity, fit.relativeSupport);
export const isGood = (fit: Attempt): boolean => scoresGood(fit.similarity, fit.relativeSupport, fit.support);
export const isMatch = (fit: Attempt): boolean => scoresMatch(fit.similarity, fit.relativeSupport);
export const isUncovered = (fit: Attempt): boolean => scoresUncovered(fit.similarity, fit.relativeSupport);

/** Whether a fit is enough to keep tracking a base that neighbors are known to occlude. */
export const isWeakMatch = ({ similarity, relativeSupport }: Attempt): boolean =>
  similarity + 0.5 * relativeSupport > 0.55;
