import type { ReactNode } from "react";
import type { CheckState } from "../../../controller/messages/setup.js";
import { plusOrMinus, signed } from "../../../rules/core/judging/measure-words.js";

type Reading = CheckState["readings"][number];

const VERDICTS: Readonly<Record<Reading["verdict"], { readonly words: string; readonly remedy?: string }>> = {
  agrees: { words: "✓ Agrees" },
  disagrees: {
    words: "! Off",
    remedy:
      "Set each pair that is off again, and measure. If it stays off, check the bases' size and height, and set up again.",
  },
  "too-uncertain": {
    words: "! Vague",
    remedy:
      "A vague gap is too uncertain to call a touch. Add light, focus, or move the camera lower and over midfield.",
  },
};

/** Each gap that the self-check measured, under its true value, newest first. */
export function Readings({ readings }: Pick<CheckState, "readings">): ReactNode {
  const remedies = new Set(readings.flatMap(({ verdict }) => VERDICTS[verdict].remedy ?? []));
  const truths = [...new Set(readings.map(({ trueMm }) => trueMm))].reverse();
  return (
    <>
      {[...remedies].map((remedy) => (
        <p key={remedy} className="call-note">
          {remedy}
        </p>
      ))}
      {truths.map((truthMm) => (
        <div key={truthMm} className="card">
          <table className="readings">
            <caption className="caption">{truthMm === 0 ? "Touching" : `${truthMm.toFixed(2)} mm apart`}</caption>
            <tbody>
              {readings
                .filter(({ trueMm }) => trueMm === truthMm)
                .map(({ place, measuredMm, uncertaintyMm, verdict }) => (
                  <tr key={place} data-good={verdict === "agrees"}>
                    <th scope="row">{place}</th>
                    <td>
                      {signed(measuredMm, 2)} {plusOrMinus(uncertaintyMm)}
                    </td>
                    <td>
                      <b>{VERDICTS[verdict].words}</b>
                    </td>
                  </tr>
                ))}
            </tbody>
          </table>
        </div>
      ))}
    </>
  );
}
