import { projectInto } from "../../calibration/camera-model.js";
import { clamp } from "../../geometry/statistics.js";
import type { Foreground } from "../board/foreground.js";
import type { View } from "../board/registration.js";
import type { Placement } from "./placement.js";
import { RIM_POINTS, type Rim } from "./rim.js";

/** Heights above the board on an ordinary figure: the belt, the shoulders and the top of the helmet. */
export const FIGURE_MIDDLE_MM = 22;
const SHOULDERS_MM = 29;
export const FIGURE_TOP_MM = 38;

/** Players crouch forward, which puts the shoulders this far ahead of the base's center. */
const CROUCH_MM = 2;

/** How far a point of the deck is from the line along which the figure's body hides the deck from the lens. */
export function fromFigureMm(at: Placement, alongMm: number, acrossMm: number): number {
  const headAlong = CROUCH_MM + 1 - at.leanAlong * (FIGURE_TOP_MM - 4 - at.deckMm);
  const headAcross = -at.leanAcross * (FIGURE_TOP_MM - 4 - at.deckMm);
  const share = clamp((alongMm * headAlong + acrossMm * headAcross) / (headAlong ** 2 + headAcross ** 2 + 1e-9), 0, 1);
  return Math.sqrt((alongMm - share * headAlong) ** 2 + (acrossMm - share * headAcross) ** 2);
}

/**
 * From 0 to 1: how surely something stands here. A shell that matches the turf is given away by its figure, and a
 * figure that matches the paint by its shell.
 */
export function presence(view: View, foreground: Foreground, at: Placement, rim: Rim): number {
  const shows = (alongMm: number, acrossMm: number, heightMm: number): number =>
    foreground.at(view, at.boardXMm(alongMm, acrossMm), at.boardYMm(alongMm, acrossMm), heightMm);
  let legs = 0;
  for (let i = 0; i < 18; i++)
    legs += shows(3 * (i % 3) - 3, 3 * (Math.floor(i / 3) % 3) - 3, at.deckMm + (i < 9 ? 1 : 7));
  let shell = 0;
  for (let point = 0; point < RIM_POINTS; point += 3)
    shell += shows(0.8 * rim.alongMm[point], 0.8 * rim.acrossMm[point], at.deckMm);
  return clamp(Math.max(legs / 18, shell / (RIM_POINTS / 3) - 0.15) / 0.35 - 0.5, 0, 1);
}

const pixel = new Float64Array(2);

/** The brightness of points over a figure's back and shoulders, in the light of the empty picture. */
export function jerseyLumas(view: View, at: Placement): number[] {
  const lumas: number[] = [];
  for (const heightMm of [FIGURE_MIDDLE_MM + 2, SHOULDERS_MM - 1]) {
    for (let alongMm = CROUCH_MM - 3; alongMm <= CROUCH_MM + 3; alongMm++) {
      for (let acrossMm = -5; acrossMm <= 5; acrossMm++) {
        projectInto(view.camera, at.boardXMm(alongMm, acrossMm), at.boardYMm(alongMm, acrossMm), heightMm, pixel);
        lumas.push(view.picture.luma(pixel[0], pixel[1]) / view.gain);
      }
    }
  }
  return lumas;
}
