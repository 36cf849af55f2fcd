import { distanceOutsideMm } from "../../geometry/outline.js";
import { distanceMm } from "../../geometry/pose.js";
import type { SearchFrame } from "../finding/search-frame.js";
import type { TrackedBase } from "./base.js";
import { followAround } from "./jolts.js";
import { recoverHiddenBases } from "./recovery.js";
import { isSeen } from "./surroundings.js";
import { FRAMES_BETWEEN_FALLEN_SEARCHES, MISTAKEN_WITHIN_MM } from "./thresholds.js";

/**
 * Tracks every base into a frame. The kernel makes the conclusive fits first, so that the other bases cannot be mistaken
 * for them.
 */
export function followAll(
  { view, fitter: { kernel } }: SearchFrame,
  bases: readonly TrackedBase[],
  seconds: number,
  frame: number,
): void {
  const count = kernel.trackIn(view).followBodies(bases.length, seconds);
  if (count === 0) return;
  const unfollowed = Array.from(kernel.unfollowed.subarray(0, count), (slot) => bases[slot]);
  const awaited = new Map(unfollowed.filter(isSeen).map((base) => [base, base.predict(seconds)]));
  for (const [base, predicted] of awaited) {
    awaited.delete(base);
    let near: TrackedBase[] | undefined;
    followAround(view, base, seconds, (pose) => {
      near ??= bases.filter(
        (other) => other !== base && isSeen(other) && distanceMm(other.pose, predicted) < MISTAKEN_WITHIN_MM,
      );
      return near.every((other) => {
        const heading = awaited.get(other);
        if (heading === undefined) return distanceOutsideMm(other, pose) > base.outline.widthMm / 2 - 4;
        return distanceMm(heading, pose) >= distanceMm(predicted, pose);
      });
    });
  }
  const missing = unfollowed.filter(
    ({ state, slot }) =>
      state === "hidden" || (state === "fallen" && (frame + slot) % FRAMES_BETWEEN_FALLEN_SEARCHES === 0),
  );
  if (missing.length > 0) recoverHiddenBases(view, missing, bases.filter(isSeen), seconds, frame);
}
