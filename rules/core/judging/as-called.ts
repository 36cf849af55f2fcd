/** Finds the frame that shows a call, so that every picture, outline and plot agrees with the call's text. */
import { farthestPoint, gapBetween } from "../../../geometry/outline.js";
import { distanceMm, type Direction } from "../../../geometry/pose.js";
import type { Scene, Track } from "../../../geometry/track.js";
import type { Call } from "../call.js";
import { mix, poseBetween } from "./between-frames.js";
import { LONGEST_BRIDGED_SECONDS, SHARES_BETWEEN, SHOWN } from "./thresholds.js";

/** The parts of a track that are sent with a close-up. */
type Outlined = Pick<Track, "id" | "pose" | "outline">;

interface TrackedScene extends Pick<Scene, "seconds"> {
  readonly tracks: readonly Outlined[];
}

/** The bases of a call, as they stood when its margin was measured. */
export interface AsCalled {
  /** The index of the frame that comes nearest to showing the measurement. */
  readonly index: number;
  /** When the bases had these poses. That is the frame's time, unless they were measured between two frames. */
  readonly seconds: number;
  readonly tracks: readonly Outlined[];
  /** The direction in which a single base crossed its line. */
  readonly direction?: Direction;
}

const AXES: readonly Direction[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

function tracksIn({ tracks }: TrackedScene, bases: readonly string[]): Outlined[] {
  return bases.flatMap((id) => tracks.filter((track) => track.id === id));
}

function momentsBefore(scenes: readonly TrackedScene[], index: number, bases: readonly string[]): AsCalled[] {
  const [before, after] = [scenes[index - 1] as TrackedScene | undefined, scenes[index]];
  if (before === undefined || after.seconds - before.seconds > LONGEST_BRIDGED_SECONDS) return [];
  const [from, to] = [tracksIn(before, bases), tracksIn(after, bases)];
  if (from.length !== bases.length || to.length !== bases.length) return [];
  return SHARES_BETWEEN.map((share) => ({
    index: share < 0.5 ? index - 1 : index,
    seconds: mix(before.seconds, after.seconds, share),
    tracks: to.map((track, i) => ({ ...track, pose: poseBetween(from[i].pose, track.pose, share) })),
  }));
}

/** A call gives the point at which it was measured, and that point reveals the moment, and a line's direction. */
function measuredAt(at: Call["at"], moments: readonly AsCalled[]): AsCalled | undefined {
  const points = moments.flatMap((moment) => {
    const { tracks } = moment;
    if (tracks.length === 2) return { moment, point: gapBetween(tracks[0], tracks[1]).at };
    return AXES.map((direction) => ({ moment: { ...moment, direction }, point: farthestPoint(tracks[0], direction) }));
  });
  const same = points.filter(({ point }) => distanceMm(point, at) < SHOWN.samePointMm);
  return same.sort((a, b) => distanceMm(a.point, at) - distanceMm(b.point, at)).at(0)?.moment;
}

/** Bases that were seen to stop each other had no gap, so each outline is moved by half of the measured gap. */
function closedTo(gapMm: number, [first, second]: readonly Outlined[]): Outlined[] {
  const { gapMm: measuredMm, direction } = gapBetween(first, second);
  const halfMm = Math.max(0, measuredMm - Math.max(0, gapMm)) / 2;
  const moved = (track: Outlined, byMm: number): Outlined => {
    const { xMm, yMm, headingDeg } = track.pose;
    return { ...track, pose: { xMm: xMm + byMm * direction.x, yMm: yMm + byMm * direction.y, headingDeg } };
  };
  return [moved(first, halfMm), moved(second, -halfMm)];
}

/** Returns null if the call has no margin, or if none of these frames comes near to showing it. */
export function asCalled(
  { seconds, bases, at, marginMm, limitMm }: Pick<Call, "seconds" | "bases" | "at" | "marginMm" | "limitMm">,
  scenes: readonly TrackedScene[],
): AsCalled | null {
  if (marginMm === null || limitMm === null) return null;
  const framed = scenes
    .map((scene, index) => ({ index, seconds: scene.seconds, tracks: tracksIn(scene, bases) }))
    .filter(({ tracks }) => tracks.length === bases.length);
  const between = scenes.flatMap((_, index) => momentsBefore(scenes, index, bases));
  const measured = measuredAt(at, framed) ?? measuredAt(at, between);
  if (bases.length !== 2) return measured ?? null;
  // The frames may lack the moment that was measured, and then the first that shows the contact serves.
  const isTouching = ({ index, tracks }: AsCalled): boolean =>
    scenes[index].seconds >= seconds - SHOWN.beforeSeconds &&
    scenes[index].seconds <= seconds + SHOWN.afterSeconds &&
    gapBetween(tracks[0], tracks[1]).gapMm <= Math.max(limitMm, marginMm + SHOWN.sameMm);
  const best = measured ?? framed.find(isTouching) ?? between.find(isTouching);
  return best === undefined ? null : { ...best, tracks: closedTo(marginMm, best.tracks) };
}

/** A frame's tracks, with those of the call moved to where they were called. */
export const withCalled = (tracks: readonly Track[], called: AsCalled | null): Track[] =>
  tracks.map((track) => ({ ...track, pose: called?.tracks.find(({ id }) => id === track.id)?.pose ?? track.pose }));

/** Returns a caption if a call's outlines are from a different moment than the picture under them. */
export function betweenInWords(called: AsCalled, { seconds }: Pick<TrackedScene, "seconds">): string | null {
  const afterMs = Math.round(1000 * (called.seconds - seconds));
  const when = `${Math.abs(afterMs)} ms ${afterMs < 0 ? "before" : "after"}`;
  if (afterMs === 0) return null;
  return called.tracks.length === 2
    ? `The bases were closest between two frames. They are outlined as they stood ${when} this picture.`
    : `The distance was measured between two frames. The base is outlined as it stood ${when} this picture.`;
}

/** The frame to open on for any other call: the last that shows the carrier before he went unseen, or the first past a line. */
export function openingIndex(
  { kind, seconds, marginMm }: Pick<Call, "kind" | "seconds" | "marginMm">,
  scenes: readonly Pick<TrackedScene, "seconds">[],
): number {
  const lastBefore = scenes.findLastIndex((scene) => scene.seconds <= seconds);
  if (kind === "unseen") return Math.max(0, lastBefore);
  const firstAfter = scenes.findIndex((scene) => scene.seconds >= seconds);
  // A call with no margin, such as a fall, is easiest to see in the last frame.
  return firstAfter < 0 || marginMm === null ? scenes.length - 1 : firstAfter;
}
