import { scaleLinear, scaleSymlog } from "d3-scale";
import { area, line } from "d3-shape";
import { useRef, type MouseEvent, type ReactNode } from "react";
import type { GaugeSample } from "../../rules/core/judging/gauges.js";
import { EPISODE } from "../../rules/core/judging/thresholds.js";
import { signed } from "../../rules/core/judging/measure-words.js";
import { useSize } from "../shared/use-size.js";

const INSET = { left: 34, right: 10, top: 20, bottom: 22 };

/** Around a call, only this much is plotted, so that its frames lie a finger apart. */
const AROUND_SECONDS = { before: 0.8, after: 0.4 };

/** The scale is linear near zero and logarithmic farther out, so it shows both an approach and tenths of a millimeter. */
const LINEAR_WITHIN_MM = 1;
const TICKS_MM = [-5, -1, 0, 1, 3, 10, 30, 100];
const RANGE_MM = { deepest: -6, farthest: 120 };

interface GapPlotProps {
  readonly title: string;
  /** There is at least one sample. */
  readonly samples: readonly GaugeSample[];
  readonly limitMm: number | null;
  readonly marked: { readonly label: string; readonly seconds: number } | null;
  /** Only a replay has this. Times then count from the motor's start, and a click on the plot seeks to that frame. */
  readonly playback?: {
    readonly stopSeconds: number | null;
    readonly nowSeconds: number;
    readonly onSeek: (seconds: number) => void;
  };
}

/** Adds an unmeasured sample wherever frames are missing, so that no line is drawn across them. */
const withBreaks = (samples: readonly GaugeSample[]): GaugeSample[] =>
  samples.flatMap((sample, index) =>
    index > 0 && sample.seconds - samples[index - 1].seconds > EPISODE.longestTimedSeconds
      ? [{ ...sample, measure: null }, sample]
      : [sample],
  );

/** A distance against time, with its uncertainty. */
export function GapPlot({ title, samples: all, limitMm, marked, playback }: GapPlotProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(box);
  const [left, right, top, bottom] = [INSET.left, width - INSET.right, INSET.top, height - INSET.bottom];
  const samples = withBreaks(all).filter(
    ({ seconds }) =>
      marked === null ||
      (seconds >= Math.min(playback?.nowSeconds ?? Infinity, marked.seconds - AROUND_SECONDS.before) &&
        seconds <= Math.max(playback?.nowSeconds ?? -Infinity, marked.seconds + AROUND_SECONDS.after)),
  );
  const measures = samples.flatMap(({ measure }) => measure ?? []);
  const leastMm = Math.min(-0.5, ...measures.map(({ marginMm, uncertaintyMm }) => marginMm - uncertaintyMm));
  const mostMm = Math.max(3, ...measures.map(({ marginMm, uncertaintyMm }) => marginMm + uncertaintyMm));
  const [lowMm, highMm] = [Math.max(RANGE_MM.deepest, 1.2 * leastMm), Math.min(RANGE_MM.farthest, 1.2 * mostMm)];
  const x = scaleLinear([samples[0].seconds, samples[samples.length - 1].seconds], [left, right]).clamp(true);
  const y = scaleSymlog([lowMm, highMm], [bottom, top]).constant(LINEAR_WITHIN_MM).clamp(true);
  // The line ends where it drops below the scale, since a flat line there would look like a base at rest.
  const isTooDeep = (index: number): boolean =>
    index >= 0 && (samples[index].measure?.marginMm ?? 0) < RANGE_MM.deepest;
  const isPlotted = ({ measure }: GaugeSample, index: number): boolean =>
    measure !== null && !(isTooDeep(index) && isTooDeep(index - 1));
  const atX = ({ seconds }: GaugeSample): number => x(seconds);
  const atY =
    (side: number) =>
    ({ measure }: GaugeSample): number =>
      y((measure?.marginMm ?? 0) + side * (measure?.uncertaintyMm ?? 0));
  const motorOff = (
    playback
      ? [
          [left, x(0)],
          [x(playback.stopSeconds ?? Infinity), right],
        ]
      : []
  ).filter(([from, to]) => to > from);
  const secondsTicks = x.ticks(width / 80);
  const secondsDigits = secondsTicks.length > 1 && secondsTicks[1] - secondsTicks[0] < 0.09 ? 2 : 1;
  const seek = ({ clientX, currentTarget }: MouseEvent): void =>
    playback?.onSeek(x.invert(clientX - currentTarget.getBoundingClientRect().left));
  return (
    <figure className="gap-plot">
      <figcaption className="caption">{title}, mm</figcaption>
      <div ref={box}>
        <svg
          viewBox={`0 0 ${width} ${height}`}
          role="img"
          aria-label={`${title} against time, with its uncertainty`}
          onClick={seek}
        >
          {motorOff.map(([from, to]) => (
            <g key={from}>
              <rect className="off" x={from} y={top} width={to - from} height={bottom - top} />
              <text x={(from + to) / 2} y={top + 14}>
                {to - from > 56 ? "Motor off" : ""}
              </text>
            </g>
          ))}
          {TICKS_MM.filter((mm) => mm >= lowMm && mm <= highMm).map((mm) => (
            <g key={mm}>
              <path className="grid" d={`M${left} ${y(mm)}H${right}`} />
              <text className="end" x={left - 6} y={y(mm) + 4}>
                {signed(mm, 0)}
              </text>
            </g>
          ))}
          {secondsTicks.map((seconds) => (
            <text key={seconds} x={Math.min(x(seconds), right - 8)} y={bottom + 16}>
              {signed(seconds, secondsDigits)} s
            </text>
          ))}
          <path className="band" d={area(atX, atY(-1), atY(1)).defined(isPlotted)(samples) ?? ""} />
          <path className="measured" d={line(atX, atY(0)).defined(isPlotted)(samples) ?? ""} />
          {samples.length < width / 6 &&
            samples
              .filter(isPlotted)
              .map((sample) => <circle key={sample.seconds} cx={atX(sample)} cy={atY(0)(sample)} r={2.5} />)}
          {limitMm !== null && (
            <g className="limit">
              <path d={`M${left} ${y(limitMm)}H${right}`} />
              <text className="begin" x={left + 4} y={y(limitMm) - 4}>
                Limit {limitMm} mm
              </text>
            </g>
          )}
          {marked !== null && (
            <g className="marked">
              <path d={`M${x(marked.seconds)} ${top}V${bottom}`} />
              <text x={Math.min(x(marked.seconds), right - 24)} y={top - 6}>
                {marked.label}
              </text>
            </g>
          )}
          {playback && <path className="now" d={`M${x(playback.nowSeconds)} ${top}V${bottom}m0 0l-5 7h10z`} />}
        </svg>
      </div>
    </figure>
  );
}
