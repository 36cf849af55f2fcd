import { createHash } from "node:crypto";
import { on } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ReadableStream } from "node:stream/web";
import { setTimeout as sleep } from "node:timers/promises";
import type { MessagePort } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { Mutex } from "es-toolkit";
import { calibrationText } from "../../../calibration/calibration-file.js";
import type { Calibration } from "../../../calibration/calibration.js";
import { Sampler } from "../../../geometry/sampler.js";
import { calledIn, type MeasuredCall } from "../../../rules/core/judging/gauges.js";
import { closeUpOf, framesAround } from "../../../vision/pictures/close-ups.js";
import { overheadJpeg } from "../../../vision/pictures/overhead.js";
import type { FrameToRecord } from "../../../vision/recording/frame-sender.js";
import type { CloseUp } from "../../../vision/vision.js";
import type { RunStory } from "../../messages/replay.js";
import { transfer } from "../../platform/worker-rpc.js";
import { pruneToBudget, newestStartMs } from "./budget.js";
import { makeClip } from "./clip/clip-maker.js";
import type { PicturedRun } from "./clip/shots.js";
import { exportOf } from "./export.js";
import { footageOf, noFootage } from "./footage.js";
import { PictureReader } from "./picture-reader.js";
import type { RunRecord } from "./run-record.js";
import { runKeyOf, RecordingStore, type RunName } from "./recording-store.js";
import {
  jsonOf,
  framesWithPictures,
  RECORDING_FORMAT,
  type RecordedSpan,
  type Recording,
  type RecordingHeader,
} from "./recording-file.js";
import { RESERVED_BYTES, RecordingWriter, type RecordingWriterOptions } from "./recording-writer.js";

/** A replay that is asked for right after the stop waits this long for the last frames. */
const SAVING_WAIT_MS = 5000;

/** This is enough for the runs of one play, and a past one that someone is watching. */
const MAX_CACHED_RECORDINGS = 4;

const NO_BUDGET = "This table keeps no video, since its disk budget for video is 0.";

export interface RecordingOptions {
  readonly path: string;
  readonly budgetBytes: number;
  readonly reservedBytes?: number;
}

type RunStart = Pick<RecordingHeader, "judged" | "startSeconds"> & Pick<RecordingWriterOptions, "carrier">;

interface ActiveRecording {
  readonly saved: Promise<void>;
  readonly stop: (span: RecordedSpan | null) => void;
}

/** Writes recordings, prunes them and reads them back. It blocks on the disk, so it belongs on a thread of its own. */
export class RecordingService {
  private readonly store: RecordingStore;
  private readonly pictures: PictureReader;
  private readonly active = new Map<string, ActiveRecording>();
  /** The most recently used recording comes last. A recording that could not be written to disk exists only here. */
  private readonly cache = new Map<string, Recording>();
  private readonly oneClipAtATime = new Mutex();
  private spared: readonly RunName[] = [];
  private camera: { readonly calibration: Calibration; readonly text: string; readonly file: string } | null = null;
  /** The oldest recordings are pruned first, so these times must rise even if the wall clock has been set back. */
  private lastStartedMs = 0;
  /** The folder holds no more than this. It is counted afresh only when it may be over the budget. */
  private mostBytes = Infinity;

  constructor(
    private readonly options: RecordingOptions,
    private readonly warn: (message: string) => void,
  ) {
    this.store = new RecordingStore(options.path);
    this.pictures = new PictureReader(this.store);
    if (existsSync(this.store.path)) this.warnOnError(() => (this.lastStartedMs = newestStartMs(this.store)));
  }

  /** Sets the calibration of the runs from now on. */
  calibrate(calibration: Calibration): void {
    const text = calibrationText(calibration);
    const file = `calibration-${createHash("sha256").update(text).digest("hex").slice(0, 16)}.json`;
    this.camera = { calibration, text, file };
  }

  /** Saves the frames that come through a port. It resolves once the port has closed and `stop` has been called. */
  record(name: RunName, { carrier, ...start }: RunStart, port: MessagePort): Promise<void> {
    if (this.camera === null) throw new Error("The recorder was given no calibration.");
    const { budgetBytes, reservedBytes = RESERVED_BYTES } = this.options;
    const { calibration, text, file } = this.camera;
    const { widthPx, heightPx } = calibration.empty;
    const startedMs = (this.lastStartedMs = Math.max(Date.now(), this.lastStartedMs + 1));
    const deckMm = calibration.table.base.heightMm;
    if (!existsSync(join(this.store.path, name.game, file))) this.mostBytes += text.length;
    const writer = new RecordingWriter({
      store: this.store,
      name,
      header: { format: RECORDING_FORMAT, startedMs, calibration: file, deckMm, widthPx, heightPx, ...start },
      calibrationText: text,
      carrier,
      withoutVideo: budgetBytes === 0 ? NO_BUDGET : null,
      reservedBytes,
      onError: this.warn,
    });
    let stop: ActiveRecording["stop"] = () => undefined;
    const stopped = new Promise<RecordedSpan | null>((resolve) => (stop = resolve));
    const saved = (async (): Promise<void> => {
      let written: Promise<void> | undefined;
      for await (const [frame] of on(port, "message", { close: ["close"] }) as AsyncIterable<[FrameToRecord]>) {
        written = writer.add(frame);
        if (writer.isFull) await written;
        const buffer = (frame.picture?.data.buffer ?? null) as ArrayBuffer | null;
        port.postMessage(buffer, buffer === null ? [] : [buffer]);
      }
      await written;
      writer.end(await stopped);
      this.active.delete(runKeyOf(name));
      this.warnOnError(() => (this.mostBytes += this.store.bytesOfRun(name)));
      this.prune();
    })();
    this.addToCache(name, writer.recording);
    this.active.set(runKeyOf(name), { saved, stop });
    return saved;
  }

  stop(name: RunName, span: RecordedSpan | null): void {
    this.active.get(runKeyOf(name))?.stop(span);
  }

  /** Protects the `spared` runs, those of the current play, from pruning, and permanently marks the `disputed` runs. */
  setRetention(spared: readonly RunName[], disputed: readonly RunName[]): void {
    this.spared = spared;
    this.warnOnError(() => {
      for (const name of disputed) if (this.store.has(name, "index")) this.store.mark(name, "disputed");
    });
    this.prune();
  }

  /** Gives a `Footage`, as gzipped JSON. */
  async footage(name: RunName): Promise<Uint8Array> {
    const recording = await this.whenSaved(name);
    const footage =
      typeof recording === "string" ? noFootage(recording) : footageOf(recording, this.active.has(runKeyOf(name)));
    return gzipSync(jsonOf(footage), { level: 1 });
  }

  async jpeg(name: RunName, number: number): Promise<Uint8Array | null> {
    const recording = this.read(name);
    const frames = typeof recording === "string" ? [] : framesWithPictures(recording);
    const frame = frames.find(({ index }) => index === number);
    return frame === undefined ? null : this.pictures.jpeg(name, frames, frame);
  }

  async closeUps(name: RunName, call: MeasuredCall): Promise<CloseUp[]> {
    const recording = await this.whenSaved(name);
    if (typeof recording === "string") return [];
    const closeUps: CloseUp[] = [];
    const frames = framesWithPictures(recording);
    const scenes = frames.map(({ scene }) => scene);
    const { seconds } = calledIn(scenes, call) ?? call;
    for (const frame of framesAround(frames, seconds)) {
      const closeUp = await this.pictures.withPicture(name, frames, frame, (picture) => {
        const view = { picture: new Sampler(picture), camera: frame.camera };
        return closeUpOf({ scene: frame.scene, view }, call.at, recording.header.deckMm, overheadJpeg);
      });
      closeUps.push(closeUp);
    }
    return closeUps;
  }

  /** Gives a zip file, or a sentence that says why there can be none. */
  async export(record: RunRecord): Promise<ReadableStream<Uint8Array> | string> {
    const recording = await this.whenSaved(record.story);
    const zip = typeof recording === "string" ? recording : exportOf(this.store, recording, record);
    return typeof zip === "string" ? zip : transfer(zip);
  }

  /** Gives the MP4 of a play's runs, or a sentence that says why there can be none. Its title ends with the `labels`. */
  async clip(stories: readonly RunStory[], labels: readonly string[]): Promise<Uint8Array | string> {
    await this.oneClipAtATime.acquire();
    try {
      const runs: PicturedRun[] = [];
      let notes: readonly string[] = [];
      for (const story of stories) {
        const recording = await this.whenSaved(story);
        const frames = typeof recording === "string" ? [] : framesWithPictures(recording);
        if (typeof recording === "string") notes = [recording];
        else if (frames.length === 0) ({ notes } = footageOf(recording, false));
        else runs.push({ story, frames, deckMm: recording.header.deckMm });
      }
      if (runs.length === 0) return ["This play has no video to save.", ...notes].join(" ");
      return await makeClip(this.store.path, runs, labels);
    } finally {
      this.oneClipAtATime.release();
    }
  }

  /** Resolves once every run that has stopped is saved. */
  async finish(): Promise<void> {
    await Promise.all([...this.active.values()].map(({ saved }) => saved));
  }

  private async whenSaved(name: RunName): Promise<Recording | string> {
    const saved = this.active.get(runKeyOf(name))?.saved;
    if (saved !== undefined) await Promise.race([saved, sleep(SAVING_WAIT_MS, undefined, { ref: false })]);
    return this.read(name);
  }

  private read(name: RunName): Recording | string {
    const cached = this.store.has(name, "removed") ? undefined : this.cache.get(runKeyOf(name));
    const recording = cached ?? this.store.read(name);
    if (typeof recording !== "string") this.addToCache(name, recording);
    return recording;
  }

  private addToCache(name: RunName, recording: Recording): void {
    this.cache.delete(runKeyOf(name));
    this.cache.set(runKeyOf(name), recording);
    if (this.cache.size > MAX_CACHED_RECORDINGS) this.cache.delete([...this.cache.keys()][0]);
  }

  /** Pruning reads the whole folder, so it is done only while nothing is being recorded. */
  private prune(): void {
    const { budgetBytes } = this.options;
    if (this.active.size > 0 || this.mostBytes <= budgetBytes || !existsSync(this.store.path)) return;
    const spared = new Set(this.spared.map(runKeyOf));
    this.warnOnError(() => (this.mostBytes = pruneToBudget(this.store, budgetBytes, spared)));
  }

  private warnOnError(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.warn(`Old video could not be put in order: ${(error as Error).message}.`);
    }
  }
}
