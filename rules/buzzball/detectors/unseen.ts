import type { CaptureSeconds } from "../../../geometry/time.js";
import type { Scene, Track } from "../../../geometry/track.js";
import { distanceMm } from "../../../geometry/pose.js";
import { standingOpponents } from "../../core/judging/detectors.js";
import { SCENE_DOUBTS, TRACK_DOUBTS } from "../../core/judging/doubts.js";
import { standingCarrier, type Detector } from "./detector.js";

/** An unseen moment may hold a tackle, so it is reviewed like an unclear one. It is never clear, so it stops nothing. */
const UNSEEN = { kind: "unseen", rule: "tackle.contact", stopsBoard: true };

/** Longer than vision takes to recognize a fall, which also begins with a base going missing. */
const NOTICED_AFTER_SECONDS = 0.4;

/** A hidden opponent last placed within this many base lengths of the carrier might have reached him. */
const WITHIN_REACH_LENGTHS = 1.5;

function blindness(carrier: Track, scene: Scene): string | null {
  if (scene.doubt !== null) return SCENE_DOUBTS[scene.doubt];
  if (carrier.state === "hidden") return "The carrier was hidden from the camera for a while.";
  if (carrier.doubt !== undefined) return TRACK_DOUBTS[carrier.doubt];
  if (!carrier.wellFitted) return "The camera could not make out the carrier's outline for a while.";
  const near = (track: Track): boolean =>
    distanceMm(track.pose, carrier.pose) < WITHIN_REACH_LENGTHS * carrier.outline.lengthMm;
  return standingOpponents(scene, carrier).some((track) => track.state === "hidden" && near(track))
    ? "A defender near the carrier was hidden from the camera for a while."
    : null;
}

/** house.contact: the camera could not watch the carrier for a spell. Make one of these for each run. */
export function unseen(): Detector {
  let since: CaptureSeconds | null = null;
  return (situation, scene) =>
    standingCarrier(situation, scene).flatMap((carrier) => {
      const doubt = blindness(carrier, scene);
      since = doubt === null ? null : (since ?? scene.seconds);
      if (doubt === null || since === null || scene.seconds - since < NOTICED_AFTER_SECONDS) return [];
      const at = { xMm: carrier.pose.xMm, yMm: carrier.pose.yMm };
      return [{ ...UNSEEN, tracks: [carrier], at, measure: null, since, doubt }];
    });
}
