import type { Wording } from "../../rules/core/move-words.js";
import type { TableState } from "./table-state.js";

export const wordingOf = ({ vocabulary, game: { teams, field }, view }: TableState): Wording => ({
  vocabulary,
  teams,
  field,
  attacking: view.ball.attacking,
});
