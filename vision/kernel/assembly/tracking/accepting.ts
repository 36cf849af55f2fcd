/** Takes a measurement for a base's pose, and lets its template learn from the frame. */
import {
  FRAMES_TO_TRUST,
  MIN_USUAL_SUPPORT,
  OWN_SHADE_SHARE,
  scoresGood,
  scoresUncovered,
} from "../../portable-tracking";
import { deriveTemplate, learnTemplate, relightTemplate } from "../template";
import { attempt } from "./attempt";
import { bodyAt, releaseTemplate, useTemplate } from "./body";
import { observeStep } from "./motion";
import { estimatedPose } from "./poses";
import {
  LEARNING_PER_SECOND,
  MIN_LEARNING_SHARE,
  NOTICED_LIGHT_CHANGE,
  RELIT_SIMILARITY,
  UNTROUBLED_SIMILARITY,
} from "./thresholds";
import { stateUncertainty } from "./uncertainty";

/** Makes a base so many times brighter, when it has gone into a shadow or come out of one. */
function relight(slot: i32, gain: f64): void {
  const body = bodyAt(slot);
  useTemplate(slot);
  relightTemplate(f32(gain));
  deriveTemplate(f32(OWN_SHADE_SHARE));
  releaseTemplate();
  body.shellLuma *= gain;
  body.shellCb *= gain;
  body.shellCr *= gain;
}

/** Accepts `attempt` as a base's pose. If the base is crowded, its template also learns whatever covers it. */
export function acceptAttempt(slot: i32, seconds: f64, isCrowded: bool): void {
  const body = bodyAt(slot);
  const similarity = attempt.similarity;
  const elapsed = seconds - body.seconds;
  if (body.isSeen == 0) body.forwardMm = body.framesSeen = 0;
  else if (elapsed > 0) observeStep(body, attempt.pose, elapsed);
  body.framesSeen++;
  body.pose.copy(attempt.pose);
  stateUncertainty(body);
  body.isSeen = 1;
  body.isFallen = 0;
  body.seconds = body.seenSeconds = seconds;
  const isWellFitted =
    scoresGood(similarity, attempt.relativeSupport, attempt.support) && body.framesSeen >= FRAMES_TO_TRUST;
  body.isWellFitted = f64(isWellFitted);
  if (isWellFitted) {
    body.goodPose.copy(body.pose);
    body.goodSeconds = seconds;
  }
  body.untroubledFrames = isWellFitted && similarity > UNTROUBLED_SIMILARITY ? body.untroubledFrames + 1 : 0;

  const mayLearn = isCrowded || scoresUncovered(similarity, attempt.relativeSupport);
  const share = mayLearn ? min(0.4, LEARNING_PER_SECOND * elapsed) : 0;
  body.pendingLearning = mayLearn ? 1 - (1 - body.pendingLearning) * (1 - share) : 0;
  body.isStale = f64(!attempt.isConclusive);
  body.usualSupport += 0.5 * share * (max<f64>(MIN_USUAL_SUPPORT, attempt.support) - body.usualSupport);
  if (similarity > RELIT_SIMILARITY && abs(attempt.gain - 1) > NOTICED_LIGHT_CHANGE) relight(slot, attempt.gain);
}

/** Updates the templates at the frame's final poses, so that they include the corrections from collision constraints. */
export function learnTemplates(count: i32): void {
  for (let slot = 0; slot < count; slot++) {
    const body = bodyAt(slot);
    // A pose that came from the template alone has nothing to teach it.
    if (body.isSeen == 0 || body.isUnfitted) continue;
    if (body.pendingLearning <= (body.isStale == 1 ? 0 : MIN_LEARNING_SHARE)) continue;
    useTemplate(slot);
    estimatedPose().copy(body.pose);
    learnTemplate(f32(body.pendingLearning));
    deriveTemplate(f32(OWN_SHADE_SHARE));
    releaseTemplate();
    body.offsetXMm *= 1 - body.pendingLearning;
    body.offsetYMm *= 1 - body.pendingLearning;
    body.offsetDeg *= 1 - body.pendingLearning;
    body.pendingLearning = 0;
  }
}
