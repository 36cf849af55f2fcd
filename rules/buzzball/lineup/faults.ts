import type { Fault } from "../../core/view.js";
import type { Board, Stance } from "../stance.js";

export const fault = (rule: string, message: string, ...players: readonly Stance[]): Fault => ({
  rule,
  message,
  bases: players.map(({ track }) => track.id),
});

/** How much of their widths two bases share, less than nothing if there is room between them. */
export const sharedWidthMm = (one: Stance, other: Stance): number =>
  Math.min(one.farMm, other.farMm) - Math.max(one.nearMm, other.nearMm);

/** The same, along the field. */
export const sharedLengthMm = (one: Stance, other: Stance): number =>
  Math.min(one.frontMm, other.frontMm) - Math.max(one.rearMm, other.rearMm);

/** house.shade, house.stacked: one is wholly or partly behind the other, with too little room between. */
export function areShaded(one: Stance, other: Stance, { house }: Pick<Board, "house">): boolean {
  const doubtMm = one.doubtMm + other.doubtMm;
  const lengthMm = house.shade.baseLengths * Math.min(one.track.outline.lengthMm, other.track.outline.lengthMm);
  return sharedWidthMm(one, other) > doubtMm && -sharedLengthMm(one, other) < lengthMm - doubtMm;
}

export const pairsOf = (players: readonly Stance[]): (readonly [Stance, Stance])[] =>
  players.flatMap((one, index) => players.slice(index + 1).map((other) => [one, other] as const));
