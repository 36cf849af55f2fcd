import type { Frame } from "../../geometry/frame.js";
import { distanceMm, type Point } from "../../geometry/pose.js";
import type { Tracked } from "../tracking/tracker.js";
import type { CloseUp } from "../vision.js";
import type { Darkroom } from "./darkroom.js";

/** A fall is recognized up to half a second after it began. At 1080p these take about 100 MB. */
const KEPT_FRAMES = 32;

const FRAMES_BEFORE = 4;
const FRAMES_AFTER = 3;

/** Half the width and height of a close-up: room for two bases end to end, or a lying figure. */
const HALF_WIDTH_MM = 56;
const HALF_HEIGHT_MM = 42;
const PX_PER_MM = 5;

/** The last second of frames, kept as evidence. */
export class RecentFrames {
  private readonly kept: (Tracked & { readonly frame: Frame })[] = [];

  constructor(
    private readonly deckMm: number,
    private readonly release: (frame: Frame) => void,
    private readonly mostKept = KEPT_FRAMES,
  ) {}

  add(frame: Frame, tracked: Tracked): void {
    this.kept.push({ ...tracked, frame });
    const dropped = this.kept.length > this.mostKept ? this.kept.shift() : undefined;
    if (dropped !== undefined) this.release(dropped.frame);
  }

  /** Whether the frames that follow a moment have all arrived. */
  covers(seconds: number): boolean {
    return this.kept.filter(({ frame }) => frame.seconds > seconds).length >= FRAMES_AFTER;
  }

  async closeUps(seconds: number, center: Point, darkroom?: Darkroom): Promise<CloseUp[]> {
    const develop = darkroom?.develop ?? (await import("./overhead.js")).overheadJpeg;
    const area = {
      leftMm: center.xMm - HALF_WIDTH_MM,
      rightMm: center.xMm + HALF_WIDTH_MM,
      nearMm: center.yMm - HALF_HEIGHT_MM,
      farMm: center.yMm + HALF_HEIGHT_MM,
    };
    const before = this.kept.filter(({ frame }) => frame.seconds <= seconds).slice(-FRAMES_BEFORE);
    const after = this.kept.filter(({ frame }) => frame.seconds > seconds).slice(0, FRAMES_AFTER);
    if (before.length === 0 && this.kept.length === this.mostKept) return [];
    return Promise.all(
      [...before, ...after].map(async ({ scene, view }) => ({
        seconds: scene.seconds,
        area,
        tracks: scene.tracks.filter(({ pose }) => distanceMm(pose, center) < 2 * HALF_WIDTH_MM),
        jpeg: await develop(view, area, this.deckMm, PX_PER_MM, 88),
      })),
    );
  }
}
