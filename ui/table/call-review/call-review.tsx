import type { ReactNode } from "react";
import type { TableState } from "../../../controller/messages/table-state.js";
import type { Proposal, Question } from "../../../rules/core/events.js";
import { isDisputed } from "../../../rules/core/plef.js";
import { termFor } from "../../../rules/core/rulebook.js";
import { gainName, yardLineName, yardsGained } from "../../../rules/core/scrimmage.js";
import { FieldView } from "../field/field-view.js";
import type { TableProps } from "../client/table-props.js";
import { ReplayButton } from "../replay/replay-button.js";
import { claimInNumbers, claimInWords } from "./claim-words.js";
import { useCallFrames } from "./use-call-frames.js";
import { CloseUpStepper } from "../../evidence/close-up-stepper.js";
import { MarginReadout } from "../../evidence/margin.js";

/** A name with more letters than this is set in smaller type, so that it stays on one line. */
const LONGEST_LARGE_NAME = 9;

export interface CallReviewProps extends TableProps {
  readonly question: Question;
  readonly call: Proposal;
}

function laterInWords({ vocabulary, game }: TableState, call: Proposal): string | null {
  const waiting = game.questions.slice(1);
  const dependent = waiting.find((later) => later.call?.dependsOn.includes(call.id));
  const later = dependent ?? waiting.at(0);
  if (later === undefined) return null;
  const when = later.call === null ? "" : ` at ${later.call.sinceSnapSeconds.toFixed(1)} s`;
  const what = `${termFor(vocabulary, later.first.kind).name.toLowerCase()}${when}`;
  return dependent === undefined
    ? `Still to settle after this: ${what}.`
    : `The clear ${what} depends on this call, so this one is settled first.`;
}

/** The call that the coaches are being asked about, with the camera's evidence for it. */
export function CallReview({ client, state, seats, question, call }: CallReviewProps): ReactNode {
  const { game, view, vocabulary } = state;
  const claim = question.claim ?? question.first;
  const { name, meaning, isTurnover } = termFor(vocabulary, claim.kind);
  const callFrames = useCallFrames(state, call);
  const advising = state.camera?.advising ?? null;
  const isCountered = question.version > 1;
  // The referee's ruling panel has its own replay button, which shows the rulings beside the video.
  const isRuling = seats.includes("referee") && isDisputed(question, game.answers);
  const clear = call.certainty === "clear" && !isCountered;
  const named = claimInNumbers(state, question);
  const notes = [
    isCountered ? `The camera had: ${claimInWords(state, question.first)}, ${call.certainty}.` : null,
    call.reason === null ? null : `${call.reason} ${meaning ?? "So the camera leaves it to you."}`,
    advising === null ? null : `Advice only. ${advising}`,
    laterInWords(state, call),
    call.dependsOn.length > 0 ? "This call depended on an earlier one, now settled." : null,
  ].filter((note) => note !== null);
  return (
    <section className="call-review" aria-label="The call" data-certainty={clear ? "clear" : "unclear"}>
      <div className="verdict call-title" role="status">
        <h2 data-long={name.length > LONGEST_LARGE_NAME}>
          {name}
          {clear ? "" : "?"}
        </h2>
        <p className="certainty">{isCountered ? "Countered" : clear ? "Clear" : "Unclear"}</p>
      </div>
      <CloseUpStepper {...callFrames} />
      <div className="call-facts">
        {named !== null && <p className="named">{named}</p>}
        {notes.map((note) => (
          <p key={note} className="call-note">
            {note}
          </p>
        ))}
        <MarginReadout call={call} />
        <dl>
          {claim.spot !== undefined && (
            <div>
              <dt className="caption">Spot</dt>
              <dd className="spot-name">{yardLineName(claim.spot, view.ball.attacking, game.field)}</dd>
              {view.measuresGain && isTurnover !== true && (
                <dd className="quiet">{gainName(yardsGained(view.ball, claim.spot))}</dd>
              )}
            </div>
          )}
          <div>
            <dt className="caption">After snap</dt>
            <dd>{call.sinceSnapSeconds.toFixed(1)} s</dd>
          </div>
          <div>
            <dt className="caption">Rule</dt>
            <dd>{call.rule}</dd>
          </div>
        </dl>
        {!isRuling && <ReplayButton client={client} state={state} seats={seats} />}
        <FieldView client={client} state={state} />
        <p className="quiet">{game.runs.at(-1)?.stoppage?.message}</p>
      </div>
    </section>
  );
}
