/** A base's velocity is kept in its own axes, since prongs carry it along an arc and not a straight line. */
import { wanderDeg, wanderMm } from "../../portable-tracking";
import { Body, bodyAt } from "./body";
import { estimatedPose, move, StoredPose } from "./poses";
import { KEEPS_COURSE_SECONDS, QUICK_SHARE, STEADY_SECONDS } from "./thresholds";

export function predict(body: Body, seconds: f64, out: StoredPose): void {
  const elapsed = seconds - body.seconds;
  move.alongMm = body.alongMmPerS * elapsed;
  move.acrossMm = body.acrossMmPerS * elapsed;
  move.radians = body.radiansPerS * elapsed;
  move.apply(body.pose, out);
}

/** Leaves in `estimate` where a base should be at this time. */
export function predictBody(slot: i32, seconds: f64): void {
  predict(bodyAt(slot), seconds, estimatedPose());
}

/** Takes note that a base has moved from its pose to another in this time. */
export function observeStep(body: Body, to: StoredPose, seconds: f64): void {
  move.measure(body.pose, to);
  const steadyShare = min(1, seconds / STEADY_SECONDS);
  body.alongMmPerS += QUICK_SHARE * (move.alongMm / seconds - body.alongMmPerS);
  body.acrossMmPerS += QUICK_SHARE * (move.acrossMm / seconds - body.acrossMmPerS);
  body.radiansPerS += QUICK_SHARE * (move.radians / seconds - body.radiansPerS);
  body.forwardMmPerS += steadyShare * (move.alongMm / seconds - body.forwardMmPerS);
  body.leftwardMmPerS += steadyShare * (move.acrossMm / seconds - body.leftwardMmPerS);
  body.steadyRadiansPerS += steadyShare * (move.radians / seconds - body.steadyRadiansPerS);
  body.topMmPerS = max(body.topMmPerS, body.forwardMmPerS);
}

/** Moves a base that cannot be seen. The last steps before it was lost are the least accurate, so it has its smoothed speed. */
export function coastBody(slot: i32, seconds: f64): void {
  const body = bodyAt(slot);
  body.hasLastFit = 0;
  if (body.isFallen == 0) {
    const kept = Math.exp((body.seconds - seconds) / KEEPS_COURSE_SECONDS);
    body.alongMmPerS = body.forwardMmPerS *= kept;
    body.acrossMmPerS = body.leftwardMmPerS *= kept;
    body.radiansPerS = body.steadyRadiansPerS *= kept;
    predict(body, seconds, body.pose);
    body.alongSigmaMm = body.acrossSigmaMm = wanderMm(seconds - body.seenSeconds);
    body.headingSigmaDeg = wanderDeg(seconds - body.seenSeconds);
    body.isSeen = body.isWellFitted = 0;
  }
  body.seconds = seconds;
}
