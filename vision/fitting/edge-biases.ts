import type { PaintColor } from "../../geometry/look.js";
import { clamp } from "../../geometry/statistics.js";
import { sameShell } from "./shell.js";
import { UNKNOWN_TAPER_SHARE } from "./thresholds.js";

/** The whiteness is 0 for a shell of middling brightness or less, and 1 for a white one. */
export const whitenessOf = ([luma]: PaintColor): number => clamp((luma - 130) / 100, 0, 1);

/**
 * The prior edge biases are those of a molded base, whose deck ends about half a millimeter inside its skirt. A white
 * shell's wall is nearly as bright as its deck, so its edges read farther out.
 */
export function usualBias(shell: PaintColor): number[] {
  const whiteness = whitenessOf(shell);
  // An overexposed deck and its wall are equally white, so the visible wall is mistaken for deck.
  const clipped = 0.14 * clamp((shell[0] - 225) / 15, 0, 1);
  const shoulder = [-0.6 + 0.5 * whiteness, -0.08 + 0.2 * whiteness + clipped, 0.03 + 0.08 * whiteness + clipped];
  const silhouette = [-0.2, 0.07, 0.15];
  const hue = [-0.2 + 0.55 * whiteness, 0.03 + 0.08 * whiteness + clipped, 0.07 + 0.05 * whiteness + clipped];
  return [...shoulder, ...silhouette, ...hue];
}

/** How far from the outline the edges of one color of shell read. */
export interface ShellBias {
  readonly shell: PaintColor;
  readonly terms: readonly number[];
}

/** What has been learned of each color's edges, in this camera and light. */
export class EdgeBiases {
  known: readonly ShellBias[] = [];

  of(shell: PaintColor): readonly number[] {
    return (
      this.known.find((each) => sameShell(each.shell, shell))?.terms ??
      usualBias(shell).map((term) => UNKNOWN_TAPER_SHARE * term)
    );
  }
}
