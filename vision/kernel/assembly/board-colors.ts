/** Reads the colors of places on the board itself. */
import { MAX_POINTS } from "../portable";
import { pointSamples, readGround } from "./foreground";
import { floats } from "./lanes";
import { empty, frame } from "./picture";

/** Each place's luma and two chromas, or NaN if the picture does not show it. */
export const boardColors = floats(3 * MAX_POINTS);

/** Reads the first `count` of `points`, from the empty picture or the frame, with a scale for the luma and one for the chromas. */
export function readBoardColors(isEmpty: bool, count: i32, lumaScale: f32, chromaScale: f32): void {
  const colors = pointSamples.seen;
  const inViews = readGround(isEmpty ? empty : frame, count, colors);
  for (let i = 0; i < count; i++) {
    const shown: f32 = inViews[i] == 1 ? 1 : NaN;
    boardColors[3 * i] = shown * lumaScale * colors.luma[i];
    boardColors[3 * i + 1] = shown * chromaScale * colors.cb[i];
    boardColors[3 * i + 2] = shown * chromaScale * colors.cr[i];
  }
}
