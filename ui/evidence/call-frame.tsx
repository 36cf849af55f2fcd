import type { ReactNode } from "react";
import type { Sent, SentCloseUp } from "../../controller/messages/hall-wire.js";
import { inbounds, type Area, type Field } from "../../geometry/field.js";
import { alongMm, farthestPoint, gapBetween } from "../../geometry/outline.js";
import type { Point } from "../../geometry/pose.js";
import type { Proposal } from "../../rules/core/events.js";
import { asCalled, betweenInWords } from "../../rules/core/judging/as-called.js";
import { signed } from "../../rules/core/judging/measure-words.js";
import { CloseUpDrawing } from "./close-up.js";

export interface CallFrames {
  readonly call: Proposal;
  /** Where the lines that are not painted on the field lie. */
  readonly limitsXMm: readonly number[];
  /** The field, if its boundary and goal lines are not the painted ones. */
  readonly laid?: Field;
  /** There is at least one frame. */
  readonly frames: readonly Sent<SentCloseUp>[];
}

interface CallFrameProps extends CallFrames {
  readonly index: number;
  readonly isOutlined: boolean;
}

const borderOf = ({ leftMm, rightMm, nearMm, farMm }: Area): Point[] => [
  { xMm: leftMm, yMm: nearMm },
  { xMm: rightMm, yMm: nearMm },
  { xMm: rightMm, yMm: farMm },
  { xMm: leftMm, yMm: farMm },
  { xMm: leftMm, yMm: nearMm },
];

/** One of the enlarged frames around a call, with the call's distance as it was in that frame. */
export function CallFrame({ call, limitsXMm, laid, frames, index, isOutlined }: CallFrameProps): ReactNode {
  const called = asCalled(call, frames);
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
  return (
    <>
      <CloseUpDrawing
        picture={frame}
        label="The moment of the call, enlarged"
        afterSeconds={frame.seconds - call.seconds}
        measurement={gap === null ? distance : `Gap ${signed((shown && call.marginMm) ?? gap.gapMm, 2)} mm`}
        marks={isOutlined ? { bases, subject: call.bases[0], limits, contact } : null}
      />
      {note !== null && <p className="quiet">{note}</p>}
    </>
  );
}
