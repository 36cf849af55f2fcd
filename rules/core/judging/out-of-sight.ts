import type { CaptureSeconds } from "../../../geometry/time.js";
import type { Scene, Track } from "../../../geometry/track.js";
import { SCENE_DOUBTS, TRACK_DOUBTS } from "./doubts.js";
import type { Reading } from "./reading.js";

/** Longer than vision takes to recognize a fall, which also begins with a base going missing. */
const NOTICED_AFTER_SECONDS = 0.4;

/** Why the camera cannot watch the carrier in this frame, or null if it can. */
export function blindnessTo(carrier: Track, scene: Scene): string | null {
  if (scene.doubt !== null) return SCENE_DOUBTS[scene.doubt];
  if (carrier.state === "hidden") return "The carrier was hidden from the camera for a while.";
  if (carrier.doubt !== undefined) return TRACK_DOUBTS[carrier.doubt];
  return carrier.wellFitted ? null : "The camera could not make out the carrier's outline for a while.";
}

/**
 * A spell in which the carrier could not be watched may hide a breach of `rule`, so it is reviewed like an unclear call.
 * It is never clear, so it stops nothing. Make one of these for each run.
 */
export function outOfSight(rule: string, blindness = blindnessTo): (carrier: Track, scene: Scene) => Reading[] {
  let since: CaptureSeconds | null = null;
  return (carrier, scene) => {
    const doubt = blindness(carrier, scene);
    since = doubt === null ? null : (since ?? scene.seconds);
    if (doubt === null || since === null || scene.seconds - since < NOTICED_AFTER_SECONDS) return [];
    const at = { xMm: carrier.pose.xMm, yMm: carrier.pose.yMm };
    return [{ kind: "unseen", rule, stopsBoard: true, tracks: [carrier], at, measure: null, since, doubt }];
  };
}
