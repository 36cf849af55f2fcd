import { distanceMm, type Point } from "../../geometry/pose.js";

/** A round part of the board that shakes more or less than the rest. */
interface Patch extends Point {
  /** The patch fades smoothly to nothing at this distance from its middle. */
  readonly radiusMm: number;
  /** The vibration at its middle, where 1 is usual. */
  readonly gain: number;
}

/** How a board differs from an even and level one. */
export interface Surface {
  readonly patches: readonly Patch[];
  /** The velocity that the board's slope adds to every base, under the usual vibration. */
  readonly slopeMmPerS: { readonly x: number; readonly y: number };
}

export const EVEN_SURFACE: Surface = { patches: [], slopeMmPerS: { x: 0, y: 0 } };

/** How hard the board shakes at a point, where 1 is usual. */
export function vibrationGainAt({ patches }: Surface, point: Point): number {
  return patches.reduce((product, patch) => {
    const share = distanceMm(patch, point) / patch.radiusMm;
    const nearness = Math.max(0, 1 - share * share);
    return product * (1 + (patch.gain - 1) * nearness * nearness);
  }, 1);
}
