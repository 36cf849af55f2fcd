import type { ReactNode } from "react";
import type { CreditedReport } from "../../../rules/core/credits/credited-lines.js";

export function PlayByPlay({ reports }: { readonly reports: readonly CreditedReport[] }): ReactNode {
  return (
    <section className="play-by-play" aria-label="Play-by-play" tabIndex={0}>
      <h2 className="caption">Play-by-play</h2>
      {reports.length === 0 && <p className="quiet">No plays yet.</p>}
      <ol>
        {reports.toReversed().map(({ line, playNumber, summary, named, rulings }) => (
          <li key={line}>
            <b>{playNumber}</b>
            <div>
              <p>{summary}</p>
              {named !== undefined && <p className="named">{named}</p>}
              {rulings.length > 0 && <p className="quiet">{rulings.join(" ")}</p>}
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
