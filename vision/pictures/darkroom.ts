import { Worker } from "node:worker_threads";
import { cropped, type Shot } from "./crop.js";
import type { overheadJpeg } from "./overhead.js";

type Order = Parameters<typeof overheadJpeg>;

export interface ToDarkroom {
  readonly id: number;
  readonly shot: Shot;
  readonly settings: Order extends [unknown, ...infer Rest] ? Rest : never;
}

export interface FromDarkroom {
  readonly id: number;
  readonly jpeg: Uint8Array;
}

/** Makes pictures on a thread of its own, since each takes longer than many frames' tracking. */
export class Darkroom {
  private readonly worker = new Worker(new URL("./darkroom-worker.js", import.meta.url));
  private readonly waiting = new Map<number, (jpeg: Uint8Array) => void>();
  private count = 0;

  constructor(onFailure: (error: unknown) => void) {
    this.worker.on("error", onFailure).on("message", ({ id, jpeg }: FromDarkroom) => {
      this.waiting.get(id)?.(jpeg);
      this.waiting.delete(id);
    });
  }

  /** As `overheadJpeg`. What is needed of the frame is copied before this returns. */
  readonly develop: typeof overheadJpeg = ({ picture, camera }, ...settings) =>
    new Promise((resolve) => {
      const shot = cropped({ picture: picture.source, camera }, settings[0], settings[1]);
      const order: ToDarkroom = { id: ++this.count, shot, settings };
      this.waiting.set(order.id, resolve);
      this.worker.postMessage(order, [shot.picture.data.buffer as ArrayBuffer]);
    });
}
