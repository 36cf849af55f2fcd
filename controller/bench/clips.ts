import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { calibrateFromCorners } from "../../calibration/calibrate.js";
import { calibrationText } from "../../calibration/calibration-file.js";
import type { Calibration } from "../../calibration/calibration.js";
import { decodeFile } from "../../vision/capture/files.js";
import { encodeVideo, H264_OPTIONS } from "../../vision/recording/encode-video.js";
import { benchTable, declarationOf, FRAMES_PER_SECOND, stagedPlays } from "./staged-plays.js";

/** A video with the files that `analyze` needs for it. */
export interface BenchClip {
  readonly clipPath: string;
  readonly calibrationPath: string;
  readonly playPath: string | null;
  readonly calibration: Calibration;
}

export interface BenchVideo {
  readonly path: string;
  readonly frames: number;
}

/** This many frames of 1080p fill 470 MB, and both tracking from memory and reversing a clip must hold them all. */
export const MAX_FRAMES_HELD = 150;
/** A clip ten times as long as this takes about two minutes to analyze. */
const MAX_CLIP_FRAMES = 900;

/** Films one simulated play, with the motor running throughout. */
export async function renderSimulatedClip(folder: string, frames: number, signal: AbortSignal): Promise<BenchClip> {
  const [clipPath, calibrationPath, playPath] = ["clip.mp4", "calibration.json", "play.json"].map((name) =>
    join(folder, name),
  );
  const simulation = benchTable();
  const calibration = calibrateFromCorners(simulation.table, simulation.empty());
  const [play] = stagedPlays(simulation);
  await writeFile(calibrationPath, calibrationText(calibration));
  await writeFile(playPath, JSON.stringify(declarationOf(simulation, play)));
  function* pictures(): Generator<Uint8Array> {
    simulation.motorOn = true;
    for (let count = 0; count < frames; count++) {
      yield simulation.frame().data;
      simulation.advance(1 / FRAMES_PER_SECOND);
    }
  }
  const { widthPx, heightPx } = calibration.empty;
  const raw = `-f rawvideo -pix_fmt yuv420p -s ${widthPx}x${heightPx} -r ${FRAMES_PER_SECOND} -i -`.split(" ");
  const coding = ["-colorspace", "bt709", "-chroma_sample_location", "center"];
  await encodeVideo([...raw, ...H264_OPTIONS, ...coding, clipPath], signal, pictures()).finally(() =>
    simulation.close(),
  );
  return { clipPath, calibrationPath, playPath, calibration };
}

export async function countFrames(path: string): Promise<number> {
  const decoder = decodeFile(path, "video");
  let frames = 0;
  try {
    for (let frame = await decoder.next(); frame !== null; frame = await decoder.next()) {
      decoder.recycle(frame);
      if (++frames > MAX_CLIP_FRAMES) {
        throw new Error(`The video ${path} is too long to benchmark: cut it to ${MAX_CLIP_FRAMES} frames or fewer.`);
      }
    }
  } finally {
    decoder.close();
  }
  if (frames < 2) throw new Error(`The video ${path} has only one frame, so there is no tracking to measure.`);
  return frames;
}

/**
 * Makes two videos. `lap` is the clip played forward and then backward, so that no base jumps. `long` repeats the lap
 * until it is at least `times` the clip's length.
 */
export async function lapsOf(
  clip: BenchVideo,
  times: number,
  folder: string,
  signal: AbortSignal,
): Promise<{ readonly lap: BenchVideo; readonly long: BenchVideo }> {
  const half = Math.min(clip.frames, MAX_FRAMES_HELD);
  const laps = Math.max(2, Math.ceil((times * clip.frames) / (2 * half)));
  const lap = { path: join(folder, "lap.mp4"), frames: 2 * half };
  const long = { path: join(folder, "long.mp4"), frames: laps * lap.frames };
  const graph = `[0:v:0]trim=end_frame=${half},split[there][copy];[copy]reverse[back];[there][back]concat`;
  const filters = ["-filter_complex", graph, "-fps_mode", "passthrough", "-an"];
  await encodeVideo(["-i", `file:${clip.path}`, ...filters, ...H264_OPTIONS, lap.path], signal);
  await encodeVideo(["-stream_loop", String(laps - 1), "-i", lap.path, "-c", "copy", long.path], signal);
  return { lap, long };
}
