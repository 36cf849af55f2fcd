import type { TableState } from "../../controller/messages/table-state.js";
import type { Move } from "../../rules/core/move.js";
import { termFor } from "../../rules/core/rulebook.js";
import { yardLineName } from "../../rules/core/scrimmage.js";

/** Such as "Tackle at own 33", or "Offside against Home". */
export function claimInWords({ vocabulary, game, view }: TableState, { kind, spot, coach, yards }: Move): string {
  return [
    termFor(vocabulary, kind).name,
    coach === undefined ? "" : ` against ${game.teams[coach]}`,
    yards === undefined ? "" : `, ${yards} yards`,
    spot === undefined ? "" : ` at ${yardLineName(spot, view.ball.attacking, game.field)}`,
  ].join("");
}
