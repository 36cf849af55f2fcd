import type { PaintColor } from "../../geometry/look.js";
import type { Pose } from "../../geometry/pose.js";
import type { PoseFit } from "../fitting/pose-fit.js";
import type { SearchFrame } from "./search-frame.js";

/** A quick measure, from 0 to 1, of whether anything stands at a pose. */
export function standsAt({ view, foreground, fitter: { kernel } }: SearchFrame, pose: Pose): number {
  foreground.light(view);
  kernel.place(view, pose);
  return kernel.run.measureMiddle();
}

/** Both confidences run from 0 to 1. */
export interface Presence {
  /** The confidence that something stands here, and is not only a neighbor leaning over. */
  readonly presence: number;
  /** The confidence that it carries a figure, unlike a marker, which is all one color. */
  readonly figure: number;
}

/** Measures whether a player stands at a pose. */
export function presence(
  { view, foreground, fitter }: SearchFrame,
  { pose, support }: PoseFit,
  shell: PaintColor,
): Presence {
  const { run, result } = fitter.kernel;
  foreground.light(view);
  fitter.kernel.place(view, pose, fitter.typicalRim);
  run.measurePresence(shell[0], shell[1], shell[2], support);
  return { presence: result[0], figure: result[1] };
}
