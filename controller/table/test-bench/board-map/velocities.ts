/** Turns the paths of runs into velocities, and leaves out those that something other than the board may have changed. */
import { meanBy } from "es-toolkit";
import { inbounds, type Field } from "../../../../geometry/field.js";
import { distanceMm, headingOf, type Direction } from "../../../../geometry/pose.js";
import { LeastSquares } from "../../../../vision/least-squares.js";
import type { PathPoint } from "../../../messages/test-bench.js";
import { gridPlaceOf, type CellPlace } from "./grid.js";

const WINDOW_SECONDS = 0.25;
/** The motor and the bases take this long to reach their speed. */
const SPIN_UP_SECONDS = 0.3;
/** A base may be touching another whose center is this close. One that is not trusted may have fallen, and reach further. */
const CLEAR_OF_BASES_MM = { trusted: 38, untrusted: 60 };
/** A board's rim may stand right at its lines. */
const CLEAR_OF_LINES_MM = 18;

export interface MappedPath {
  /** Paths with the same name are of one base, with no tweak between them. */
  readonly base: string;
  /** Where the base was while the motor ran. Its headings count whole turns. */
  readonly poses: readonly PathPoint[];
  /** A path that is not trusted only shows what was in the way of the others. */
  readonly isTrusted: boolean;
  /** Whether the base may have touched another. Only the parts that are well clear of the others are then used. */
  readonly wasTouched: boolean;
}

/** One window of one path. */
export interface VelocitySample extends CellPlace {
  /** The way that its nose points, smoothed over the path. */
  readonly heading: Direction;
  /** The velocity toward the base's nose, and to its left. */
  readonly mmPerS: readonly [number, number];
  /** Whether the sample before it is of the window just before. */
  readonly follows: boolean;
}

export interface SampledPath {
  readonly run: number;
  readonly base: string;
  readonly samples: readonly VelocitySample[];
}

/** The poses that are nearest to being one window apart. */
function windowEnds({ poses }: MappedPath): PathPoint[] {
  const ends: PathPoint[] = [];
  for (const pose of poses)
    if (pose.seconds >= (ends.at(-1)?.seconds ?? -Infinity) + 0.9 * WINDOW_SECONDS) ends.push(pose);
  return ends;
}

function isClear(field: Field, pose: PathPoint, others: readonly MappedPath[]): boolean {
  const { rightMm, farMm } = inbounds(field, -CLEAR_OF_LINES_MM);
  if (Math.abs(pose.xMm) > rightMm || Math.abs(pose.yMm) > farMm) return false;
  return others.every(({ poses, isTrusted }) => {
    const other = poses.find(({ seconds }) => seconds >= pose.seconds) ?? poses.at(-1);
    return other === undefined || distanceMm(other, pose) > CLEAR_OF_BASES_MM[isTrusted ? "trusted" : "untrusted"];
  });
}

/**
 * The heading that a steady turn would give at each time. A measured heading's error also shows as a sideways velocity,
 * which would pass for a slope if the slope were measured against that same heading.
 */
function steadyHeadingOf(poses: readonly PathPoint[]): (seconds: number) => number {
  const line = new LeastSquares(2);
  for (const { seconds, headingDeg } of poses) line.add([1, seconds], headingDeg, 1);
  const [startDeg, degPerS] = line.solve().means;
  return (seconds) => startDeg + degPerS * seconds;
}

function sampleBetween(
  field: Field,
  from: PathPoint,
  to: PathPoint,
  steadyDeg: number,
): Omit<VelocitySample, "follows"> {
  const middle = { xMm: (from.xMm + to.xMm) / 2, yMm: (from.yMm + to.yMm) / 2 };
  const nose = headingOf({ ...middle, headingDeg: (from.headingDeg + to.headingDeg) / 2 });
  const seconds = to.seconds - from.seconds;
  const [x, y] = [(to.xMm - from.xMm) / seconds, (to.yMm - from.yMm) / seconds];
  return {
    ...gridPlaceOf(field, middle),
    heading: headingOf({ ...middle, headingDeg: steadyDeg }),
    mmPerS: [x * nose.x + y * nose.y, y * nose.x - x * nose.y],
  };
}

function samplesOf(field: Field, path: MappedPath, others: readonly MappedPath[]): VelocitySample[] {
  const ends = windowEnds(path).filter(({ seconds }) => seconds >= SPIN_UP_SECONDS);
  if (ends.length < 2) return [];
  const steadyDegAt = steadyHeadingOf(ends);
  const clear = ends.map((pose) => isClear(field, pose, others));
  const isUsable = (end: number): boolean =>
    end > 0 && clear[end] && clear[end - 1] && ends[end].seconds - ends[end - 1].seconds < 2 * WINDOW_SECONDS;
  const samples = ends.flatMap((to, end) => {
    if (!isUsable(end)) return [];
    const from = ends[end - 1];
    const sample = sampleBetween(field, from, to, steadyDegAt((from.seconds + to.seconds) / 2));
    return [{ ...sample, follows: isUsable(end - 1) }];
  });
  if (!(meanBy(samples, ({ mmPerS }) => mmPerS[0]) < 0)) return samples;
  // The tracker can take a base's tail for its nose, so the nose is the end that leads.
  return samples.map(({ heading: { x, y }, mmPerS: [ahead, left], ...rest }) => ({
    ...rest,
    heading: { x: -x, y: -y },
    mmPerS: [-ahead, -left],
  }));
}

export function sampleRuns(field: Field, runs: readonly (readonly MappedPath[])[]): SampledPath[] {
  return runs.flatMap((paths, run) =>
    paths
      .filter(({ isTrusted }) => isTrusted)
      .map((path) => {
        const others = path.wasTouched ? paths.filter((other) => other !== path) : [];
        return { run, base: path.base, samples: samplesOf(field, path, others) };
      })
      .filter(({ samples }) => samples.length >= 2),
  );
}
