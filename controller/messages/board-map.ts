import type { Area, Field } from "../../geometry/field.js";

/** An estimate, and one standard deviation of its error. */
export interface MapEstimate {
  readonly value: number;
  readonly sigma: number;
}

/** A `usual` place is measured well enough to have shown a fault, and shows none. An `unknown` one has too few runs. */
export type PlaceVerdict = "fast" | "slow" | "dead" | "usual" | "unknown";

export interface MapCell {
  readonly area: Area;
  /** The number of runs in which a base crossed it. */
  readonly runs: number;
  readonly verdict: PlaceVerdict;
  /** A base's speed here, as a share of its speed on the usual part of the board. It is null if the verdict is `unknown`. */
  readonly speedShare: MapEstimate | null;
}

/** The velocity that the board adds to every base, along one axis of the field. */
export interface MapSlope {
  readonly verdict: "sloped" | "level" | "unknown";
  readonly mmPerS: MapEstimate | null;
}

export interface BoardMap {
  readonly field: Field;
  /** The number of runs that gave the map something. */
  readonly runs: number;
  readonly cells: readonly MapCell[];
  /** A positive `x` is downhill toward the right goal, and a positive `y` toward the far sideline. */
  readonly slope: Readonly<Record<"x" | "y", MapSlope>>;
}
