/** The process that makes a play's MP4. sharp works on Node's shared threads, which a table must keep free for its STOP. */
import { constants, setPriority } from "node:os";
import { encodeVideo, H264_OPTIONS } from "../../../../vision/recording/encode-video.js";
import { connectToParent } from "../../../platform/worker-rpc.js";
import { PictureReader } from "../picture-reader.js";
import { RecordingStore } from "../recording-store.js";
import { CLIP_SIZE, drawShot } from "./drawing.js";
import { CLIP_FRAMES_PER_SECOND, shotsOf, type PicturedRun } from "./shots.js";

export interface ClipOrder {
  /** The folder of recordings, and the file to write. */
  readonly storePath: string;
  readonly path: string;
  readonly runs: readonly PicturedRun[];
  readonly title: string;
}

const SIZE = `${CLIP_SIZE.widthPx}x${CLIP_SIZE.heightPx}`;
const INPUT = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-s", SIZE, "-r", `${CLIP_FRAMES_PER_SECOND}`, "-i", "-"];

/** A phone takes a video of this size to be in BT.709, and starts playing at once only if the index comes first. */
const FOR_PHONES = ["-vf", "scale=out_color_matrix=bt709", "-colorspace", "bt709", "-movflags", "+faststart"];

async function* picturesOf({ storePath, runs, title }: ClipOrder): AsyncGenerator<Buffer> {
  const reader = new PictureReader(new RecordingStore(storePath));
  for (const shot of shotsOf(runs)) {
    const { run, frame, repeats } = shot;
    const rgb = await reader.withPicture(run.story, run.frames, frame, (picture) => drawShot(shot, picture, title));
    for (let repeat = 0; repeat < repeats; repeat++) yield rgb;
  }
}

// A clip must never keep a frame or a STOP waiting for a core.
setPriority(constants.priority.PRIORITY_LOW);
connectToParent({
  write: (order: ClipOrder) =>
    encodeVideo([...INPUT, ...H264_OPTIONS, ...FOR_PHONES, "-f", "mp4", order.path], undefined, picturesOf(order)),
});
process.on("disconnect", () => process.exit());
