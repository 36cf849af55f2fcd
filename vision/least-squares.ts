import { CholeskyDecomposition, Matrix } from "ml-matrix";

/** A weighted linear least-squares problem, gathered one measurement at a time into its normal equations. */
export class LeastSquares {
  private readonly normal: Float64Array;
  private readonly pull: Float64Array;

  constructor(readonly size: number) {
    this.normal = new Float64Array(size * size);
    this.pull = new Float64Array(size);
  }

  clear(): void {
    this.normal.fill(0);
    this.pull.fill(0);
  }

  /** Says that `slopes` times the unknowns is `value`. The weight is one over the variance. */
  add(slopes: ArrayLike<number>, value: number, weight: number): void {
    const { size, normal, pull } = this;
    for (let row = 0; row < size; row++) {
      const weighted = weight * slopes[row];
      pull[row] += weighted * value;
      for (let column = 0; column <= row; column++) normal[row * size + column] += weighted * slopes[column];
    }
  }

  /** Says that one unknown is `value`, give or take `sigma`. */
  hold(unknown: number, value: number, sigma: number): void {
    this.normal[unknown * this.size + unknown] += 1 / (sigma * sigma);
    this.pull[unknown] += value / (sigma * sigma);
  }

  solve(): number[] {
    return this.factors().solve(Matrix.columnVector(this.pull)).to1DArray();
  }

  private factors(): CholeskyDecomposition {
    const { size, normal } = this;
    const matrix = new Matrix(size, size);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column <= row; column++) {
        matrix.set(row, column, normal[row * size + column]);
        matrix.set(column, row, normal[row * size + column]);
      }
    }
    return new CholeskyDecomposition(matrix);
  }
}
