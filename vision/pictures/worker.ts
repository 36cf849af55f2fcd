/** The thread that turns parts of frames into JPEGs. */
import { constants, setPriority } from "node:os";
import { Mutex } from "es-toolkit";
import { connectToParent, transfer } from "../../controller/platform/worker-rpc.js";
import { Sampler } from "../../geometry/sampler.js";
import type { CameraPicture } from "./crop.js";
import { overheadJpeg } from "./overhead.js";

// A picture must never keep a frame or a STOP waiting for a core. Only on Linux does a priority belong to one thread.
if (process.platform === "linux") setPriority(constants.priority.PRIORITY_LOW);

type Settings = Parameters<typeof overheadJpeg> extends [unknown, ...infer Rest] ? Rest : never;

/** sharp compresses on Node's few shared threads, where the serial port also writes. A STOP must find one of them free. */
const oneAtATime = new Mutex();

const api = {
  /** The picture's buffer comes back with the JPEG, to be used again. */
  async encode({ picture, camera }: CameraPicture, ...settings: Settings): Promise<[Uint8Array, ArrayBuffer]> {
    await oneAtATime.acquire();
    try {
      const jpeg = await overheadJpeg({ picture: new Sampler(picture), camera }, ...settings);
      const buffer = picture.data.buffer as ArrayBuffer;
      return transfer([jpeg, buffer], [buffer]);
    } finally {
      oneAtATime.release();
    }
  },
};
export type JpegApi = typeof api;

connectToParent(api);
