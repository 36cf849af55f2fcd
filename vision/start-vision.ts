import { transfer, WorkerThread } from "../controller/platform/worker-rpc.js";
import { portsOf } from "./capture/source.js";
import { sceneArrived } from "./diagnostics.js";
import type { Vision, VisionListener, VisionOptions } from "./vision.js";
import type { TrackerApi, TrackerData, TrackerEvents } from "./worker.js";

/** A camera that is there delivers its first frame well within this. */
const FIRST_FRAME_MS = 20_000;

/** The thread has this long to end ffmpeg and exit. */
const EXIT_MS = 3000;

/** Node would give 48 MB to new objects, but those of a frame are garbage by the next. */
const YOUNG_OBJECTS_MB = 12;

/** Starts the vision thread. Resolves once the camera has given a frame, and rejects with one sentence if it cannot. */
export async function startVision(options: VisionOptions, listener: VisionListener): Promise<Vision> {
  const { source, calibration } = options;
  const fail = (error: unknown): void => thread.fail(error as Error);
  const events: TrackerEvents = {
    onScene(scene, camera, isIdle) {
      sceneArrived.publish(scene.seconds);
      listener.onScene(scene, camera, isIdle);
    },
    onSkipped: (seconds) => listener.onSkipped?.(seconds),
    onOverhead: (overhead) => listener.onOverhead?.(overhead),
    onRepeat: () => listener.onRepeat?.(),
    onLost: (message) => (listener.onLost ? listener.onLost(new Error(message)) : fail(new Error(message))),
    onBack: () => listener.onBack?.(),
    onEnd: () => listener.onEnd(),
    onFailure: (message) => fail(new Error(message)),
    caughtUp: () => undefined,
  };
  const data: TrackerData = { ...options, wantsOverheads: listener.onOverhead !== undefined };
  const thread = new WorkerThread<TrackerApi>(new URL("./worker.js", import.meta.url), {
    name: "The tracker",
    data: transfer(data, portsOf(source)),
    functions: events,
    exitWithinMs: EXIT_MS,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_OBJECTS_MB },
  });
  const { call, notify } = thread;
  await thread.within(FIRST_FRAME_MS, "The camera sent no picture", call.start()).catch((error: unknown) => {
    fail(error);
    throw error;
  });
  void thread.failure.then((error) => listener.onFailure(error));

  /** A call is rejected only if the thread has ended or is broken, and the listener hears of that instead. */
  const orElse = <Answer>(answer: Promise<Answer>, fallback: Answer): Promise<Answer> =>
    answer.catch((error: unknown) => {
      thread.crash(error);
      return fallback;
    });
  return {
    cue: notify.cue,
    wake: notify.wake,
    setWatched: notify.setWatched,
    findBases: notify.findBases,
    correct: (correction) => orElse(call.correct(correction), "The camera is no longer running."),
    closeUps: (seconds, center) => orElse(call.closeUps(seconds, center), []),
    looks: () => orElse(call.looks(), {}),
    ...(source.kind === "live" && { reconnect: notify.reconnect }),
    recording: { calibration, start: (port) => notify.startRecording(transfer(port)), stop: notify.stopRecording },
    close: () => thread.close(),
  };
}
