import { useState, type ReactNode } from "react";
import type { BaseHistory, FigureChange, HistoryRun } from "../../../controller/messages/test-bench-records.js";
import { FIGURES_OF_KIND, LEAST_RUNS_TO_COMPARE } from "../../../controller/messages/test-bench-terms.js";
import { counted, whenInWords } from "../../shared/words.js";
import { FIGURE_WORDS, FigureHeading, FigureValue, flawsInWords } from "./figure-words.js";

const ENTRIES_AT_A_TIME = 20;

const VERDICTS: Readonly<Record<FigureChange["verdict"], string>> = {
  better: "Better",
  worse: "Worse",
  changed: "Changed sides",
  "within-noise": "Within the noise",
  "too-few-runs": "Too few runs",
};

const runsInWords = ({ seconds, opponent }: Pick<HistoryRun, "seconds" | "opponent">): string =>
  opponent === null ? `${seconds} s` : `${seconds} s against ${opponent}`;

/** Says, for one kind of run, what was compared and what is still needed. */
function basisOf(change: FigureChange): string {
  const [before, after] = [change.before?.runs ?? 0, change.after?.runs ?? 0];
  const compared = `${counted(before, "clean run")} of ${runsInWords(change)} before, and ${after} after.`;
  if (before < LEAST_RUNS_TO_COMPARE)
    return `${compared} It takes ${LEAST_RUNS_TO_COMPARE} on each side to tell a change from the noise.`;
  return after < LEAST_RUNS_TO_COMPARE ? `${compared} It needs ${LEAST_RUNS_TO_COMPARE - after} more.` : compared;
}

function Changes({ changes }: { readonly changes: readonly FigureChange[] }): ReactNode {
  return (
    <>
      <table className="bench-table" aria-label="What the tweak did">
        <thead>
          <tr>
            {["Figure", "Before", "After", "Verdict"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {changes.map(({ figure, before, after, verdict }) => (
            <tr key={figure}>
              <th scope="row">
                <FigureHeading figure={figure} />
              </th>
              {[before, after].map((reading, side) => (
                <td key={side}>
                  <FigureValue figure={figure} reading={reading} />
                </td>
              ))}
              <td data-verdict={verdict}>{VERDICTS[verdict]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="quiet">
        {[...new Set(changes.map(basisOf))].join(" ")}{" "}
        {changes.some(({ verdict }) => verdict === "within-noise") && "More runs may still show a small change."}
      </p>
    </>
  );
}

function RunLine({ run }: { readonly run: HistoryRun }): ReactNode {
  if (run.flaws.length > 0) return <p className="flaws">{flawsInWords(run.flaws)}</p>;
  return (
    <p className="run-line">
      {FIGURES_OF_KIND[run.kind].map((figure) => (
        <span key={figure}>
          {FIGURE_WORDS[figure].label} <FigureValue figure={figure} reading={run.figures[figure]} />{" "}
          <small>{FIGURE_WORDS[figure].unit}</small>
        </span>
      ))}
    </p>
  );
}

/** A base's runs and notes, newest first, under the verdict on its last tweak. */
export function HistoryList({ history: { entries } }: { readonly history: BaseHistory }): ReactNode {
  const [shown, show] = useState(ENTRIES_AT_A_TIME);
  const tweak = entries.find((entry) => entry.type === "note" && entry.changes.length > 0);
  return (
    <>
      {tweak?.type === "note" && (
        <section aria-label="The last tweak">
          <h3 className="caption">Did the last tweak help?</h3>
          <p>{tweak.text}</p>
          <Changes changes={tweak.changes} />
        </section>
      )}
      <section aria-label="History">
        <h3 className="caption">History</h3>
        <ol className="bench-history">
          {entries.slice(0, shown).map((entry) => (
            <li key={entry.id} data-type={entry.type}>
              <p className="quiet">
                {entry.type === "run" ? `Run of ${runsInWords(entry)}` : entry.isTweak ? "Tweak" : "Note"},{" "}
                {whenInWords(entry.at)}
              </p>
              {entry.type === "run" ? <RunLine run={entry} /> : <p>{entry.text}</p>}
              {entry.type === "note" && entry !== tweak && entry.changes.length > 0 && (
                <Changes changes={entry.changes} />
              )}
            </li>
          ))}
        </ol>
        {entries.length > shown && <button onClick={() => show(shown + ENTRIES_AT_A_TIME)}>Show older</button>}
      </section>
    </>
  );
}
