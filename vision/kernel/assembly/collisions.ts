/** Applies two physical constraints: bases cannot overlap, and a base that is stopping another is touching it. */
import { ShapeGap } from "../../../geometry/shape";
import { MAX_PAIRS, PAIR_FIELDS } from "../portable";
import { alongOf, nudge, shapeBody, shapes, varianceOf } from "./body-shapes";
import {
  DOUBTED_GAP_MM,
  DRIVES_AT,
  HELD_UP_MM_PER_S,
  HELD_UP_SHARE,
  IMPOSSIBLE_OVERLAP_MM,
  IN_THE_WAY,
  PLAINLY_PRESSED_MM,
  PRESSED_DEVIATIONS,
  PRESSED_SECONDS,
  PRESSED_SIGMA_MM,
  RUNNING_MM_PER_S,
  RUNNING_SHARE,
  WEDGED_DEVIATIONS,
  WEDGED_SIGMA_MM,
} from "./collision-thresholds";
import { findPairs, Pair, pairCount, pairs } from "./pairs";
import { Body, bodyAt } from "./tracking/body";

/** For each pair: its two bases, their fits' gap, whether they are plainly pressed, and whether one pushes the other. */
export const pairReports = new StaticArray<f64>(PAIR_FIELDS * MAX_PAIRS);

const freshGap = new ShapeGap();

/** The cosine between a base's heading and the way to the other of a pair. */
function facing(index: i32, pair: Pair): f64 {
  return index == pair.a ? alongOf(index, pair.gap) : -alongOf(index, pair.gap);
}

/** Whether a base faces the other of a pair, and is moving slowly. */
function isHeldUp(index: i32, pair: Pair): bool {
  const body = bodyAt(index);
  return facing(index, pair) > DRIVES_AT && body.forwardMmPerS < max(HELD_UP_MM_PER_S, HELD_UP_SHARE * body.topMmPerS);
}

/** Whether a base is slowed nose first against the other of a pair, with nobody else in its way. */
function drivesAt(index: i32, pair: Pair): bool {
  const body = bodyAt(index);
  if (body.topMmPerS < HELD_UP_MM_PER_S || body.forwardMmPerS > HELD_UP_SHARE * body.topMmPerS) return false;
  for (let i = 0; i < pairCount; i++) {
    const other = pairs[i];
    if (other != pair && (other.a == index || other.b == index) && facing(index, other) > IN_THE_WAY) return false;
  }
  return facing(index, pair) >= DRIVES_AT;
}

/** Widens the uncertainty of a base that is held up despite a measured gap, so that the gap's interval includes a touch. */
function doubtGap(body: Body, gapMm: f64): void {
  body.alongSigmaMm = sqrt(body.alongSigmaMm * body.alongSigmaMm + (gapMm * gapMm) / 8);
  body.acrossSigmaMm = sqrt(body.acrossSigmaMm * body.acrossSigmaMm + (gapMm * gapMm) / 8);
}

/** Decides whether a pair's motion shows that they touch. Returns whether one has been driving at the other in vain. */
function press(pair: Pair, seconds: f64): bool {
  const a = bodyAt(pair.a);
  const b = bodyAt(pair.b);
  const gapMm = pair.gap.gapMm;
  if (a.isSeen + b.isSeen < 2 || seconds - pair.steadySeconds < PRESSED_SECONDS) return false;
  const isPushing = a.isWellFitted + b.isWellFitted == 2 && (isHeldUp(pair.a, pair) || isHeldUp(pair.b, pair));
  const deviations = abs(gapMm) / sqrt(varianceOf(pair.a, pair.gap) + varianceOf(pair.b, pair.gap));
  if (!drivesAt(pair.a, pair) && !drivesAt(pair.b, pair)) {
    if (isPushing && deviations < WEDGED_DEVIATIONS) pair.pressedSigmaMm = WEDGED_SIGMA_MM;
  } else if (deviations < PRESSED_DEVIATIONS) {
    pair.pressedSigmaMm = PRESSED_SIGMA_MM;
  } else if (gapMm > 0 && gapMm < DOUBTED_GAP_MM) {
    doubtGap(a, gapMm);
    doubtGap(b, gapMm);
  }
  return isPushing;
}

/** Parts a pair whose fits overlap, or closes its gap to within `sigmaMm` if that is not 0. The less certain moves farther. */
function correct(pair: Pair, sigmaMm: f64): void {
  const a = bodyAt(pair.a);
  const b = bodyAt(pair.b);
  const gap = a.isMoved + b.isMoved > 0 ? freshGap : pair.gap;
  if (gap == freshGap) gap.measure(shapes[pair.a], shapes[pair.b]);
  if (sigmaMm == 0 && gap.gapMm > -0.02) return;
  const variance = varianceOf(pair.a, gap) + varianceOf(pair.b, gap);
  // A hidden base's pose is a guess, so it cannot discredit a measured one.
  if (-gap.gapMm > IMPOSSIBLE_OVERLAP_MM + 3 * sqrt(variance) && a.isSeen == b.isSeen)
    a.isWellFitted = b.isWellFitted = 0;
  const scale = gap.gapMm / (gap.gapMm > 0 ? variance + sigmaMm * sigmaMm : variance);
  nudge(pair.a, gap, scale);
  nudge(pair.b, gap, -scale);
}

/**
 * Corrects the first `count` bodies, and returns the number of `pairReports`. If a body is closing but has not been
 * fitted, it corrects none and returns -1. See `findPairs` for `areSame`.
 */
export function enforceConstraints(count: i32, seconds: f64, areSame: bool): i32 {
  let moving = 0;
  for (let i = 0; i < count; i++) {
    const body = bodyAt(i);
    shapeBody(i);
    body.isClosing = body.isJostled = body.isMoved = 0;
    if (body.isSeen == 1 && body.speedMmPerS > RUNNING_MM_PER_S) moving++;
  }
  findPairs(count, seconds, areSame);
  for (let i = 0; i < count; i++) if (bodyAt(i).isClosing == 1 && bodyAt(i).isUnfitted) return -1;
  for (let i = 0; i < pairCount; i++) {
    const pair = pairs[i];
    if (f64(moving) < RUNNING_SHARE * f64(count)) pair.steadySeconds = Infinity;
    const at = PAIR_FIELDS * i;
    pairReports[at] = pair.a;
    pairReports[at + 1] = pair.b;
    pairReports[at + 2] = pair.gap.gapMm;
    pairReports[at + 4] = f64(press(pair, seconds));
    pairReports[at + 3] = f64(pair.pressedSigmaMm == PRESSED_SIGMA_MM && pair.gap.gapMm < PLAINLY_PRESSED_MM);
  }
  for (let i = 0; i < pairCount; i++) if (pairs[i].pressedSigmaMm > 0) correct(pairs[i], pairs[i].pressedSigmaMm);
  // Parting one pair can make another overlap, so that takes two rounds.
  for (let turn = 0; turn < 2 * pairCount; turn++) correct(pairs[turn % pairCount], 0);
  return pairCount;
}
