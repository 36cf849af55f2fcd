import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { inputOf, type Clip } from "./files.js";

const MOST_BYTES = 32 * 1024 * 1024;
const DECODING_MS = 30_000;

/** A clip's first frame for a browser, pixel for pixel as the tracker is given it, rotation included. */
export async function stillJpeg(clip: Clip): Promise<Buffer> {
  const output = [
    "-map",
    "0:v:0",
    "-fps_mode",
    "passthrough",
    "-frames:v",
    "1",
    "-pix_fmt",
    "yuvj420p",
    "-q:v",
    "3",
    "-f",
    "mjpeg",
    "-",
  ];
  const { stdout } = await promisify(execFile)("ffmpeg", ["-v", "quiet", "-nostdin", ...inputOf(clip), ...output], {
    encoding: "buffer",
    maxBuffer: MOST_BYTES,
    timeout: DECODING_MS,
    killSignal: "SIGKILL",
  }).catch(() => ({ stdout: Buffer.alloc(0) }));
  if (stdout.length === 0) throw new Error("That frame of the video is damaged.");
  return stdout;
}
