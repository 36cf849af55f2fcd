import type { ReactNode } from "react";
import { BALL_ID } from "../../geometry/track.js";
import type { MeasuredCall } from "../../rules/core/judging/gauges.js";
import { plusOrMinus, signed } from "../../rules/core/judging/measure-words.js";

/** The gauge shows at least this much on each side of the limit. */
const MIN_SPAN_MM = 1;

interface MarginReadoutProps {
  readonly call: Omit<MeasuredCall, "seconds" | "at">;
  /** The name of the distance. A general name is used without it. */
  readonly title?: string;
}

/** The measured margin, and its interval drawn against the limit. A clear call lies wholly on one side. */
export function MarginReadout({ call, title }: MarginReadoutProps): ReactNode {
  const { marginMm, uncertaintyMm, limitMm } = call;
  if (marginMm === null || uncertaintyMm === null || limitMm === null) return null;
  const contact = call.bases.length > 1;
  const gapName = call.bases.includes(BALL_ID) ? "Gap to the ball" : "Gap between the bases";
  const spanMm = Math.max(MIN_SPAN_MM, 1.15 * (Math.abs(marginMm - limitMm) + uncertaintyMm));
  const place = (mm: number): string => `${(50 * (mm - limitMm + spanMm)) / spanMm}%`;
  return (
    <div className="margin">
      <h3 className="caption">{title ?? (contact ? gapName : "Distance to the line")}</h3>
      <p>
        <b>{signed(marginMm, 2)}</b> {plusOrMinus(uncertaintyMm)}
      </p>
      <svg className="gauge" aria-hidden="true">
        <line x1={place(marginMm - uncertaintyMm)} x2={place(marginMm + uncertaintyMm)} y1="50%" y2="50%" />
        <circle cx={place(marginMm)} cy="50%" r={7} />
      </svg>
      <p className="gauge-key caption">
        <span>{contact ? "Touching" : "Over"}</span>
        <span>Limit {limitMm} mm</span>
        <span>{contact ? "Apart" : "Short"}</span>
      </p>
    </div>
  );
}
