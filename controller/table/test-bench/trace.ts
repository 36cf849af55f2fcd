/** Follows one base through the scenes of a run. */
import { showsMotion } from "../../../geometry/motion.js";
import { distanceMm, wrapDegrees, type Pose } from "../../../geometry/pose.js";
import { mean } from "../../../geometry/statistics.js";
import type { Scene, Track } from "../../../geometry/track.js";

/** A base at rest is measured in the scenes of this last part of a run's pictures. */
export const REST_SECONDS = 0.25;

/** A base in one scene. Its heading counts whole turns, and ignores a nose that the camera took for a tail. */
export interface TracePoint extends Track {
  readonly seconds: number;
}

/** The first sighting is the base at rest before the run. */
export type Trace = readonly TracePoint[];

export function traceOf(start: Track, scenes: readonly Scene[]): Trace {
  const trace: TracePoint[] = [{ ...start, seconds: scenes[0].seconds }];
  for (const scene of scenes.slice(1).filter(showsMotion)) {
    const track = scene.tracks.find(({ id, state }) => id === start.id && state === "seen");
    if (track === undefined) continue;
    const { headingDeg } = trace[trace.length - 1].pose;
    const turnedDeg = wrapDegrees(2 * (track.pose.headingDeg - headingDeg)) / 2;
    trace.push({ ...track, pose: { ...track.pose, headingDeg: headingDeg + turnedDeg }, seconds: scene.seconds });
  }
  return trace;
}

const meanPoseOf = (sightings: Trace): Pose => ({
  xMm: mean(sightings.map(({ pose }) => pose.xMm)),
  yMm: mean(sightings.map(({ pose }) => pose.yMm)),
  headingDeg: mean(sightings.map(({ pose }) => pose.headingDeg)),
});

export function restingPartOf(trace: Trace): Trace {
  const { seconds } = trace[trace.length - 1];
  return trace.filter((sighting) => seconds - sighting.seconds <= REST_SECONDS);
}

/** Where the base came to rest, with the noise of single pictures averaged out. */
export const endOf = (trace: Trace): TracePoint => ({
  ...trace[trace.length - 1],
  pose: meanPoseOf(restingPartOf(trace)),
});

/** A base that is further than this from where it rests is moving. */
const MOVED_MM = 0.75;

/** When the base was last seen at its start, and when it was first seen at its end. It is null if it never moved. */
export function motionOf(trace: Trace): { readonly fromSeconds: number; readonly toSeconds: number } | null {
  const [start, end] = [trace[0], endOf(trace)];
  const first = trace.findIndex(({ pose }) => distanceMm(pose, start.pose) > MOVED_MM);
  const last = trace.findLastIndex(({ pose }) => distanceMm(pose, end.pose) > MOVED_MM);
  if (first < 0 || last < 0) return null;
  return { fromSeconds: trace[first - 1].seconds, toSeconds: (trace.at(last + 1) ?? end).seconds };
}

/** Keeps the start, the end, and between them each sighting that is far enough from the last one kept. */
export function thinnedTrace(trace: Trace, isFarEnough: (kept: TracePoint, next: TracePoint) => boolean): Trace {
  const kept = [trace[0]];
  const moving = trace.slice(1, -restingPartOf(trace).length);
  for (const next of moving) if (isFarEnough(kept[kept.length - 1], next)) kept.push(next);
  return [...kept, endOf(trace)];
}
