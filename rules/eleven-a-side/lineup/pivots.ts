import { distanceMm, wrapDegrees } from "../../../geometry/pose.js";
import type { Track } from "../../../geometry/track.js";
import type { House } from "../house.js";
import type { RestingPose } from "../position.js";

/** A smaller turn than this is a nudge, or measurement noise. */
const MIN_TURN_DEG = 5;

export interface Pivot {
  readonly player: Track;
  /** pivot.how, house.pivot: whether he stayed on his spot. */
  readonly onTheSpot: boolean;
  readonly turnedDeg: number;
}

/** Everyone who has been turned or moved by hand. Each is compared with the nearest of his side's earlier places. */
export function pivotsBetween(before: readonly RestingPose[], after: readonly Track[], house: House): Pivot[] {
  return after.flatMap((player) => {
    const { pose, uncertainty, state, jersey } = player;
    const earlier = before
      .filter((still) => still.jersey === jersey)
      .sort((a, b) => distanceMm(a.pose, pose) - distanceMm(b.pose, pose))
      .at(0);
    if (earlier === undefined || state !== "seen") return [];
    const doubtMm = 2 * Math.max(uncertainty.alongMm, uncertainty.acrossMm);
    const onTheSpot = distanceMm(earlier.pose, pose) <= house.pivot.shiftMm + doubtMm;
    const turnedDeg = Math.abs(wrapDegrees(pose.headingDeg - earlier.pose.headingDeg));
    return onTheSpot && turnedDeg < MIN_TURN_DEG + 2 * uncertainty.headingDeg ? [] : [{ player, onTheSpot, turnedDeg }];
  });
}
