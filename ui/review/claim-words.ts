import type { TableState } from "../../controller/messages/table-state.js";
import { moveInWords } from "../../rules/core/move-words.js";
import type { Move } from "../../rules/core/move.js";

export const claimInWords = ({ vocabulary, game: { teams, field }, view }: TableState, move: Move): string =>
  moveInWords({ vocabulary, teams, field, attacking: view.ball.attacking }, move);
