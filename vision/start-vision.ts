import { Worker } from "node:worker_threads";
import type { CloseUp, Vision, VisionListener } from "./vision.js";
import type { FromWorker, ToWorker, VisionOptions, WorkerOptions } from "./worker-messages.js";

/** A camera that is there delivers its first frame well within this. */
const FIRST_FRAME_MS = 20_000;

/** The thread is asked to end ffmpeg and leave; if it is stuck, it is ended after this. */
const CLOSING_MS = 3000;

/** Starts the vision thread. Resolves once the camera has given a frame, and rejects with one sentence if it cannot. */
export function startVision(options: VisionOptions, listener: VisionListener): Promise<Vision> {
  const workerData: WorkerOptions = { ...options, wantsOverheads: listener.onOverhead !== undefined };
  const transferList = options.source.kind === "port" ? [options.source.port] : [];
  const worker = new Worker(new URL("./worker.js", import.meta.url), { workerData, transferList });
  const exited = new Promise((resolve) => worker.once("exit", resolve));
  const requests = new Map<number, (closeUps: CloseUp[]) => void>();
  let requestCount = 0;
  let state: "starting" | "watching" | "over" = "starting";

  const send = (message: ToWorker): void => {
    worker.postMessage(message);
  };
  const vision: Vision = {
    cue: (cue) => {
      send({ type: "cue", cue });
    },
    findBases: () => {
      send({ type: "find" });
    },
    closeUps: (seconds, center) =>
      new Promise((resolve) => {
        if (state === "over") resolve([]);
        else requests.set(++requestCount, resolve);
        send({ type: "close-ups", request: requestCount, seconds, center });
      }),
    close: async () => {
      state = "over";
      for (const answer of requests.values()) answer([]);
      send({ type: "close" });
      const impatience = setTimeout(() => void worker.terminate(), CLOSING_MS);
      await exited;
      clearTimeout(impatience);
    },
  };

  return new Promise((resolve, reject) => {
    const fail = (error: Error): void => {
      if (state === "over") return;
      const wasWatching = state === "watching";
      clearTimeout(firstFrame);
      void vision.close();
      if (wasWatching) listener.onFailure(error);
      else reject(error);
    };
    const firstFrame = setTimeout(() => {
      fail(new Error(`The camera sent no picture in ${String(FIRST_FRAME_MS / 1000)} seconds.`));
    }, FIRST_FRAME_MS);

    worker.on("error", (error) => {
      fail(new Error(`The tracker crashed: ${error.message}`, { cause: error }));
    });
    worker.on("exit", () => {
      fail(new Error("The tracker stopped unexpectedly."));
    });
    worker.on("message", (message: FromWorker) => {
      if (state === "over") return;
      switch (message.type) {
        case "started":
          state = "watching";
          clearTimeout(firstFrame);
          resolve(vision);
          break;
        case "scene":
          listener.onScene(message.scene, message.camera);
          break;
        case "overhead":
          listener.onOverhead?.(message.overhead);
          break;
        case "close-ups":
          requests.get(message.request)?.(message.closeUps);
          requests.delete(message.request);
          break;
        case "end":
          listener.onEnd();
          break;
        case "failure":
          fail(new Error(message.message));
      }
    });
  });
}
