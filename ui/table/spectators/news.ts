import type { TableState } from "../../../controller/messages/table-state.js";
import type { Question } from "../../../rules/core/events.js";
import { isDisputed } from "../../../rules/core/plef.js";
import { claimInWords } from "../call-review/claim-words.js";

/** The one thing that spectators most need to be told now. */
export interface Headline {
  readonly kind: "review" | "final" | "last-play" | "waiting";
  readonly caption: string;
  readonly text: string;
}

function reviewCaption({ game }: TableState, question: Question): string {
  if (isDisputed(question, game.answers)) return "Disputed";
  return question.source === "challenge" ? "Challenge" : "Under review";
}

/** house.proposal: the coaches can see a TV too, so a veiled call is not described until it is settled. */
function reviewText(state: TableState, { veiled, claim, call, version }: Question): string {
  if (veiled || claim === null) return "The call is being settled.";
  const doubt = call?.certainty === "unclear" && version === 1 ? " The camera is not sure." : "";
  return `${claimInWords(state, claim)}?${doubt}`;
}

export function newsOf(state: TableState): Headline {
  const { game, view, playByPlay } = state;
  const question = game.questions.at(0);
  if (question !== undefined)
    return { kind: "review", caption: reviewCaption(state, question), text: reviewText(state, question) };
  const { result, period } = view.scoreboard;
  if (result !== null)
    return {
      kind: "final",
      caption: period,
      text: result.winner === null ? "A tie" : `Won by ${game.teams[result.winner]}`,
    };
  const last = playByPlay.at(-1);
  if (last === undefined)
    return { kind: "waiting", caption: state.vocabulary.name, text: "The game is about to begin." };
  return {
    kind: "last-play",
    caption: last.endsPlay ? "Last play" : "Latest",
    text: `${last.summary} ${last.named ?? ""}`.trim(),
  };
}
