import type { Footprint, Outline } from "../geometry/outline.js";
import type { Pose } from "../geometry/pose.js";
import type { Jersey } from "../geometry/track.js";
import type { Molding } from "./camera/realism.js";

/** How a base's prongs carry it when nothing is in its way. */
export interface Gait {
  readonly speedMmPerS: number;
  /** The rate of turn, counter-clockwise. A few degrees make the base veer, and ninety or more make it loop. */
  readonly turnDegPerS: number;
  /** How far to the left of its nose it travels. */
  readonly driftDeg: number;
  /** Its share of a shoving match, where 1 is usual. */
  readonly strength: number;
  /** Scales all that is left to chance: wandering, the jump at switch-on and toppling. 1 is usual, 0 is none. */
  readonly unsteadiness: number;
  /** Whether it stands between guides, as in a push test, and so can move only along the field. */
  readonly isGuided?: boolean;
  /** The motor time at which the figure is made to meet the board. */
  readonly fallsAtSeconds?: number;
}

/** Colors, each as `#rrggbb`. */
export interface Kit {
  readonly shell: string;
  readonly plate: string;
  readonly jersey: string;
  readonly pants: string;
  readonly helmet: string;
  readonly skin: string;
  /** The shell's opacity, from 0 to 1, where clear plastic is about 0.1. It shows only in a look with `realism`. */
  readonly shellOpacity?: number;
}

export type Stance = "blocker" | "tackler" | "sprinter" | "passer";

/** A figure on its base, as a coach sets it down. */
export interface Player extends Footprint {
  readonly id: string;
  readonly jersey: Jersey;
  readonly gait: Gait;
  readonly stance: Stance;
  /** The colors in which he differs from the rest of his team. */
  readonly kit?: Partial<Kit>;
  readonly molding?: Partial<Molding>;
}

export interface Fall {
  /** This is 1 for a fall to his left, and -1 for a fall to his right. */
  readonly side: 1 | -1;
  /** From 0, upright, to 1, lying on the board. */
  readonly progress: number;
  /** The virtual time at which the figure meets the board. */
  readonly fellSeconds: number;
}

/** A player at his true position. A fallen player's pose is where he would stand if he were set upright. */
export interface TruePlayer extends Player {
  readonly fall: Fall | null;
}

/** The height from the board to the top of the helmet. `figure.size` allows 38 mm. */
export const PLAYER_HEIGHT_MM = 36;

/** A player placed by hand. He stands still unless given a speed, and nothing he does is left to chance. */
export interface Script extends Partial<Gait> {
  readonly id: string;
  readonly jersey: Jersey;
  readonly pose: Pose;
  readonly outline?: Outline;
  readonly stance?: Stance;
  readonly kit?: Partial<Kit>;
}

export function scripted(script: Script, usualOutline: Outline): Player {
  const { id, jersey, pose, outline = usualOutline, stance = "sprinter", kit, ...gait } = script;
  const still: Gait = { speedMmPerS: 0, turnDegPerS: 0, driftDeg: 0, strength: 1, unsteadiness: 0 };
  return { id, jersey, pose, outline, stance, kit, gait: { ...still, ...gait } };
}
