import type { PaintColor } from "../../geometry/look.js";
import { isSameShellColor } from "../kernel/portable.js";

export type ShellColor = PaintColor;

/** The color of a shell's deck, and the share of its rim that has that color. */
export interface Shell {
  readonly color: ShellColor;
  readonly evenness: number;
}

export const sameShell = (a: ShellColor, b: ShellColor): boolean =>
  isSameShellColor(a[0], a[1], a[2], b[0], b[1], b[2]);
