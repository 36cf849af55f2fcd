import { alongRay } from "../../calibration/camera-model.js";
import type { Point } from "../../geometry/pose.js";
import { clamp } from "../../geometry/statistics.js";
import type { SearchFrame } from "../finding/search-frame.js";
import type { TrackedBase } from "../tracking/base.js";
import { showsSeenBase } from "../tracking/surroundings.js";
import { BALL_PROBE } from "./thresholds.js";

/** Luma and two chroma values, as `Sampler` gives them. */
export type BallColor = readonly [number, number, number];

/** A color is still taken for the board, or for the ball, between these multiples of its usual brightness. */
const BOARD_SHADES = [0.45, 1.15] as const;
const BALL_SHADES = [0.7, 1.3] as const;

/** How far a color is, in levels, from the nearest of a range of shades of another. */
export function levelsFromShades(seen: ArrayLike<number>, of: ArrayLike<number>, least: number, most: number): number {
  const along = seen[0] * of[0] + BALL_PROBE.chromaWeight * (seen[1] * of[1] + seen[2] * of[2]);
  const squared = of[0] * of[0] + BALL_PROBE.chromaWeight * (of[1] * of[1] + of[2] * of[2]);
  const shade = clamp(along / (squared + 1e-6), least, most);
  const luma = seen[0] - shade * of[0];
  const cb = seen[1] - shade * of[1];
  const cr = seen[2] - shade * of[2];
  return Math.sqrt(luma * luma + BALL_PROBE.chromaWeight * (cb * cb + cr * cr));
}

/** Reads one frame at the height of a ball, and counts its readings so that a search can be held to a budget. */
export class BallProbe {
  readings = 0;

  constructor(
    readonly search: SearchFrame,
    readonly bases: readonly TrackedBase[],
  ) {}

  /** The color at the last point read. */
  get seen(): Float32Array {
    return this.search.foreground.seen;
  }

  /** What the empty board would have shown there. */
  get expected(): Float32Array {
    return this.search.foreground.expected;
  }

  /** Whether something other than the board shows at a point. */
  isCovered(xMm: number, yMm: number): boolean {
    this.readings++;
    return this.search.foreground.at(this.search.view, xMm, yMm, BALL_PROBE.girthHeightMm) > 0.5;
  }

  /** The share of a point that has `color`, from 0 to 1, as opposed to the board's color or any other. */
  shareOf(color: BallColor, xMm: number, yMm: number): number {
    this.isCovered(xMm, yMm);
    const { seen, expected } = this;
    const fromBoard = levelsFromShades(seen, expected, BOARD_SHADES[0], BOARD_SHADES[1]);
    const fromBall = levelsFromShades(seen, color, BALL_SHADES[0], BALL_SHADES[1]);
    const share = clamp((2 * fromBoard) / (fromBoard + fromBall + 1e-6) - 0.5, 0, 1);
    if (share === 0) return 0;
    // A blend of ball and board, as at the ball's edge, lies on the line between their colors. A third color lies off
    // it.
    const apart = levelsFromShades(color, expected, 1, 1);
    return fromBall > 0.3 * apart && (fromBall > 0.7 * apart || fromBall + fromBoard > 1.1 * apart) ? 0 : share;
  }

  /** Whether the last point read has `color`, whatever the board's color is there. */
  matchesColor(color: BallColor): boolean {
    return levelsFromShades(this.seen, color, 0.8, 1.25) < 5 + 0.05 * color[0];
  }

  /** Whether a standing base or its figure is in the way of a point, or nearly so. */
  showsPlayer(point: Point): boolean {
    const onDecks = this.moved(point, BALL_PROBE.girthHeightMm, this.search.fitter.deckMm);
    return showsSeenBase(this.search, this.bases, onDecks);
  }

  /** The point at a ball's height that is behind a point on the plane of the decks. */
  belowDecks(point: Point): Point {
    return this.moved(point, this.search.fitter.deckMm, BALL_PROBE.girthHeightMm);
  }

  private moved(point: Point, fromHeightMm: number, toHeightMm: number): Point {
    return alongRay(this.search.view.camera, point, fromHeightMm, toHeightMm - fromHeightMm);
  }
}
