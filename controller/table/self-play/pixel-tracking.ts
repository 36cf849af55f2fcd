import { calibrateFromCorners } from "../../../calibration/calibrate.js";
import type { BaseLooks } from "../../../geometry/look.js";
import type { Scene } from "../../../geometry/track.js";
import type { Simulation } from "../../../simulator/simulation.js";
import { trueScene } from "../../../simulator/true-scene.js";
import { Tracker } from "../../../vision/tracking/tracker.js";
import type { Cue } from "../../../vision/vision.js";
import type { SceneSource } from "./virtual-time-rig.js";

/** Drawing takes most of the time, so a still board is filmed at ten frames a second, as on the live simulated table. */
const FRAMES_PER_STILL = 3;
/** A run is judged from a picture that was taken a few frames before it began. */
const TRUTHS_KEPT = 60;

/** The simulated camera and the real tracker, calibrated from an owner's measurements and a picture of the empty board. */
export class PixelTracking implements SceneSource {
  private readonly tracker: Tracker;
  private truths: readonly Scene[] = [];
  private isRunning = false;
  private frames = 0;

  constructor(private readonly simulation: Simulation) {
    this.tracker = new Tracker(calibrateFromCorners(simulation.table, simulation.empty()));
    this.cue("setup");
  }

  nextScene(): Scene | null {
    const isDue = this.frames++ % FRAMES_PER_STILL === 0 || this.isRunning || !this.simulation.isStill;
    if (!isDue) return null;
    this.truths = [trueScene(this.simulation), ...this.truths.slice(0, TRUTHS_KEPT)];
    return this.tracker.track(this.simulation.frame()).scene;
  }

  /** Where everyone truly was in a recent frame. The tracker never sees this. */
  truthAt(seconds: number): Scene {
    const truth = this.truths.find((scene) => scene.seconds === seconds);
    if (truth === undefined) throw new RangeError(`No recent frame was taken at ${seconds} s.`);
    return truth;
  }

  looks(): BaseLooks {
    return this.tracker.looks();
  }

  cue(cue: Cue): void {
    this.isRunning = cue === "running";
    this.tracker.settingUp = cue === "setup";
    this.tracker.stopped = cue === "stopped";
  }
}
