import { distanceFromOutlineMm, type Outline } from "../../geometry/outline.js";
import type { View } from "../board/registration.js";
import type { Figures } from "./figures.js";
import type { Placement } from "./placement.js";

export const GRID_MM = 1.25;

/** A luma that no picture has. */
export const BLANK = -1000;

/** A lattice of points over a deck, in the base's own axes: columns from tail to nose, rows from right to left. */
export class DeckGrid {
  readonly columns: number;
  readonly rows: number;
  readonly size: number;
  readonly alongMm: Float32Array;
  readonly acrossMm: Float32Array;
  /** The points on the deck, those whose four neighbors are on it too, and every fourth point for quick searches. */
  readonly onDeck: Uint16Array;
  readonly inner: Uint16Array;
  readonly sparse: Uint16Array;

  constructor(outline: Outline) {
    this.columns = Math.floor(outline.lengthMm / GRID_MM);
    this.rows = Math.floor(outline.widthMm / GRID_MM);
    this.size = this.columns * this.rows;
    const points = Array.from({ length: this.size }, (_, point) => point);
    this.alongMm = Float32Array.from(points, (point) => ((point % this.columns) - (this.columns - 1) / 2) * GRID_MM);
    this.acrossMm = Float32Array.from(
      points,
      (point) => (Math.floor(point / this.columns) - (this.rows - 1) / 2) * GRID_MM,
    );
    const inside = (byMm: number): number[] =>
      points.filter((point) => distanceFromOutlineMm(outline, this.alongMm[point], this.acrossMm[point]) < -byMm);
    this.onDeck = Uint16Array.from(inside(0.6));
    this.inner = Uint16Array.from(inside(0.6 + GRID_MM));
    this.sparse = Uint16Array.from(
      inside(0.6).filter((point) => (point % this.columns) % 2 === 1 && Math.floor(point / this.columns) % 2 === 1),
    );
  }

  /** The point across the base's long axis from this one. */
  mirrored(point: number): number {
    return (this.rows - 1 - Math.floor(point / this.columns)) * this.columns + (point % this.columns);
  }

  /** Marks the points, of colors read with this border, that a neighbor's figure covers. */
  blankOut(figures: Figures, colors: Float32Array, border: number): void {
    if (!figures.hasNeighbors) return;
    for (let row = -border, at = 0; row < this.rows + border; row++) {
      for (let column = -border; column < this.columns + border; column++, at += 3) {
        if (figures.neighborsHide(this.alongMm[0] + column * GRID_MM, this.acrossMm[0] + row * GRID_MM))
          colors[at] = BLANK;
      }
    }
  }

  /** Reads the lattice's colors, widened by `border` points all round, in the light of the empty picture. */
  read(view: View, at: Placement, out: Float32Array, border = 0): void {
    const columns = this.columns + 2 * border;
    const rows = this.rows + 2 * border;
    const tailMm = this.alongMm[0] - border * GRID_MM;
    for (let row = 0; row < rows; row++) {
      const acrossMm = this.acrossMm[0] + (row - border) * GRID_MM;
      const [x, y] = [at.pixelX(tailMm, acrossMm), at.pixelY(tailMm, acrossMm)];
      view.picture.line(x, y, at.alongX * GRID_MM, at.alongY * GRID_MM, columns, out, 3 * row * columns);
    }
    const scale = 1 / view.gain;
    for (let i = 0; i < 3 * columns * rows; i++) out[i] *= scale;
  }
}
