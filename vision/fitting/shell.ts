import type { View } from "../board/registration.js";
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

/** The commonest color just inside an outline. Arms and neighbors cover some of the rim, but not all in one color. */
export function readShell(view: View, at: Placement, rim: Rim): Shell {
  for (let point = 0; point < RIM_POINTS; point++) {
    const along = rim.alongMm[point] - INSET_MM * rim.normalAlong[point];
    const across = rim.acrossMm[point] - INSET_MM * rim.normalAcross[point];
    view.picture.color(at.pixelX(along, across), at.pixelY(along, across), colors, 3 * point);
  }
  let commonest = 0;
  let most = 0;
  for (let tried = 0; tried < colors.length; tried += 9) {
    let count = 0;
    for (let other = 0; other < colors.length; other += 3) if (alike(tried, other)) count++;
    if (count > most) [commonest, most] = [tried, count];
  }
  const color: [number, number, number] = [0, 0, 0];
  for (let other = 0; other < colors.length; other += 3) {
    if (!alike(commonest, other)) continue;
    for (let channel = 0; channel < 3; channel++) color[channel] += colors[other + channel] / (most * view.gain);
  }
  return { color, evenness: most / RIM_POINTS };
}
