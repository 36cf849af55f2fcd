/** Who has a thrown ball, by either method. */
import type { House } from "../house.js";

/** ps.miss */
export const FLIGHT_SECONDS = 3;

/** A player whom the ball has touched. */
export interface Toucher {
  readonly id: string;
  readonly role: "intended" | "receiver" | "lineman" | "quarterback" | "defender";
  readonly engaged: boolean;
  readonly steppedOut?: boolean;
}

export type Catch =
  | { readonly kind: "incomplete"; readonly rule: string }
  /** Where `by` names several, their coach chooses. A ball that is not `live` is dead at the catcher's front. */
  | {
      readonly kind: "complete" | "intercepted" | "illegal-receiver";
      readonly rule: string;
      readonly by: readonly string[];
      readonly live: boolean;
    };

const caught = (
  kind: Exclude<Catch["kind"], "incomplete">,
  rule: string,
  by: readonly Toucher[],
  live: boolean,
): Catch => ({
  kind,
  rule,
  by: by.map(({ id }) => id),
  live,
});

/** Whoever takes the ball while engaged is down there (house.spot), so a coach would choose among those who are not. */
function takenBy(kind: "complete" | "intercepted", rule: string, players: readonly Toucher[]): Catch {
  const free = players.filter(({ engaged }) => !engaged);
  return caught(kind, rule, free.length > 0 ? free : players, free.length > 0);
}

/**
 * ps.catch, ps.other, ps.tie, ps.miss: `first` holds the players who reached the ball together, `seconds` after the
 * start.
 */
export function judgeSimulatedPass(first: readonly Toucher[], seconds: number): Catch {
  if (first.length === 0 || seconds > FLIGHT_SECONDS) return { kind: "incomplete", rule: "ps.miss" };
  const defenders = first.filter(({ role }) => role === "defender");
  const offense = first.filter(({ role }) => role !== "defender" && role !== "quarterback");
  const legal = offense.filter(({ role, steppedOut }) => role !== "lineman" && steppedOut !== true);
  const intended = legal.filter(({ role }) => role === "intended");
  const catchers = intended.length > 0 ? intended : legal;
  // A tie goes to the offense, even if that is only its quarterback.
  if (offense.length === 0)
    return defenders.length === first.length
      ? takenBy("intercepted", "ps.other", defenders)
      : { kind: "incomplete", rule: "house.ps-qb" };
  if (catchers.length === 0) return caught("illegal-receiver", "ps.other", offense, false);
  if (defenders.length > 0) return caught("complete", "ps.tie", catchers, false);
  if (first.length > 1) return takenBy("complete", "ps.tie", catchers);
  return intended.length > 0
    ? takenBy("complete", "ps.catch", intended)
    : caught("complete", "ps.other", catchers, false);
}

/** ttqb.touch, ttqb.after, house.ttqb-other. `first` is the player whom the ball hit first. */
export function judgeThrownPass(first: Toucher, frontBeyondLineYards: number, house: House): Catch {
  if (first.engaged || first.role === "quarterback") return { kind: "incomplete", rule: "ttqb.touch" };
  if (first.role === "defender") return caught("intercepted", "ttqb.touch", [first], true);
  if (first.role === "lineman" || first.steppedOut === true)
    return caught("illegal-receiver", "ttqb.touch", [first], false);
  if (first.role === "receiver")
    return house["ttqb-other"].complete
      ? caught("complete", "house.ttqb-other", [first], false)
      : { kind: "incomplete", rule: "house.ttqb-other" };
  return caught("complete", "ttqb.after", [first], frontBeyondLineYards < 0);
}

/** A contact in a simulated pass, in which one player stood in the other's way to the ball. */
export interface Obstruction {
  readonly by: Pick<Toucher, "role" | "engaged">;
  readonly victimEngaged: boolean;
  readonly fromBehind: boolean;
  readonly baseLengthsFromBall: number;
}

/** ps.interference */
export function interferenceOf({
  by,
  victimEngaged,
  fromBehind,
  baseLengthsFromBall,
}: Obstruction): "offensive-interference" | "defensive-interference" | null {
  if (by.engaged || victimEngaged || fromBehind || baseLengthsFromBall <= 1) return null;
  if (by.role === "defender") return "defensive-interference";
  return by.role === "intended" ? "offensive-interference" : null;
}
