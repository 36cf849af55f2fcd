/** Chooses what a play's clip shows: each run at its own speed, each call slowly and enlarged, and then the result. */
import { inbounds, type Area } from "../../../../geometry/field.js";
import type { Point } from "../../../../geometry/pose.js";
import type { Track } from "../../../../geometry/track.js";
import type { Proposal } from "../../../../rules/core/events.js";
import { betweenInWords, openingIndex, withCalled } from "../../../../rules/core/judging/as-called.js";
import { basesIn, calledIn, gaugeOf, type LimitLine } from "../../../../rules/core/judging/gauges.js";
import { measureInWords } from "../../../../rules/core/judging/measure-words.js";
import type { Matter, RunStory } from "../../../messages/replay.js";
import type { PicturedFrame } from "../recording-file.js";

export const CLIP_FRAMES_PER_SECOND = 30;

/** A longer play is shown from this long before its end, with only its last few calls. */
const CLIP_LIMITS = { playSeconds: 15, matters: 4 } as const;

const SLOWLY = { frames: 8, secondsEach: 1 / 6 } as const;
const HELD_SECONDS = 3;
const FIELD_BORDER_MM = 14;
const CLOSE_UP = { halfWidthMm: 80, halfHeightMm: 34 } as const;

export interface PicturedRun {
  readonly story: RunStory;
  readonly deckMm: number;
  /** There is at least one frame. */
  readonly frames: readonly PicturedFrame[];
}

/** One picture of a clip. */
export interface Shot {
  readonly run: PicturedRun;
  readonly frame: PicturedFrame;
  /** How many of the clip's frames show it. */
  readonly repeats: number;
  readonly area: Area;
  readonly bases: readonly Track[];
  /** The ids of the bases that are outlined boldly, with the subject first. */
  readonly concerned: readonly string[];
  readonly line?: LimitLine;
  readonly contact?: Point;
  readonly headline: string;
  readonly detail: string;
}

const repeatsFor = (seconds: number): number => Math.round(seconds * CLIP_FRAMES_PER_SECOND);

const sentences = (...parts: readonly (string | null | undefined)[]): string => parts.filter(Boolean).join(" ");

function wholeField(run: PicturedRun, frame: PicturedFrame, repeats: number): Shot {
  const { field, carrier, situation } = run.story;
  const [area, bases] = [inbounds(field, FIELD_BORDER_MM), basesIn(frame.scene)];
  return {
    run,
    frame,
    repeats,
    area,
    bases,
    concerned: carrier === null ? [] : [carrier],
    headline: situation,
    detail: "",
  };
}

/** A picture stays until the next one is due, so a run with dropped pictures keeps its speed. */
function atOwnSpeed(run: PicturedRun, leftOutSeconds: number): Shot[] {
  const zeroSeconds = run.frames[0].scene.seconds + leftOutSeconds;
  const starts = run.frames.map(({ scene }) => Math.max(0, repeatsFor(scene.seconds - zeroSeconds)));
  return run.frames
    .map((frame, index) => wholeField(run, frame, (starts.at(index + 1) ?? starts[index] + 1) - starts[index]))
    .filter(({ repeats }) => repeats > 0);
}

function callHeadline(name: string, { certainty, marginMm, uncertaintyMm, limitMm, bases }: Proposal): string {
  const seen = `The camera: ${certainty} ${name.toLowerCase()}`;
  if (marginMm === null || uncertaintyMm === null || limitMm === null) return seen;
  const measured = `${bases.length > 1 ? "gap" : "distance"} ${measureInWords({ marginMm, uncertaintyMm })}`;
  return `${seen}, ${measured}, limit ${limitMm} mm`;
}

function shotsOfCall(run: PicturedRun, { name, outcome }: Matter, call: Proposal): Shot[] {
  const scenes = run.frames.map(({ scene }) => scene);
  const called = calledIn(scenes, call);
  // A call with no margin, such as a fall, is shown a few frames after its time.
  const soonAfter = scenes.findLastIndex(({ seconds }) => seconds <= call.seconds) + SLOWLY.frames;
  const last = called?.index ?? openingIndex(call, scenes.slice(0, soonAfter + 1));
  const { xMm, yMm } = call.at;
  const { halfWidthMm, halfHeightMm } = CLOSE_UP;
  const area = {
    leftMm: xMm - halfWidthMm,
    rightMm: xMm + halfWidthMm,
    nearMm: yMm - halfHeightMm,
    farMm: yMm + halfHeightMm,
  };
  const enlarged = { area, concerned: call.bases, line: gaugeOf(call, scenes)?.line };
  const approach = run.frames.slice(Math.max(0, last - SLOWLY.frames), last).map((frame) => ({
    ...wholeField(run, frame, repeatsFor(SLOWLY.secondsEach)),
    ...enlarged,
    headline: "Slow motion",
  }));
  const isPictured = called !== null || call.marginMm === null;
  const note = called === null ? null : betweenInWords(called, scenes[last]);
  const held: Shot = {
    ...wholeField(run, run.frames[last], repeatsFor(HELD_SECONDS)),
    ...enlarged,
    bases: withCalled(basesIn(scenes[last]), called),
    ...(called !== null && { contact: call.at }),
    headline: callHeadline(name, call),
    detail: sentences(outcome, call.reason, note, isPictured ? null : "No picture was kept of the measured moment."),
  };
  return [...approach, held];
}

/** A challenge has a moment, but nothing was measured. A result that was only entered has neither. */
function shotsOfMatter(run: PicturedRun, matter: Matter): Shot[] {
  const { call, moment, name, outcome } = matter;
  if (call !== null) return shotsOfCall(run, matter, call);
  const frame = run.frames.findLast(({ scene }) => scene.seconds <= (moment?.seconds ?? Infinity)) ?? run.frames[0];
  return [
    {
      ...wholeField(run, frame, repeatsFor(HELD_SECONDS)),
      headline: `Claimed: ${name.toLowerCase()}`,
      detail: outcome,
    },
  ];
}

const secondsOf = ({ frames }: PicturedRun): number =>
  frames[frames.length - 1].scene.seconds - frames[0].scene.seconds;

/** There is at least one run, and they are in order. */
export function shotsOf(runs: readonly PicturedRun[]): Shot[] {
  const shown = runs
    .flatMap(({ story }) => story.matters)
    .filter(({ isMoot }) => isMoot !== true)
    .slice(-CLIP_LIMITS.matters);
  let excessSeconds = runs.reduce((sum, run) => sum + secondsOf(run), 0) - CLIP_LIMITS.playSeconds;
  const shots = runs.flatMap((run) => {
    const running = excessSeconds > secondsOf(run) ? [] : atOwnSpeed(run, Math.max(0, excessSeconds));
    excessSeconds -= secondsOf(run);
    const matters = run.story.matters.filter((matter) => shown.includes(matter));
    return [...running, ...matters.flatMap((matter) => shotsOfMatter(run, matter))];
  });
  const run = runs[runs.length - 1];
  const { summary, undone } = run.story;
  const result = wholeField(run, run.frames[run.frames.length - 1], repeatsFor(HELD_SECONDS));
  const headline = undone ? "This play was later undone" : summary === null ? "This play is not over" : "The result";
  return [...shots, { ...result, headline, detail: summary ?? "" }];
}
