import { motorSeconds, type CaptureSeconds, type MotorSeconds } from "../../geometry/time.js";
import type { Scene } from "../../geometry/track.js";

/** More than can arrive in the quarter of a second that a board has to answer STOP. */
const MOST_HELD_SCENES = 120;

/**
 * Maps one run of the motor onto the camera's clock, and lets through only the scenes captured before it stopped.
 *
 * The run is taken to begin at the newest scene that had arrived when the board said ON, and to last as long as the board
 * says. That end can be early by the camera's delay, but never late. The host's clock has no part in it, so it holds
 * however slowly a simulated table runs.
 */
export class RunWindow {
  private ran: MotorSeconds | null = null;
  /** Scenes that arrived after STOP went out, until the board says how long it ran. */
  private held: Scene[] | null = null;
  private passedEnd = false;

  constructor(private readonly startSeconds: CaptureSeconds) {}

  /** Whether a scene from after the stop has arrived, so that none from before it is still to come. */
  get complete(): boolean {
    return this.passedEnd;
  }

  motorTimeOf(seconds: CaptureSeconds): MotorSeconds {
    return motorSeconds(Math.max(0, seconds - this.startSeconds));
  }

  /** The scenes that may now be judged: this one, or none. */
  admit(scene: Scene): Scene[] {
    if (scene.seconds <= this.startSeconds) return [];
    if (this.ran !== null) {
      this.passedEnd ||= this.motorTimeOf(scene.seconds) > this.ran;
      return this.passedEnd ? [] : [scene];
    }
    if (this.held === null) return [scene];
    if (this.held.length < MOST_HELD_SCENES) this.held.push(scene);
    return [];
  }

  stopping(): void {
    this.held ??= [];
  }

  /** Returns the held scenes that turn out to be from before the stop. */
  stopped(ran: MotorSeconds): Scene[] {
    this.ran = ran;
    return (this.held?.splice(0) ?? []).flatMap((scene) => this.admit(scene));
  }
}
