/** The vision thread. It reads the camera's frames, and sends out scenes and pictures. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { workerData, type MessagePort } from "node:worker_threads";
import { keepPausesShort } from "../controller/platform/process/short-pauses.js";
import { connectToParent } from "../controller/platform/worker-rpc.js";
import { inbounds } from "../geometry/field.js";
import type { Frame } from "../geometry/frame.js";
import type { BaseLooks } from "../geometry/look.js";
import type { Point } from "../geometry/pose.js";
import type { FrameSource } from "./capture/frame-source.js";
import { exitAfterChildren } from "./capture/children.js";
import { openCamera } from "./capture/open-camera.js";
import { ReconnectingCamera } from "./capture/reconnecting-camera.js";
import { frameTaken } from "./diagnostics.js";
import { checkFrameSize } from "./frame-size.js";
import { IdleGate } from "./idle-gate.js";
import { JpegWorker } from "./pictures/jpeg-worker.js";
import { RecentFrames } from "./pictures/recent-frames.js";
import { FrameRecorder } from "./recording/frame-recorder.js";
import { Tracker, type Tracked } from "./tracking/tracker.js";
import type { CloseUp, Correction, Cue, VisionListener, VisionOptions } from "./vision.js";

export interface TrackerData extends VisionOptions {
  readonly wantsOverheads: boolean;
}

/** The functions that this thread calls in its parent. They stand for those of a `VisionListener`. */
export interface TrackerEvents extends Required<Omit<VisionListener, "onLost" | "onFailure">> {
  onLost(message: string): void;
  onFailure(message: string): void;
  /** This does nothing, so its answer shows that all earlier events have been handled. */
  caughtUp(): void;
}

/** A picture of the field costs several frames' tracking, so few are made, and smaller ones while the board runs. */
const OVERHEADS: Record<Cue, { readonly everyMs: number; readonly widthPx: number }> = {
  setup: { everyMs: 300, widthPx: 1400 },
  running: { everyMs: 90, widthPx: 900 },
  stopped: { everyMs: 500, widthPx: 1400 },
};
const OVERHEAD_BORDER_MM = 14;

/** A picture that only waited behind a search for the bases must not keep the new line-up from the pages. */
const LONGEST_REST_MS = 600;

/** The main thread judges a scene well within this time, unless it is stuck. */
const LONGEST_JUDGING_MS = 5;

/** A close-up waits this long for the frames after its moment. */
const CLOSE_UP_WAIT_MS = 600;

const api = {
  /** Resolves once the camera has given a frame. The first scene follows the answer. */
  async start(): Promise<void> {
    const first = await nextFrame();
    setImmediate(() => void watch(first).catch(fail));
  },
  cue(next: Cue): void {
    cue = next;
    tracker.settingUp = cue === "setup";
    tracker.stopped = cue === "stopped";
    gate.isRunning = cue === "running";
    gate.wake();
    camera.cue(cue);
  },
  wake: (): void => gate.wake(),
  setWatched(next: boolean): void {
    isWatched = next;
    overheadSeconds = -Infinity;
  },
  findBases(): void {
    tracker.findAgain();
    gate.wake();
  },
  reconnect: (): void => live?.reconnect(),
  correct(correction: Correction): string | null {
    gate.wake();
    return tracker.correct(correction);
  },
  closeUps: (seconds: number, center: Point): Promise<CloseUp[]> =>
    new Promise((resolve) => {
      const request = {
        seconds,
        answer(): void {
          if (closeUpRequests.delete(request)) resolve(recent.closeUps(seconds, center, jpegWorker));
        },
      };
      closeUpRequests.add(request);
      setTimeout(() => request.answer(), recent.covers(seconds) ? 0 : CLOSE_UP_WAIT_MS);
    }),
  looks: (): BaseLooks => tracker.looks(),
  startRecording: (port: MessagePort): void => recorder.start(port, recent.frames),
  stopRecording: (): void => recorder.cut(),
  exit(): void {
    camera.close();
    exitAfterChildren();
  },
};
export type TrackerApi = typeof api;

keepPausesShort();
const { call, notify } = connectToParent<TrackerEvents>(api);
const { source, calibration, wantsOverheads } = workerData as TrackerData;
const { field, base } = calibration.table;

const tracker = new Tracker(calibration);
const gate = new IdleGate(tracker, field);
const recorder = new FrameRecorder();
const connect = (): FrameSource =>
  openCamera(source, {
    onEnd: notify.onEnd,
    onRepeat: notify.onRepeat,
    onRewind: () => {
      api.findBases();
      recorder.end();
    },
  });
const live = source.kind === "live" ? new ReconnectingCamera(connect, notify) : null;
const camera = live ?? connect();
const recent = new RecentFrames(base.heightMm, camera.release.bind(camera));
const closeUpRequests = new Set<{ readonly seconds: number; answer(): void }>();
let cue: Cue = "setup";
let isWatched = true;
let overheadDueMs = 0;
/** The value that `gate.changedSeconds` had for the last picture of the field. */
let overheadSeconds = -Infinity;
const jpegWorker = wantsOverheads ? new JpegWorker(fail) : undefined;
tracker.settingUp = true;

function fail(error: unknown): void {
  camera.close();
  notify.onFailure(error instanceof Error ? error.message : String(error));
}

async function nextFrame(): Promise<Frame | null> {
  const frame = await camera.next();
  if (frame !== null) checkFrameSize(frame, calibration);
  return frame;
}

async function sendOverhead({ scene, view }: Tracked, { encode }: JpegWorker): Promise<void> {
  const { everyMs, widthPx } = OVERHEADS[cue];
  const startedMs = performance.now();
  overheadDueMs = Infinity;
  overheadSeconds = gate.changedSeconds;
  const area = inbounds(field, OVERHEAD_BORDER_MM);
  const jpeg = await encode(view, area, base.heightMm, widthPx / (area.rightMm - area.leftMm), 80);
  notify.onOverhead({ seconds: scene.seconds, area, jpeg });
  // On a slow computer the pictures thin out, so that they seldom take more than a third of the time.
  const tookMs = performance.now() - startedMs;
  overheadDueMs = startedMs + Math.max(everyMs, tookMs + Math.min(2 * tookMs, LONGEST_REST_MS));
}

/** Leaves the core free while a scene is judged, so that a STOP does not wait behind this thread's other work. */
function judged(): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, LONGEST_JUDGING_MS);
    void call
      .caughtUp()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

async function watch(first: Frame | null): Promise<void> {
  for (let frame = first; frame !== null; frame = await nextFrame()) {
    frameTaken.publish(frame.seconds);
    const tracked = gate.watch(frame);
    if (tracked.isSkipped) notify.onSkipped(frame.seconds);
    else notify.onScene(tracked.scene, tracked.view.camera, tracked.isIdle);
    if (cue === "running") await judged();
    tracker.runDeferredWork();
    recent.add(frame, tracked);
    recorder.add({ scene: tracked.scene, camera: tracked.view.camera, picture: frame });
    for (const request of closeUpRequests) if (recent.covers(request.seconds)) request.answer();
    const isOverheadDue = isWatched && gate.changedSeconds !== overheadSeconds && performance.now() >= overheadDueMs;
    if (jpegWorker !== undefined && isOverheadDue) sendOverhead(tracked, jpegWorker).catch(fail);
    if (cue === "setup") recorder.prepare(frame.data.length);
    // This lets in the parent's calls, and any newer frame that arrived meanwhile.
    await nextTurn();
  }
  notify.onEnd();
}
