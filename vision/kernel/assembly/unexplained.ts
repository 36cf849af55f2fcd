/** Finds the foreground that no known base accounts for. */
import { POSITION } from "../../../calibration/projector";
import { Shape } from "../../../geometry/shape";
import { FIGURE_OVERHANG_MM, FOOTPRINT_FIELDS, HELMET_TOP_MM, MAX_BASES, MAX_POINTS } from "../portable";
import { comparePoints, points, pointSamples } from "./foreground";
import { frame } from "./picture";
import { bodyAt } from "./tracking/body";

/** Each known base's x, y and heading, and then the four sizes of its outline. */
export const footprints = new StaticArray<f64>(FOOTPRINT_FIELDS * MAX_BASES);

/** The indices that `findUnexplained` last found. */
export const unexplained = new StaticArray<i32>(MAX_POINTS);

const shape = new Shape();

/** Makes `footprints` those of the tracked bases that are in sight, and returns how many there are. */
export function useSeenFootprints(count: i32): i32 {
  const bytes = 8 * FOOTPRINT_FIELDS;
  let seen = 0;
  for (let slot = 0; slot < count; slot++) {
    if (bodyAt(slot).isSeen == 1)
      memory.copy(changetype<usize>(footprints) + bytes * seen++, changetype<usize>(bodyAt(slot)), bytes);
  }
  return seen;
}

/** Whether the ray from the lens to a point passes within `pastMm` of `shape`, `aboveMm` higher than that point. */
function passesShape(xMm: f64, yMm: f64, heightMm: f64, aboveMm: f64, pastMm: f64): bool {
  const camera = frame.projector.camera;
  const share = aboveMm / (camera[POSITION + 2] - heightMm);
  return (
    shape.distanceOutsideMm(xMm + share * (camera[POSITION] - xMm), yMm + share * (camera[POSITION + 1] - yMm)) < pastMm
  );
}

/** Whether a point on the plane of the decks shows one of the first `count` footprints, or a figure `overhangMm` past it. */
export function showsBase(count: i32, xMm: f64, yMm: f64, deckMm: f64, overhangMm: f64): bool {
  for (let at = 0; at < FOOTPRINT_FIELDS * count; at += FOOTPRINT_FIELDS) {
    const dxMm = xMm - footprints[at];
    const dyMm = yMm - footprints[at + 1];
    const reachMm = footprints[at + 3] + HELMET_TOP_MM;
    if (dxMm * dxMm + dyMm * dyMm > reachMm * reachMm) continue;
    shape.resize(footprints[at + 3], footprints[at + 4], footprints[at + 5], footprints[at + 6]);
    shape.moveTo(footprints[at], footprints[at + 1], footprints[at + 2]);
    if (
      passesShape(xMm, yMm, deckMm, 0, FIGURE_OVERHANG_MM) ||
      passesShape(xMm, yMm, deckMm, -deckMm, FIGURE_OVERHANG_MM) ||
      passesShape(xMm, yMm, deckMm, 15, overhangMm) ||
      passesShape(xMm, yMm, deckMm, HELMET_TOP_MM - deckMm, overhangMm)
    )
      return true;
  }
  return false;
}

/** Lists those of the first `count` of `points` that show neither the board nor a footprint, and returns how many there are. */
export function findUnexplained(count: i32, footprintCount: i32, overhangMm: f64): i32 {
  comparePoints(count);
  let found = 0;
  for (let i = 0; i < count; i++) {
    if (pointSamples.strength[i] <= 0.5) continue;
    if (!showsBase(footprintCount, points[3 * i], points[3 * i + 1], points[3 * i + 2], overhangMm))
      unexplained[found++] = i;
  }
  return found;
}
