import { Duplex } from "node:stream";
import { setImmediate } from "node:timers/promises";
import type { Field } from "../../../geometry/field.js";
import type { BaseLooks } from "../../../geometry/look.js";
import { hostSeconds, type HostSeconds } from "../../../geometry/time.js";
import type { Scene } from "../../../geometry/track.js";
import { SimulatedRig } from "../../../simulator/rig.js";
import type { Simulation } from "../../../simulator/simulation.js";
import type { Cue, Vision, VisionListener } from "../../../vision/vision.js";
import type { DriverEnvironment } from "../../motor/environment.js";
import type { SimulatedDevices } from "../build-table.js";

const FRAME_SECONDS = 1 / 30;

/** Turns the simulated board into a scene, once for each frame. */
export interface SceneSource {
  /** Gives null for a frame that is left out. */
  nextScene(): Scene | null;
  cue?(cue: Cue): void;
  looks?(): BaseLooks;
}

/** Runs the simulated rig and the table's clock on virtual time, which moves only in `nextFrame`. */
export class VirtualTimeRig implements SimulatedDevices {
  /** The total time that the motor has run. */
  motorSeconds = 0;
  readonly field: Field;
  readonly serial = new Duplex({
    read: () => undefined,
    write: (bytes: Buffer, _encoding, done): void => {
      this.rig.receive(bytes);
      done();
    },
  });
  /** The driver's timers fire once a frame at most. */
  readonly driver: DriverEnvironment = {
    clock: {
      nowMs: () => 1000 * this.now(),
      every: (periodMs, tick) => {
        const timer = { periodMs, dueMs: 1000 * this.now() + periodMs, tick };
        this.timers.add(timer);
        return () => void this.timers.delete(timer);
      },
    },
    newLinkId: () => ++this.links,
  };
  private readonly rig: SimulatedRig;
  private readonly timers = new Set<{ readonly periodMs: number; dueMs: number; readonly tick: () => void }>();
  private listener: VisionListener | null = null;
  private frames = 0;
  private links = 0;

  constructor(
    readonly simulation: Simulation,
    private readonly scenes: SceneSource,
  ) {
    this.field = simulation.table.field;
    this.rig = new SimulatedRig(simulation, {
      onSerial: (line) => queueMicrotask(() => this.serial.destroyed || this.serial.push(line)),
    });
  }

  readonly now = (): HostSeconds => hostSeconds(this.frames * FRAME_SECONDS);

  readonly startVision = (listener: VisionListener): Promise<Vision> => {
    this.listener = listener;
    return Promise.resolve({
      cue: (cue) => this.scenes.cue?.(cue),
      findBases: () => undefined,
      correct: () => Promise.resolve("The bases of a simulated game cannot be corrected."),
      closeUps: () => Promise.resolve([]),
      looks: () => Promise.resolve(this.scenes.looks?.() ?? {}),
      close: () => Promise.resolve(),
    });
  };

  /** Resolves once all that follows from the frame has been done, so the order of events never depends on real time. */
  async nextFrame(): Promise<void> {
    if (this.rig.state.motorOn) this.motorSeconds += FRAME_SECONDS;
    this.rig.advance(1000 * FRAME_SECONDS);
    this.frames++;
    const nowMs = 1000 * this.now();
    for (const timer of this.timers) {
      if (timer.dueMs > nowMs) continue;
      timer.dueMs = nowMs + timer.periodMs;
      timer.tick();
    }
    const scene = this.scenes.nextScene();
    if (scene !== null) this.listener?.onScene(scene, this.simulation.camera);
    await setImmediate();
  }
}
