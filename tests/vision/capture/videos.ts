import { execFileSync } from "node:child_process";

export const ffmpeg = (...args: string[]) => execFileSync("ffmpeg", ["-v", "error", "-y", ...args], { maxBuffer: 1e7 });

/** Ten frames of 64 by 48 in a second. The left half is white, and the right has a luma of 20 + 10 times the frame. */
export function makeVideo(path: string, ...options: string[]): string {
  const source = "color=s=64x48:r=10:d=1,format=yuv420p,geq=lum='if(lt(X,32),235,20+10*N)':cb=128:cr=128";
  ffmpeg("-f", "lavfi", "-i", source, ...options, `file:${path}`);
  return path;
}

/** Tags an MP4 to be shown a quarter turn clockwise. ffmpeg's option for this differs between versions. */
export function tagQuarterTurn(bytes: Buffer): Buffer {
  const matrix = bytes.lastIndexOf("tkhd") + 44;
  [0, 0x10000, 0, -0x10000, 0].forEach((value, i) => bytes.writeInt32BE(value, matrix + 4 * i));
  return bytes;
}
