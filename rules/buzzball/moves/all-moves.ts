import type { Move, Offer } from "../../core/move.js";
import type { Advance, Refusal } from "../../core/rulebook.js";
import type { Now, Position } from "../position.js";
import { AT_THE_STOP } from "./at-the-stop.js";
import { CALLING } from "./calling.js";
import { CARRYING } from "./carrying.js";
import { CATCHING } from "./catching.js";
import { FLAGS } from "./flags.js";
import { GETTING_SET } from "./getting-set.js";
import { KICKING } from "./kicking.js";
import type { MoveRule } from "./move-rule.js";
import { PERIODS } from "./periods.js";

/** In the order in which they are offered. */
const MOVES = new Map<string, MoveRule>(
  [CALLING, GETTING_SET, AT_THE_STOP, CATCHING, CARRYING, KICKING, PERIODS, FLAGS].flatMap(Object.entries<MoveRule>),
);

export function offersOf(now: Now): Offer[] {
  return [...MOVES].flatMap(([kind, rule]) =>
    (rule.offers?.(now) ?? []).map(({ with: given, place = "plain", ...offer }) => ({
      move: { kind, ...given },
      isClaim: rule.claim !== undefined,
      place,
      ...offer,
    })),
  );
}

export function made(now: Now, move: Move): Advance<Position> {
  const advance = MOVES.get(move.kind)?.make?.(now, move);
  if (advance === undefined) throw new Error(`BuzzBall has no move called "${move.kind}".`);
  return advance;
}

/** house.ineligible, plef.agreed-final: what the camera objects to is refused, unless both coaches say otherwise. */
export function judgeMove(now: Now, move: Move): Advance<Position> | { readonly claim: Move } | Refusal {
  const rule = MOVES.get(move.kind);
  const objections = rule?.objections?.(now, move) ?? [];
  if (objections.length > 0)
    return move.insist === true
      ? { claim: move }
      : { reasons: objections.map(({ message }) => message), contestable: true };
  const claim = rule?.claim?.(now, move);
  return claim === undefined ? made(now, move) : "reasons" in claim ? claim : { claim };
}
