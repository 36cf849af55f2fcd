/** Says what the runs show of the board, and where they show too little. */
import { range, sumBy } from "es-toolkit";
import type { Field } from "../../../../geometry/field.js";
import { median } from "../../../../geometry/statistics.js";
import type { BoardMap, MapEstimate, MapSlope, PlaceVerdict } from "../../../messages/board-map.js";
import { fitBoard, SLOPE_UNKNOWN, type BoardFit } from "./fit.js";
import { CELL_COUNT, cellArea, nodesOf } from "./grid.js";
import { sampleRuns, type MappedPath } from "./velocities.js";

const LEAST_RUNS = 3;
/** A finding must lie this many deviations out, since every one of 72 cells has its chance to look odd. */
const FINDING_SIGMAS = 4;
/** A place must differ by this share of the usual speed to be worth naming. */
const LEAST_DIFFERENCE = 0.1;
const DEAD_BELOW = 0.6;
/** A place is not called usual unless it is measured this well. */
const USUAL_WITHIN_SIGMA = 0.07;
/** One base samples only part of a cell, and the board is not as smooth as the fit takes it to be. */
const ONE_BASE_SIGMA = 0.05;
const LEAST_SLOPE_MM_PER_S = 1;
const LEVEL_WITHIN_SIGMA_MM_PER_S = 1;

type Terms = (readonly [unknown: number, factor: number])[];

const scaled = (terms: Terms, by: number): Terms => terms.map(([unknown, factor]) => [unknown, factor * by]);
const valueOf = ({ means }: BoardFit, terms: Terms): number => sumBy(terms, ([at, factor]) => means[at] * factor);
const meanGainOf = (cells: readonly number[]): Terms =>
  cells.flatMap(nodesOf).map((node) => [node, 1 / (4 * cells.length)]);

/** Estimates `terms` times the usual gain to the power of 1 or -1. The runs fix only such products and ratios. */
function withUsualGain(fit: BoardFit, terms: Terms, usual: Terms, exponent: 1 | -1): MapEstimate {
  const gain = valueOf(fit, usual);
  const value = valueOf(fit, terms) * gain ** exponent;
  const slopes = [...scaled(terms, gain ** exponent), ...scaled(usual, (exponent * value) / gain)];
  return { value, sigma: Math.sqrt(Math.max(0, fit.varianceOf(slopes))) };
}

/** The mean gain of the cells that are near the median, so that a dead spot does not make all the rest look fast. */
function usualGainOf(fit: BoardFit, crossed: readonly number[]): Terms {
  const gains = crossed.map((cell) => valueOf(fit, meanGainOf([cell])));
  const middle = median(gains);
  return meanGainOf(crossed.filter((_, index) => Math.abs(gains[index] - middle) <= LEAST_DIFFERENCE * middle));
}

function speedShareOf(fit: BoardFit, usual: Terms, cell: number, bases: number): MapEstimate {
  const { value, sigma } = withUsualGain(fit, meanGainOf([cell]), usual, -1);
  return { value, sigma: Math.hypot(sigma, ONE_BASE_SIGMA / Math.sqrt(bases)) };
}

function placeVerdictOf({ value, sigma }: MapEstimate): PlaceVerdict {
  const difference = Math.abs(value - 1);
  if (difference > Math.max(LEAST_DIFFERENCE, FINDING_SIGMAS * sigma))
    return value > 1 ? "fast" : value < DEAD_BELOW ? "dead" : "slow";
  return sigma <= USUAL_WITHIN_SIGMA && difference <= LEAST_DIFFERENCE ? "usual" : "unknown";
}

const UNKNOWN_SLOPE: MapSlope = { verdict: "unknown", mmPerS: null };

function slopeOf(mmPerS: MapEstimate): MapSlope {
  const size = Math.abs(mmPerS.value);
  if (size > Math.max(LEAST_SLOPE_MM_PER_S, FINDING_SIGMAS * mmPerS.sigma)) return { verdict: "sloped", mmPerS };
  const isLevel = mmPerS.sigma <= LEVEL_WITHIN_SIGMA_MM_PER_S && size <= 2 * LEVEL_WITHIN_SIGMA_MM_PER_S;
  return isLevel ? { verdict: "level", mmPerS } : UNKNOWN_SLOPE;
}

/** Maps the board from runs in which the bases ran freely. It is slow, so a table calls it on a worker thread. */
export function mapBoard(field: Field, runs: readonly (readonly MappedPath[])[]): BoardMap {
  const fit = fitBoard(sampleRuns(field, runs), runs.length);
  const crossings = range(CELL_COUNT).map(() => ({ runs: new Set<number>(), bases: new Set<string>() }));
  for (const { run, base, samples } of fit.paths)
    for (const { cell } of samples) {
      crossings[cell].runs.add(run);
      crossings[cell].bases.add(base);
    }
  const crossed = range(CELL_COUNT).filter((cell) => crossings[cell].runs.size >= LEAST_RUNS);
  const usual = usualGainOf(fit, crossed);
  // A place can only be fast or slow beside others.
  const canTell = crossed.length >= CELL_COUNT / 8 && usual.length > 0;
  const slope = (axis: number): MapSlope =>
    canTell ? slopeOf(withUsualGain(fit, [[SLOPE_UNKNOWN + axis, 1]], usual, 1)) : UNKNOWN_SLOPE;
  return {
    field,
    runs: new Set(fit.paths.map(({ run }) => run)).size,
    cells: crossings.map(({ runs: { size }, bases }, cell) => {
      const share = canTell && size >= LEAST_RUNS ? speedShareOf(fit, usual, cell, bases.size) : null;
      const verdict = share === null ? "unknown" : placeVerdictOf(share);
      return { area: cellArea(field, cell), runs: size, verdict, speedShare: verdict === "unknown" ? null : share };
    }),
    slope: { x: slope(0), y: slope(1) },
  };
}
