import { on } from "node:events";
import { MessageChannel } from "node:worker_threads";
import { expect, it, onTestFinished, vi } from "vitest";
import { captureSeconds } from "../../geometry/time.js";
import { Simulation } from "../../simulator/simulation.js";
import { FrameRecorder } from "../../vision/recording/frame-recorder.js";
import type { FrameToRecord } from "../../vision/recording/frame-sender.js";
import { BufferPool } from "../../vision/buffer-pool.js";
import { KEPT_FRAMES } from "../../vision/pictures/recent-frames.js";

const simulation = new Simulation({ seed: 1, look: { widthPx: 320, heightPx: 180 } });
const empty = simulation.empty();

const frameOf = (level: number): FrameToRecord => ({
  scene: { seconds: captureSeconds(level / 30), tracks: [], doubt: null },
  camera: simulation.camera,
  picture: { ...empty, data: empty.data.map(() => level) },
});

/** Sends frames of these levels. The recorder does nothing until it is called, and then gives what it saw. */
function send(recorder: FrameRecorder, levels: number[], addMore?: () => void) {
  const { port1, port2 } = new MessageChannel();
  recorder.start(port1, []);
  for (const level of levels) recorder.add(frameOf(level));
  addMore?.();
  recorder.end();
  return async () => {
    const seen = [];
    for await (const [{ picture }] of on(port2, "message", { close: ["close"] })) {
      seen.push(picture.data.at(-1));
      port2.postMessage(picture.data.buffer, [picture.data.buffer]);
    }
    return seen;
  };
}

it("records a second run in the first one's buffers", async () => {
  const take = vi.spyOn(BufferPool.prototype, "acquire");
  const stale: number[] = [];
  onTestFinished(() => take.mockRestore());
  const recorder = new FrameRecorder();
  expect(await send(recorder, [1, 2, 3, 4, 5, 6])()).toEqual([1, 2, 3, 4, 5, 6]);
  const pool = take.mock.contexts[0] as BufferPool;
  const taken = Array.from({ length: 7 }, () => pool.acquire(empty.data.length));
  for (const buffer of taken) stale.push(buffer[0]);
  expect(stale).toEqual([6, 5, 4, 3, 2, 1, 0]);
  for (const { buffer } of taken) pool.release(buffer);
  expect(await send(recorder, [7, 8, 9])()).toEqual([7, 8, 9]);
});

it("gives up the oldest run when the recorder is stuck, and still ends it", async () => {
  const recorder = new FrameRecorder();
  const runs = Array.from({ length: 4 }, () => send(recorder, [1, 2, 3, 4, 5, 6]));
  expect((await Promise.all(runs.map((record) => record()))).map(({ length }) => length)).toEqual([4, 6, 6, 6]);
});

it("keeps the pictures around the stop when the recorder falls behind", async () => {
  const picture = { ...empty, data: new Uint8Array(1.5 * 1920 * 1080) };
  const recorder = new FrameRecorder();
  const { port1, port2 } = new MessageChannel();
  recorder.start(port1, []);
  for (let number = 0; number <= 90; number++) {
    recorder.add({ ...frameOf(number), picture });
    if (number === 70) recorder.cut();
  }
  const pictured: boolean[] = [];
  for await (const [frame] of on(port2, "message", { close: ["close"] })) {
    pictured.push(frame.picture !== null);
    port2.postMessage(null);
  }
  expect(pictured.filter(Boolean).length).toBeLessThan(22);
  expect(pictured.slice(67, 74)).toEqual(Array(7).fill(true));
});

it("leaves a picture in the camera's buffer while the recorder is busy, but copies it before that is reused", async () => {
  const take = vi.spyOn(BufferPool.prototype, "acquire");
  onTestFinished(() => take.mockRestore());
  const buffers = Array.from({ length: KEPT_FRAMES }, () => empty.data.slice());
  const recorder = new FrameRecorder();
  const record = send(recorder, [], () => {
    for (let level = 0; level < 40; level++) {
      recorder.add({ ...frameOf(level), picture: { ...empty, data: buffers[level % KEPT_FRAMES].fill(level) } });
      if (level === 15) expect(take).toHaveBeenCalledTimes(4);
    }
  });
  expect(await record()).toEqual(Array.from({ length: 40 }, (_, level) => level));
});
