import type { PaintColor } from "../../geometry/look.js";
import type { Outline } from "../../geometry/outline.js";
import { median } from "../../geometry/statistics.js";
import { usualBias, whitenessOf, type EdgeBiases, type ShellBias } from "../fitting/edge-biases.js";
import { outlineFrom, possible, SIZES } from "../fitting/shape-fit.js";
import { sameShell } from "../fitting/shell.js";
import { BIAS_TERMS } from "../kernel/portable.js";
import { LeastSquares } from "../least-squares.js";
import { GaussianEstimate, normalDensity, type LinearObservation } from "./gaussian-estimate.js";
import type { PushingPair } from "./contacts.js";
import { sortIntoMakes } from "./makes.js";
import { SIZE_TERMS, type Sizes, type Sizing } from "./sizes.js";
import {
  BIAS_SIGMAS,
  CALIPER_SIGMAS_MM,
  CHANCE_MEASURED,
  CONTACT,
  MAKE_SIGMAS_MM,
  NEW_MAKE_MEMBERS,
  FEWEST_OF_A_COLOR,
  RESIDUALS,
  SHARED_ERROR_WEIGHT,
  TAPER,
  UNMODELED_BIAS_SIGMAS,
  USUAL_HEIGHT_SIGMA_MM,
} from "./thresholds.js";

export interface Solution {
  readonly sizings: ReadonlyMap<Sizes, Sizing>;
  readonly biases: ShellBias[];
  /** For each pair that most likely touched, the gap that is left. */
  readonly residualsMm: number[];
}

/** What a solution rests on. */
interface SizingInput {
  readonly bases: readonly Sizes[];
  readonly pairs: readonly PushingPair[];
  readonly biases: EdgeBiases;
  /** The outline in the table file, and the one that the picture showed when the bases were found. */
  readonly given: Outline;
  readonly typical: Outline;
}

interface Touch extends LinearObservation {
  readonly edgeVariance: number;
}

/** `squares` are the gaps left between pushing pairs, squared, each in variances of its own edges. */
function errorScaleOf(squares: readonly number[]): number {
  const { usual, pairs, most, fixedShare } = RESIDUALS;
  const sum = squares.reduce((total, each) => total + Math.min(most, each) / usual, 0);
  return Math.sqrt(fixedShare + ((1 - fixedShare) * (pairs + sum)) / (pairs + squares.length));
}

const sizesOf = (outline: Outline): number[] => [...SIZES.map((size) => outline[size]), 0];
const range = (first: number, count: number): number[] => Array.from({ length: count }, (_, i) => first + i);

function colorsOf(bases: readonly Sizes[]): PaintColor[] {
  const groups: PaintColor[][] = [];
  for (const { shell } of bases) {
    const group = groups.find(([first]) => sameShell(first, shell));
    if (group === undefined) groups.push([shell]);
    else group.push(shell);
  }
  const middle = (group: PaintColor[], channel: number): number => median(group.map((color) => color[channel]));
  const middles = groups
    .sort((a, b) => b.length - a.length)
    .map((group): PaintColor => [middle(group, 0), middle(group, 1), middle(group, 2)]);
  return [...middles, ...bases.map(({ shell }) => shell)].reduce<PaintColor[]>(
    (kept, color) => (kept.some((each) => sameShell(each, color)) ? kept : [...kept, color]),
    [],
  );
}

/**
 * Finds each make's sizes and each color's biases together. The edges of all the bases come first, then the pairs that
 * pushed on each other, and last the table file, which applies to a make as far as the measurements agree with it.
 */
export function solveSizes({ bases, pairs, biases, given, typical }: SizingInput): Solution {
  const usual = sizesOf(typical);
  const colors = colorsOf(bases);
  const commonColors = colors.filter(
    (color) => bases.filter(({ shell }) => sameShell(shell, color)).length >= FEWEST_OF_A_COLOR,
  );
  const estimates = bases.map((base) => base.estimate(biases.of(base.shell), usual));
  const memberships = sortIntoMakes(
    estimates,
    usual,
    commonColors.length > 2 ? NEW_MAKE_MEMBERS.manyColors : NEW_MAKE_MEMBERS.fewColors,
  );
  const makes = [...new Set(memberships.map(({ make }) => make))];
  const ofMake = (make: number): number[] => range(makes.indexOf(make) * SIZE_TERMS, SIZE_TERMS);
  const ofColor = (color: number): number[] => range(makes.length * SIZE_TERMS + color * BIAS_TERMS, BIAS_TERMS);
  const places = bases.map(({ shell }, i) => [
    ...ofMake(memberships[i].make),
    ...ofColor(colors.findIndex((color) => sameShell(color, shell))),
  ]);

  const sharedGap = makes.length * SIZE_TERMS + colors.length * BIAS_TERMS;
  const taper = sharedGap + 1;
  const problem = new LeastSquares(taper + 1);
  problem.addPrior(taper, 0, TAPER.sigmaMm);
  problem.addPrior(sharedGap, 0, CONTACT.headOnSigmaMm);
  for (const make of makes) ofMake(make).forEach((at, i) => problem.addPrior(at, usual[i], MAKE_SIGMAS_MM[i]));
  const heights = new Float64Array(problem.size);
  for (const { make } of memberships) heights[ofMake(make)[SIZES.length]] += 1 / bases.length;
  problem.add(heights, 0, 1 / USUAL_HEIGHT_SIGMA_MM ** 2);
  colors.forEach((shell, color) => {
    ofColor(color).forEach((at, i) => {
      const slopes = new Float64Array(problem.size);
      [slopes[at], slopes[taper]] = [1, TAPER.shares[i] * (1 - TAPER.hiddenByWhite * whitenessOf(shell))];
      problem.add(
        slopes,
        usualBias(shell)[i],
        1 / (BIAS_SIGMAS[i] ** 2 + (i === 0 ? TAPER.whiteSigmaMm * whitenessOf(shell) : 0) ** 2),
      );
    });
  });
  bases.forEach((base, i) => problem.include(base.evidence, 1, places[i]));
  const posterior = new GaussianEstimate(problem);
  for (const color of colors.keys()) ofColor(color).forEach((at, i) => posterior.loosen(at, UNMODELED_BIAS_SIGMAS[i]));

  const touches = pairs.map(({ sizes, slopes, gapMm, variance, count, headOn }): Touch => ({
    sum: [
      [sharedGap, headOn],
      ...sizes.flatMap((each, i) => places[bases.indexOf(each)].map((at, term) => [at, slopes[i][term]] as const)),
    ],
    value: gapMm,
    edgeVariance: variance,
    variance: variance + CONTACT.sigmaMm ** 2 + CONTACT.passingSigmaMm ** 2 / count,
  }));
  const gapLeftMm = ({ sum, value }: LinearObservation): number => value - posterior.meanOf(sum);
  // The most typical pairs are applied first, so that outliers are judged against them.
  const usualGapMm = median(touches.map(gapLeftMm));
  touches.sort((a, b) => Math.abs(gapLeftMm(a) - usualGapMm) - Math.abs(gapLeftMm(b) - usualGapMm));
  const apart = (1 - CONTACT.chance) / CONTACT.chance / CONTACT.widestMm;
  const touched = touches.filter((touch) => posterior.weigh([touch], gapLeftMm(touch) > 0 ? apart : apart / 5) > 0.1);

  const stated = sizesOf(given);
  for (const make of makes) {
    const observations = ofMake(make).map((at, i): LinearObservation => {
      return { sum: [[at, 1]], value: stated[i], variance: CALIPER_SIGMAS_MM[i] ** 2 };
    });
    const byChance = observations.reduce(
      (product, { sum, value }, i) => product * normalDensity(value - posterior.meanOf(sum), MAKE_SIGMAS_MM[i] ** 2),
      1,
    );
    posterior.weigh(observations, 1e-30 + (byChance * (1 - CHANCE_MEASURED)) / CHANCE_MEASURED);
  }

  const errorScale = errorScaleOf(touched.map((touch) => gapLeftMm(touch) ** 2 / touch.edgeVariance));

  // A deck's height moves it against its neighbors only as far as it differs from theirs.
  const lessUsualHeight = memberships.map(({ make }) => [ofMake(make)[SIZES.length], -1 / bases.length] as const);
  const variances = new Map(
    makes.map((make) => [
      make,
      ofMake(make).map((at, i) => posterior.varianceOf([[at, 1], ...(i < SIZES.length ? [] : lessUsualHeight)])),
    ]),
  );
  const sizingOf = (index: number): Sizing => {
    const { make, chances } = memberships[index];
    const own = estimates[index];
    const known = makes.reduce((sum, other) => sum + (chances.get(other) ?? 0), 0);
    const overMakes = (i: number, valueOf: (size: number) => number): number =>
      makes.reduce((sum, other) => sum + (chances.get(other) ?? 0) * valueOf(posterior.means[ofMake(other)[i]]), 0) /
      known;
    const sizes = range(0, SIZE_TERMS).map((i) => overMakes(i, (size) => size));
    const sigmaMm = (i: number): number => {
      const betweenMakes = overMakes(i, (size) => (size - sizes[i]) ** 2);
      // A base that measures unlike its make by over two deviations may not be of it after all.
      const unlike = Math.max(0, (own.means[i] - sizes[i]) ** 2 - 4 * own.variances[i]) / 2;
      return Math.sqrt(
        (i < SIZES.length ? SHARED_ERROR_WEIGHT : 1) * Math.max(0, variances.get(make)?.[i] ?? 0) +
          betweenMakes +
          unlike,
      );
    };
    return {
      make,
      outline: possible(outlineFrom((_, i) => sizes[i])),
      tallerMm: sizes[SIZES.length],
      bias: places[index].slice(SIZE_TERMS).map((at) => posterior.means[at]),
      errorScale,
      endSigmaMm: sigmaMm(0) / 2,
      sideSigmaMm: sigmaMm(1) / 2,
      heightSigmaMm: sigmaMm(SIZES.length),
    };
  };
  return {
    sizings: new Map(bases.map((base, i) => [base, sizingOf(i)])),
    biases: colors.map((shell, color) => ({ shell, terms: ofColor(color).map((at) => posterior.means[at]) })),
    residualsMm: touched.map(gapLeftMm),
  };
}
