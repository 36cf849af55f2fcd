/**
 * Tells a frozen picture from a still board. A motor takes a few frames to run down, so if all bases stop dead from
 * full speed, the picture has frozen. Comparing pixels does not work, since a frozen picture may be compressed afresh
 * for each frame.
 */
import { LIGHT_BETWEEN_FRAMES } from "../../portable";
import { LEAST_STEP_MM } from "../../portable-tracking";
import { alignTemplate, compareTemplate } from "../template";
import { bodyAt, releaseTemplate, useTemplate } from "./body";
import { estimatedPose } from "./poses";
import {
  FROZEN_SHARE,
  LEAST_RUNNERS,
  MOST_RUNNERS,
  RESUMED_SHARE,
  STAYED_SIMILARITY,
  STEADY_STEP_SHARE,
} from "./thresholds";

let notedSeconds: f64 = -Infinity;
let frameSeconds: f64 = 0;
let wasFrozen = false;

/** Records the bases' poses and speeds in a frame that is not frozen. */
export function noteSteps(count: i32, seconds: f64): void {
  frameSeconds = seconds - notedSeconds;
  notedSeconds = seconds;
  for (let slot = 0; slot < count; slot++) {
    const body = bodyAt(slot);
    body.earlierStepMmPerS = body.hasStep == 1 ? body.stepMmPerS : Infinity;
    body.stepMmPerS = body.hasStep == 1 ? body.stepPose.distanceMm(body.pose) / frameSeconds : 0;
    body.hasStep = body.isWellFitted;
    body.stepPose.copy(body.pose);
  }
}

export function forgetSteps(count: i32): void {
  wasFrozen = false;
  for (let slot = 0; slot < count; slot++) bodyAt(slot).hasStep = 0;
}

/** Marks those of the fastest bases that were not slowing down. */
function chooseRunners(count: i32): void {
  for (let slot = 0; slot < count; slot++) {
    const body = bodyAt(slot);
    let faster = 0;
    for (let other = 0; other < count; other++)
      if (bodyAt(other).hasStep == 1 && bodyAt(other).stepMmPerS > body.stepMmPerS) faster++;
    const isFast = body.hasStep == 1 && faster < MOST_RUNNERS && body.stepMmPerS * frameSeconds > LEAST_STEP_MM;
    body.isRunner = f64(isFast && body.stepMmPerS > STEADY_STEP_SHARE * body.earlierStepMmPerS);
  }
}

/** How far a base has gone from its last place, as a share of its last step. */
function progressOf(slot: i32): f64 {
  const body = bodyAt(slot);
  useTemplate(slot);
  estimatedPose().copy(body.stepPose);
  const hasStayed = compareTemplate(f32(LIGHT_BETWEEN_FRAMES)) >= STAYED_SIMILARITY;
  if (hasStayed) alignTemplate(0);
  releaseTemplate();
  return hasStayed ? min(1, body.stepPose.distanceMm(estimatedPose()) / (body.stepMmPerS * frameSeconds)) : 1;
}

/** Whether this frame repeats the last fresh one. */
export function isFrozen(count: i32): bool {
  if (!wasFrozen) chooseRunners(count);
  let runners: f64 = 0;
  for (let slot = 0; slot < count; slot++) runners += bodyAt(slot).isRunner;
  const leastRunners = wasFrozen ? 1 : LEAST_RUNNERS;
  let allowed = runners >= leastRunners ? runners * (wasFrozen ? RESUMED_SHARE : FROZEN_SHARE) : -1;
  for (let slot = 0; slot < count && allowed >= 0; slot++) if (bodyAt(slot).isRunner == 1) allowed -= progressOf(slot);
  wasFrozen = allowed >= 0;
  return wasFrozen;
}
