import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ReadableStream } from "node:stream/web";
import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { matroska } from "../../../vision/recording/matroska.js";
import type { RunFile } from "../../messages/run-file.js";
import { jsonChecksumOf } from "../../platform/files/checksum.js";
import { footageOf } from "./footage.js";
import { PictureReader } from "./picture-reader.js";
import type { RunRecord } from "./run-record.js";
import { exportName, type RecordingStore } from "./recording-store.js";
import { runSummaryOf } from "./summary.js";
import { jsonOf, framesWithPictures, type Recording } from "./recording-file.js";

/** The video's times are rounded to microseconds, so each end of the run is extended by this much. */
const SLACK_SECONDS = 0.0005;

function runFileOf(recording: Recording, { start }: RunRecord): RunFile {
  const [{ scene }] = framesWithPictures(recording);
  const { fromSeconds, toSeconds } = footageOf(recording, false);
  const intoVideo = (seconds: number): number => Math.max(0, Number((seconds - scene.seconds).toFixed(6)));
  return {
    ...start,
    positionChecksum: jsonChecksumOf(start.position),
    overruled: start.overruled.map(({ kind, bases, certainty }) => ({ kind, bases: [...bases], certainty })),
    snapSeconds: intoVideo((fromSeconds ?? 0) - SLACK_SECONDS),
    ...(toSeconds !== null && {
      stopSeconds: intoVideo(recording.span?.stopSeconds ?? toSeconds + SLACK_SECONDS),
      lastJudgedSeconds: intoVideo(toSeconds + SLACK_SECONDS),
    }),
    players: scene.tracks.flatMap(({ id, jersey, pose, state }) => (state === "fallen" ? [] : { id, jersey, pose })),
  };
}

/** Each file is given in pieces, and the zip comes out in pieces, so that a long video is never held whole. */
async function* zipped(
  files: Readonly<Record<string, Iterable<Uint8Array> | AsyncIterable<Uint8Array>>>,
  folder: string,
  madeMs: number,
): AsyncGenerator<Uint8Array> {
  const made: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error !== null) throw error;
    made.push(bytes);
  });
  for (const [name, pieces] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    const file = name.endsWith(".mkv") ? new ZipPassThrough(path) : new ZipDeflate(path, { level: 1 });
    // Zip dates begin in 1980, but a computer with no clock starts in 1970.
    file.mtime = Math.max(madeMs, Date.UTC(1981, 0));
    zip.add(file);
    for await (const piece of pieces) {
      file.push(piece);
      yield Buffer.concat(made.splice(0));
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield Buffer.concat(made);
}

/**
 * Returns a run as a zipped folder that `buzzref analyze` replays, or a sentence that says why it cannot be exported.
 */
export function exportOf(
  store: RecordingStore,
  recording: Recording,
  record: RunRecord,
): ReadableStream<Uint8Array> | string {
  const { story } = record;
  const { header } = recording;
  const pictured = framesWithPictures(recording);
  const footage = footageOf(recording, false);
  if (pictured.length === 0) return ["This run has no video to export.", ...footage.notes].join(" ");
  const calibration = join(store.folderOf(story), basename(header.calibration));
  if (!existsSync(calibration)) return "The calibration that this run was recorded with is missing.";
  const zeroSeconds = pictured[0].scene.seconds;
  const seconds = pictured.map(({ scene }) => scene.seconds - zeroSeconds);
  const pictures = new PictureReader(store);
  const tracks = { videoStartSeconds: zeroSeconds, scenes: recording.frames.map(({ scene }) => scene) };
  const files = {
    "summary.txt": [Buffer.from(runSummaryOf(story, header, footage, zeroSeconds))],
    ...(header.judged && { "play.json": [Buffer.from(`${JSON.stringify(runFileOf(recording, record), null, 2)}\n`)] }),
    "calibration.json": [readFileSync(calibration)],
    "tracks.json": [Buffer.from(jsonOf(tracks))],
    "video.mkv": matroska({ ...header, seconds }, (index) => pictures.jpeg(story, pictured, pictured[index])),
  };
  const pieces = zipped(files, exportName(story), header.startedMs);
  return new ReadableStream({
    async pull(stream): Promise<void> {
      const piece = await pieces.next();
      if (piece.done === true) stream.close();
      else stream.enqueue(piece.value);
    },
  });
}
