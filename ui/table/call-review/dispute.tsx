import type { ReactNode } from "react";
import type { Action } from "../../../controller/messages/commands.js";
import { MAX_NAME_LETTERS } from "../../../controller/messages/setup-limits.js";
import { wordingOf } from "../../../controller/messages/wording.js";
import { rulingsOn, type RulingChoice } from "../../../rules/core/move-words.js";
import type { Move } from "../../../rules/core/move.js";
import { termFor } from "../../../rules/core/rulebook.js";
import { hasLastWord } from "../../../rules/core/seats.js";
import { CitationSelect } from "../../evidence/citation-select.js";
import { useDraftState } from "../../shared/drafts/use-draft.js";
import { ReplayButton } from "../replay/replay-button.js";
import type { QuestionProps } from "./question-props.js";

/** plef.dispute: the referee's ruling or, at the screen that the coaches share, a named bystander's. */
export function DisputePanel({ client, state, seats, question, choosing }: QuestionProps): ReactNode {
  const [typed, setTyped] = useDraftState(`bystander at ${question.id}`, "");
  const [cites, cite] = useDraftState(`citation at ${question.id}`, "");
  const isReferee = seats.includes("referee");
  const bystander = typed.trim();
  const about = { callId: question.id, callVersion: question.version };
  const ruling = (upheld: RulingChoice["upheld"] | Move): Action => ({
    type: "rule",
    ...about,
    upheld,
    ...(!isReferee && { bystander }),
    ...(cites !== "" && { cites }),
  });
  const claim = question.claim ?? question.first;
  const mayRule = isReferee || bystander !== "";
  const rulings = (
    <div className="moves">
      {rulingsOn(question, wordingOf(state)).map(({ label, upheld }) => (
        <button key={label} className="primary" onClick={() => client.send(ruling(upheld))}>
          {label}
        </button>
      ))}
      <button onClick={() => choosing.restate(ruling)}>Another result or spot</button>
    </div>
  );
  return (
    <div className="card dispute" role="group" aria-label="Referee">
      <h3>{isReferee ? "Your ruling" : "To the referee"}</h3>
      <p role="status">
        {isReferee ? "Your ruling is final." : "The board is locked off until he rules, or you come to agree."}
        {!isReferee && state.posting?.isInTouch === true && " It is in his queue."}
      </p>
      {hasLastWord(seats) && !isReferee && (
        <label className="typed">
          Or a bystander rules. His name
          <input value={typed} maxLength={MAX_NAME_LETTERS} onChange={({ target }) => setTyped(target.value)} />
        </label>
      )}
      {mayRule && (
        <ReplayButton client={client} state={state} seats={seats} label="Watch the replay">
          {rulings}
        </ReplayButton>
      )}
      {mayRule && rulings}
      {mayRule && <CitationSelect citations={state.vocabulary.citations} cites={cites} onChange={cite} />}
      {hasLastWord(seats) && !isReferee && bystander === "" && (
        <button onClick={() => client.send({ type: "rule", ...about, upheld: false, bystander: null })}>
          Nobody will rule: {termFor(state.vocabulary, claim.kind).denial}
        </button>
      )}
    </div>
  );
}
