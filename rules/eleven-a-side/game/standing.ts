/** Where a game stands between plays. Every spot is in yards from the goal line of the side that starts with the ball. */
import type { Attacking, Field } from "../../../geometry/field.js";
import { exactly } from "../../core/scrimmage.js";
import type { Coach } from "../../core/seats.js";
import type { House } from "../house.js";

export interface Terms {
  readonly field: Pick<Field, "lengthYards" | "endZoneYards">;
  readonly house: House;
}

export interface Down {
  readonly kind: "down";
  readonly offense: Coach;
  readonly ballOn: number;
  readonly down: number;
  /** This is the goal line if that is nearer than a first down. */
  readonly lineToGain: number;
}

/** `ballOn` is where a two-point play would start. */
export interface Try {
  readonly kind: "try";
  readonly offense: Coach;
  readonly ballOn: number;
}

export type Next =
  | { readonly kind: "toss" }
  | { readonly kind: "kickoff"; readonly kicker: Coach }
  | Down
  | Try
  | { readonly kind: "break" }
  | { readonly kind: "final"; readonly winner: Coach | null };

export interface Standing {
  readonly period: "first" | "second" | "overtime";
  readonly playsUsed: number;
  /** This is null in overtime, which has no limit. */
  readonly playsAllowed: number | null;
  readonly timeouts: Readonly<Record<Coach, number>>;
  readonly score: Readonly<Record<Coach, number>>;
  readonly homeAttacks: Attacking;
  /** This is null until the first toss. */
  readonly openingReceiver: Coach | null;
  readonly next: Next;
}

/** The outcome of a request: the game's new standing, or the rule that refuses the request. */
export type RequestOutcome = { readonly standing: Standing } | { readonly rule: string; readonly refusal: string };

/** game.length, timeout.add */
export const beforeToss = ({ length }: House): Standing => ({
  period: "first",
  playsUsed: 0,
  playsAllowed: length.plays,
  timeouts: { home: length.timeouts, visitor: length.timeouts },
  score: { home: 0, visitor: 0 },
  homeAttacks: "right",
  openingReceiver: null,
  next: { kind: "toss" },
});

export const playsLeft = ({ playsAllowed, playsUsed }: Standing): number => (playsAllowed ?? Infinity) - playsUsed;

/** house.downs */
export function firstDown(offense: Coach, ballOn: number, { field, house }: Terms): Down {
  const lineToGain = Math.min(field.lengthYards, exactly(ballOn + house.downs.yards));
  return { kind: "down", offense, ballOn: exactly(ballOn), down: 1, lineToGain };
}
