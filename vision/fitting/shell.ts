import type { PaintColor } from "../../geometry/look.js";
import { isSameShellColor } from "../kernel/portable.js";

/** The color of a shell's deck, and the share of its rim that has that color. */
export interface Shell {
  readonly color: PaintColor;
  readonly evenness: number;
}

export const sameShell = (a: PaintColor, b: PaintColor): boolean =>
  isSameShellColor(a[0], a[1], a[2], b[0], b[1], b[2]);
