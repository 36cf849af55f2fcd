import { toDegrees, toRadians, wrapDegrees } from "../../../../geometry/angles";
import { estimate } from "../estimate";

/** Three neighboring fields of a record that make a pose. */
export class StoredPose {
  xMm: f64 = 0;
  yMm: f64 = 0;
  headingDeg: f64 = 0;

  copy(from: StoredPose): void {
    this.xMm = from.xMm;
    this.yMm = from.yMm;
    this.headingDeg = from.headingDeg;
  }

  distanceMm(to: StoredPose): f64 {
    return sqrt((to.xMm - this.xMm) * (to.xMm - this.xMm) + (to.yMm - this.yMm) * (to.yMm - this.yMm));
  }
}

export function poseAt(address: usize): StoredPose {
  return changetype<StoredPose>(address);
}

export function estimatedPose(): StoredPose {
  return poseAt(changetype<usize>(estimate));
}

/** A change of pose, in a base's own axes. */
class Move {
  alongMm: f64 = 0;
  acrossMm: f64 = 0;
  radians: f64 = 0;

  measure(from: StoredPose, to: StoredPose): void {
    const cos = Math.cos(toRadians(from.headingDeg));
    const sin = Math.sin(toRadians(from.headingDeg));
    this.alongMm = (to.xMm - from.xMm) * cos + (to.yMm - from.yMm) * sin;
    this.acrossMm = (to.yMm - from.yMm) * cos - (to.xMm - from.xMm) * sin;
    this.radians = toRadians(wrapDegrees(to.headingDeg - from.headingDeg));
  }

  apply(from: StoredPose, out: StoredPose): void {
    const cos = Math.cos(toRadians(from.headingDeg));
    const sin = Math.sin(toRadians(from.headingDeg));
    out.xMm = from.xMm + this.alongMm * cos - this.acrossMm * sin;
    out.yMm = from.yMm + this.alongMm * sin + this.acrossMm * cos;
    out.headingDeg = wrapDegrees(from.headingDeg + toDegrees(this.radians));
  }
}

export const move = new Move();
