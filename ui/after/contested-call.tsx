import type { ReactNode } from "react";
import type { Ruling } from "../../rules/statistics/rulings.js";
import type { ReportProps } from "./panel.js";
import { ReplayLink } from "./replay-link.js";

function claimant({ source, camera }: Ruling): string {
  if (camera !== null) return `The camera, ${camera.certainty}`;
  return source === "challenge" ? "Challenge" : source === "clock" ? "Time ran out" : "Entered";
}

function authority({ by, bystander, wasDisputed }: Ruling): string {
  if (by === "nobody") return "Nobody would rule";
  if (by === "coaches") return wasDisputed ? "The coaches differed, then agreed" : "Both coaches agreed";
  return `Ruled by ${bystander ?? "the referee"}`;
}

export function ContestedCall({ report, ruling }: ReportProps & { readonly ruling: Ruling }): ReactNode {
  const { line, claimed, outcome } = ruling;
  const playNumber = report.lines.find((each) => each.line === line)?.playNumber ?? null;
  return (
    <li>
      {line === null ? (
        <b>Play under way</b>
      ) : (
        <a href={`#line-${line}`}>{playNumber === null ? "Between plays" : `Play ${playNumber}`}</a>
      )}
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
