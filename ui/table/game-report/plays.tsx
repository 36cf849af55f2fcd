import type { ReactNode } from "react";
import type { NumberedLine } from "../../../rules/statistics/sheet.js";
import { ReportPanel, type ReportProps } from "./panel.js";
import { ReplayLink } from "./replay-link.js";

function Line({ report, line }: ReportProps & { readonly line: NumberedLine }): ReactNode {
  const { playNumber, summary, named, rulings, play, isAmendment } = line;
  return (
    <li id={`line-${line.line}`} data-team={play?.offense} data-amendment={isAmendment}>
      <b className="play-number">{playNumber}</b>
      <div>
        <p>{summary}</p>
        {named !== undefined && <p className="named">{named}</p>}
        {rulings.length > 0 && <p className="quiet">{rulings.join(" ")}</p>}
      </div>
      {play?.scores && (
        <b className="running-score">
          {play.score.home}–{play.score.visitor}
        </b>
      )}
      <ReplayLink report={report} run={line.runs.at(-1)} />
    </li>
  );
}

/** A line that is not a play, such as the toss, takes the period of the next play, or else of the last play. */
function latestFirst(lines: readonly NumberedLine[]): { line: NumberedLine; period: string }[] {
  let period = lines.findLast(({ play }) => play !== null)?.play?.period ?? "";
  return lines.toReversed().map((line) => ({ line, period: (period = line.play?.period ?? period) }));
}

/** A game in progress has its latest line first. */
export function Plays({ report, isLive }: ReportProps & { readonly isLive: boolean }): ReactNode {
  const { lines } = report;
  const placed = latestFirst(lines);
  if (!isLive) placed.reverse();
  return (
    <ReportPanel id="plays" title="Play-by-play" className="wide">
      {lines.length === 0 && <p className="quiet">No plays yet.</p>}
      {[...new Set(placed.map(({ period }) => period))].map((period) => (
        <div key={period}>
          {period !== "" && <h3 className="caption">{period}</h3>}
          <ol className="plays">
            {placed
              .filter((each) => each.period === period)
              .map(({ line }) => (
                <Line key={line.line} report={report} line={line} />
              ))}
          </ol>
        </div>
      ))}
    </ReportPanel>
  );
}
