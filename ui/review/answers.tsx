import type { ReactNode } from "react";
import type { Proposal } from "../../rules/core/events.js";
import { ANSWERS, standingOf, type Answer } from "../../rules/core/plef.js";
import { termFor } from "../../rules/core/rulebook.js";
import { COACHES, SEAT_NAMES, type Coach } from "../../rules/core/seats.js";
import type { TableProps } from "../link/table-props.js";

type CallProps = TableProps & { readonly call: Proposal };

const WORDS: Readonly<Record<Answer, { sign: string; ask: string; given: string }>> = {
  agree: { sign: "✓", ask: "Agree", given: "Agrees" },
  disagree: { sign: "✕", ask: "Disagree", given: "Disagrees" },
  unsure: { sign: "?", ask: "Unsure", given: "Is unsure" },
};

function CoachAnswer({ link, state, seats, call, coach }: CallProps & { readonly coach: Coach }): ReactNode {
  const given = state.game.play?.answers[coach];
  return (
    <div className="card coach" role="group" aria-label={SEAT_NAMES[coach]}>
      <h3 className="caption">{SEAT_NAMES[coach]}</h3>
      <p className="given" data-answer={given} aria-live="polite">
        {given === undefined ? "To answer" : WORDS[given].given}
      </p>
      {seats.includes(coach) && (
        <div className="answer-buttons">
          {ANSWERS.map((answer) => (
            <button
              key={answer}
              data-answer={answer}
              aria-pressed={given === answer}
              onClick={() => {
                link.send({ type: "answer", callId: call.id, coach, answer });
              }}
            >
              <i aria-hidden="true">{WORDS[answer].sign}</i>
              {WORDS[answer].ask}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

function Dispute({ link, state, seats, call }: CallProps): ReactNode {
  const term = termFor(state.vocabulary, call.kind);
  const ruling = (upheld: boolean): ReactNode => (
    <button
      className="primary"
      onClick={() => {
        link.send({ type: "rule", callId: call.id, upheld });
      }}
    >
      {upheld ? term.name : term.denial}
    </button>
  );
  const referee = seats.includes("referee");
  return (
    <div className="card dispute" role="group" aria-label="Referee">
      <h3>{referee ? "Your ruling" : "To the referee"}</h3>
      <p role="status">
        {referee
          ? "The coaches have not agreed. Your ruling is final."
          : "The board is locked off until the referee rules, from the referee's link, or the coaches come to agree."}
      </p>
      {referee && (
        <div className="answer-buttons">
          {ruling(true)}
          {ruling(false)}
        </div>
      )}
    </div>
  );
}

/** PLEF: each coach's answer to a call, and the referee's ruling if they do not agree. */
export function Answers(props: CallProps): ReactNode {
  const { state, call } = props;
  const term = termFor(state.vocabulary, call.kind);
  return (
    <>
      {COACHES.map((coach) => (
        <CoachAnswer key={coach} {...props} coach={coach} />
      ))}
      {standingOf(state.game.play?.answers ?? {}) === "disputed" ? (
        <Dispute {...props} />
      ) : (
        <p className="quiet plef-key">
          Both agree: {term.name.toLowerCase()}. Both disagree: {term.denial.toLowerCase()}. Anything else goes to the
          referee.
        </p>
      )}
    </>
  );
}
