/** The part of `analyze` that only --table needs. */
import type { VideoTable } from "../../calibration/table.js";
import { allowingFor } from "../../vision/inferring/allowance.js";
import type { Progress } from "../messages/video-review.js";
import type { Recording } from "../review/analysis.js";
import type { PlayFile } from "../review/play-file.js";
import { surveyNotes } from "../review/survey-notes.js";
import { runTask } from "../review/tasks/run-task.js";

/** A run of the board is capped at this, so nothing later is needed to work out the board. */
const SURVEYED_SECONDS = 30;

export interface Prepared extends Recording {
  /** Where the video contradicted the table file. */
  readonly notes: readonly string[];
}

/** Calibrates on the video itself. */
export async function surveyed(
  path: string,
  table: VideoTable,
  play: PlayFile | null,
  videoSeconds: number,
  onProgress: (progress: Progress) => void,
): Promise<Prepared> {
  const clip = { path, toSeconds: (play?.snapSeconds ?? 0) + SURVEYED_SECONDS };
  const taps = [play?.carrier.pixel, play?.quarterback?.pixel].filter((tap) => tap !== undefined);
  const seconds = Math.min(videoSeconds, clip.toSeconds);
  const survey = await runTask("survey", { clip, table, taps, seconds }, onProgress);
  const { calibration, allowance } = survey;
  return { path, calibration, play, allow: allowingFor(allowance, calibration), notes: surveyNotes(survey) };
}
