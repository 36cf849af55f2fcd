import type { ReactNode } from "react";
import type { Matter } from "../../../controller/messages/replay.js";
import { plusOrMinus, signed } from "../../../rules/core/judging/measure-words.js";

/** The camera's call on one matter, and how the people at the table settled it. */
export function MatterCard({ matter: { name, call, answers, outcome } }: { readonly matter: Matter }): ReactNode {
  const { marginMm = null, uncertaintyMm = null } = call ?? {};
  const margin =
    marginMm === null || uncertaintyMm === null ? "" : `, at ${signed(marginMm, 2)} ${plusOrMinus(uncertaintyMm)}`;
  return (
    <section className="card" aria-label={name}>
      {call !== null && (
        <p>
          <b>The camera:</b> {call.certainty} {name.toLowerCase()}
          {margin} ({call.rule}). {call.reason}
        </p>
      )}
      <p>
        <b>The table:</b> {answers} {outcome}
      </p>
    </section>
  );
}
