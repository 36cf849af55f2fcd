import type { ReactNode } from "react";
import type { Ruling } from "../../../rules/statistics/rulings.js";
import type { NumberedLine } from "../../../rules/statistics/sheet.js";
import type { ReportProps } from "./panel.js";
import { ReplayLink } from "./replay-link.js";

function claimant({ source, camera }: Ruling): string {
  if (camera !== null) return `The camera, ${camera.certainty}`;
  return source === "challenge" ? "Challenge" : source === "clock" ? "Time ran out" : "Entered";
}

function authority({ by, bystander, cites, wasDisputed }: Ruling): string {
  if (by === "nobody") return "Nobody would rule";
  if (by === "coaches") return wasDisputed ? "The coaches differed, then agreed" : "Both coaches agreed";
  return `Ruled by ${bystander ?? "the referee"}${cites === undefined ? "" : ` under ${cites}`}`;
}

/** Each half has its own play 1, so a number alone would not say which play is meant. */
function nameOf({ play, playNumber, endsPlay }: NumberedLine): string {
  if (play === null) return endsPlay ? "Outside the count" : "Between plays";
  if (playNumber !== null) return `${play.period}, play ${playNumber}`;
  return `${play.period}, ${play.type === "try" ? "try" : "no play"}`;
}

export function ContestedCall({ report, ruling }: ReportProps & { readonly ruling: Ruling }): ReactNode {
  const { line, claimed, outcome } = ruling;
  return (
    <li>
      {line === null ? <b>Play under way</b> : <a href={`#line-${line}`}>{nameOf(report.lines[line - 1])}</a>}
      <ReplayLink report={report} run={ruling.run} />
      <p>
        <span className="quiet">{claimant(ruling)}:</span> {claimed}
      </p>
      <p>
        <span className="quiet">{authority(ruling)}:</span> <strong>{outcome}</strong>
      </p>
    </li>
  );
}
