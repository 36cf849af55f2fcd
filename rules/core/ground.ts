/** The field that a game is played on, which its rules lay over the one that is painted on the board. */
import type { Field } from "../../geometry/field.js";
import type { GameEvent, Ground } from "./events.js";
import type { Rulebook } from "./rulebook.js";

const isSame = (one: Field, other: Field): boolean =>
  (Object.keys(one) as (keyof Field)[]).every((size) => one[size] === other[size]);

export const paintedOf = ({ field, painted = field }: Ground): Field => painted;

export function groundOf(rules: Rulebook, painted: Field, settings: unknown): Ground {
  const field = rules.fieldOn(painted, settings);
  return isSame(field, painted) ? { field } : { field, painted };
}

/** The event that takes a game from one ground to another, unless they are the same. */
export const groundChange = (from: Ground, to: Ground): GameEvent[] =>
  isSame(from.field, to.field) && isSame(paintedOf(from), paintedOf(to)) ? [] : [{ type: "field-changed", ...to }];
