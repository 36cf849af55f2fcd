import { projectInto, type CameraModel } from "../../calibration/camera-model.js";
import { inbounds, type Field } from "../../geometry/field.js";
import type { Sampler } from "../../geometry/sampler.js";

/** Fine enough to keep a yard line's edges, unless the board is so large that this would take too many cells. */
const FINEST_CELL_MM = 0.55;
const MOST_CELLS = 1.8e6;

/** A player just out of bounds, with his figure leaning outward, stays within this. */
const BORDER_MM = 45;

/** A field's art repeats, in two shades, over this distance. */
export const STRIPE_YARDS = 5;

/** Three values for each cell of a grid, as `Sampler` gives them. */
export type Colors = Float32Array;

const pixel = new Float64Array(2);

/** Square cells over the board, symmetric about midfield, with a whole number of them to five yards. */
export class BoardGrid {
  readonly cellMm: number;
  readonly stripeColumns: number;
  readonly columns: number;
  readonly rows: number;
  readonly cells: number;

  constructor(readonly field: Field) {
    const { rightMm, farMm } = inbounds(field, BORDER_MM);
    const stripeMm = STRIPE_YARDS * field.yardMm;
    this.stripeColumns = Math.round(stripeMm / Math.max(FINEST_CELL_MM, Math.sqrt((4 * rightMm * farMm) / MOST_CELLS)));
    this.cellMm = stripeMm / this.stripeColumns;
    this.columns = 2 * Math.ceil(rightMm / this.cellMm);
    this.rows = 2 * Math.ceil(farMm / this.cellMm);
    this.cells = this.columns * this.rows;
  }

  xMm(column: number): number {
    return (column - (this.columns - 1) / 2) * this.cellMm;
  }

  yMm(row: number): number {
    return (row - (this.rows - 1) / 2) * this.cellMm;
  }

  /** With a fraction, and perhaps off the grid. */
  column(xMm: number): number {
    return xMm / this.cellMm + (this.columns - 1) / 2;
  }

  row(yMm: number): number {
    return yMm / this.cellMm + (this.rows - 1) / 2;
  }

  /** Reads one cell from a picture into `out`, and says whether it lies inside the picture. */
  read(picture: Sampler, camera: CameraModel, cell: number, out: Float32Array, offset: number): boolean {
    projectInto(camera, this.xMm(cell % this.columns), this.yMm(Math.floor(cell / this.columns)), 0, pixel);
    picture.color(pixel[0], pixel[1], out, offset);
    return picture.contains(pixel[0], pixel[1]);
  }

  readAll(picture: Sampler, camera: CameraModel): Colors {
    const colors = new Float32Array(3 * this.cells);
    for (let cell = 0; cell < this.cells; cell++) this.read(picture, camera, cell, colors, 3 * cell);
    return colors;
  }

  /** For each cell, how many cells are set in the square that reaches `reachMm` each way from it. */
  countNear(mask: Uint8Array, reachMm: number): Uint16Array {
    const { columns, rows } = this;
    const reach = Math.round(reachMm / this.cellMm);
    const inRow = new Uint16Array(this.cells);
    for (let start = 0; start < this.cells; start += columns) {
      for (let column = -reach, sum = 0; column < columns; column++) {
        if (column + reach < columns) sum += mask[start + column + reach];
        if (column - reach > 0) sum -= mask[start + column - reach - 1];
        if (column >= 0) inRow[start + column] = sum;
      }
    }
    const counts = new Uint16Array(this.cells);
    const sums = new Uint16Array(columns);
    for (let row = -reach; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        if (row + reach < rows) sums[column] += inRow[(row + reach) * columns + column];
        if (row - reach > 0) sums[column] -= inRow[(row - reach - 1) * columns + column];
      }
      if (row >= 0) counts.set(sums, row * columns);
    }
    return counts;
  }

  /** The cells connected to `start` that `claim` accepts. It must accept each no more than once. */
  flood(start: number, claim: (cell: number) => boolean): number[] {
    const patch = claim(start) ? [start] : [];
    const steps = [-1, 1, -this.columns, this.columns];
    for (const cell of patch) {
      for (const step of steps)
        if (cell + step >= 0 && cell + step < this.cells && claim(cell + step)) patch.push(cell + step);
    }
    return patch;
  }

  /** A mask without its specks and hairlines, and widened by `growMm`. */
  solid(mask: Uint8Array, growMm: number): Uint8Array {
    const speckMm = 1.5;
    const half = (2 * Math.round(speckMm / this.cellMm) + 1) ** 2 / 2;
    const above = (counts: Uint16Array, least: number): Uint8Array => {
      const set = new Uint8Array(this.cells);
      for (let cell = 0; cell < this.cells; cell++) set[cell] = counts[cell] > least ? 1 : 0;
      return set;
    };
    return above(this.countNear(above(this.countNear(mask, speckMm), 0.8 * half), growMm), 0);
  }
}
