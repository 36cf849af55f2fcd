/** Numbers the bases on the board by where they stand. The table and its pages must agree on that. */
import { gapBetween } from "../../geometry/outline.js";
import { distanceMm, headingOf } from "../../geometry/pose.js";
import { mean } from "../../geometry/statistics.js";
import type { Track } from "../../geometry/track.js";
import { BENCH_LIMITS } from "./test-bench-terms.js";
import type { BenchKind } from "./test-bench.js";

/** Bases that are no further apart than this across the lanes stand one behind the other. */
const SAME_LANE_MM = 10;

/** The two bases of a push are together while their gap is no wider than this. */
export const PUSHING_GAP_MM = 5;

/** A base faces its opponent if its long axis is within about 25 degrees of the line between them. */
const FACING_COSINE = 0.9;

const NOT_IN_PAIRS = "For a push, stand the bases in pairs, nose to nose, with room between the pairs.";

export interface Arrangement {
  /** The bases in the order of their lanes. In a push, each base at an even place is followed by its opponent. */
  readonly bases: readonly Track[];
  /** Why the bases cannot be run as they stand, or null if they can. */
  readonly fault: string | null;
}

/** Lanes count from the far sideline, or from the left end if the bases face across the field. */
function inLaneOrder(tracks: readonly Track[]): Track[] {
  const runsLengthwise = mean(tracks.map(({ pose }) => Math.abs(headingOf(pose).x))) >= Math.SQRT1_2;
  const across = ({ pose }: Track): number => (runsLengthwise ? -pose.yMm : pose.xMm);
  const along = ({ pose }: Track): number => (runsLengthwise ? pose.xMm : -pose.yMm);
  const lanes: Track[][] = [];
  for (const track of tracks.toSorted((a, b) => across(a) - across(b))) {
    const lane = lanes.at(-1);
    if (lane !== undefined && across(track) - across(lane[0]) <= SAME_LANE_MM) lane.push(track);
    else lanes.push([track]);
  }
  return lanes.flatMap((lane) => lane.toSorted((a, b) => along(a) - along(b)));
}

/** The camera can mistake a still base's nose for its tail, so either end will do. */
function faces({ pose }: Track, { pose: other }: Track): boolean {
  const { x, y } = headingOf(pose);
  return Math.abs(x * (other.xMm - pose.xMm) + y * (other.yMm - pose.yMm)) >= FACING_COSINE * distanceMm(pose, other);
}

function areInPairs(bases: readonly Track[]): boolean {
  const isPaired = (base: Track, lane: number): boolean => {
    const opponent = bases.at(opponentLaneOf(lane));
    return opponent !== undefined && faces(base, opponent) && gapBetween(base, opponent).gapMm <= PUSHING_GAP_MM;
  };
  return bases.every(isPaired);
}

export const opponentLaneOf = (lane: number): number => (lane % 2 === 0 ? lane + 1 : lane - 1);

function faultOf(bases: readonly Track[], kind: BenchKind): string | null {
  const { mostBases } = BENCH_LIMITS;
  if (bases.length === 0) return "The camera sees no base. Put some on the board.";
  if (bases.length > mostBases)
    return `The camera sees ${bases.length} bases, and the bench takes ${mostBases} at most.`;
  return kind === "push" && !areInPairs(bases) ? NOT_IN_PAIRS : null;
}

export function arrangementOf(tracks: readonly Track[], kind: BenchKind): Arrangement {
  const bases = inLaneOrder(tracks.filter(({ state }) => state === "seen"));
  return { bases, fault: faultOf(bases, kind) };
}
