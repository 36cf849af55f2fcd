import { EventEmitter } from "node:events";
import type { CameraModel } from "../../../calibration/camera-model.js";
import type { Timings } from "../../../calibration/timings.js";
import type { BaseLooks } from "../../../geometry/look.js";
import type { Point } from "../../../geometry/pose.js";
import type { CaptureSeconds, HostSeconds } from "../../../geometry/time.js";
import type { Jersey, Scene } from "../../../geometry/track.js";
import type {
  CloseUp,
  Correction,
  Cue,
  Overhead,
  RecordingControls,
  Vision,
  VisionListener,
} from "../../../vision/vision.js";
import type { CameraState } from "../../messages/table-state.js";
import { DEADLINES } from "./deadlines.js";
import { StallDetector, STALL_MESSAGES } from "./stall-detector.js";
import { FreezeWatch } from "./freeze-watch.js";

const ENDED = "The video has ended. It starts again with the next play.";
const OPENING = "The camera is being opened.";
const CUT_OFF = "The board was stopped when the camera was cut off.";

export type StartVision = (listener: VisionListener) => Promise<Vision>;

export interface SceneInfo {
  readonly model: CameraModel;
  /** Whether the picture was a copy of the one before, and so says nothing new of the board. */
  readonly repeated: boolean;
  /** Whether nothing has changed for a while. Most such scenes only carry over the tracks of the one before. */
  readonly isIdle: boolean;
}

interface CameraEvents {
  scene: [Scene, SceneInfo];
  overhead: [Overhead];
  /** No more scenes are coming. If that stops a run, the message goes into the game's log. */
  blind: [stoppage: string];
  /** A new tracker is starting, and it will give the players new ids. */
  opening: [];
}

/** Holds the newest scene from a replaceable `Vision`, and knows whether more scenes are coming. */
export class TableCamera extends EventEmitter<CameraEvents> {
  /** Why this camera's calls may not stop the motor, or null if they may. */
  advising: string | null = null;
  /** How far the pictures lag behind the relay, if set-up has measured that. */
  timings: Timings | null = null;
  private vision: Vision | null = null;
  /** Counts the times that vision was closed, so that events from an earlier instance are ignored. */
  private closeCount = 0;
  private newest: Scene | null = null;
  private stallDetector: StallDetector;
  private freezeWatch = new FreezeWatch();
  private ended = false;
  /** Why vision is not running, or null if it is. */
  private failure: string | null = OPENING;
  /** Why the camera is disconnected while its tracker is still running. */
  private loss: string | null = null;
  private isConnecting = false;
  private cued: Cue = "setup";
  private isWatched = true;

  constructor(private readonly now: () => HostSeconds) {
    super();
    this.stallDetector = new StallDetector(now, false);
  }

  static async start(startVision: StartVision, now: () => HostSeconds, live = false): Promise<TableCamera> {
    const camera = new TableCamera(now);
    await camera.open(startVision, live);
    return camera;
  }

  get scene(): Scene | null {
    return this.newest;
  }

  /** Whether it is known that no more scenes are coming. */
  get blind(): boolean {
    return this.ended || this.failure !== null || this.loss !== null;
  }

  /** Whether the camera has failed, and nothing is being done about it. */
  get isDown(): boolean {
    return (this.failure ?? this.loss) !== null && !this.isConnecting;
  }

  get isLive(): boolean {
    return this.stallDetector.live;
  }

  /** How much longer a live camera's newest scene took to arrive than its fastest scene did. */
  get lateSeconds(): number {
    return this.stallDetector.lateSeconds;
  }

  /** Null while there are no pictures to record. */
  get recording(): RecordingControls | null {
    return this.vision?.recording ?? null;
  }

  get state(): CameraState {
    const tracks = this.newest?.tracks ?? [];
    const count = (jersey: Jersey): number => tracks.filter((track) => track.jersey === jersey).length;
    const finding = this.newest === null || this.newest.doubt === "finding";
    const stall = this.stallDetector.stall(finding ? DEADLINES.cameraFinding : DEADLINES.cameraIdle);
    const trouble = this.failure ?? this.loss ?? (this.ended ? ENDED : stall && STALL_MESSAGES[stall].message);
    // Some cameras send every picture twice, so a frozen picture is reported only once it counts as a stall.
    const doubt = this.newest?.doubt === "frozen" ? null : (this.newest?.doubt ?? null);
    return {
      counts: { dark: count("dark"), light: count("light") },
      doubt: this.newest === null && trouble === null ? "finding" : doubt,
      unidentified: tracks.filter((track) => track.doubt === "identity").map(({ id }) => id),
      trouble,
      advising: this.advising,
    };
  }

  /** Why a board that was started at `since` may run no longer, or null if it may. */
  stalledSince(since: HostSeconds): string | null {
    const stall = this.stallDetector.stall(DEADLINES.cameraRunning, since);
    return stall && STALL_MESSAGES[stall].stoppage;
  }

  /** Applies the stall limits of a running board. Any stall that they reveal appears in the state's `trouble`. */
  checkBeforeStart(): void {
    if (this.newest !== null && this.newest.doubt !== "finding") this.stallDetector.checkBeforeStart();
  }

  /** Reconnects to the same camera and keeps its tracker. Returns false if there is no tracker, so `open` is needed. */
  reconnect(): boolean {
    if (this.failure !== null || this.vision?.reconnect === undefined) return false;
    this.loss = this.state.trouble ?? OPENING;
    this.isConnecting = true;
    this.vision.reconnect();
    return true;
  }

  /** Closes any vision that is open, and starts another. If that fails it rejects, and the state says why. */
  async open(startVision: StartVision, live: boolean, openingMessage = OPENING): Promise<void> {
    const closed = this.close(openingMessage);
    this.isConnecting = true;
    this.emit("opening");
    const { closeCount: closings } = this;
    const current = (): boolean => closings === this.closeCount;
    await closed;
    if (!current()) return;
    try {
      const vision = await startVision(this.listenerWhile(current));
      if (!current()) {
        await vision.close();
        return;
      }
      this.vision = vision;
      this.stallDetector = new StallDetector(this.now, live);
      this.failure = null;
      vision.setWatched?.(this.isWatched);
      if (this.cued !== "setup") vision.cue("stopped");
    } catch (error) {
      if (current()) this.failure = (error as Error).message;
      throw error;
    } finally {
      if (current()) this.isConnecting = false;
    }
  }

  fail(message: string): void {
    this.failure ??= message;
    this.isConnecting = false;
    this.emit("blind", CUT_OFF);
  }

  cue(cue: Cue): void {
    this.cued = cue;
    if (cue === "setup") this.ended = false;
    if (cue === "running") {
      this.stallDetector.expectChange();
      this.freezeWatch.expectMotionFrom(this.newest);
    }
    this.vision?.cue(cue);
  }

  /** Has every frame tracked again, if the table was idle. */
  wake(): void {
    this.vision?.wake?.();
  }

  /** Says whether any page would show a picture of the field. */
  setWatched(isWatched: boolean): void {
    if (isWatched !== this.isWatched) this.vision?.setWatched?.(isWatched);
    this.isWatched = isWatched;
  }

  /** Call this after a run so short that a live picture may show no motion. */
  expectNoMotion(): void {
    this.freezeWatch.expectMotionFrom(null);
  }

  findBases(): void {
    this.vision?.findBases();
  }

  /** Resolves to null once the newest scene shows the correction, or to why it was not made. */
  async correct(correction: Correction): Promise<string | null> {
    if (this.vision === null) return this.failure;
    const refusal = await this.vision.correct(correction);
    if (refusal === null) await this.nextScene();
    return refusal;
  }

  async closeUps(seconds: CaptureSeconds, center: Point): Promise<CloseUp[]> {
    return (await this.vision?.closeUps(seconds, center)) ?? [];
  }

  async looks(): Promise<BaseLooks> {
    return (await this.vision?.looks?.()) ?? {};
  }

  /** Releases the device. Pages are shown `why` in place of its picture. */
  async close(why = "The camera is closed."): Promise<void> {
    const { vision } = this;
    this.closeCount++;
    this.vision = this.newest = this.loss = null;
    this.freezeWatch = new FreezeWatch();
    this.ended = this.isConnecting = false;
    this.failure = why;
    await vision?.close();
  }

  /** A timeout is ignored, since a camera that is quiet for this long counts as stalled and keeps the board off. */
  private async nextScene(): Promise<void> {
    await EventEmitter.once(this, "scene", { signal: AbortSignal.timeout(1000 * DEADLINES.cameraIdle.quiet) }).catch(
      () => undefined,
    );
  }

  private listenerWhile(current: () => boolean): VisionListener {
    let repeated = false;
    let isReconnected = false;
    let newestModel: CameraModel | null = null;
    const listener: VisionListener = {
      onRepeat: () => (repeated = true),
      // A skipped frame counts as any other does, so that stalls and freezes are found as soon on an idle table.
      onSkipped: (seconds) =>
        this.newest && newestModel && listener.onScene({ ...this.newest, seconds }, newestModel, true),
      onScene: (scene, model, isIdle = false) => {
        if (!current()) return;
        newestModel = model;
        if (isReconnected) {
          this.stallDetector.reconnected();
          [this.loss, this.isConnecting] = [null, false];
          // A connection's first picture is never flagged as a repeat, even if the camera is still frozen.
          repeated ||= this.stallDetector.isFrozen;
        }
        // A key frame of a frozen picture differs from the frame before it, but shows every base where it was.
        const lacksMotion = this.freezeWatch.lacksMotion(scene);
        repeated ||= lacksMotion && this.stallDetector.isRepeating;
        const info = {
          model,
          isIdle,
          repeated: this.freezeWatch.isFrozen(scene, this.stallDetector.isFrozen) || repeated,
        };
        repeated = isReconnected = false;
        this.stallDetector.onFrame(scene.seconds, info.repeated);
        if (lacksMotion) this.stallDetector.expectChange();
        this.newest = scene;
        this.emit("scene", scene, info);
      },
      onLost: ({ message }) => {
        if (!current()) return;
        [this.loss, this.isConnecting] = [message, false];
        this.emit("blind", CUT_OFF);
      },
      onBack: () => (isReconnected = true),
      onOverhead: (overhead) => current() && this.emit("overhead", overhead),
      onEnd: () => {
        if (!current()) return;
        this.ended = true;
        this.emit("blind", ENDED);
      },
      onFailure: (error) => {
        if (current()) this.fail(error.message);
      },
    };
    return listener;
  }
}
