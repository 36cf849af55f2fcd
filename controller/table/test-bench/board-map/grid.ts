import { inbounds, type Area, type Field } from "../../../../geometry/field.js";
import type { Point } from "../../../../geometry/pose.js";

const COLUMNS = 12;
const ROWS = 6;

export const CELL_COUNT = COLUMNS * ROWS;

/** The board's gain is estimated at the corners of the cells, and is bilinear between them. */
export const NODE_COUNT = (COLUMNS + 1) * (ROWS + 1);

export interface CellPlace {
  readonly cell: number;
  /** The weight of each of `nodesOf(cell)`. */
  readonly weights: readonly number[];
}

/** A cell's four nodes, in ascending order. */
export function nodesOf(cell: number): number[] {
  const first = cell + Math.floor(cell / COLUMNS);
  return [first, first + 1, first + COLUMNS + 1, first + COLUMNS + 2];
}

export function cellArea(field: Field, cell: number): Area {
  const { rightMm, farMm } = inbounds(field);
  const xMm = (column: number): number => ((2 * column) / COLUMNS - 1) * rightMm;
  const yMm = (row: number): number => ((2 * row) / ROWS - 1) * farMm;
  const [column, row] = [cell % COLUMNS, Math.floor(cell / COLUMNS)];
  return { leftMm: xMm(column), rightMm: xMm(column + 1), nearMm: yMm(row), farMm: yMm(row + 1) };
}

/** The point must be inbounds. */
export function gridPlaceOf(field: Field, { xMm, yMm }: Point): CellPlace {
  const { rightMm, farMm } = inbounds(field);
  const [x, y] = [((xMm / rightMm + 1) * COLUMNS) / 2, ((yMm / farMm + 1) * ROWS) / 2];
  const [right, far] = [x % 1, y % 1];
  return {
    cell: Math.floor(y) * COLUMNS + Math.floor(x),
    weights: [(1 - right) * (1 - far), right * (1 - far), (1 - right) * far, right * far],
  };
}
