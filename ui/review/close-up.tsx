import { useState, type ReactNode } from "react";
import type { CloseUpMessage } from "../../controller/messages/table-state.js";
import { gapBetween } from "../../geometry/outline.js";
import type { Proposal } from "../../rules/core/events.js";
import { boxOf, outlinePoints, viewBoxOf } from "../field/drawing.js";
import { signed } from "./measures.js";
import { useCloseUps } from "./use-close-ups.js";

const SCALE_MM = 10;

function Frame({ frame, call, outlined }: { frame: CloseUpMessage; call: Proposal; outlined: boolean }): ReactNode {
  const box = boxOf(frame.area);
  const bases = call.bases.flatMap((id) => frame.tracks.filter((track) => track.id === id));
  const gap = bases.length === 2 ? gapBetween(bases[0], bases[1]) : null;
  const at = gap?.at ?? call.at;
  const afterMs = (frame.seconds - call.seconds) * 1000;
  const inset = box.width * 0.04;
  return (
    <div className="close-up-frame">
      <svg viewBox={viewBoxOf(box)} role="img" aria-label="The moment of the call, enlarged">
        <image href={`data:image/jpeg;base64,${frame.jpegBase64}`} {...box} preserveAspectRatio="none" />
        {outlined &&
          bases.map((base) => (
            <g key={base.id} className="outline" data-first={base.id === call.bases[0]}>
              <polygon className="outline-edge" points={outlinePoints(base)} />
              <polygon points={outlinePoints(base)} />
            </g>
          ))}
        {outlined && <circle className="contact" cx={at.xMm} cy={-at.yMm} r={4} />}
        <g className="scale" transform={`translate(${box.x + inset} ${box.y + box.height - inset})`}>
          <path d={`M0-1V0H${SCALE_MM}V-1`} />
          <text x={SCALE_MM / 2} y={-1.5} fontSize={box.width / 32}>
            {SCALE_MM} mm
          </text>
        </g>
      </svg>
      <p className="frame-facts" aria-live="polite">
        <span>
          {Math.abs(afterMs).toFixed(0)} ms {afterMs < 0 ? "before" : "after"}
        </span>
        {gap !== null && <span>Gap {signed(gap.gapMm, 2)} mm</span>}
      </p>
    </div>
  );
}

/** The frames around a call, enlarged, opening on the first that shows it. */
export function CloseUp({ call }: { readonly call: Proposal }): ReactNode {
  const frames = useCloseUps(call.id);
  const [chosen, setChosen] = useState<number | null>(null);
  const [outlined, setOutlined] = useState(true);
  if (frames === null || frames.length === 0) {
    return (
      <div className="close-up">
        <p className="close-up-frame quiet">
          {frames === null ? "Enlarging…" : "No pictures were kept of this moment."}
        </p>
      </div>
    );
  }
  const last = frames.length - 1;
  const firstAfter = frames.findIndex(({ seconds }) => seconds >= call.seconds);
  const index = chosen ?? (firstAfter < 0 ? last : firstAfter);
  const step = (label: string, arrow: string, to: number): ReactNode => (
    <button
      aria-label={label}
      aria-disabled={to < 0 || to > last}
      onClick={() => {
        setChosen(Math.min(Math.max(to, 0), last));
      }}
    >
      {arrow}
    </button>
  );
  return (
    <div className="close-up">
      <Frame frame={frames[index]} call={call} outlined={outlined} />
      <div className="frame-stepper">
        {step("Previous frame", "‹", index - 1)}
        <output>
          Frame {index + 1} of {frames.length}
        </output>
        {step("Next frame", "›", index + 1)}
        <button
          onClick={() => {
            setOutlined(!outlined);
          }}
        >
          {outlined ? "Hide" : "Show"} outlines
        </button>
      </div>
    </div>
  );
}
