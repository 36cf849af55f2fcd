/** Where a game stands between plays. Every spot is in yards from the goal line of the side that starts with the ball. */
import type { Attacking, Field } from "../../../geometry/field.js";
import { PERIOD_NAMES, QUARTER_NAMES } from "../../core/report.js";
import { exactly } from "../../core/scrimmage.js";
import type { Coach } from "../../core/seats.js";
import type { House } from "../house.js";
import { leagueRulesOf } from "../open/league-rules.js";
import type { GameClock } from "./clock.js";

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
  /** In a game of quarters, this counts from 1 to 4, and `period` is the half. */
  readonly quarter?: number;
  readonly playsUsed: number;
  /** This is null in a timed period, and in an overtime that the first score wins. */
  readonly playsAllowed: number | null;
  readonly clock?: GameClock;
  readonly timeouts: Readonly<Record<Coach, number>>;
  readonly score: Readonly<Record<Coach, number>>;
  readonly homeAttacks: Attacking;
  /** This is null until the first toss. */
  readonly openingReceiver: Coach | null;
  /** house.toss: who chooses to kick or receive in the second half, where the toss may be deferred. */
  readonly chooser?: Coach;
  readonly next: Next;
}

/** The outcome of a request: the game's new standing, or the rule that refuses the request. */
export type RequestOutcome = { readonly standing: Standing } | { readonly rule: string; readonly refusal: string };

/** game.length, house.periods: the whole of a period, in plays or in time. */
export function freshPeriod(house: House): Pick<Standing, "playsUsed" | "playsAllowed" | "clock"> {
  const { periods, clock } = leagueRulesOf(house);
  if (periods.by === "plays") return { playsUsed: 0, playsAllowed: house.length.plays };
  const leftSeconds = Math.round(60 * clock.minutes);
  return {
    playsUsed: 0,
    playsAllowed: null,
    clock: { counts: periods.by, leftSeconds, atSeconds: 0, isRunning: false },
  };
}

/** game.length, timeout.add */
export const beforeToss = (house: House): Standing => ({
  period: "first",
  ...(leagueRulesOf(house).periods.of === "quarters" && { quarter: 1 }),
  ...freshPeriod(house),
  timeouts: { home: house.length.timeouts, visitor: house.length.timeouts },
  score: { home: 0, visitor: 0 },
  homeAttacks: "right",
  openingReceiver: null,
  next: { kind: "toss" },
});

export const playsLeft = ({ playsAllowed, playsUsed }: Standing): number => (playsAllowed ?? Infinity) - playsUsed;

export const isSuddenDeath = ({ playsAllowed, clock }: Standing): boolean =>
  playsAllowed === null && clock === undefined;

export const periodNameOf = ({ period, quarter }: Standing): string =>
  quarter === undefined || period === "overtime" ? PERIOD_NAMES[period] : QUARTER_NAMES[quarter - 1];

/** What the period is called in a sentence. */
export const periodNounOf = ({ period, quarter }: Standing): string =>
  period === "overtime" ? "overtime" : quarter === undefined ? "half" : "quarter";

/** house.downs */
export function firstDown(offense: Coach, ballOn: number, { field, house }: Terms): Down {
  const lineToGain = Math.min(field.lengthYards, exactly(ballOn + house.downs.yards));
  return { kind: "down", offense, ballOn: exactly(ballOn), down: 1, lineToGain };
}
