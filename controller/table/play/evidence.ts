import { EventEmitter } from "node:events";
import { captureSeconds, type CaptureSeconds } from "../../../geometry/time.js";
import type { Call } from "../../../rules/core/call.js";
import type { FinishedRun } from "../../../rules/core/rulebook.js";
import type { CloseUp } from "../../../vision/vision.js";
import type { RecordedSpan } from "../recording/recording-file.js";
import type { TableCamera } from "./camera.js";

/** A call revised by less than a frame or two still lies inside the close-ups already asked for. */
const SAME_MOMENT_SECONDS = 0.06;

/** This bounds the memory used by a play with many unclear calls. The oldest calls are dropped first. */
const MAX_KEPT_CALLS = 64;

interface EvidenceEvents {
  /** A run with a camera has been logged as started. */
  started: [run: string, judged: boolean, carrier: string | null];
  /** The run is over. The span is null if none of its frames was judged. */
  stopped: [span: RecordedSpan | null];
}

/** Keeps the enlarged frames around each call of one play, and tells the recorder when a run starts and stops. */
export class CallEvidence extends EventEmitter<EvidenceEvents> {
  private readonly byCallId = new Map<string, { call: Call; seconds: number; closeUps: Promise<CloseUp[]> }>();

  constructor(private readonly camera: Pick<TableCamera, "closeUps"> | null) {
    super();
  }

  /**
   * Vision keeps only its newest frames, so this cannot wait for the board to stop. A margin belongs to the frame that
   * was just judged, which for a slow base is well after the call's own time.
   */
  capture(id: string, call: Call, judgedSeconds = call.seconds): void {
    const before = this.byCallId.get(id);
    const seconds = call.marginMm === null ? call.seconds : judgedSeconds;
    const isShown =
      before?.call.certainty === call.certainty &&
      (Math.abs(before.seconds - seconds) < SAME_MOMENT_SECONDS ||
        (call.marginMm !== null && call.marginMm === before.call.marginMm));
    if (isShown) before.call = call;
    if (this.camera === null || isShown) return;
    const earlier = this.closeUpsOf(id);
    // A call is put to the coaches even if its pictures are lost.
    const closeUps = this.camera.closeUps(seconds, call.at).then(
      (frames) => (frames.length > 0 ? frames : earlier),
      () => earlier,
    );
    this.byCallId.set(id, { call, seconds, closeUps });
    if (this.byCallId.size > MAX_KEPT_CALLS) this.byCallId.delete([...this.byCallId.keys()][0]);
  }

  runStopped(run: FinishedRun, stopSeconds?: CaptureSeconds): void {
    const [first, last] = [run.sceneAt(captureSeconds(-Infinity)), run.lastScene];
    this.emit("stopped", first && last && { fromSeconds: first.seconds, toSeconds: last.seconds, stopSeconds });
  }

  async closeUpsOf(id: string): Promise<CloseUp[]> {
    return (await this.byCallId.get(id)?.closeUps) ?? [];
  }

  clear(): void {
    this.byCallId.clear();
  }
}
