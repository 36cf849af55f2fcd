/** Finds the bases that are up against each other, and remembers for how long they have been. */
import { ShapeGap } from "../../../geometry/shape";
import { MAX_PAIRS } from "../portable";
import { acrossOf, alongOf, shapes } from "./body-shapes";
import {
  CLOSING_FRAMES,
  CLOSING_WITHIN_MM,
  JOSTLED_MM,
  STEADY_GAP_MM,
  TOUCHED_SECONDS,
  TOUCHING_MM,
} from "./collision-thresholds";
import { bodyAt } from "./tracking/body";

export class Pair {
  a: i32 = 0;
  b: i32 = 0;
  /** The gap between their fits, before any is corrected. */
  readonly gap: ShapeGap = new ShapeGap();
  /** The times since when that gap has been steady on a running board, and since when it has been next to nothing. */
  steadySeconds: f64 = 0;
  touchingSeconds: f64 = 0;
  /** If their motion shows that they touch, the standard deviation of their gap. Otherwise it is 0. */
  pressedSigmaMm: f64 = 0;
}

function allocatePairs(): StaticArray<Pair> {
  const list = new StaticArray<Pair>(MAX_PAIRS);
  for (let i = 0; i < MAX_PAIRS; i++) list[i] = new Pair();
  return list;
}

export let pairs = allocatePairs();
export let pairCount = 0;
let lastPairs = allocatePairs();
let lastCount = 0;
let lastSeconds: f64 = Infinity;
let frameSeconds: f64 = 0;

function lastPairOf(a: i32, b: i32): Pair | null {
  for (let i = 0; i < lastCount; i++) if (lastPairs[i].a == a && lastPairs[i].b == b) return lastPairs[i];
  return null;
}

function speedAlongMmPerS(index: i32, gap: ShapeGap): f64 {
  return bodyAt(index).alongMmPerS * alongOf(index, gap) + bodyAt(index).acrossMmPerS * acrossOf(index, gap);
}

/** Measures two bases that are near each other, and keeps them as a pair if one may be pushing the other. */
function measurePair(a: i32, b: i32, seconds: f64, aheadSeconds: f64): void {
  const pair = pairs[pairCount];
  const gap = pair.gap;
  const stepsMm = (bodyAt(a).speedMmPerS + bodyAt(b).speedMmPerS) * aheadSeconds;
  gap.measureSides(shapes[a], shapes[b]);
  if (gap.gapMm >= max(JOSTLED_MM, CLOSING_WITHIN_MM + stepsMm)) return;
  gap.measure(shapes[a], shapes[b]);
  const last = lastPairOf(a, b);
  pair.touchingSeconds = gap.gapMm < TOUCHING_MM ? min(seconds, last ? last.touchingSeconds : seconds) : Infinity;
  const closingMm = max(0, speedAlongMmPerS(a, gap) - speedAlongMmPerS(b, gap)) * aheadSeconds;
  if (gap.gapMm - closingMm < CLOSING_WITHIN_MM && seconds - pair.touchingSeconds < TOUCHED_SECONDS)
    bodyAt(a).isClosing = bodyAt(b).isClosing = 1;
  if (gap.gapMm >= JOSTLED_MM) return;
  bodyAt(a).isJostled = bodyAt(b).isJostled = 1;
  pair.a = a;
  pair.b = b;
  pair.steadySeconds =
    last && abs(gap.gapMm - last.gap.gapMm) < STEADY_GAP_MM ? min(seconds, last.steadySeconds) : seconds;
  pair.pressedSigmaMm = 0;
  pairCount++;
}

/** How far from its center a base can reach within this time. */
function reachMm(index: i32, aheadSeconds: f64): f64 {
  const body = bodyAt(index);
  return sqrt(body.lengthMm * body.lengthMm + body.widthMm * body.widthMm) / 2 + body.speedMmPerS * aheadSeconds;
}

const reachesMm = new StaticArray<f64>(shapes.length);

/** Fills `pairs` from the first `count` bodies. With `areSame`, each has the place that it had in the last frame. */
export function findPairs(count: i32, seconds: f64, areSame: bool): void {
  // A frame that is measured again keeps its history.
  if (seconds != lastSeconds) {
    const spare = lastPairs;
    lastPairs = pairs;
    lastCount = pairCount;
    pairs = spare;
    frameSeconds = max(0, seconds - lastSeconds);
    lastSeconds = seconds;
  }
  if (!areSame) lastCount = 0;
  pairCount = 0;
  const aheadSeconds = CLOSING_FRAMES * frameSeconds;
  for (let i = 0; i < count; i++) reachesMm[i] = reachMm(i, aheadSeconds);
  for (let a = 0; a < count; a++) {
    for (let b = a + 1; b < count && pairCount < MAX_PAIRS; b++) {
      const dxMm = bodyAt(b).xMm - bodyAt(a).xMm;
      const dyMm = bodyAt(b).yMm - bodyAt(a).yMm;
      const withinMm = reachesMm[a] + reachesMm[b];
      if (dxMm * dxMm + dyMm * dyMm <= withinMm * withinMm && bodyAt(a).isFallen + bodyAt(b).isFallen == 0)
        measurePair(a, b, seconds, aheadSeconds);
    }
  }
}
