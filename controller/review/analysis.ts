import type { Calibration } from "../../calibration/calibration.js";
import type { CameraModel } from "../../calibration/camera-model.js";
import type { Table } from "../../calibration/table.js";
import type { Frame } from "../../geometry/frame.js";
import { captureSeconds } from "../../geometry/time.js";
import type { Scene } from "../../geometry/track.js";
import type { Call } from "../../rules/core/call.js";
import { SCENE_DOUBTS } from "../../rules/core/judging/doubts.js";
import { framesOf } from "../../vision/capture/files.js";
import { PlayClock } from "../../vision/capture/play-clock.js";
import { checkFrameSize } from "../../vision/frame-size.js";
import { Tracker } from "../../vision/tracking/tracker.js";
import { declaredPlay } from "./declared-play.js";
import { exportedRun, type Judging } from "./exported-run.js";
import type { PlayFile } from "./play-file.js";
import type { TableTracks } from "./table-tracks.js";
import { isRunFile, type RunFile } from "../messages/run-file.js";

/** A motor takes about this long to start the players, so the taps still mark them this long after the snap. */
const LATEST_START_SECONDS = 0.1;

export interface AnalyzedVideo {
  readonly path: string;
  /** The video's frames, if it need not be decoded for them. */
  readonly frames?: AsyncIterable<Frame>;
  readonly calibration: Calibration;
  /** If this is null, the bases are tracked but no play is judged. */
  readonly play: PlayFile | RunFile | null;
  /** What the table measured of an exported run. The play is judged from that, and the video only checks it. */
  readonly tableTracks?: TableTracks;
  /** Adds the calibration's own uncertainty to that of each track in a scene. */
  readonly widenUncertainty?: (scene: Scene, camera: CameraModel) => Scene;
  /** Resolves once the scenes so far have been dealt with. Reading the video waits for it. */
  readonly ready?: () => Promise<void>;
}

/** The result of judging one frame of a play. */
export interface JudgedFrame extends Pick<Judging, "play"> {
  /** Whether the frame lies between the snap and the stop. */
  readonly live: boolean;
  /** The calls that the frame raised or revised. */
  readonly calls: readonly Call[];
}

export const isClearStop = (call: Call): boolean => call.stopsBoard && call.certainty === "clear";

/** Judges a recorded play, scene by scene, from the snap to the call that would have stopped the board. */
export class RecordedPlay {
  private judging: Judging | null = null;
  /**
   * If the video opens with frames that show no players, this holds the time of the first one and the error to report.
   */
  private unusable: { readonly seconds: number; readonly error: Error } | null = null;
  private snapped = false;
  private stopped = false;

  constructor(
    private readonly file: PlayFile | RunFile,
    private readonly table: Table,
  ) {}

  watch(scene: Scene, camera: CameraModel): JudgedFrame {
    const { file } = this;
    this.judging ??= this.declare(scene, camera);
    if (this.judging === null) return { play: null, live: false, calls: [] };
    this.snapped = scene.seconds >= file.snapSeconds;
    const isAfterStop = isRunFile(file) && scene.seconds > (file.lastJudgedSeconds ?? file.stopSeconds ?? Infinity);
    if (isAfterStop) this.end(scene);
    const isUnderWay = this.judging.isUnderWay?.(scene) ?? false;
    const live = (this.snapped || isUnderWay) && !this.stopped;
    const calls = live ? this.judging.judge.watch(scene) : [];
    this.stopped ||= calls.some(isClearStop);
    return { play: this.judging.play, live, calls };
  }

  /** Gives every call. Call this once the video is over. */
  calls(): Call[] {
    if (this.judging === null && this.unusable !== null) throw this.unusable.error;
    this.end();
    if (this.judging !== null && this.snapped) return this.judging.judge.calls();
    throw new Error(`The video ends before the snap at ${this.file.snapSeconds} s, so check snapSeconds.`);
  }

  private end(next?: Scene): void {
    const { file } = this;
    const stopSeconds = isRunFile(file) && file.stopSeconds !== undefined ? captureSeconds(file.stopSeconds) : null;
    if (!this.stopped) this.judging?.judge.end?.({ stopSeconds, next });
    this.stopped = true;
  }

  /** Identifies the declared players in the first frame that shows them, which need not be the video's first. */
  private declare(scene: Scene, camera: CameraModel): Judging | null {
    const { file, table, unusable } = this;
    if (unusable !== null && scene.seconds > Math.max(file.snapSeconds, unusable.seconds) + LATEST_START_SECONDS)
      throw unusable.error;
    if (scene.doubt !== null && scene.tracks.length === 0) {
      const message = `No frame up to the snap at ${file.snapSeconds} s shows the board that was calibrated.`;
      const error = new Error(`${message} ${SCENE_DOUBTS[scene.doubt]}`);
      this.unusable = { seconds: unusable?.seconds ?? scene.seconds, error };
      return null;
    }
    return isRunFile(file) ? exportedRun(file, table.field, scene) : declaredPlay(file, table, scene, camera);
  }
}

/** Tracks a whole video on this thread, and judges its play. Scenes are passed on, not kept. */
export async function analyze(
  { path, frames = framesOf({ path }), calibration, play, tableTracks, widenUncertainty, ready }: AnalyzedVideo,
  onScene: (scene: Scene, camera: CameraModel, judged: JudgedFrame | null) => void,
): Promise<Call[]> {
  const recorded = play === null ? null : new RecordedPlay(play, calibration.table);
  // A run that was exported from a table names its players, and has its true times.
  const clock = isRunFile(play) ? null : new PlayClock();
  const tracker = new Tracker(calibration, isRunFile(play) ? play.players : null);
  let { camera } = calibration;
  const judge = (scene: Scene): void => onScene(scene, camera, recorded?.watch(scene, camera) ?? null);
  for await (const frame of frames) {
    checkFrameSize(frame, calibration);
    const { scene: tracked, view } = clock?.track(frame, tracker) ?? tracker.track(frame);
    camera = view.camera;
    for (const scene of tableTracks?.upTo(tracked) ?? [widenUncertainty?.(tracked, camera) ?? tracked]) judge(scene);
    tracker.runDeferredWork();
    await ready?.();
  }
  for (const scene of tableTracks?.rest() ?? []) judge(scene);
  return recorded?.calls() ?? [];
}
