import type { Attacking, Field } from "../geometry/field.js";
import type { Point, Pose } from "../geometry/pose.js";
import type { CaptureSeconds } from "../geometry/time.js";
import type { Jersey } from "../geometry/track.js";

/** A base for the test bench. Its `seed` decides its gait, and the rest is what its owner's tweaks have added. */
export interface SimulatedBase {
  readonly seed: string;
  readonly speedShare: number;
  readonly turnDegPerS: number;
  readonly strengthShare: number;
}

/** What a coach's hands do to a still board. It is plain data, so it can cross to another thread or come from a page. */
export type HandWork =
  /**
   * Sets down both teams afresh and takes the ball off. `attacking` is the offense's way. A formation that is not named
   * is chosen at random.
   */
  | {
      readonly kind: "line-up";
      readonly play: "scrimmage" | "kickoff" | "onside" | "fives";
      /** The field whose yard lines are meant, if it is not the painted one. */
      readonly field?: Field;
      /** The yard lines of a kickoff's receivers and kickers. They are BuzzBall's if this is left out. */
      readonly kickoffLines?: readonly number[];
      readonly lineOfScrimmage: number;
      readonly attacking: Attacking;
      readonly offense?: string;
      readonly defense?: string;
      /** What the offense wears. It is dark if this is left out. */
      readonly offenseJersey?: Jersey;
      /** Sets down this side alone, and leaves the other as it stands. */
      readonly only?: Jersey;
    }
  /** Moves or pivots the player who stands nearest `from`, if he wears `only`. `onTheSpot` takes just the heading from `pose`. */
  | {
      readonly kind: "place";
      readonly from: Point;
      readonly pose: Pose;
      readonly only?: Jersey;
      readonly onTheSpot?: boolean;
    }
  /** Clears the board, and sets these bases out for the test bench, in lanes or nose to nose in pairs. */
  | { readonly kind: "set-out"; readonly bases: readonly SimulatedBase[]; readonly inPairs: boolean }
  /** Lays the pass ball down, or takes it away. */
  | { readonly kind: "ball"; readonly pose: Pose | null };

/** What came of some hand work. Every frame later than `seconds` shows it, unless it was refused. */
export interface Handled {
  readonly refusal: string | null;
  readonly seconds: CaptureSeconds;
}

export type PlaceWork = Extract<HandWork, { kind: "place" }>;
export type SetOutWork = Extract<HandWork, { kind: "set-out" }>;
export type LineUpWork = Extract<HandWork, { kind: "line-up" }>;
