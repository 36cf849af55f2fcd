/** A run's index file has one JSON object on each line. It is append-only, so it can still be read after a crash. */
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { CaptureSeconds } from "../../../geometry/time.js";
import type { PictureShape } from "../../../vision/recording/tile-grid.js";
import type { RecordedFrame } from "../../messages/replay.js";

/**
 * From format 2, the camera of a frame may have `rowShifts`. From format 3, the video is made of tiles, where it had a JPEG
 * for each frame, and the lines after the header are packed.
 */
export const RECORDING_FORMAT = 3;

const isPacked = ({ format }: RecordingHeader): boolean => format >= 3;

export const videoFileOf = (header: RecordingHeader): "tiles" | "mjpeg" => (isPacked(header) ? "tiles" : "mjpeg");

export interface RecordingHeader {
  readonly format: number;
  /** Milliseconds since 1970. */
  readonly startedMs: number;
  /** The name of the calibration's file, in the game's folder. */
  readonly calibration: string;
  readonly deckMm: number;
  readonly widthPx: number;
  readonly heightPx: number;
  /** Whether the camera was to make calls. */
  readonly judged: boolean;
  /** The time of the newest frame when the board said ON. */
  readonly startSeconds: CaptureSeconds | null;
}

/** The first and last frames that were captured while the motor ran. */
export interface RecordedSpan {
  readonly fromSeconds: CaptureSeconds;
  readonly toSeconds: CaptureSeconds;
  /** When the judge was told that the motor had stopped. Older recordings lack this. */
  readonly stopSeconds?: CaptureSeconds;
}

interface IndexedFrame extends RecordedFrame {
  /** Only a key frame has this. */
  readonly key?: PictureShape;
}

/** A frame that has a picture, with its number in the run, and the place of that picture. */
export interface PicturedFrame extends IndexedFrame {
  readonly index: number;
  readonly file: ReturnType<typeof videoFileOf>;
  readonly offset: number;
}

export type RecordingLine =
  | { readonly header: RecordingHeader }
  | { readonly frame: IndexedFrame }
  /** Why no picture is kept from here on. */
  | { readonly trouble: string }
  /** The run is over, and its last frame has come. */
  | { readonly end: RecordedSpan | null };

/** One run's recording. Its pictures lie end to end in the video file, in the order of `frames`. */
export interface Recording {
  readonly header: RecordingHeader;
  readonly frames: IndexedFrame[];
  trouble: string | null;
  /** This is undefined until the recording is complete. */
  span?: RecordedSpan | null;
}

/** Rounding to a thousandth of a millimeter loses nothing that can be measured, and halves the file. */
const rounded = (key: string, value: unknown): unknown =>
  typeof value === "number" && /(Mm|Deg)$/.test(key) ? Math.round(value * 1000) / 1000 : value;

export const jsonOf = (value: unknown): string => JSON.stringify(value, rounded);

/** Packs or unpacks lines in turn. Each is deflated, with the one before it as its dictionary, and put in base 64. */
export class LinePacker {
  private dictionary = Buffer.from("{}");

  pack(json: string): string {
    const { dictionary } = this;
    this.dictionary = Buffer.from(json);
    return deflateRawSync(this.dictionary, { dictionary }).toString("base64");
  }

  unpack(text: string): string {
    this.dictionary = inflateRawSync(Buffer.from(text, "base64"), { dictionary: this.dictionary });
    return this.dictionary.toString();
  }
}

function parsed(text: string, packer?: LinePacker): RecordingLine | null {
  try {
    const line: unknown = JSON.parse(packer?.unpack(text) ?? text);
    return line instanceof Object ? (line as RecordingLine) : null;
  } catch {
    return null;
  }
}

export function headerOf(firstLine: string): RecordingHeader | null {
  const line = parsed(firstLine);
  return line !== null && "header" in line ? line.header : null;
}

/** Reads as far as the first damaged line. A picture that the video file is too short to hold counts as not kept. */
export function recordingOf(header: RecordingHeader, lines: readonly string[], videoBytes: number): Recording {
  const recording: Recording = { header, frames: [], trouble: null };
  let bytesLeft = videoBytes;
  const packer = isPacked(header) ? new LinePacker() : undefined;
  for (const text of lines) {
    const line = parsed(text, packer);
    if (line === null) break;
    if ("trouble" in line) recording.trouble = line.trouble;
    if ("end" in line) recording.span = line.end;
    if (!("frame" in line)) continue;
    bytesLeft -= line.frame.bytes;
    if (bytesLeft < 0) recording.trouble ??= "The video's file is missing or cut short.";
    recording.frames.push(bytesLeft < 0 ? { ...line.frame, bytes: 0 } : line.frame);
  }
  return recording;
}

export function framesWithPictures({ header, frames }: Recording): PicturedFrame[] {
  const file = videoFileOf(header);
  let end = 0;
  return frames
    .map((frame, index) => ({ ...frame, index, file, offset: (end += frame.bytes) - frame.bytes }))
    .filter(({ bytes }) => bytes > 0);
}
