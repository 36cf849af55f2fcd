import { captureSeconds } from "../../../geometry/time.js";
import type { Footage, Matter, RunStory } from "../../messages/replay.js";
import { callInWords } from "../../../rules/core/call-words.js";
import type { RecordingHeader } from "./recording-file.js";

const SOURCES = {
  camera: "The camera called it",
  clock: "The motor's clock called it",
  entered: "It was entered at the table",
  challenge: "It was claimed in a challenge",
} as const;

function matterInWords({ name, source, call, moment, answers, outcome }: Matter, zeroSeconds: number): string[] {
  const when = moment === null ? "" : `, at ${(moment.seconds - zeroSeconds).toFixed(3)} s`;
  const raised =
    call === null
      ? `${SOURCES[source]}${when}.`
      : `${SOURCES.camera}: ${callInWords({ ...call, seconds: captureSeconds(call.seconds - zeroSeconds) })}`;
  return [name, ...[raised, answers, outcome].filter((line) => line !== "").map((line) => `  ${line}`), ""];
}

/** What the camera saw of a run and what people ruled, as plain text. Times count from the exported video's first frame. */
export function runSummaryOf(
  story: RunStory,
  { judged, startedMs }: RecordingHeader,
  { notes }: Footage,
  zeroSeconds: number,
): string {
  const { game, run, teams, situation, summary, playRuns, undone, stoppage, matters } = story;
  const lines = [
    `${teams.visitor} at ${teams.home}: ${situation}`,
    `Game ${game}, run ${run} (${playRuns.indexOf(run) + 1} of ${playRuns.length} in its play), ${new Date(startedMs).toISOString()}`,
    ...(stoppage === null ? [] : [`The board ran for ${stoppage.ranSeconds.toFixed(2)} s. ${stoppage.message}`]),
    ...(summary === null ? [] : [`On the score sheet: ${summary}`]),
    ...(undone ? ["This run was later undone."] : []),
    ...notes,
    "",
    ...(matters.length === 0 ? ["Nothing was put to the coaches after this run.", ""] : []),
    ...matters.flatMap((matter) => matterInWords(matter, zeroSeconds)),
    judged
      ? "To judge it again, in this folder:"
      : "The camera did not know enough of this play to judge it. To track its bases, in this folder:",
    "",
    `  buzzref analyze video.mkv --calibration calibration.json${judged ? " --play play.json" : ""}`,
    "",
    "tracks.json holds what was measured at the table. A play is judged from that, and the video is tracked to check it.",
    "Without that file the compressed video alone is measured, and a call near its limit can change.",
  ];
  return `${lines.join("\n")}\n`;
}
