import type { ReactNode } from "react";
import type { OverheadPicture } from "../../controller/messages/play-report.js";
import type { Point } from "../../geometry/pose.js";
import { boxOf, viewBoxOf, type ViewBox } from "../shared/field/drawing.js";
import { offsetInWords } from "../../rules/core/judging/measure-words.js";
import { BoardLine, CalledOutlines, type CalledBase } from "./outlines.js";
import { OverheadImage } from "./overhead-image.js";
import { ScaleBar } from "./scale-bar.js";

const SCALE_MM = 10;
const CONTACT_RING_MM = 4;

interface CloseUpProps {
  readonly picture: OverheadPicture;
  /** The picture's name for a screen reader. */
  readonly label: string;
  /** How long after the call the frame was captured. It is negative for a frame before the call. */
  readonly afterSeconds: number;
  /** What was measured in this frame, in words. */
  readonly measurement: string | null;
  /** What is drawn over the picture, or null to leave the picture bare. */
  readonly marks: {
    readonly bases: readonly CalledBase[];
    readonly subject: string;
    /** The lines that a rule measures to. */
    readonly limits: readonly (readonly Point[])[];
    readonly contact: Point | null;
  } | null;
}

function middleSquare({ x, y, width, height }: ViewBox): ViewBox {
  const side = Math.min(width, height);
  return { x: x + (width - side) / 2, y: y + (height - side) / 2, width: side, height: side };
}

/** One frame near a call, enlarged, with what was measured in it. */
export function CloseUpDrawing({ picture, label, afterSeconds, measurement, marks }: CloseUpProps): ReactNode {
  const box = middleSquare(boxOf(picture.area));
  const inset = box.width * 0.04;
  return (
    <div className="close-up-frame">
      <svg viewBox={viewBoxOf(box)} role="img" aria-label={label}>
        <OverheadImage picture={picture} />
        {marks !== null && (
          <g className="marks">
            {marks.limits.map((points, index) => (
              <BoardLine key={index} className="limit-line" points={points} />
            ))}
            <CalledOutlines bases={marks.bases} subject={marks.subject} />
            {marks.contact !== null && (
              <circle className="contact" cx={marks.contact.xMm} cy={-marks.contact.yMm} r={CONTACT_RING_MM} />
            )}
          </g>
        )}
        <ScaleBar
          lengthMm={SCALE_MM}
          unitsPerMm={1}
          x={box.x + inset}
          y={box.y + box.height - inset}
          fontSize={box.width / 32}
        />
      </svg>
      <p className="frame-facts" aria-live="polite">
        <span>{offsetInWords(afterSeconds)}</span>
        {measurement !== null && <span>{measurement}</span>}
      </p>
    </div>
  );
}
