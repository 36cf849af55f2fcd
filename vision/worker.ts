/** The vision thread: frames in, scenes and pictures out. */
import { setImmediate as nextTurn } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { inbounds } from "../geometry/field.js";
import { clamp } from "../geometry/statistics.js";
import { Backlog } from "./capture/backlog.js";
import { openCamera } from "./capture/open-camera.js";
import { checkFrameSize } from "./frame-size.js";
import { RecentFrames } from "./pictures/recent-frames.js";
import { Tracker, type Tracked } from "./tracking/tracker.js";
import type { Cue } from "./vision.js";
import type { FromWorker, ToWorker, WorkerOptions } from "./worker-messages.js";

/** A picture of the field costs several frames' tracking, so few are made, and smaller ones while the board runs. */
const OVERHEADS: Record<Cue, { readonly everyMs: number; readonly widthPx: number }> = {
  setup: { everyMs: 300, widthPx: 1400 },
  running: { everyMs: 90, widthPx: 900 },
  stopped: { everyMs: 500, widthPx: 1400 },
};
const OVERHEAD_BORDER_MM = 14;

/** A picture drawn while the board runs is shrunk, down to this width, until it is done well before the next frame. */
const HURRIED = { leastWidthPx: 480, shareOfFrame: 0.4 };

/** Evidence from a recording is read again from its file, so few of its frames are kept. */
const KEPT_OF_RECORDING = 8;

/** How long a close-up waits for the frames after its moment. */
const CLOSE_UP_WAIT_MS = 600;

const { source, calibration, wantsOverheads } = workerData as WorkerOptions;
const { field, base } = calibration.table;
const post = (message: FromWorker): void => parentPort?.postMessage(message);

const tracker = new Tracker(calibration);
const camera = openCamera(source, {
  onEnd: () => {
    post({ type: "end" });
  },
  onRepeat: () => post({ type: "repeat" }),
  onRewind: () => {
    tracker.findAgain();
  },
});
const recent = new RecentFrames(
  base.heightMm,
  camera.release.bind(camera),
  source.kind === "recording" ? KEPT_OF_RECORDING : undefined,
);
const awaitingFrames = new Set<{ readonly seconds: number; readonly answer: () => void }>();
let cue: Cue = source.kind === "recording" ? "running" : "setup";
let overheadDueMs = 0;
let hurriedWidthPx = OVERHEADS.running.widthPx;
const backlog = new Backlog();
tracker.settingUp = cue === "setup";

function fail(error: unknown): void {
  camera.close();
  post({ type: "failure", message: error instanceof Error ? error.message : String(error) });
}

function sendCloseUps({ request, seconds, center }: Extract<ToWorker, { type: "close-ups" }>): void {
  const waiting = {
    seconds,
    answer: (): void => {
      if (!awaitingFrames.delete(waiting)) return;
      recent.closeUps(seconds, center).then((closeUps) => {
        post({ type: "answer", request, answer: closeUps });
      }, fail);
    },
  };
  awaitingFrames.add(waiting);
  setTimeout(waiting.answer, recent.covers(seconds) ? 0 : CLOSE_UP_WAIT_MS);
}

async function sendOverhead({ scene, view }: Tracked, frameSeconds: number): Promise<void> {
  const hurried = cue === "running";
  const { everyMs, widthPx: usualPx } = OVERHEADS[cue];
  const widthPx = hurried ? hurriedWidthPx : usualPx;
  const startedMs = performance.now();
  overheadDueMs = Infinity;
  const { overheadJpeg } = await import("./pictures/overhead.js");
  const area = inbounds(field, OVERHEAD_BORDER_MM);
  const jpeg = overheadJpeg(view, area, base.heightMm, widthPx / (area.rightMm - area.leftMm), 80);
  // The time goes as the square of the width, so a fourth root moves halfway to the width that would just fit.
  const room = (HURRIED.shareOfFrame * 1000 * frameSeconds) / (performance.now() - startedMs);
  if (hurried && room > 0) hurriedWidthPx = clamp(widthPx * room ** 0.25, HURRIED.leastWidthPx, usualPx);
  post({ type: "overhead", overhead: { seconds: scene.seconds, area, jpeg: await jpeg } });
  // On a slow computer the pictures thin out, so that they never take more than a third of the time.
  overheadDueMs = startedMs + Math.max(everyMs, 3 * (performance.now() - startedMs));
}

async function watch(): Promise<void> {
  let started = false;
  let lastSeconds = 0;
  for (let frame = await camera.next(); frame !== null; frame = await camera.next()) {
    checkFrameSize(frame, calibration);
    if (!started) post({ type: "started" });
    started = true;
    const tracked = tracker.track(frame);
    post({ type: "scene", scene: tracked.scene, camera: tracked.view.camera });
    recent.add(frame, tracked);
    for (const { seconds, answer } of awaitingFrames) if (recent.covers(seconds)) answer();
    if (wantsOverheads && performance.now() >= overheadDueMs)
      sendOverhead(tracked, frame.seconds - lastSeconds).catch(fail);
    lastSeconds = frame.seconds;
    if (source.kind === "recording") await backlog.add();
    // Lets in messages, and any newer frame that arrived meanwhile.
    await nextTurn();
  }
  post({ type: "end" });
}

parentPort?.on("message", (message: ToWorker) => {
  switch (message.type) {
    case "cue":
      cue = message.cue;
      tracker.settingUp = cue === "setup";
      camera.cue(cue);
      break;
    case "taken":
      backlog.remove();
      break;
    case "find":
      tracker.findAgain();
      break;
    case "correct":
      post({ type: "answer", request: message.request, answer: tracker.correct(message.correction) });
      break;
    case "close-ups":
      sendCloseUps(message);
      break;
    case "close":
      camera.close();
      process.exit();
  }
});

watch().catch(fail);
