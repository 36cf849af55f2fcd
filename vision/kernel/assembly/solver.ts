import { result } from "./stage";

/** A pose, and an outline's four sizes. */
export const MOST_UNKNOWNS = 7;

/** What is believed of each unknown beforehand, then the standard deviation of each belief. */
export const prior = new StaticArray<f64>(2 * MOST_UNKNOWNS);

/** Normal equations, a row of eight for each unknown with its right side last. Only the upper triangle is gathered. */
const system = new StaticArray<f64>(8 * MOST_UNKNOWNS);
const SIDE = 7;

export function startSystem(unknowns: i32): void {
  system.fill(0);
  for (let i = 0; i < unknowns; i++) {
    const weight: f64 = 1 / (prior[MOST_UNKNOWNS + i] * prior[MOST_UNKNOWNS + i]);
    system[9 * i] = weight;
    system[8 * i + SIDE] = weight * prior[i];
  }
}

export function addTerm(row: i32, column: i32, value: f64): void {
  system[8 * row + column] += value;
}

export function addPull(row: i32, value: f64): void {
  system[8 * row + SIDE] += value;
}

/** Leaves each unknown in `result`, and its standard deviation seven places on. Inverts in place (Gauss and Jordan). */
export function solveSystem(unknowns: i32): void {
  for (let row = 1; row < unknowns; row++) {
    for (let column = 0; column < row; column++) system[8 * row + column] = system[8 * column + row];
  }
  for (let pivot = 0; pivot < unknowns; pivot++) {
    const scale: f64 = 1 / system[9 * pivot];
    system[9 * pivot] = 1;
    for (let column = 0; column < 8; column++) system[8 * pivot + column] *= scale;
    for (let row = 0; row < unknowns; row++) {
      if (row == pivot) continue;
      const share = system[8 * row + pivot];
      system[8 * row + pivot] = 0;
      for (let column = 0; column < 8; column++) system[8 * row + column] -= share * system[8 * pivot + column];
    }
  }
  for (let i = 0; i < unknowns; i++) {
    result[i] = system[8 * i + SIDE];
    result[MOST_UNKNOWNS + i] = sqrt(system[9 * i]);
  }
}
