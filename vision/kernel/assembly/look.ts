/** Compares, teaches and aligns the look that is on `deck`. */
import {
  deck,
  INNER,
  lattice4,
  look4,
  match4,
  ON_DECK,
  SLOPE_ACROSS,
  SLOPE_ALONG,
  STEADINESS,
  STRICTNESS,
} from "./deck";
import { all, load4, mix4, mulAdd, squared4, store4, total } from "./lanes";
import { frame } from "./picture";
import { addPull, addTerm, solveSystem, startSystem } from "./solver";
import { hidden4, stage } from "./stage";

/** A point still matches if the picture has slipped this far under it. */
const SLIP_MM: f32 = 0.45;

/** The figure stands above the deck and slides over it as the base moves, so it says little of the deck's pose. */
const FIGURE_WEIGHT: f32 = 0.08;

/** Neighboring points share their errors. */
const INDEPENDENT_SHARE: f32 = 0.25;

/** From 0 to 1, leaving out the points that figures cover. Each point's own match is left in `deck.matches`. */
export function likeness(): f32 {
  const seen = deck.seen;
  let sum = all(0);
  let weights = all(1e-6);
  for (let point = 0; point < deck.size; point += 4) {
    const match = match4(
      f32x4.sub(load4(seen.luma, point), look4(0, point)),
      f32x4.sub(load4(seen.cb, point), look4(1, point)),
      f32x4.sub(load4(seen.cr, point), look4(2, point)),
      look4(STRICTNESS, point),
    );
    const weight = f32x4.mul(f32x4.mul(lattice4(ON_DECK, point), load4(deck.shows, point)), look4(STEADINESS, point));
    store4(deck.matches, point, match);
    sum = mulAdd(weight, match, sum);
    weights = f32x4.add(weights, weight);
  }
  return total(sum) / total(weights);
}

/** Works out the look's slopes and strictness from its colors. */
export function deriveLook(): void {
  const size = deck.size;
  const stride = deck.stride;
  for (let point = 0; point < size; point += 4) {
    let along = all(0);
    let across = all(0);
    if (point >= stride && point < size - stride) {
      const perMm = f32x4.mul(lattice4(INNER, point), all(0.5 / deck.pitchMm));
      along = f32x4.mul(f32x4.sub(look4(0, point + 1), look4(0, point - 1)), perMm);
      across = f32x4.mul(f32x4.sub(look4(0, point + stride), look4(0, point - stride)), perMm);
    }
    const noise = squared4(mulAdd(look4(0, point), all(0.12), all(12)));
    const tolerated = mulAdd(f32x4.add(squared4(along), squared4(across)), all(4 * SLIP_MM * SLIP_MM), noise);
    store4(deck.look, SLOPE_ALONG * size + point, along);
    store4(deck.look, SLOPE_ACROSS * size + point, across);
    store4(deck.look, STRICTNESS * size + point, f32x4.div(all(1), tolerated));
  }
}

/** Moves the look a share of the way toward the specimen. */
export function learnLook(share: f32): void {
  const size = deck.size;
  likeness();
  for (let point = 0; point < size; point += 4) {
    const steady = mulAdd(load4(deck.matches, point), all(0.95), all(0.05));
    store4(deck.look, point, mix4(look4(0, point), load4(deck.seen.luma, point), all(share)));
    store4(deck.look, size + point, mix4(look4(1, point), load4(deck.seen.cb, point), all(share)));
    store4(deck.look, 2 * size + point, mix4(look4(2, point), load4(deck.seen.cr, point), all(share)));
    store4(deck.look, STEADINESS * size + point, mix4(look4(STEADINESS, point), steady, all(share)));
  }
  deriveLook();
}

/** One step toward the pose at which the frame's brightness matches the look, if it is now about `slipMm` out. */
export function alignLook(slipMm: f32): void {
  let aa = all(0);
  let ab = all(0);
  let ac = all(0);
  let bb = all(0);
  let bc = all(0);
  let cc = all(0);
  let a = all(0);
  let b = all(0);
  let c = all(0);
  for (let point = deck.stride; point < deck.size - deck.stride; point += 4) {
    const along = look4(SLOPE_ALONG, point);
    const across = look4(SLOPE_ACROSS, point);
    const steepness = f32x4.add(squared4(along), squared4(across));
    const steep = f32x4.ge(steepness, all(4));
    if (!v128.any_true(steep)) continue;
    const alongMm = lattice4(0, point);
    const acrossMm = lattice4(1, point);
    const luma = frame.luma4(stage.pixelX4(alongMm, acrossMm), stage.pixelY4(alongMm, acrossMm));
    const miss = mulAdd(luma, all(-1 / stage.gain), look4(0, point));
    const variance = mulAdd(steepness, all(slipMm * slipMm), all(20));
    const closeness = f32x4.div(variance, mulAdd(squared4(miss), all(f32(1) / 3), variance));
    const onDeck = v128.bitselect(all(FIGURE_WEIGHT), all(1), hidden4(alongMm, acrossMm, 0));
    const trust = v128.and(steep, f32x4.mul(f32x4.mul(onDeck, look4(STEADINESS, point)), squared4(closeness)));
    const weight = f32x4.div(f32x4.mul(trust, all(INDEPENDENT_SHARE)), variance);
    const turn = f32x4.sub(f32x4.mul(across, alongMm), f32x4.mul(along, acrossMm));
    const byAlong = f32x4.mul(weight, along);
    const byAcross = f32x4.mul(weight, across);
    const byTurn = f32x4.mul(weight, turn);
    aa = mulAdd(byAlong, along, aa);
    ab = mulAdd(byAlong, across, ab);
    ac = mulAdd(byAlong, turn, ac);
    bb = mulAdd(byAcross, across, bb);
    bc = mulAdd(byAcross, turn, bc);
    cc = mulAdd(byTurn, turn, cc);
    a = mulAdd(byAlong, miss, a);
    b = mulAdd(byAcross, miss, b);
    c = mulAdd(byTurn, miss, c);
  }
  startSystem(3);
  addTerm(0, 0, total(aa));
  addTerm(0, 1, total(ab));
  addTerm(0, 2, total(ac));
  addTerm(1, 1, total(bb));
  addTerm(1, 2, total(bc));
  addTerm(2, 2, total(cc));
  addPull(0, total(a));
  addPull(1, total(b));
  addPull(2, total(c));
  solveSystem(3);
}
