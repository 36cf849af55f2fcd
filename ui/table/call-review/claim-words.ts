import type { TableState } from "../../../controller/messages/table-state.js";
import { wordingOf } from "../../../controller/messages/wording.js";
import { callInNumbers } from "../../../rules/core/credits/call-players.js";
import type { Question } from "../../../rules/core/events.js";
import { moveInWords } from "../../../rules/core/move-words.js";
import type { Move } from "../../../rules/core/move.js";

/** The claim under review in words that name its players, or null if none of them is known. */
export const claimInNumbers = ({ game }: TableState, question: Question): string | null =>
  callInNumbers(game, question);

export const claimInWords = (state: TableState, move: Move): string => moveInWords(wordingOf(state), move);
