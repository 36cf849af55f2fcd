import type { Footprint } from "../../geometry/outline.js";
import { distanceMm, type Point } from "../../geometry/pose.js";
import { showsBase } from "../tracking/surroundings.js";
import { busySquares } from "./candidates.js";
import type { Still } from "./find.js";

/** A figure fills most of a square this wide, and a stick or a ball does not. */
const FIGURE_SQUARE_MM = 10;
const LEAST_SHARE = 0.55;

/** Spots nearer than this are on the same player. */
const SAME_SPOT_MM = 14;

/** Arms are too thin to fill a square, so a figure counts for its body alone, which is narrower than its base. */
const BODY_OVERHANG_MM = -3;

/** On average, what shows of a player is this far above his deck. */
const SHOWS_ABOVE_DECK_MM = 8;

/** Where the base would be of a player who shows at `point` on the plane of the decks. */
export function beneath({ view, fitter }: Still, point: Point): Point {
  const [lensX, lensY, lensHeightMm] = view.camera.positionMm;
  const share = SHOWS_ABOVE_DECK_MM / (lensHeightMm - fitter.deckMm);
  return { xMm: point.xMm + share * (lensX - point.xMm), yMm: point.yMm + share * (lensY - point.yMm) };
}

/** The places in the mapped frame where something the size of a player shows, and none of `bases` accounts for it. */
export function leftovers(still: Still, bases: readonly Footprint[], most: number): Point[] {
  const spots: Point[] = [];
  for (const point of busySquares(still, FIGURE_SQUARE_MM, 3, LEAST_SHARE)) {
    if (spots.length === most) break;
    if (spots.some((spot) => distanceMm(spot, point) < SAME_SPOT_MM)) continue;
    if (!bases.some((base) => showsBase(still, base, point, BODY_OVERHANG_MM))) spots.push(point);
  }
  return spots.map((spot) => beneath(still, spot));
}
