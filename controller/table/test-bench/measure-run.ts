import type { Field } from "../../../geometry/field.js";
import type { Scene } from "../../../geometry/track.js";
import { arrangementOf, opponentLaneOf } from "../../messages/test-bench-lanes.js";
import type { BenchLane, BenchPlan, PathPoint } from "../../messages/test-bench.js";
import { pushFiguresOf, speedFiguresOf } from "./figures.js";
import { flawsOf } from "./flaws.js";
import { motionOf, thinnedTrace, traceOf, type Trace } from "./trace.js";

/** A stored path has about ten points a second. */
const PATH_STEP_SECONDS = 0.09;

/** Bases at least this fast are seen to move for all of the motor's time, apart from `unseenSeconds`. */
const BRISK = { mmPerS: 20, unseenSeconds: 0.2 };

/** All that the camera saw of one run. */
export interface FilmedRun {
  readonly plan: BenchPlan;
  /** These run from the last scene before the press until the bases were at rest again. */
  readonly scenes: readonly Scene[];
  readonly motorSeconds: number;
  readonly field: Field;
}

const tenths = (value: number): number => Math.round(10 * value) / 10 + 0;

function pathOf(trace: Trace, startSeconds: number, motorSeconds: number): PathPoint[] {
  const points = thinnedTrace(
    trace,
    (kept, { seconds }) =>
      seconds - Math.max(startSeconds, kept.seconds) >= PATH_STEP_SECONDS && seconds - startSeconds < motorSeconds,
  );
  return points.map(({ pose, seconds }) => ({
    xMm: tenths(pose.xMm),
    yMm: tenths(pose.yMm),
    headingDeg: tenths(pose.headingDeg),
    seconds: Math.round(1000 * Math.min(motorSeconds, Math.max(0, seconds - startSeconds))) / 1000,
  }));
}

/** Measures each base of a run. */
export function measureLanes({ plan, scenes, motorSeconds, field }: FilmedRun): BenchLane[] {
  const traces = arrangementOf(scenes[0].tracks, plan.kind).bases.map((base) => traceOf(base, scenes));
  const motions = traces.flatMap((trace) => motionOf(trace) ?? []);
  const startSeconds = motions.length === 0 ? scenes[0].seconds : Math.min(...motions.map((each) => each.fromSeconds));
  const opponentOf = (lane: number): Trace | null => (plan.kind === "push" ? traces[opponentLaneOf(lane)] : null);
  const ownFlaws = traces.map((trace, lane) => flawsOf({ trace, scenes, field, opponent: opponentOf(lane) }));
  const lanes = traces.map((trace, lane): BenchLane => {
    const opponent = opponentOf(lane);
    // Whatever spoils one side of a push spoils the other.
    const flaws = [...new Set([...ownFlaws[lane], ...(opponent === null ? [] : ownFlaws[opponentLaneOf(lane)])])];
    const figures = opponent === null ? speedFiguresOf(trace, motorSeconds) : pushFiguresOf(trace, opponent);
    const path = pathOf(trace, startSeconds, motorSeconds);
    return { name: plan.names[lane], path, flaws, figures: flaws.length === 0 ? figures : {} };
  });
  // If brisk bases all seem to stop well before the motor did, the picture may have frozen.
  const movedSeconds = Math.max(...motions.map(({ toSeconds }) => toSeconds)) - startSeconds;
  const isBrisk = lanes.some(({ figures }) => (figures.speedMmPerS?.value ?? 0) >= BRISK.mmPerS);
  if (!isBrisk || movedSeconds >= motorSeconds - BRISK.unseenSeconds) return lanes;
  return lanes.map((lane) => (lane.flaws.length > 0 ? lane : { ...lane, flaws: ["lost"], figures: {} }));
}
