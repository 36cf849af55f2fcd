import { REVERSING_MM, SIDEWAYS_MM } from "../../portable-tracking";
import { Body } from "./body";
import { move } from "./poses";
import { ALONG_WEIGHT, JITTER_MM, LEAST_OBLONG_MM } from "./thresholds";

/**
 * Prongs drive a base nose first. One that runs backward on its own was detected reversed, and one that runs sideways
 * was detected a quarter turn off. The periodic refit acts on what is counted here.
 */
export function noteFreeRun(body: Body): void {
  if (body.wasWellFitted + body.isWellFitted < 2 || body.isJostled == 1) return;
  move.measure(body.formerPose, body.pose);
  body.forwardMm += move.alongMm;
  // A base cannot turn round while it is being followed, so a run forward outweighs as long a run backward.
  if (move.alongMm > 0 || body.forwardMm < 0) body.backwardMm = max<f64>(-REVERSING_MM, body.backwardMm - move.alongMm);
  if (body.lengthMm - body.widthMm < LEAST_OBLONG_MM) return;
  const stepMm = abs(move.acrossMm) < JITTER_MM ? 0 : abs(move.acrossMm);
  body.sidewaysMm = min<f64>(2 * SIDEWAYS_MM, max(0, body.sidewaysMm + stepMm - ALONG_WEIGHT * abs(move.alongMm)));
  if (body.sidewaysMm > SIDEWAYS_MM) body.isAmbiguous = 1;
}
