import { wrapDegrees } from "../../../geometry/pose.js";
import { captureSeconds } from "../../../geometry/time.js";
import type { Scene, Track } from "../../../geometry/track.js";

/** Across a longer wait than this, a straight line is no guide to where a base went. */
export const LONGEST_BRIDGED_SECONDS = 0.08;

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

function trackBetween(before: Track, after: Track, share: number): Track {
  return {
    ...after,
    pose: {
      xMm: mix(before.pose.xMm, after.pose.xMm, share),
      yMm: mix(before.pose.yMm, after.pose.yMm, share),
      headingDeg: before.pose.headingDeg + share * wrapDegrees(after.pose.headingDeg - before.pose.headingDeg),
    },
    uncertainty: {
      alongMm: Math.max(before.uncertainty.alongMm, after.uncertainty.alongMm),
      acrossMm: Math.max(before.uncertainty.acrossMm, after.uncertainty.acrossMm),
      headingDeg: Math.max(before.uncertainty.headingDeg, after.uncertainty.headingDeg),
    },
  };
}

/** A base whose nose was told from its tail between two frames did not swing round to get there. */
const SWUNG_DEG = 45;

/** The board `share` of the way from one frame to the next (past it, if over 1), with only the bases that both frames measured well. */
export function sceneBetween(before: Scene, after: Scene, share: number): Scene {
  const measured = (track: Track): boolean => track.state === "seen" && track.wellFitted;
  const tracks: Track[] = [];
  for (const track of after.tracks.filter(measured)) {
    const earlier = before.tracks.find(({ id }) => id === track.id);
    if (earlier === undefined || !measured(earlier)) continue;
    if (Math.abs(wrapDegrees(track.pose.headingDeg - earlier.pose.headingDeg)) > SWUNG_DEG) continue;
    tracks.push(trackBetween(earlier, track, share));
  }
  return {
    seconds: captureSeconds(mix(before.seconds, after.seconds, share)),
    tracks,
    doubt: after.doubt ?? before.doubt,
    // A ball lies all but still until it is touched, and moves with the base from then on.
    ball: share < 1 ? before.ball : after.ball,
  };
}
