import type { ReactNode } from "react";
import type { TableState } from "../../../controller/messages/table-state.js";
import type { Proposal } from "../../../rules/core/events.js";
import { asCalled, openingIndex } from "../../../rules/core/judging/as-called.js";
import { measureInWords } from "../../../rules/core/judging/measure-words.js";
import { CallFrame } from "../../evidence/call-frame.js";
import { useCallFrames } from "../call-review/use-call-frames.js";
import { FittedText } from "./fitted-text.js";

interface ReviewPictureProps {
  readonly state: TableState;
}

function CallPicture({ state, call }: ReviewPictureProps & { readonly call: Proposal }): ReactNode {
  const { frames, ...about } = useCallFrames(state, call);
  const { marginMm, uncertaintyMm, certainty } = call;
  if (frames === null || frames.length === 0) return null;
  const index = asCalled(call, frames)?.index ?? openingIndex(call, frames);
  const measure = marginMm === null || uncertaintyMm === null ? null : measureInWords({ marginMm, uncertaintyMm });
  return (
    <section className="review-picture" aria-label="The call, enlarged">
      <CallFrame {...about} frames={frames} index={index} isOutlined />
      <div className="review-facts">
        <FittedText className="review-certainty" text={certainty === "clear" ? "Camera: clear" : "Camera: unclear"} />
        {measure !== null && <FittedText className="review-measure" text={measure} />}
      </div>
    </section>
  );
}

/** The close-up of the call under review. house.proposal: the coaches can see a TV too, so a veiled call has none. */
export function ReviewPicture({ state }: ReviewPictureProps): ReactNode {
  const question = state.game.questions.at(0);
  const call = question?.veiled === false ? question.call : null;
  return call !== null && <CallPicture key={`${state.game.id} ${call.id}`} state={state} call={call} />;
}
