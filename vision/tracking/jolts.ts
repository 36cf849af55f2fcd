import { distanceMm, type Pose } from "../../geometry/pose.js";
import type { RegisteredFrame } from "../board/registered-frame.js";
import { moved, type PoseDelta } from "../fitting/pose-fit.js";
import { isConclusive, isGood, isMatch, isUncovered, isWeakMatch, scoreOf, type Attempt } from "./attempt.js";
import type { TrackedBase } from "./base.js";
import {
  CROWDED_SHARE,
  FARTHEST_JOLT_MM,
  JOLT_MM_PER_SECOND,
  JOLT_TURNS_DEG,
  SMEARING_MM,
  STANDS_OUT,
  WEAK_MATCH_WITHIN_MM,
} from "./thresholds.js";

/** Blur and denoising erase a faint base's edges, but its template still fits far better in one place than beside it. */
function standsOut(view: RegisteredFrame, base: TrackedBase, { pose, similarity }: Attempt, predicted: Pose): boolean {
  const { leastSimilarity, lead, besideMm, withinMm, leastEvenness } = STANDS_OUT;
  // An arm over a base can also give a sharp peak, but it has neither the base's course nor its color.
  if (distanceMm(pose, predicted) > withinMm) return false;
  if (base.fitter.shell(view, pose, base.rim, base.shell).evenness < leastEvenness) return false;
  const beside: PoseDelta[] = [
    [besideMm, 0, 0],
    [-besideMm, 0, 0],
    [0, besideMm, 0],
    [0, -besideMm, 0],
  ];
  return (
    similarity > leastSimilarity &&
    beside.every((move) => base.template.similarity(view, moved(pose, move)) < similarity - lead)
  );
}

/** A base that moves this far in a frame is motion-blurred, which harms its edges more than its template. */
const isSmeared = (base: TrackedBase, { pose, similarity, relativeSupport }: Attempt): boolean =>
  distanceMm(pose, base.pose) > SMEARING_MM && similarity > 0.55 && similarity + relativeSupport > 0.75;

function afterJolt(
  view: RegisteredFrame,
  base: TrackedBase,
  predicted: Pose,
  first: Attempt,
  elapsed: number,
  vacant: (pose: Pose) => boolean,
): Attempt {
  const joltMm = Math.max(5, JOLT_MM_PER_SECOND * elapsed);
  const bounceMm = 2 * Math.max(joltMm, base.speedMmPerS * elapsed);
  let best = first;
  // If the first fit was good, only a small area is searched.
  for (const reachMm of isGood(first) ? [3.5] : [joltMm, bounceMm]) {
    const stride = reachMm > joltMm ? 2 : 1;
    const match = base.template
      .search(view, predicted, Math.min(FARTHEST_JOLT_MM, reachMm), JOLT_TURNS_DEG, stride, vacant)
      .at(0);
    if (match === undefined || distanceMm(match.pose, best.pose) < 0.8) continue;
    const tried = base.attempt(view, stride > 1 ? base.attempt(view, match.pose).pose : match.pose);
    // A fit far from the predicted pose needs more evidence.
    if (scoreOf(tried) > scoreOf(best) && (stride === 1 || isGood(tried) || isSmeared(base, tried))) best = tried;
    if (isMatch(best)) break;
  }
  return best;
}

/** Seeks a base that was not plainly at its predicted pose among the `vacant` ones nearby, and coasts it if it is at none. */
export function followAround(
  view: RegisteredFrame,
  base: TrackedBase,
  seconds: number,
  vacant: (pose: Pose) => boolean,
): void {
  const predicted = base.predict(seconds);
  const first = base.attempt(view, predicted);
  const best = isConclusive(first) ? first : afterJolt(view, base, predicted, first, seconds - base.seconds, vacant);
  if (isMatch(best) && isUncovered(best)) {
    base.accept(view, best, seconds);
    return;
  }
  const crowded = base.fitter.coveredShare(view, predicted) > CROWDED_SHARE;
  const weakMatch = [best, first].find(
    (each) => isWeakMatch(each) && distanceMm(each.pose, predicted) < WEAK_MATCH_WITHIN_MM,
  );
  if (isMatch(best) || isSmeared(base, best))
    base.accept(view, best, seconds, crowded || standsOut(view, base, best, predicted));
  else if (standsOut(view, base, best, predicted)) base.accept(view, best, seconds, true);
  else if (crowded && weakMatch !== undefined) base.accept(view, weakMatch, seconds, crowded);
  else base.coast(seconds);
}
