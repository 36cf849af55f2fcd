import type { Scene, SceneDoubt } from "../../../geometry/track.js";
import type { Reading } from "./reading.js";

/** Solid bases cannot overlap, so an overlap this far past the uncertainty means that one of the fits is wrong. */
const IMPOSSIBLE_OVERLAP_MM = 0.6;

export const SCENE_DOUBTS: Readonly<Record<SceneDoubt, string>> = {
  finding: "The camera had not found the players since they were last moved.",
  unregistered: "The picture did not match the calibration: the camera or the light may have changed.",
  "rough-calibration": "The calibration found no yard lines, so distances are only rough.",
};

/** Why a reading cannot be trusted whatever its margin, or null if it can. */
export function distrust(reading: Reading, scene: Scene): string | null {
  if (scene.doubt !== null) return SCENE_DOUBTS[scene.doubt];
  if (reading.doubt !== undefined) return reading.doubt;
  if (reading.tracks.some((track) => track.state === "hidden")) return "A base was hidden from the camera.";
  if (reading.tracks.some((track) => !track.wellFitted)) return "The camera could not make out a base's outline.";
  const { measure, tracks } = reading;
  if (measure !== null && tracks.length > 1 && measure.marginMm + measure.uncertaintyMm < -IMPOSSIBLE_OVERLAP_MM) {
    return "The two outlines overlap, so one of them is misplaced.";
  }
  return null;
}

/** Why a reading does not make a clear call, or null if it does. */
export function doubtAbout(reading: Reading, scene: Scene): string | null {
  const { measure } = reading;
  const straddles = measure !== null && measure.marginMm + measure.uncertaintyMm > measure.limitMm;
  return distrust(reading, scene) ?? (straddles ? "It is closer to the limit than the camera can measure." : null);
}
