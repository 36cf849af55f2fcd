import type { SceneDoubt } from "../../geometry/track.js";
import type { View } from "./registration.js";

/** With under this share of the light that it was calibrated in, a camera's noise and colors are no longer those measured. */
const LEAST_GAIN = 0.45;

/** Past this, a shell's edge runs into its wall and its plate. */
const MOST_BLUR_MM = 1.6;

/** Why nothing can be measured in a frame, or null. */
export function faultOf({ registered, gain, blurMm }: View): SceneDoubt | null {
  if (!registered) return "unregistered";
  if (blurMm > MOST_BLUR_MM) return "blurred";
  return gain < LEAST_GAIN ? "dark" : null;
}
