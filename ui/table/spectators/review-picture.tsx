import type { ReactNode } from "react";
import type { TableState } from "../../../controller/messages/table-state.js";
import { playersInCall } from "../../../rules/core/credits/call-players.js";
import type { Proposal, Question } from "../../../rules/core/events.js";
import { asCalled, openingIndex } from "../../../rules/core/judging/as-called.js";
import { measureInWords } from "../../../rules/core/judging/measure-words.js";
import { CallFrame } from "../../evidence/call-frame.js";
import { useCallFrames } from "../call-review/use-call-frames.js";
import { FittedText } from "./fitted-text.js";

interface ReviewPictureProps {
  readonly state: TableState;
}

interface CallPictureProps extends ReviewPictureProps {
  readonly question: Question;
  readonly call: Proposal;
}

/** Names each outlined player whose identity is certain. */
function PlayerNames({ state, question, call }: CallPictureProps): ReactNode {
  const players = playersInCall(state.game.rosters, question);
  return call.bases.map((base, index) => {
    const player = players.find(({ track }) => track === base)?.player;
    const className = index === 0 ? "review-player subject" : "review-player";
    return player && <FittedText key={base} className={className} text={`${player.number} ${player.name}`.trim()} />;
  });
}

function CallPicture(props: CallPictureProps): ReactNode {
  const { state, call } = props;
  const { frames, ...about } = useCallFrames(state, call);
  const { marginMm, uncertaintyMm, certainty } = call;
  if (frames === null || frames.length === 0) return null;
  const index = asCalled(call, frames)?.index ?? openingIndex(call, frames);
  const measure = marginMm === null || uncertaintyMm === null ? null : measureInWords({ marginMm, uncertaintyMm });
  return (
    <section className="review-picture" aria-label="The call, enlarged">
      <CallFrame {...about} frames={frames} index={index} isOutlined />
      <div className="review-facts">
        <PlayerNames {...props} />
        <FittedText className="review-certainty" text={certainty === "clear" ? "Camera: clear" : "Camera: unclear"} />
        {measure !== null && <FittedText className="review-measure" text={measure} />}
      </div>
    </section>
  );
}

/** The close-up of the call under review. house.proposal: the coaches can see a TV too, so a veiled call has none. */
export function ReviewPicture({ state }: ReviewPictureProps): ReactNode {
  const question = state.game.questions.at(0);
  if (question?.veiled !== false || question.call === null) return null;
  return <CallPicture key={`${state.game.id} ${question.id}`} state={state} question={question} call={question.call} />;
}
