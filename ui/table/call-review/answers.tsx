import type { ReactNode } from "react";
import { ANSWERS, isDisputed } from "../../../rules/core/plef.js";
import { COACHES, holdsBoth, SEAT_NAMES, type Coach } from "../../../rules/core/seats.js";
import { Button } from "../moves/button.js";
import { AnswerButtons, GivenAnswer } from "./answer-buttons.js";
import { claimInWords } from "./claim-words.js";
import { DisputePanel } from "./dispute.js";
import type { QuestionProps } from "./question-props.js";

function CoachAnswer({
  client,
  state,
  seats,
  question,
  choosing,
  coach,
}: QuestionProps & { readonly coach: Coach }): ReactNode {
  const given = state.game.answers[coach];
  const about = { callId: question.id, callVersion: question.version, coach };
  return (
    <div className="card coach" role="group" aria-label={SEAT_NAMES[coach]}>
      <h3 className="caption">{state.game.teams[coach]}</h3>
      <GivenAnswer given={given} />
      {seats.includes(coach) && !holdsBoth(seats) && question.claim !== null && (
        <p className="answering">{claimInWords(state, question.claim)}?</p>
      )}
      {seats.includes(coach) && (
        <div className="answer-buttons">
          <AnswerButtons
            answers={ANSWERS.filter((answer) => answer !== "agree" || question.claim !== null)}
            given={given}
            onAnswer={(answer) => client.send({ type: "answer", ...about, answer })}
          />
          <button onClick={() => choosing.restate((move) => ({ type: "counter", ...about, move }))}>
            <i aria-hidden="true">⇄</i>
            {question.claim === null ? "I saw" : "Counter"}
          </button>
        </div>
      )}
    </div>
  );
}

/** On the screen that the coaches share, one press gives an answer that they have already said aloud. */
function JointAnswer({ client, state, question, choosing }: QuestionProps): ReactNode {
  const about = { callId: question.id, callVersion: question.version };
  const { claim } = question;
  return (
    <>
      {claim !== null && (
        <Button
          className="giant giant-short"
          onPress={() => client.send({ type: "answer", ...about, answer: "agree" })}
        >
          <strong>Both agree</strong>
          <span>{claimInWords(state, claim)}</span>
        </Button>
      )}
      <div className="moves">
        <Button onPress={() => client.send({ type: "answer", ...about, answer: "disagree" })}>Both disagree</Button>
        <Button onPress={() => choosing.restate((move) => ({ type: "counter", ...about, move }))}>
          Both saw another
        </Button>
      </div>
    </>
  );
}

/** PLEF: each coach's answer to one version of a call, and the ruling if they do not agree. */
export function CoachAnswers(props: QuestionProps): ReactNode {
  const { state, seats, question } = props;
  const disputed = isDisputed(question, state.game.answers);
  return (
    <>
      {holdsBoth(seats) && !disputed && <JointAnswer {...props} />}
      {COACHES.map((coach) => (
        <CoachAnswer key={coach} {...props} coach={coach} />
      ))}
      {disputed && <DisputePanel {...props} />}
    </>
  );
}
