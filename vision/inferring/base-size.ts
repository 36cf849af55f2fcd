import type { Calibration } from "../../calibration/calibration.js";
import type { Outline } from "../../geometry/outline.js";
import { median } from "../../geometry/statistics.js";
import type { Track } from "../../geometry/track.js";
import { framesOf, type Clip } from "../capture/files.js";
import { outlineFrom } from "../fitting/shape-fit.js";
import { Tracker } from "../tracking/tracker.js";

/** Plainly not the size of the bases, yet near enough for them to be found. */
const PROBE_SHARE = 0.05;

/** Long enough for each base's outline to be measured a few times. */
const PROBE_SECONDS = 0.4;

/** The middle of each size among some bases, or null if there are none. */
export const usualOutline = (tracks: readonly Track[]): Outline | null =>
  tracks.length === 0 ? null : outlineFrom((size) => median(tracks.map(({ outline }) => outline[size])));

/**
 * The usual base as the picture alone shows it. The tracker favors the size that it is told, so it is told one too large
 * and one too small, and the answers are averaged. Gives null if either finds nobody.
 */
export async function measureBases(clip: Clip, calibration: Calibration, about: Outline): Promise<Outline | null> {
  const { table } = calibration;
  const trackers = [1 - PROBE_SHARE, 1 + PROBE_SHARE].map((share) => {
    const base = { ...table.base, ...outlineFrom((size) => share * about[size]) };
    return new Tracker({ ...calibration, table: { ...table, base } });
  });
  let answers: (Outline | null)[] = [null, null];
  for await (const frame of framesOf(clip)) {
    if (frame.seconds > PROBE_SECONDS) break;
    answers = trackers.map((tracker) =>
      usualOutline(tracker.track(frame).scene.tracks.filter((each) => each.wellFitted)),
    );
  }
  const [small, large] = answers;
  return small === null || large === null ? null : outlineFrom((size) => (small[size] + large[size]) / 2);
}
