import { distanceMm } from "../../../geometry/pose.js";
import type { Scene, Track } from "../../../geometry/track.js";
import { standingOpponents } from "../../core/judging/detectors.js";
import { blindnessTo, outOfSight } from "../../core/judging/out-of-sight.js";
import { standingCarrier, type Detector } from "./detector.js";

/** A hidden opponent last placed within this many base lengths of the carrier might have reached him. */
const WITHIN_REACH_LENGTHS = 1.5;

function blindnessToTacklers(carrier: Track, scene: Scene): string | null {
  const near = (track: Track): boolean =>
    distanceMm(track.pose, carrier.pose) < WITHIN_REACH_LENGTHS * carrier.outline.lengthMm;
  return standingOpponents(scene, carrier).some((track) => track.state === "hidden" && near(track))
    ? "A defender near the carrier was hidden from the camera for a while."
    : null;
}

/** house.contact: the camera could not watch the carrier for a spell. Make one of these for each run. */
export function unseen(): Detector {
  const watch = outOfSight(
    "tackle.contact",
    (carrier, scene) => blindnessTo(carrier, scene) ?? blindnessToTacklers(carrier, scene),
  );
  return (situation, scene) => standingCarrier(situation, scene).flatMap((carrier) => watch(carrier, scene));
}
