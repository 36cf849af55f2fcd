import { COACHES, type Coach } from "./seats.js";

export const PERIOD_NAMES = { first: "1st half", second: "2nd half", overtime: "Overtime" } as const;

export const QUARTER_NAMES = ["1st quarter", "2nd quarter", "3rd quarter", "4th quarter"] as const;

/** Whether a drive that is under way at the end of this period goes on in the next. */
export const carriesOver = (period: string): boolean => period === QUARTER_NAMES[0] || period === QUARTER_NAMES[2];

/** One finished play, as figures. Yards count from the goal line of `offense`, the side that started with the ball. */
export interface PlayFigures {
  readonly period: string;
  readonly offense: Coach;
  /** `penalty` is a play that a foul replaced, or a foul before the snap. */
  readonly type: "run" | "pass" | "kickoff" | "onside" | "punt" | "field-goal" | "try" | "penalty";
  /** The kind of the move that ended it. */
  readonly result: string;
  /** Each of these four is null where it does not apply, as on a kickoff. */
  readonly down: number | null;
  readonly toGoYards: number | null;
  readonly fromYards: number | null;
  readonly toYards: number | null;
  /** The offense's gain on a run or a pass. It is 0 for every other play, and for an interception. */
  readonly gainYards: number;
  /**
   * The outcome of a pass call: complete, incomplete, intercepted, sacked, or kept and run. It is null for any other
   * play, except a run call that the rules make a sack.
   */
  readonly pass: "complete" | "incomplete" | "intercepted" | "sacked" | "kept" | null;
  readonly firstDown: boolean;
  /** A punt's length where punts are returned, and the return's length if there was one. */
  readonly puntYards?: number;
  readonly puntReturnYards?: number;
  /** The side of the carrier who broke each tackle. */
  readonly brokenTackles?: readonly Coach[];
  /** Each fumble, in order. `toYards`, `gainYards` and `pass` tell the play up to the first that was lost. */
  readonly fumbles?: readonly { readonly coach: Coach; readonly isLost: boolean }[];
  /** Who has the ball next for a down, or null if a try, a kickoff or the end of a period comes first. */
  readonly nextOffense: Coach | null;
  /** Why the possession is over. Only rules whose other figures would not show that set it. */
  readonly ends?: "touchdown" | "safety" | "interception" | "lost-fumble" | "dead-in-end-zone" | "downs" | "cap";
  readonly scores: { readonly coach: Coach; readonly points: number } | null;
  readonly penalty: { readonly coach: Coach; readonly kind: string; readonly yards: number } | null;
  /** Whether it used up one of the period's plays. */
  readonly counts: boolean;
  /** The score after the play. */
  readonly score: Readonly<Record<Coach, number>>;
}

/** One line of the score sheet. */
export interface SheetLine {
  readonly summary: string;
  /** This is null for a line that is not a play, such as the toss or a timeout. */
  readonly play: PlayFigures | null;
  /** Whether the play under way is over. A practice play ends without any figures. */
  readonly endsPlay: boolean;
}

export function scoresBetween(before: PlayFigures["score"], after: PlayFigures["score"]): PlayFigures["scores"] {
  const coach = COACHES.find((each) => after[each] > before[each]);
  return coach === undefined ? null : { coach, points: after[coach] - before[coach] };
}
