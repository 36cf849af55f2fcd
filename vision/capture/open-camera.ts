import { on } from "node:events";
import type { MessagePort } from "node:worker_threads";
import type { Frame } from "../../geometry/frame.js";
import type { CameraSource } from "../vision.js";
import type { Camera, FileEvents } from "./camera.js";
import { Decoder } from "./decoder.js";
import { FileCamera } from "./file-camera.js";
import { decodeFile } from "./files.js";
import { liveInput } from "./source.js";

const ignore = (): void => undefined;

function decoding(decoder: Decoder, next: Camera["next"] = () => decoder.next()): Camera {
  return { next, release: decoder.recycle.bind(decoder), cue: ignore, close: decoder.close.bind(decoder) };
}

function liveCamera(name: string): Camera {
  // A stream's address may hold a password, and messages reach every page.
  const label = `the camera ${name.replace(/\/\/[^/]*@/, "//")}`;
  const decoder = new Decoder({ label, arguments: liveInput(name), live: true });
  return decoding(decoder, async () => {
    const frame = await decoder.next();
    if (frame === null) throw new Error(`Cannot read ${label}: it stopped sending pictures.`);
    return frame;
  });
}

function portCamera(port: MessagePort): Camera {
  const frames = on(port, "message") as AsyncIterator<[Frame], undefined>;
  // One request is always outstanding, so that the next frame is drawn while this one is tracked.
  port.postMessage("next");
  return {
    async next() {
      const { value } = await frames.next();
      port.postMessage("next");
      return value?.[0] ?? null;
    },
    release: ignore,
    cue: ignore,
    close: port.close.bind(port),
  };
}

export function openCamera(source: CameraSource, events: FileEvents): Camera {
  switch (source.kind) {
    case "recording":
      return decoding(decodeFile(source.path, "video"));
    case "file":
      return new FileCamera(source.path, events);
    case "live":
      return liveCamera(source.name);
    case "port":
      return portCamera(source.port);
  }
}
