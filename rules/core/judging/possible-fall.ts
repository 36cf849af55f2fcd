import { gapBetween } from "../../../geometry/outline.js";
import { distanceMm } from "../../../geometry/pose.js";
import type { Scene, Track } from "../../../geometry/track.js";
import { POSSIBLE_FALL } from "./thresholds.js";

/**
 * A figure that lies on its side can be mistaken for an upright base. So this notices a carrier who was running, went
 * out of sight, and now stays in one place with nobody against him while the others run on.
 */
export class PossibleFall {
  /** The recent scenes, oldest first. */
  private scenes: Scene[] = [];
  private hiddenSeconds = -Infinity;

  /** Takes each scene in turn. Returns when he went out of sight if he may have fallen then, and otherwise null. */
  since(scene: Scene, carrier: Track): number | null {
    const { overSeconds, withinSeconds, stillMm, runningMm, blockingMm } = POSSIBLE_FALL;
    const old = this.scenes.findLastIndex(({ seconds }) => scene.seconds - seconds >= overSeconds);
    this.scenes = [...this.scenes.slice(Math.max(0, old)), scene];
    if (old < 0) return null;
    const movedMm = ({ id, pose }: Track): number =>
      distanceMm(pose, this.scenes[0].tracks.find((track) => track.id === id)?.pose ?? pose);
    const isRecent = scene.seconds - this.hiddenSeconds <= withinSeconds;
    if (!isRecent && carrier.state === "hidden" && movedMm(carrier) > runningMm) this.hiddenSeconds = scene.seconds;
    if (!isRecent || carrier.state !== "seen" || movedMm(carrier) > stillMm) return null;
    const others = scene.tracks.filter((track) => track !== carrier);
    const isFree = others.every((other) => gapBetween(carrier, other).gapMm > blockingMm);
    const isBoardRunning = others.some((other) => other.wellFitted && movedMm(other) > runningMm);
    return isFree && isBoardRunning ? this.hiddenSeconds : null;
  }
}
