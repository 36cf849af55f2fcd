/** Bases as the rules measure them: from the line of scrimmage, and from each other. */
import { downfield, inbounds, yardLineXMm, type Field } from "../../geometry/field.js";
import { farthestPoint, gapBetween, reachMm } from "../../geometry/outline.js";
import { distanceMm } from "../../geometry/pose.js";
import type { Jersey, Track } from "../../geometry/track.js";
import type { Scrimmage } from "../core/scrimmage.js";
import type { House } from "./house.js";

/** A still board before a snap, or at a stop. */
export interface StillBoard extends Scrimmage {
  readonly field: Field;
  readonly house: House;
  /** What the side that starts the play with the ball wears. */
  readonly offense: Jersey;
  readonly tracks: readonly Track[];
}

/** A base's extent, in millimeters. `front` and `rear` grow downfield from the line, however he faces. */
export interface BaseExtent {
  readonly track: Track;
  readonly frontMm: number;
  readonly rearMm: number;
  readonly nearMm: number;
  readonly farMm: number;
  /**
   * The uncertainty of these figures. A player within it of a limit counts as legal, so that no doubtful fault is
   * called.
   */
  readonly doubtMm: number;
}

const GRAZE_MM = 0.01;
const SWEEP_STEP_MM = 2;

export function stanceOf(track: Track, { field, attacking, lineOfScrimmage }: StillBoard): BaseExtent {
  const { x } = downfield(attacking);
  const beyondLineMm = (way: number): number =>
    x * (farthestPoint(track, { x: way * x, y: 0 }).xMm - yardLineXMm(field, lineOfScrimmage));
  const [nearMm, farMm] = [-1, 1].map((y) => farthestPoint(track, { x: 0, y }).yMm);
  const doubtMm = 2 * Math.max(track.uncertainty.alongMm, track.uncertainty.acrossMm);
  return { track, frontMm: beyondLineMm(1), rearMm: beyondLineMm(-1), nearMm, farMm, doubtMm };
}

/** house.ob: whether some part of him is surely on or over a sideline or an end line. */
export function isOutOfBounds(track: Track, board: StillBoard): boolean {
  const { rightMm, farMm: sideMm } = inbounds(board.field, board.house.ob.overhangMm);
  const { nearMm, farMm, doubtMm } = stanceOf(track, board);
  const endMm = Math.abs(farthestPoint(track, { x: track.pose.xMm < 0 ? -1 : 1, y: 0 }).xMm);
  return Math.max(farMm, -nearMm) > sideMm + doubtMm || endMm > rightMm + doubtMm;
}

const areWithin = (one: Track, other: Track, limitMm: number): boolean =>
  distanceMm(one.pose, other.pose) <= reachMm(one.outline) + reachMm(other.outline) + limitMm &&
  gapBetween(one, other).gapMm <= limitMm;

/** house.contact */
export const areTouching = (one: Track, other: Track, { house }: StillBoard): boolean =>
  areWithin(one, other, house.contact.touchingMm);

/** house.engaged, fallen.effect */
export const isEngaged = (player: Track, { tracks, house }: StillBoard): boolean =>
  tracks.some(
    (other) =>
      other.jersey !== player.jersey &&
      other.state !== "fallen" &&
      areWithin(player, other, house.contact.touchingMm + house.engaged.extraMm),
  );

/** house.lane: whether nobody, standing or fallen, lies in the band that joins two bases. Limbs are for coaches to judge. */
export function isLaneClear(from: Track, to: Track, { tracks }: StillBoard): boolean {
  const others = tracks.filter(({ id }) => id !== from.id && id !== to.id);
  const steps = Math.ceil(distanceMm(from.pose, to.pose) / SWEEP_STEP_MM);
  return Array.from({ length: steps }, (_, step) => step / steps).every((share) => {
    const { outline, pose } = share < 0.5 ? from : to;
    const xMm = from.pose.xMm + share * (to.pose.xMm - from.pose.xMm);
    const yMm = from.pose.yMm + share * (to.pose.yMm - from.pose.yMm);
    const swept = { outline, pose: { ...pose, xMm, yMm } };
    const isFar = (other: Track): boolean =>
      distanceMm(swept.pose, other.pose) > reachMm(outline) + reachMm(other.outline);
    // A player who leans on either base from outside the lane can measure as already overlapping it.
    const leastMm = (other: Track): number =>
      Math.min(0, gapBetween(from, other).gapMm, gapBetween(to, other).gapMm) - GRAZE_MM;
    return others.every((other) => isFar(other) || gapBetween(swept, other).gapMm >= leastMm(other));
  });
}
