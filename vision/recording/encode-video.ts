import { spawn } from "node:child_process";
import { pipeline } from "node:stream/promises";

/** Every phone plays this. */
export const H264_OPTIONS = ["-c:v", "libx264", "-preset", "veryfast", "-crf", "20", "-pix_fmt", "yuv420p"];

/** Runs ffmpeg to write a file, with `input` as its standard input. A failure rejects with one sentence. */
export async function encodeVideo(
  options: readonly string[],
  signal?: AbortSignal,
  input: Iterable<Uint8Array> | AsyncIterable<Uint8Array> = [],
): Promise<void> {
  const child = spawn("ffmpeg", ["-v", "error", "-y", ...options], {
    stdio: ["pipe", "ignore", "pipe"],
    windowsHide: true,
    signal,
  });
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => (stderr += text));
  const ended = new Promise<string | null>((resolve) => {
    child.on("error", () => resolve("it is not installed or not on the PATH"));
    child.on("close", (code) => resolve(code === 0 ? null : stderr.split("\n")[0].replace(/\.$/, "")));
  });
  const [supply] = await Promise.allSettled([pipeline(input, child.stdin)]);
  const cause = await ended;
  signal?.throwIfAborted();
  // ffmpeg's own error says more than the broken pipe that follows it.
  if (cause !== null) throw new Error(`Buzzref needs ffmpeg to make an H.264 video, but it failed: ${cause}.`);
  if (supply.status === "rejected") throw supply.reason;
}
