/** How a rulebook describes a game to the pages. All of it is plain data, worked out afresh and never stored. */
import { yardLineXMm, type Attacking, type Field } from "../../geometry/field.js";
import type { Jersey } from "../../geometry/track.js";
import type { Offer } from "./move.js";
import type { Scrimmage } from "./scrimmage.js";
import type { Coach } from "./seats.js";

/** A game clock as of the last step. A page counts it down from `running.fromSeconds`, by the wall clock. */
interface GameClockView {
  readonly leftSeconds: number;
  /** This is null while the clock stands. It stands again at `untilSeconds`, unless the game has moved on. */
  readonly running: { readonly fromSeconds: number; readonly untilSeconds: number } | null;
}

/** Returns a time such as "4:05", or "Last play" once there is none left. */
export function timeLeftName(seconds: number): string {
  const whole = Math.ceil(seconds);
  return whole <= 0 ? "Last play" : `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

export interface Scoreboard {
  readonly score: Readonly<Record<Coach, number>>;
  /** The period, such as "1st half" or "Final". */
  readonly period: string;
  /** The count of plays, such as "Play 7 of 16", or the time left at the last step, or null if neither is kept. */
  readonly count: string | null;
  readonly playsLeft: number | null;
  /** Only a timed period has a clock. */
  readonly clock?: GameClockView;
  readonly timeouts: Readonly<Record<Coach, number>> | null;
  readonly possession: Coach | null;
  /** `situation` is a phrase such as "2nd & 7" or "Kickoff", and `ballOn` a spot such as "own 33". */
  readonly situation: string | null;
  readonly ballOn: string | null;
  readonly homeAttacks: Attacking;
  /** This is null until the game is over. A tie has no winner. */
  readonly result: { readonly winner: Coach | null; readonly isForfeit?: true } | null;
}

/** A line across the field that matters to this play. */
export interface Line {
  readonly kind: "scrimmage" | "gain" | "limit";
  readonly name: string;
  readonly yardLine: number;
}

export const scrimmageLine = ({ lineOfScrimmage, attacking }: Scrimmage): Line => ({
  kind: "scrimmage",
  name: attacking === "right" ? "Scrimmage →" : "← Scrimmage",
  yardLine: lineOfScrimmage,
});

/** A label for a player's role. */
export interface Mark {
  readonly id: string;
  /** `short` is up to two letters to draw on the player, and `name` is the role in full. */
  readonly short: string;
  readonly name: string;
}

/** Something to correct before the board runs, with the bases to highlight. */
export interface Fault {
  readonly rule: string;
  readonly bases: readonly string[];
  readonly message: string;
}

export interface PlayClockView {
  readonly rule: string;
  readonly name: string;
  readonly coach: Coach;
  /** Both times are by the wall clock. */
  readonly fromSeconds: number;
  readonly untilSeconds: number;
  /** What may follow if the clock runs out. */
  readonly ifLate: string;
}

export interface View {
  /** The phase's name in the rulebook's catalog. */
  readonly phase: string;
  /** Whether hands are free to move the players, so that the camera must find them afresh. */
  readonly betweenPlays: boolean;
  readonly headline: string;
  readonly detail: string;
  readonly scoreboard: Scoreboard;
  /** Where this play starts and which way the side that starts with the ball is going. Spots are named from that side. */
  readonly ball: Scrimmage;
  /** The jersey of the side that starts with the ball. */
  readonly offenseJersey: Jersey;
  /** Whether a spot should also be described as a gain or a loss. On a kick it should not. */
  readonly measuresGain: boolean;
  readonly lines: readonly Line[];
  readonly carrier: string | null;
  readonly marks: readonly Mark[];
  readonly faults: readonly Fault[];
  /** Each coach's count of conduct warnings, including any from earlier games. */
  readonly warnings: Readonly<Record<Coach, number>>;
  readonly clocks: readonly PlayClockView[];
  readonly offers: readonly Offer[];
}

/** Where the lines lie that a rule measures to, and that are not painted on the field. */
export const limitsXMmIn = ({ lines }: View, field: Field): number[] =>
  lines.filter(({ kind }) => kind === "limit").map(({ yardLine }) => yardLineXMm(field, yardLine));

/** One thing on the score sheet that can be corrected by itself. */
export type Amendable = { readonly key: string; readonly label: string } & (
  | { readonly value: number; readonly least: number; readonly most: number; readonly whole: boolean }
  | { readonly value: string; readonly choices: readonly (readonly [value: string, label: string])[] }
);

/** The names of the lines that show where a fumble came loose, and where a punt came down. */
export const BALL_LINES = { fumble: "Fumble", punt: "Punt" } as const;
