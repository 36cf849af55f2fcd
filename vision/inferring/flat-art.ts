import type { BoardGrid, Colors } from "./board-grid.js";
import { unlikeness } from "./colors.js";

/** A base has a plate and a figure on it, so no player shows a square of one color that reaches this far each way. */
const FLAT_REACH_MM = 5;
const FLAT_SHARE = 0.97;

/** Flatness is judged against the cells this far off, so that a blurred edge counts as an edge. */
const STEP_MM = 1.5;

/**
 * The large areas of one color among `steady` cells, followed into every gap that they reach. This is what keeps a logo
 * from being taken for part of the crowd that stands on it.
 */
export function flatArtOf(grid: BoardGrid, colors: Colors, steady: Uint8Array): Uint8Array {
  const { cells, columns, cellMm } = grid;
  const step = Math.round(STEP_MM / cellMm);
  const flat = new Uint8Array(cells);
  for (let cell = 0; cell < cells - step * columns; cell++) {
    if (steady[cell] === 0) continue;
    const along = unlikeness(colors, 3 * cell, colors, 3 * (cell + step));
    flat[cell] = Math.max(along, unlikeness(colors, 3 * cell, colors, 3 * (cell + step * columns))) < 0.6 ? 1 : 0;
  }
  const flatNear = grid.countNear(flat, FLAT_REACH_MM);
  const least = FLAT_SHARE * (2 * Math.round(FLAT_REACH_MM / cellMm) + 1) ** 2;
  const art = new Uint8Array(cells);
  for (let seed = 0; seed < cells; seed++) {
    if (flatNear[seed] < least || art[seed] === 1) continue;
    grid.flood(seed, (cell) => {
      if (art[cell] === 1 || steady[cell] === 0 || unlikeness(colors, 3 * cell, colors, 3 * seed) > 1.3) return false;
      art[cell] = 1;
      return true;
    });
  }
  return art;
}
