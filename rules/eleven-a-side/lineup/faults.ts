import type { Fault } from "../../core/view.js";
import type { StillBoard, BaseExtent } from "../stance.js";

export const fault = (rule: string, message: string, ...players: readonly BaseExtent[]): Fault => ({
  rule,
  message,
  bases: players.map(({ track }) => track.id),
});

/** How much of their widths two bases share. It is negative if there is a gap between them. */
export const sharedWidthMm = (one: BaseExtent, other: BaseExtent): number =>
  Math.min(one.farMm, other.farMm) - Math.max(one.nearMm, other.nearMm);

/** How much of their lengths two bases share, along the field. */
export const sharedLengthMm = (one: BaseExtent, other: BaseExtent): number =>
  Math.min(one.frontMm, other.frontMm) - Math.max(one.rearMm, other.rearMm);

/** house.shade, house.stacked: one is wholly or partly behind the other, with too little room between. */
export function areShaded(one: BaseExtent, other: BaseExtent, { house }: Pick<StillBoard, "house">): boolean {
  const doubtMm = one.doubtMm + other.doubtMm;
  const lengthMm = house.shade.baseLengths * Math.min(one.track.outline.lengthMm, other.track.outline.lengthMm);
  return sharedWidthMm(one, other) > doubtMm && -sharedLengthMm(one, other) < lengthMm - doubtMm;
}

export const pairsOf = (players: readonly BaseExtent[]): (readonly [BaseExtent, BaseExtent])[] =>
  players.flatMap((one, index) => players.slice(index + 1).map((other) => [one, other] as const));
