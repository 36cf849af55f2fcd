import type { ReactNode } from "react";
import type { ReportData, ReportFrame, ReportSection } from "../../../controller/messages/play-report.js";
import { yardLineXMm, type Field } from "../../../geometry/field.js";
import { CloseUpDrawing } from "../../evidence/close-up.js";
import { GapPlot } from "../../evidence/gap-plot.js";
import { MarginReadout } from "../../evidence/margin.js";
import { measureInWords, offsetInWords } from "../../../rules/core/judging/measure-words.js";
import { BoardLine, CalledOutlines, limitAcross, lineAcross } from "../../evidence/outlines.js";
import { OverheadImage } from "../../evidence/overhead-image.js";
import { boxOf, viewBoxOf } from "../../shared/field/drawing.js";

const CERTAINTIES = { clear: "Clear", unclear: "Unclear", none: "Closest approach" };

const START_DOT_MM = 4;
const RESULT_RING_MM = 34;

function Overview({ report, frame }: { readonly report: ReportData; readonly frame: ReportFrame }): ReactNode {
  const { field, lineOfScrimmage, carrierPath, sections } = report;
  const [{ measured, line }] = sections;
  const start = carrierPath.at(0);
  return (
    <figure className="overview">
      <svg viewBox={viewBoxOf(boxOf(frame.area))} role="img" aria-label="The field, with the carrier's path">
        <OverheadImage picture={frame} />
        <g className="marks">
          <BoardLine className="scrimmage" points={lineAcross(field, "x", yardLineXMm(field, lineOfScrimmage))} />
          {line !== null && <BoardLine className="limit-line" points={limitAcross(field, line)} />}
          <BoardLine className="path" points={carrierPath} />
          {start !== undefined && <circle className="start" cx={start.xMm} cy={-start.yMm} r={START_DOT_MM} />}
          <CalledOutlines bases={frame.bases} subject={measured.bases[0]} />
          <circle className="path" cx={measured.at.xMm} cy={-measured.at.yMm} r={RESULT_RING_MM} />
        </g>
      </svg>
      <figcaption className="detail">
        The carrier ran from the dot to the ring. The blue line with short dashes is the line of scrimmage.
      </figcaption>
    </figure>
  );
}

function Facts({ section }: { readonly section: ReportSection }): ReactNode {
  const { certainty, summary, caveats, measured, seconds, facts, distanceName, explanation, samples } = section;
  const marked = { label: certainty === "none" ? "Closest" : "Call", seconds };
  return (
    <div className="facts">
      <p className="what">{summary}</p>
      {caveats.map((caveat) => (
        <p key={caveat} className="note">
          {caveat}
        </p>
      ))}
      <MarginReadout call={measured} title={distanceName} />
      {explanation !== null && <p className="detail">{explanation}</p>}
      <dl className="panel">
        {facts.map(({ term, value, detail }) => (
          <div key={term}>
            <dt className="caption">{term}</dt>
            <dd>{value}</dd>
            {detail !== undefined && <dd className="detail">{detail}</dd>}
          </div>
        ))}
      </dl>
      {samples.filter(({ measure }) => measure !== null).length > 1 && (
        <>
          <GapPlot title={distanceName} samples={samples} limitMm={measured.limitMm} marked={marked} />
          <p className="detail">
            Each dot is a measurement, and the band is its uncertainty. A clear call needs the whole band under the
            limit, or two bases seen to stop each other.
          </p>
        </>
      )}
    </div>
  );
}

interface SectionProps {
  readonly section: ReportSection;
  readonly field: Field;
  readonly label: string;
  readonly children: ReactNode;
}

function Section({ section, field, label, children }: SectionProps): ReactNode {
  const { certainty, title, measured, line, keyFrame, otherFrames } = section;
  const limits = line === null ? [] : [limitAcross(field, line)];
  const closeUp = (frame: ReportFrame): ReactNode => (
    <CloseUpDrawing
      key={frame.afterSeconds}
      picture={frame}
      label={`${offsetInWords(frame.afterSeconds)}, enlarged`}
      afterSeconds={frame.afterSeconds}
      measurement={frame.measure && measureInWords(frame.measure)}
      marks={{ bases: frame.bases, subject: measured.bases[0], limits, contact: null }}
    />
  );
  return (
    <section data-certainty={certainty} aria-label={label}>
      <div className="verdict">
        <h2>{title}</h2>
        <p>{CERTAINTIES[certainty]}</p>
      </div>
      <div className="pair">
        {keyFrame !== null && closeUp(keyFrame)}
        <Facts section={section} />
      </div>
      <div className="frames">{otherFrames.map(closeUp)}</div>
      {children}
    </section>
  );
}

/** The report on a video's play. It is rendered once to static HTML, so nothing in it may need a script. */
export function ReportPage({ report }: { readonly report: ReportData }): ReactNode {
  const { videoName, field, sections, overview, method } = report;
  return (
    <article className="report">
      <label className="outlines detail">
        <input type="checkbox" defaultChecked /> Show the measured outlines
      </label>
      {sections.length === 0 && (
        <section data-certainty="unclear" aria-label="The result">
          <div className="verdict">
            <h2>No call</h2>
            <p>Unclear</p>
          </div>
          <p className="note">The carrier could not be measured in any frame.</p>
        </section>
      )}
      {sections.map((section, index) => (
        <Section key={index} section={section} field={field} label={index === 0 ? "The result" : "Another call"}>
          {index === 0 && overview !== null && <Overview report={report} frame={overview} />}
        </Section>
      ))}
      <footer className="panel">
        <h3 className="caption">How this was measured</h3>
        <p className="file">{videoName}</p>
        <ul className="detail">
          {method.map((sentence, index) => (
            <li key={index}>{sentence}</li>
          ))}
        </ul>
      </footer>
    </article>
  );
}
