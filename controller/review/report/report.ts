import type { Table } from "../../../calibration/table.js";
import type { Call } from "../../../rules/core/call.js";
import { betweenInWords } from "../../../rules/core/judging/as-called.js";
import { SCENE_DOUBTS } from "../../../rules/core/judging/doubts.js";
import { gainName, yardLineName, yardsGained } from "../../../rules/core/scrimmage.js";
import type { Clip } from "../../../vision/capture/files.js";
import type { RenderedReport, ReportFrame, ReportSection } from "../../messages/play-report.js";
import type { JobProgress } from "../../messages/video-review.js";
import type { PlayEvidence } from "../evidence.js";
import { reportFindingsOf, type Finding } from "./findings.js";
import { picturesOf } from "./pictures.js";

/** Calls past this many are only counted. */
const MAX_LISTED = 12;

interface ReportSubject {
  /** The video's file name. */
  readonly name: string;
  readonly clip: Clip;
  readonly table: Table;
  /** Whether the calibration was worked out from this video alone. */
  readonly inferred: boolean;
  readonly notes: readonly string[];
}

type JudgedVideo = ReportSubject & PlayEvidence;

const videoSecondsOf = ({ clip }: ReportSubject, seconds: number): number => (clip.fromSeconds ?? 0) + seconds;

const timeOf = (video: ReportSubject, seconds: number): string => `${videoSecondsOf(video, seconds).toFixed(2)} s`;

function caveatsOf(call: Call | null, video: JudgedVideo): string[] {
  const earlier = video.stops
    .filter(({ id }) => call?.dependsOn.includes(id))
    .map(({ kind, seconds }) => `${video.play.describe(kind).name.toLowerCase()} at ${timeOf(video, seconds)}`);
  const { offense, defense } = video.teams;
  return [
    offense !== defense &&
      `${offense} players were found on offense and ${defense} on defense. If that is not so, a touch may have been missed.`,
    call?.reason,
    earlier.length > 0 &&
      `It stands only if what was unclear before it did not happen: ${earlier.join(", ")}. See below.`,
  ].filter((caveat) => typeof caveat === "string");
}

function explanationOf({ call, called, gauge, frames }: Finding): string | null {
  const between = called && betweenInWords(called, frames[called.index].scene);
  const dashed = "The dashed line is the rule's, raised to the height of the base, so it may lie beside any paint.";
  if (gauge?.line !== undefined) return between === null ? dashed : `${dashed} ${between}`;
  if (between !== null) return between;
  // The judge reports a gap of exactly zero only for a collision.
  return call?.marginMm === 0
    ? "The bases were seen to stop each other, which is surer than any one frame's gap, so they are drawn touching."
    : null;
}

function factsOf({ call, measured }: Finding, video: JudgedVideo): ReportSection["facts"] {
  const { play, table } = video;
  const time = { term: "Time", value: timeOf(video, measured.seconds), detail: "into the video" };
  if (call === null) return [time];
  const spot = yardLineName(call.spot, play.attacking, table.field);
  return [
    { term: "Spot", value: spot, detail: gainName(yardsGained(play, call.spot)) },
    time,
    { term: "Rule", value: call.rule },
  ];
}

function sectionOf(finding: Finding, closeUps: ReadonlyMap<number, ReportFrame>, video: JudgedVideo): ReportSection {
  const { call, kind, measured, gauge, samples, keyIndex } = finding;
  const isContact = measured.bases.length > 1;
  const {
    name,
    happened,
    mayHaveHappened,
    target = isContact ? "another base" : "the line",
  } = video.play.describe(kind);
  const wording = {
    clear: { title: name, summary: happened },
    unclear: { title: `${name}?`, summary: mayHaveHappened },
    none: {
      title: "No call",
      summary: `Nothing happened that would stop the board. The closest thing was the carrier's approach to ${target}.`,
    },
  };
  const certainty = call?.certainty ?? "none";
  const measuredName = isContact ? "Gap between the bases" : `Distance to ${target}`;
  const keyFrame = closeUps.get(keyIndex ?? -1) ?? null;
  return {
    certainty,
    ...wording[certainty],
    caveats: caveatsOf(call, video),
    measured,
    seconds: videoSecondsOf(video, measured.seconds),
    facts: factsOf(finding, video),
    distanceName: measured.marginMm === null && gauge !== null ? gauge.title : measuredName,
    explanation: explanationOf(finding),
    line: gauge?.line ?? null,
    samples: samples.map(({ seconds, measure }) => ({ seconds: videoSecondsOf(video, seconds), measure })),
    keyFrame,
    otherFrames: [...closeUps.values()].filter((frame) => frame !== keyFrame),
  };
}

const methodOf = (
  { play, teams, judgedFrames, doubtedFrames, inferred, notes }: JudgedVideo,
  unlisted: number,
): string[] => [
  play.summary,
  `${teams.offense} bases on offense and ${teams.defense} on defense were followed, and ${judgedFrames} frames judged under the ${play.rulebookName} rules.`,
  ...[...doubtedFrames].map(([doubt, frames]) => `In ${frames} of them: ${SCENE_DOUBTS[doubt]}`),
  ...(unlisted > 0 ? [`${unlisted} more unclear calls are not shown.`] : []),
  inferred
    ? "The camera and the empty board were worked out from this video and its four corners."
    : "The camera was calibrated on a picture of the empty board.",
  ...notes,
  "Pictures are redrawn as if from straight above the bases' flat tops. The carrier's outline is solid, and the other base's dashed.",
  "Each ± is two standard deviations. Buzzref has been checked only on synthetic footage. It advises; people decide.",
];

/** Renders the report of a judged play. The review page and the report file both use it. */
export async function playReportOf(
  subject: ReportSubject,
  evidence: PlayEvidence,
  onProgress?: (progress: JobProgress) => void,
): Promise<RenderedReport> {
  const video = { ...subject, ...evidence };
  const all = reportFindingsOf(evidence);
  const listed = all.slice(0, MAX_LISTED);
  const { closeUps, overview } = await picturesOf(subject.clip, subject.table, listed, onProgress);
  const { renderReport } = await import("#report");
  return renderReport({
    videoName: subject.name,
    field: subject.table.field,
    lineOfScrimmage: evidence.play.lineOfScrimmage,
    carrierPath: evidence.path,
    sections: [...closeUps].map(([finding, frames]) => sectionOf(finding, frames, video)),
    overview,
    method: methodOf(video, all.length - listed.length),
  });
}
