import type { Attacking, Field } from "../../geometry/field.js";
import type { Move } from "./move.js";
import { termFor, type Vocabulary } from "./rulebook.js";
import { yardLineName } from "./scrimmage.js";
import type { Teams } from "./seats.js";

export interface Wording {
  readonly vocabulary: Vocabulary;
  readonly teams: Teams;
  readonly field: Field;
  /** Which way the side that started with the ball is going. */
  readonly attacking: Attacking;
}

/** Such as "Tackle at own 33", or "Offside against Home". */
export function moveInWords({ vocabulary, teams, field, attacking }: Wording, move: Move): string {
  const { kind, spot, coach, yards } = move;
  return [
    termFor(vocabulary, kind).name,
    coach === undefined ? "" : ` against ${teams[coach]}`,
    yards === undefined ? "" : `, ${yards} yards`,
    spot === undefined ? "" : ` at ${yardLineName(spot, attacking, field)}`,
  ].join("");
}
