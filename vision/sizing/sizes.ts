import type { PaintColor } from "../../geometry/look.js";
import type { Outline } from "../../geometry/outline.js";
import type { Placement } from "../fitting/placement.js";
import { SIZES, type ShapeFit } from "../fitting/shape-fit.js";
import { BIAS_TERMS } from "../kernel/portable.js";
import { LeastSquares } from "../least-squares.js";
import {
  LASTING_SIGMAS_MM,
  LASTING_WALL_SHARE,
  MAKE_SIGMAS_MM,
  MAKE_TRIAL,
  MAX_INDEPENDENT,
  REMEMBERED_MEASUREMENTS,
} from "./thresholds.js";

/** An outline's four sizes, and how much taller the deck is than the table's. */
export const SIZE_TERMS = 5;
export const POSE_TERMS = 3;
const TERMS = SIZE_TERMS + BIAS_TERMS;

/** Some sizes, each with its own variance. */
export interface SizeEstimate {
  readonly means: readonly number[];
  readonly variances: readonly number[];
}

/** The outline with which a base touches others. */
export interface Sizing {
  /**
   * Bases with the same number are most likely of one make. A base of uncertain make gets a weighted mean of the makes'
   * sizes.
   */
  readonly make: number;
  readonly outline: Outline;
  readonly tallerMm: number;
  readonly bias: readonly number[];
  /** One standard deviation of where its ends lie, of where its sides lie, and of its deck's height. */
  readonly endSigmaMm: number;
  readonly sideSigmaMm: number;
  readonly heightSigmaMm: number;
  /** How many times larger this camera's errors have turned out than its edges alone would say. */
  readonly errorScale: number;
}

/** All that has been measured of one base's outline. */
export class Sizes {
  shell: PaintColor = [0, 0, 0];
  /** The normal equations that this base's edges give for its make's sizes and its color's biases. */
  evidence = new LeastSquares(TERMS);
  /** The base's sizes by that evidence alone, as `estimate` last computed them. */
  own: SizeEstimate | null = null;
  /** The make that has fitted it better than the one it was first taken for. */
  resembles: Outline | null = null;
  private mean = new LeastSquares(TERMS);
  private count = 0;

  /** Adds a measurement from `Fitter.evidence`. */
  add(measurement: LeastSquares, shell: PaintColor, at: Placement): void {
    const share = 1 / Math.min(++this.count, REMEMBERED_MEASUREMENTS);
    const mean = new LeastSquares(TERMS);
    mean.include(this.mean, 1 - share);
    mean.include(measurement.withoutFirst(POSE_TERMS), share);
    [this.mean, this.shell] = [mean, shell];

    // The unknowns are this base's apparent sizes and then its make's sizes, from which they differ a little.
    const both = new LeastSquares(SIZE_TERMS + TERMS);
    const places = Array.from({ length: TERMS }, (_, i) => (i < SIZE_TERMS ? i : SIZE_TERMS + i));
    both.include(mean, Math.min(this.count, MAX_INDEPENDENT), places);
    const wallsMm = [
      at.leanAlong * at.deckMm,
      at.leanAcross * at.deckMm,
      2 * Math.hypot(at.leanAlong, at.leanAcross) * at.deckMm,
    ];
    LASTING_SIGMAS_MM.forEach((sigmaMm, i) => {
      const slopes = new Float64Array(both.size);
      [slopes[i], slopes[SIZE_TERMS + i]] = [1, -1];
      both.add(slopes, 0, 1 / (sigmaMm ** 2 + (LASTING_WALL_SHARE * (wallsMm.at(i) ?? 0)) ** 2));
    });
    this.evidence = both.withoutFirst(SIZE_TERMS);
  }

  /** Makes the next measurement replace all the earlier ones. */
  startOver(): void {
    this.count = 0;
  }

  /** Estimates this base's own sizes, given its edge biases. Sizes that its edges do not show stay near `typical`. */
  estimate(bias: readonly number[], typical: readonly number[]): SizeEstimate {
    const problem = this.evidence.givenLast(bias);
    typical.forEach((size, i) => problem.addPrior(i, size, 2 * MAKE_SIGMAS_MM[i]));
    const { resembles } = this;
    if (resembles !== null)
      SIZES.forEach((size, i) => problem.addPrior(i, resembles[size], MAKE_TRIAL.sigmaShare * MAKE_SIGMAS_MM[i]));
    const { means, covariance } = problem.solve();
    return (this.own = { means, variances: means.map((_, i) => covariance[i * (SIZE_TERMS + 1)]) });
  }

  /** Whether one more measurement could be of the same base. */
  isConsistentWith({ outline, sigmas }: ShapeFit): boolean {
    const { own } = this;
    return SIZES.every(
      (size, i) => own !== null && (outline[size] - own.means[i]) ** 2 < 6.25 * (sigmas[size] ** 2 + own.variances[i]),
    );
  }
}
