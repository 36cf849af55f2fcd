import { setTimeout as sleep } from "node:timers/promises";
import { MessageChannel } from "node:worker_threads";
import type { Calibration } from "../../../calibration/calibration.js";
import { transfer, WorkerThread, type Calls } from "../../platform/worker-rpc.js";
import type { GameLog } from "../storage/game-log.js";
import type { TableCamera } from "../play/camera.js";
import type { CallEvidence } from "../play/evidence.js";
import type { RecordingOptions, RecordingService } from "./recording-service.js";
import { disputedRuns, currentRuns } from "./disputes.js";
import type { RunName } from "./recording-store.js";
import type { RecordedSpan } from "./recording-file.js";
import type { RecordingEvents } from "./worker.js";

/** A run that has just stopped is given this long to be saved when Buzzref quits. */
const CLOSING_MS = 1500;

interface RecorderOptions extends RecordingOptions {
  readonly evidence: CallEvidence;
  readonly log: GameLog;
  readonly camera: TableCamera;
  /** This is called when video cannot be saved, but not twice in a row for one cause. */
  readonly warn: (message: string) => void;
}

/** The calls that read recordings back. */
export type RecordingReader = Calls<Pick<RecordingService, "footage" | "jpeg" | "closeUps" | "export" | "clip">>;

/**
 * Records every run of a table. Frames go straight from the vision thread to the recorder's, so this thread only says when
 * a run starts and stops. The game goes on if the recorder's thread dies.
 */
export class Recorder {
  readonly recordings: RecordingReader;
  private readonly thread: WorkerThread<RecordingService>;
  private calibration: Calibration | null = null;
  private current: RunName | null = null;
  private lastRetention = "";
  private lastWarning = "";

  constructor(private readonly options: RecorderOptions) {
    const { evidence, log, path, budgetBytes, reservedBytes } = options;
    this.thread = new WorkerThread(new URL("./worker.js", import.meta.url), {
      name: "The recorder",
      // Its pixels are in buffers, so it makes few objects.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
      data: { path, budgetBytes, reservedBytes } satisfies RecordingOptions,
      functions: { warn: (message) => this.warn(message) } satisfies RecordingEvents,
    });
    this.recordings = this.thread.call;
    void this.thread.failure.then(({ message }) =>
      this.warn(`${message.replace(/\.?$/, ".")} Restart Buzzref for video.`),
    );
    evidence.on("started", (...started) => this.start(...started));
    evidence.on("stopped", (span) => this.stop(span));
    log.on("appended", () => this.updateRetention());
    log.on("appended", () => this.sendCalibration());
    this.sendCalibration();
    this.updateRetention();
  }

  async close(): Promise<void> {
    this.stop(null);
    await Promise.race([
      this.thread.call.finish().catch(() => undefined),
      sleep(CLOSING_MS, undefined, { ref: false }),
    ]);
    await this.thread.close();
  }

  private start(run: string, judged: boolean, carrier: string | null): void {
    const { camera, log } = this.options;
    const { recording } = camera;
    if (recording === null || !this.thread.isRunning) return;
    this.sendCalibration();
    const { port1, port2 } = new MessageChannel();
    this.current = { game: log.id, run };
    this.thread.notify.record(
      this.current,
      { judged, carrier, startSeconds: camera.scene?.seconds ?? null },
      transfer(port1),
    );
    recording.start(port2);
  }

  /** Compressing a calibration takes as long as recording dozens of frames, so it is sent ahead of the first run. */
  private sendCalibration(): void {
    const calibration = this.options.camera.recording?.calibration;
    if (calibration === undefined || calibration === this.calibration || !this.thread.isRunning) return;
    this.thread.notify.calibrate((this.calibration = calibration));
  }

  private stop(span: RecordedSpan | null): void {
    if (this.current === null) return;
    this.options.camera.recording?.stop();
    this.thread.notify.stop(this.current, span);
    this.current = null;
  }

  private updateRetention(): void {
    const { id, game } = this.options.log;
    const [spared, disputed] = [currentRuns(game), disputedRuns(game)];
    const retention = JSON.stringify([id, spared, disputed]);
    if (retention === this.lastRetention) return;
    this.lastRetention = retention;
    const named = (runs: readonly string[]): RunName[] => runs.map((run) => ({ game: id, run }));
    this.thread.notify.setRetention(named(spared), named(disputed));
  }

  private warn(message: string): void {
    if (message !== this.lastWarning) this.options.warn(`${message} The game goes on.`);
    this.lastWarning = message;
  }
}
