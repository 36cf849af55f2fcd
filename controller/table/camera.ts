import { EventEmitter } from "node:events";
import type { Point } from "../../geometry/pose.js";
import type { CaptureSeconds, HostSeconds } from "../../geometry/time.js";
import type { Scene } from "../../geometry/track.js";
import type { CloseUp, Cue, Overhead, Vision, VisionListener } from "../../vision/vision.js";
import type { CameraState } from "../messages/table-state.js";
import { DEADLINES } from "./deadlines.js";

const ENDED = "The video has ended. It starts again with the next play.";
export const CAMERA_QUIET = "The camera has stopped sending pictures. Check its cable.";

interface CameraEvents {
  scene: [Scene];
  overhead: [Overhead];
  /** No more scenes are coming. */
  blind: [why: string];
}

/** Vision as the table sees it: the newest scene, and whether more are coming. */
export class Camera extends EventEmitter<CameraEvents> {
  private vision: Vision | null = null;
  private newest: Scene | null = null;
  private heardAt: HostSeconds;
  private ended = false;
  private failure: string | null = null;

  private constructor(private readonly now: () => HostSeconds) {
    super();
    this.heardAt = now();
  }

  static async start(
    startVision: (listener: VisionListener) => Promise<Vision>,
    now: () => HostSeconds,
  ): Promise<Camera> {
    const camera = new Camera(now);
    camera.vision = await startVision({
      onScene(scene) {
        // A frozen camera repeats one frame, which says nothing of the board.
        if (scene.seconds !== camera.newest?.seconds) camera.heardAt = now();
        camera.newest = scene;
        camera.emit("scene", scene);
      },
      onOverhead: (overhead) => camera.emit("overhead", overhead),
      onEnd() {
        camera.ended = true;
        camera.emit("blind", ENDED);
      },
      onFailure(error) {
        camera.fail(error.message);
      },
    });
    return camera;
  }

  get scene(): Scene | null {
    return this.newest;
  }

  get silentSeconds(): number {
    return this.now() - this.heardAt;
  }

  /** Whether it is known that no more scenes are coming. */
  get blind(): boolean {
    return this.ended || this.failure !== null;
  }

  get state(): CameraState {
    const quiet = this.silentSeconds > DEADLINES.cameraSilentIdle ? CAMERA_QUIET : null;
    return {
      baseCount: this.newest?.tracks.length ?? 0,
      doubt: this.newest === null ? "finding" : this.newest.doubt,
      trouble: this.failure ?? (this.ended ? ENDED : quiet),
    };
  }

  fail(message: string): void {
    this.failure ??= message;
    this.emit("blind", this.failure);
  }

  cue(cue: Cue): void {
    if (cue === "setup") this.ended = false;
    this.vision?.cue(cue);
  }

  findBases(): void {
    this.vision?.findBases();
  }

  async closeUps(seconds: CaptureSeconds, center: Point): Promise<CloseUp[]> {
    return (await this.vision?.closeUps(seconds, center)) ?? [];
  }

  async close(): Promise<void> {
    await this.vision?.close();
  }
}
