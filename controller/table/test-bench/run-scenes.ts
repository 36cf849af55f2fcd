import type { Timings } from "../../../calibration/timings.js";
import type { Scene } from "../../../geometry/track.js";
import { REST_SECONDS } from "./trace.js";

/** These times are in seconds on the camera's clock. */
const WAITS = {
  /** The allowance for the bases' coasting, where that has not been measured. */
  coast: 0.3,
  /** The allowance for a live camera's delay, where that has not been measured. */
  delay: 1,
};

/** Collects the scenes of one run, from the last one before the press until the bases are at rest again. */
export class RunScenes {
  readonly scenes: Scene[];
  private endSeconds = Infinity;

  constructor(rest: Scene) {
    this.scenes = [rest];
  }

  get isComplete(): boolean {
    return this.newestSeconds >= this.endSeconds;
  }

  private get newestSeconds(): number {
    return this.scenes[this.scenes.length - 1].seconds;
  }

  /** Returns false if the camera's clock has gone back, after which the run cannot be measured. */
  add(scene: Scene): boolean {
    if (scene.seconds > this.newestSeconds) this.scenes.push(scene);
    return scene.seconds === this.newestSeconds;
  }

  /** Call this once the motor is off. A live camera's newest scene may still be from before that. */
  motorStopped({ timings, isLive }: { readonly timings: Timings | null; readonly isLive: boolean }): void {
    const delaySeconds = timings?.delaySeconds ?? (isLive ? WAITS.delay : 0);
    const coastSeconds = Math.max(WAITS.coast, timings?.coastSeconds ?? 0);
    this.endSeconds = this.newestSeconds + delaySeconds + coastSeconds + REST_SECONDS;
  }
}
