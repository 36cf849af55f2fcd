import { createWriteStream } from "node:fs";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { firstFrameOf } from "../../vision/capture/files.js";
import { probeVideo } from "../../vision/capture/probe.js";
import { TOO_LONG, VIDEO_LIMITS, type Video } from "../messages/video-review.js";

export const UPLOAD_LABEL = "that video";

/** Saves an upload and checks that it is a plain video within the limits. Rejects with one sentence if it is not. */
export async function receiveVideo(bytes: Readable, path: string): Promise<Omit<Video, "id" | "name">> {
  try {
    await pipeline(bytes, createWriteStream(path, { mode: 0o600 }));
  } catch (error) {
    const full = (error as NodeJS.ErrnoException).code === "ENOSPC";
    throw new Error(full ? "The computer's disk is full." : "The upload was cut short.", { cause: error });
  }
  const { longerSidePx, frameSeconds } = await probeVideo(path, VIDEO_LIMITS.seconds, VIDEO_LIMITS.frames);
  if (frameSeconds.length < 2) throw new Error("That file holds no moving picture.");
  if (frameSeconds[frameSeconds.length - 1] > VIDEO_LIMITS.seconds) throw new Error(TOO_LONG);
  if (frameSeconds.length > VIDEO_LIMITS.frames)
    throw new Error(`That video has more than ${VIDEO_LIMITS.frames} frames, so trim it to the one play first.`);
  if (longerSidePx > VIDEO_LIMITS.sidePx) {
    throw new Error(`That video is more than ${VIDEO_LIMITS.sidePx} pixels a side, so save it at 4K or less.`);
  }
  // Only a decoded frame has its size after rotation.
  const { widthPx, heightPx } = await firstFrameOf({ path, uploadLabel: UPLOAD_LABEL });
  return { widthPx, heightPx, frameSeconds };
}
