/** `buzzref analyze`: reads a video and the files that describe it, and writes its calls. */
import { basename } from "node:path";
import { CALIBRATION_FILE } from "../../calibration/calibration-file.js";
import { TABLE_FILE } from "../../calibration/table.js";
import type { JobProgress } from "../messages/video-review.js";
import { isRunFile } from "../messages/run-file.js";
import { checkWritable, readJson, saveText } from "../platform/files/files.js";
import { AnalysisJson } from "./analysis-json.js";
import { AnalysisText } from "./analysis-text.js";
import { analyze, type AnalyzedVideo } from "./analysis.js";
import type { PreparedRecording } from "./inferred-table.js";
import { readPlay } from "./play-file.js";

/** The paths of the files that go with a video, and the form of the result. */
export interface AnalyzeOptions {
  readonly calibration?: string;
  /** The table file is used if there is no calibration. The field is then found in the video. */
  readonly table?: string;
  readonly play?: string;
  readonly report?: string;
  readonly json?: boolean;
}

export interface AnalyzeOutput {
  /** Resolves once the output has accepted the text. Reading the video waits for that. */
  readonly write: (text: string) => Promise<void>;
  readonly onProgress?: (progress: JobProgress) => void;
  /**
   * This is called after each reading of the video, before anything more is written. The notes say where the video contradicted
   * the table file.
   */
  readonly onRead: (notes: readonly string[]) => void;
}

/** The progress bar assumes this length for a video that states none. It is the longest run of the board. */
const ASSUMED_SECONDS = 30;

async function prepare(
  path: string,
  { calibration, table }: AnalyzeOptions,
  play: AnalyzedVideo["play"],
  seconds: number,
  onProgress: (progress: JobProgress) => void,
): Promise<PreparedRecording> {
  if (calibration !== undefined)
    return { path, calibration: await readJson(calibration, CALIBRATION_FILE), play, notes: [] };
  if (table === undefined) throw new Error("Give --calibration, or --table if there is no picture of the empty board.");
  if (play !== null && "rulebook" in play)
    throw new Error("This play file was exported from a table, so give the --calibration that came with it.");
  const stated = await readJson(table, TABLE_FILE);
  const { calibrateFromVideo } = await import("./inferred-table.js");
  return calibrateFromVideo(path, stated, play, seconds, onProgress);
}

export async function analyzeFiles(path: string, options: AnalyzeOptions, output: AnalyzeOutput): Promise<void> {
  const { report } = options;
  const { onProgress } = output;
  if (report !== undefined) {
    if (options.play === undefined) throw new Error("--report needs --play, which says who has the ball.");
    await checkWritable(report, [path, options.play, options.calibration ?? options.table ?? path]);
  }
  const play = options.play === undefined ? null : await readPlay(options.play);
  let written = Promise.resolve();
  const write = (text: string): void => void (written = output.write(text));
  const result = options.json ? new AnalysisJson(write) : new AnalysisText(write, play !== null);

  const stated = onProgress && (await (await import("../../vision/capture/probe.js")).statedSeconds(path));
  const seconds = stated ?? ASSUMED_SECONDS;
  const recording = await prepare(path, options, play, seconds, (progress) => onProgress?.(progress));
  const { table } = recording.calibration;
  const evidence = report === undefined ? null : new (await import("./evidence.js")).EvidenceCollector();
  const tableTracks =
    isRunFile(play) && options.play !== undefined
      ? await (await import("./table-tracks.js")).tableTracksBeside(options.play)
      : undefined;
  const calls = await analyze({ ...recording, tableTracks, ready: () => written }, (scene, camera, judged) => {
    result.add(scene, judged?.play);
    if (judged !== null) evidence?.add(scene, camera, judged);
    onProgress?.({ label: "Following the play", share: scene.seconds / seconds });
  });
  const notes = [...recording.notes, ...(tableTracks?.notes ?? [])];
  output.onRead(notes);
  result.end(calls);
  if (report === undefined || evidence === null) return;
  const { playReportOf } = await import("./report/report.js");
  const inferred = options.table !== undefined;
  const subject = { name: basename(path), clip: { path }, table, inferred, notes };
  await saveText(report, (await playReportOf(subject, evidence.finish(calls), onProgress)).document);
  output.onRead([]);
  if (!options.json) write(`Wrote ${report}.\n`);
}
