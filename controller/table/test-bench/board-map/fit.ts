/**
 * Fits a mixed model to the velocities of many runs:
 *
 *     velocity = the run's power × the board's gain there × (the base's gait + its form in that run + the slope)
 *
 * A base's gait and form are in its own axes, and the slope is in the field's. Each form is marginalized as soon as its
 * samples are in, so the system that is solved stays small.
 */
import { meanBy, range, sumBy, uniq } from "es-toolkit";
import { LeastSquares } from "../../../../vision/least-squares.js";
import { nodesOf, NODE_COUNT } from "./grid.js";
import type { SampledPath, VelocitySample } from "./velocities.js";

/** The unknowns are the nodes' gains, the slope's x and y, each run's power, and each base's gait. */
export const SLOPE_UNKNOWN = NODE_COUNT;
const POWER_UNKNOWN = SLOPE_UNKNOWN + 2;

const ITERATIONS = 6;
/** A base's wandering in one window is taken to be this much like that in the last. */
const CORRELATION = 0.7;
/** A base that is slower than this says nothing about the board. */
const LEAST_SPEED_MM_PER_S = 8;
/** These priors only keep the system solvable where no base has run. */
const LOOSE = { gain: 0.7, slopeMmPerS: 30, gaitMmPerS: 1000 };
/** The deviations are estimated from the runs, as shares of a base's speed, but are never taken to be less than these. */
const LEAST_NOISE = { wander: [0.03, 0.02], form: [0.02, 0.02], power: 0.03 };
const FIRST_NOISE = { wander: [0.15, 0.1], form: [0.1, 0.05], power: 0.2 };
const AXES = [0, 1];

type Noise = typeof LEAST_NOISE;

/** All the paths of one base. */
interface Runner {
  readonly paths: readonly SampledPath[];
  /** Its mean speed, with which its noise scales. */
  readonly scaleMmPerS: number;
}

export interface BoardFit {
  readonly means: readonly number[];
  /** The variance of a sum of unknowns, each with its factor. */
  readonly varianceOf: (terms: readonly (readonly [unknown: number, factor: number])[]) => number;
  readonly paths: readonly SampledPath[];
}

const gainAt = (means: readonly number[], { cell, weights }: VelocitySample): number =>
  sumBy(nodesOf(cell), (node, corner) => means[node] * weights[corner]);

/** How the slope's x and y show along one of a base's axes. */
const axisOf = ({ heading: { x, y } }: VelocitySample, axis: number): number[] => (axis === 0 ? [x, y] : [-y, x]);

function slopeAlong(means: readonly number[], sample: VelocitySample, axis: number): number {
  const [x, y] = axisOf(sample, axis);
  return x * means[SLOPE_UNKNOWN] + y * means[SLOPE_UNKNOWN + 1];
}

/** A path's own gait on one axis if the board is as `means` says, and the noise that this leaves. */
function pathFit(means: readonly number[], { run, samples }: SampledPath, axis: number): [number, number[]] {
  const shaking = samples.map((sample) => means[POWER_UNKNOWN + run] * gainAt(means, sample));
  const own = samples.map((sample, index) => sample.mmPerS[axis] - shaking[index] * slopeAlong(means, sample, axis));
  const gait = sumBy(own, (value, index) => value * shaking[index]) / (sumBy(shaking, (value) => value ** 2) + 1e-6);
  const left = own.map((value, index) => value - gait * shaking[index]);
  return [
    gait,
    left.flatMap((value, index) => (samples[index].follows ? [value - CORRELATION * left[index - 1]] : [])),
  ];
}

function noiseOf(means: readonly number[], runners: readonly Runner[]): Noise {
  const deviation = (values: readonly number[], freedom: number): number =>
    Math.sqrt(sumBy(values, (value) => value ** 2) / freedom);
  const byAxis = AXES.map((axis) => {
    const [steps, forms]: number[][] = [[], []];
    for (const { paths, scaleMmPerS } of runners) {
      const fits = paths.map((path) => pathFit(means, path, axis));
      const usual = meanBy(fits, ([gait]) => gait);
      steps.push(...fits.flatMap(([, left]) => left.map((value) => value / scaleMmPerS)));
      forms.push(...fits.map(([gait]) => (gait - usual) / scaleMmPerS));
    }
    // With few samples to spare, the board's own unknowns would hide the noise.
    const [stepFreedom, formFreedom] = [steps.length - NODE_COUNT, forms.length - runners.length];
    const wander = deviation(steps, stepFreedom) / Math.sqrt(1 - CORRELATION ** 2);
    return {
      wander: stepFreedom < 30 ? FIRST_NOISE.wander[axis] : Math.max(wander, LEAST_NOISE.wander[axis]),
      form: formFreedom < 10 ? FIRST_NOISE.form[axis] : Math.max(deviation(forms, formFreedom), LEAST_NOISE.form[axis]),
    };
  });
  const runs = uniq(runners.flatMap(({ paths }) => paths.map(({ run }) => run)));
  const powers = runs.map((run) => means[POWER_UNKNOWN + run] - 1);
  return {
    wander: byAxis.map(({ wander }) => wander),
    form: byAxis.map(({ form }) => form),
    power: runs.length < 5 ? FIRST_NOISE.power : Math.max(deviation(powers, runs.length - 1), LEAST_NOISE.power),
  };
}

interface Linearization {
  readonly means: readonly number[];
  readonly noise: Noise;
  readonly scaleMmPerS: number;
  readonly gaitMmPerS: number;
  /** The unknown of the base's gait on this axis. */
  readonly gaitUnknown: number;
}

/** Adds what one axis of one path says. */
function addPath(problem: LeastSquares, { run, samples }: SampledPath, axis: number, about: Linearization): void {
  const { means, noise, scaleMmPerS, gaitMmPerS, gaitUnknown } = about;
  const nodes = uniq(samples.flatMap(({ cell }) => nodesOf(cell))).sort((a, b) => a - b);
  const places = [...nodes, SLOPE_UNKNOWN, SLOPE_UNKNOWN + 1, POWER_UNKNOWN + run, gaitUnknown];
  const local = new LeastSquares(1 + places.length);
  local.addPrior(0, 0, noise.form[axis] * scaleMmPerS);
  const power = means[POWER_UNKNOWN + run];
  const rows = samples.map((sample) => {
    const gain = gainAt(means, sample);
    const driveMmPerS = gaitMmPerS + slopeAlong(means, sample, axis);
    const corners = nodesOf(sample.cell);
    const slopes = [
      power * gain,
      ...nodes.map((node) => power * driveMmPerS * (sample.weights[corners.indexOf(node)] ?? 0)),
      ...axisOf(sample, axis).map((share) => power * gain * share),
      gain * driveMmPerS,
      power * gain,
    ];
    // The model is a product of three unknowns, whose tangent plane counts the product three times.
    return [...slopes, sample.mmPerS[axis] + 2 * power * gain * driveMmPerS];
  });
  const weight = 1 / (noise.wander[axis] * scaleMmPerS) ** 2;
  rows.forEach((row, index) => {
    const share = samples[index].follows ? CORRELATION : 0;
    const fresh = share === 0 ? row : row.map((value, column) => value - share * rows[index - 1][column]);
    local.add(fresh, fresh[local.size], weight / (1 - share ** 2));
  });
  problem.include(local.withoutFirst(1), 1, places);
}

function runnersOf(paths: readonly SampledPath[]): Runner[] {
  return uniq(paths.map(({ base }) => base))
    .map((name) => paths.filter(({ base }) => base === name))
    .map((own) => ({
      paths: own,
      scaleMmPerS: meanBy(
        own.flatMap(({ samples }) => samples),
        ({ mmPerS }) => Math.hypot(...mmPerS),
      ),
    }))
    .filter(({ scaleMmPerS }) => scaleMmPerS >= LEAST_SPEED_MM_PER_S);
}

export function fitBoard(paths: readonly SampledPath[], runCount: number): BoardFit {
  const runners = runnersOf(paths);
  const gaitUnknownOf = (runner: number): number => POWER_UNKNOWN + runCount + 2 * runner;
  const size = gaitUnknownOf(runners.length);
  const isGain = (unknown: number): boolean =>
    unknown < SLOPE_UNKNOWN || (unknown >= POWER_UNKNOWN && unknown < POWER_UNKNOWN + runCount);
  let means: number[] = range(size).map((unknown) => (isGain(unknown) ? 1 : 0));
  let covariance: Float64Array = new Float64Array();
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const noise = iteration === 0 ? FIRST_NOISE : noiseOf(means, runners);
    const problem = new LeastSquares(size);
    for (const node of range(NODE_COUNT)) problem.addPrior(node, 1, LOOSE.gain);
    for (const axis of AXES) problem.addPrior(SLOPE_UNKNOWN + axis, 0, LOOSE.slopeMmPerS);
    for (const run of range(runCount)) problem.addPrior(POWER_UNKNOWN + run, 1, noise.power);
    runners.forEach(({ paths: own, scaleMmPerS }, index) => {
      for (const axis of AXES) {
        const gaitUnknown = gaitUnknownOf(index) + axis;
        const gaitMmPerS = meanBy(own, (path) => pathFit(means, path, axis)[0]);
        problem.addPrior(gaitUnknown, gaitMmPerS, LOOSE.gaitMmPerS);
        for (const path of own) addPath(problem, path, axis, { means, noise, scaleMmPerS, gaitMmPerS, gaitUnknown });
      }
    });
    ({ means, covariance } = problem.solve());
  }
  return {
    means,
    varianceOf: (terms) =>
      sumBy(terms, ([row, a]) => sumBy(terms, ([column, b]) => a * b * covariance[row * size + column])),
    paths: runners.flatMap((runner) => runner.paths),
  };
}
