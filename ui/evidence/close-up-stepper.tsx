import { useState, type ReactNode } from "react";
import type { Sent, SentCloseUp } from "../../controller/messages/hall-wire.js";
import { inbounds, type Area, type Field } from "../../geometry/field.js";
import { alongMm, farthestPoint, gapBetween } from "../../geometry/outline.js";
import type { Point } from "../../geometry/pose.js";
import { clamp } from "../../geometry/statistics.js";
import type { Proposal } from "../../rules/core/events.js";
import { asCalled, betweenInWords, openingIndex } from "../../rules/core/judging/as-called.js";
import { CloseUpDrawing } from "./close-up.js";
import { signed } from "./measures.js";

interface CloseUpStepperProps {
  readonly call: Proposal;
  /** Where the lines that are not painted on the field lie. */
  readonly limitsXMm: readonly number[];
  /** The field, if its boundary and goal lines are not the painted ones. */
  readonly laid?: Field;
  /** The frames around the call, or null while they load. */
  readonly frames: readonly Sent<SentCloseUp>[] | null;
}

const borderOf = ({ leftMm, rightMm, nearMm, farMm }: Area): Point[] => [
  { xMm: leftMm, yMm: nearMm },
  { xMm: rightMm, yMm: nearMm },
  { xMm: rightMm, yMm: farMm },
  { xMm: leftMm, yMm: farMm },
  { xMm: leftMm, yMm: nearMm },
];

/** Steps through the enlarged frames around a call, starting at the one in which its margin was measured. */
export function CloseUpStepper({ call, limitsXMm, laid, frames }: CloseUpStepperProps): ReactNode {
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
  const called = asCalled(call, frames);
  const index = chosen ?? called?.index ?? openingIndex(call, frames);
  const shown = called?.index === index ? called : null;
  const frame = frames[index];
  const note = shown && betweenInWords(shown, frame);
  const bases = shown?.tracks ?? call.bases.flatMap((id) => frame.tracks.filter((track) => track.id === id));
  const gap = bases.length === 2 ? gapBetween(bases[0], bases[1]) : null;
  const direction = called?.direction;
  const distanceMm =
    direction === undefined || call.marginMm === null || bases.length !== 1
      ? null
      : call.marginMm +
        (shown ? 0 : alongMm(call.at, direction) - alongMm(farthestPoint(bases[0], direction), direction));
  const distance = distanceMm === null ? null : `Distance ${signed(distanceMm, 2)} mm`;
  const limits = [
    ...limitsXMm.map((xMm) => [frame.area.nearMm, frame.area.farMm].map((yMm) => ({ xMm, yMm }))),
    ...(laid === undefined ? [] : [laid, { ...laid, endZoneYards: 0 }]).map((field) => borderOf(inbounds(field))),
  ];
  const contact = call.marginMm === null ? null : (gap?.at ?? call.at);
  const step = (label: string, arrow: string, to: number): ReactNode => (
    <button
      data-repeats
      aria-label={label}
      aria-disabled={to < 0 || to > last}
      onClick={() => {
        setChosen(clamp(to, 0, last));
      }}
    >
      {arrow}
    </button>
  );
  return (
    <div className="close-up">
      <CloseUpDrawing
        picture={frame}
        label="The moment of the call, enlarged"
        afterSeconds={frame.seconds - call.seconds}
        measurement={gap === null ? distance : `Gap ${signed((shown && call.marginMm) ?? gap.gapMm, 2)} mm`}
        marks={outlined ? { bases, subject: call.bases[0], limits, contact } : null}
      />
      {note !== null && <p className="quiet">{note}</p>}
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
