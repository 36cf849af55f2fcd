/** Takes all the bases through one frame. Only those that cannot be followed from their predicted poses are left to the caller. */
import { MAX_BASES } from "../../portable";
import { scoresMatch } from "../../portable-tracking";
import { enforceConstraints } from "../collisions";
import { estimate } from "../estimate";
import { acceptAttempt } from "./accepting";
import { aligned, attempt, fitBody, matchBody } from "./attempt";
import { Body, bodyAt } from "./body";
import { noteFreeRun } from "./free-runs";
import { coastBody, predict } from "./motion";
import { estimatedPose, StoredPose } from "./poses";
import { MOST_MM_UNFITTED, MOST_SECONDS_UNFITTED, MOST_SIMILARITY_LOST } from "./thresholds";

/** The slots of the bases that `followBodies` could not follow. */
export const unfollowed = new StaticArray<i32>(MAX_BASES);

const predicted = new StoredPose();

/** Fits a base from `start`, and keeps the fit for its template to carry forward. */
function fitAndKeep(slot: i32, start: StoredPose, seconds: f64): void {
  const body = bodyAt(slot);
  estimatedPose().copy(start);
  // Neighboring edges have similar errors, so fits can alternate between the even and odd rim points with little loss.
  fitBody(slot, i32(body.fits++) & 1, 2);
  body.offsetXMm = estimate.xMm - aligned.xMm;
  body.offsetYMm = estimate.yMm - aligned.yMm;
  body.offsetDeg = estimate.headingDeg - aligned.headingDeg;
  body.hasLastFit = f64(attempt.isConclusive);
  body.fittedSeconds = seconds;
  body.lastFitXMm = attempt.xMm;
  body.lastFitYMm = attempt.yMm;
  body.lastFitSimilarity = attempt.similarity;
  body.lastFitSupport = attempt.support;
  body.lastFitAlongMm = attempt.alongSigmaMm;
  body.lastFitAcrossMm = attempt.acrossSigmaMm;
  body.lastFitHeadingDeg = attempt.headingSigmaDeg;
}

function mayGoUnfitted(body: Body, seconds: f64): bool {
  return (
    body.hasLastFit == 1 &&
    body.isWellFitted == 1 &&
    body.isClosing + body.isAmbiguous == 0 &&
    seconds - body.fittedSeconds < MOST_SECONDS_UNFITTED &&
    predicted.distanceMm(body.lastFitPose) < MOST_MM_UNFITTED
  );
}

/** Measures a base at its predicted pose, by its template alone if that is enough. */
function measure(slot: i32, seconds: f64): void {
  const body = bodyAt(slot);
  predict(body, seconds, predicted);
  if (mayGoUnfitted(body, seconds)) {
    estimatedPose().copy(predicted);
    matchBody(slot);
    if (attempt.isConclusive && attempt.similarity > body.lastFitSimilarity - MOST_SIMILARITY_LOST) return;
  }
  fitAndKeep(slot, predicted, seconds);
}

/** Follows the bases that are in sight, and coasts the others. Returns the number of either kind that are `unfollowed`. */
export function followBodies(count: i32, seconds: f64): i32 {
  let left = 0;
  for (let slot = 0; slot < count; slot++) {
    const body = bodyAt(slot);
    body.formerPose.copy(body.pose);
    body.wasWellFitted = body.isWellFitted;
    if (body.isSeen == 1) measure(slot, seconds);
    else coastBody(slot, seconds);
    if (body.isSeen == 1 && attempt.isConclusive) acceptAttempt(slot, seconds, false);
    else unfollowed[left++] = slot;
  }
  return left;
}

/** Applies the collision constraints to the followed bases, and returns the number of `pairReports`. */
export function settleBodies(count: i32, seconds: f64, areSame: bool): i32 {
  let pairCount = enforceConstraints(count, seconds, areSame);
  // No contact may rest on a template alone, so a base that turns out to be closing on another is fitted after all.
  for (; pairCount < 0; pairCount = enforceConstraints(count, seconds, true)) {
    for (let slot = 0; slot < count; slot++) {
      const body = bodyAt(slot);
      if (body.isClosing == 0 || !body.isUnfitted) continue;
      fitAndKeep(slot, body.pose, body.seconds);
      if (scoresMatch(attempt.similarity, attempt.relativeSupport)) acceptAttempt(slot, body.seconds, false);
      else body.isWellFitted = 0;
    }
  }
  for (let slot = 0; slot < count; slot++) noteFreeRun(bodyAt(slot));
  return pairCount;
}
