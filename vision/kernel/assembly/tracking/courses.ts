/** Keeps where each base was and should be, so that vision/tracking/gaps.ts can tell when frames have gone missing. */
import { OFF_COURSE_MM } from "../../portable-tracking";
import { result } from "../placed-base";
import { bodyAt } from "./body";
import { predict } from "./motion";

/** Notes where the bases should be at this time, unless an earlier frame that was not accepted has done so. */
export function expectBodies(count: i32, seconds: f64): void {
  for (let slot = 0; slot < count; slot++) {
    const body = bodyAt(slot);
    if (body.isSeen == 0 || body.isExpected == 1) continue;
    body.isExpected = 1;
    body.fromPose.copy(body.pose);
    predict(body, seconds, body.toPose);
  }
}

export function isOffCourse(slot: i32): bool {
  const body = bodyAt(slot);
  return body.isSeen == 0 || body.pose.distanceMm(body.toPose) > OFF_COURSE_MM;
}

/**
 * Leaves in `result` the numbers of bases that are expected, off course, hidden and not well fitted, and then the
 * earliest time at which the identity of a base in sight was last accepted.
 */
export function countBodies(count: i32): void {
  result.fill(0, 0, 4);
  result[4] = Infinity;
  for (let slot = 0; slot < count; slot++) {
    const body = bodyAt(slot);
    result[0] += body.isExpected;
    if (body.isExpected == 1 && isOffCourse(slot)) result[1]++;
    if (body.isSeen + body.isFallen == 0) result[2]++;
    result[3] += 1 - body.isWellFitted;
    if (body.isSeen + body.isIdentified == 2) result[4] = min(result[4], body.identifiedSeconds);
  }
}

/** Accepts the bases' poses and identities as they are. */
export function acceptCourses(count: i32, seconds: f64): void {
  for (let slot = 0; slot < count; slot++) {
    const body = bodyAt(slot);
    body.isExpected = 0;
    if (body.isSeen == 0) continue;
    body.isIdentified = 1;
    body.identifiedPose.copy(body.pose);
    body.identifiedSeconds = seconds;
  }
}
