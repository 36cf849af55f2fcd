import type { View } from "../board/registration.js";
import { Figures } from "./figures.js";
import type { Placement } from "./placement.js";
import { RIM_POINTS, type Rim } from "./rim.js";

/** Luma and two chroma values, in the light of the empty picture. */
export type Color = readonly [luma: number, cb: number, cr: number];

/** The color of a shell's deck, and the share of its rim that has that color. */
export interface Shell {
  readonly color: Color;
  readonly evenness: number;
}

/** Past the bevel, and short of the figure's plate. */
const INSET_MM = 1.7;

const colors = new Float32Array(3 * RIM_POINTS);

function alike(a: number, b: number): boolean {
  const luma = (colors[a] - colors[b]) / (8 + 0.14 * colors[a]);
  const cb = colors[a + 1] - colors[b + 1];
  const cr = colors[a + 2] - colors[b + 2];
  return luma * luma + (cb * cb + cr * cr) / (120 + 0.05 * (colors[a + 1] ** 2 + colors[a + 2] ** 2)) < 1;
}

/**
 * The commonest color just inside an outline, or the commonest that is like `expected`. Arms and neighbors cover some of
 * the rim, but not all in one color.
 */
export function readShell(view: View, at: Placement, rim: Rim, expected?: Color): Shell {
  const figures = new Figures(at, view.standing);
  let end = 0;
  for (let point = 0; point < RIM_POINTS; point++) {
    const along = rim.alongMm[point] - INSET_MM * rim.normalAlong[point];
    const across = rim.acrossMm[point] - INSET_MM * rim.normalAcross[point];
    if (figures.hide(along, across)) continue;
    view.picture.color(at.pixelX(along, across), at.pixelY(along, across), colors, end);
    end += 3;
  }
  let commonest = -1;
  let most = 0;
  for (let tried = 0; tried < end; tried += 9) {
    const color: Color = [colors[tried] / view.gain, colors[tried + 1] / view.gain, colors[tried + 2] / view.gain];
    if (expected !== undefined && !sameShell(expected, color)) continue;
    let count = 0;
    for (let other = 0; other < end; other += 3) if (alike(tried, other)) count++;
    if (count > most) [commonest, most] = [tried, count];
  }
  if (commonest < 0) return { color: expected ?? [0, 0, 0], evenness: 0 };
  const color: [number, number, number] = [0, 0, 0];
  for (let other = 0; other < end; other += 3) {
    if (!alike(commonest, other)) continue;
    for (let channel = 0; channel < 3; channel++) color[channel] += colors[other + channel] / (most * view.gain);
  }
  // Hidden points count in part, or a pose could earn merit by lying under figures.
  return { color, evenness: most / (0.7 * (end / 3) + 0.3 * RIM_POINTS) };
}

export function sameShell(a: Color, b: Color): boolean {
  // Light varies over a board, so brightness is allowed to differ far more than hue.
  const luma = (a[0] - b[0]) / (14 + 0.15 * (a[0] + b[0]));
  const chroma = Math.hypot(a[1] - b[1], a[2] - b[2]) / (9 + 0.12 * (Math.hypot(a[1], a[2]) + Math.hypot(b[1], b[2])));
  return Math.hypot(luma, chroma) < 1;
}
