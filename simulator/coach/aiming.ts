/** Which way to point a base. */
import { gapBetween, reachMm, type Footprint } from "../../geometry/outline.js";
import { distanceMm, onBoard, toDegrees, wrapDegrees, type Point, type Pose } from "../../geometry/pose.js";
import type { Track } from "../../geometry/track.js";
import { isEngaged } from "../../rules/eleven-a-side/stance.js";
import type { HandWork } from "../hand-work.js";
import type { Random } from "../random.js";
import { stillBoardIn, playersOf, attackSignOf, type CoachView } from "./coach-view.js";

/** The standard deviation of a hand's aim. */
const AIM_DEG = 4;
/** A hand leaves this much around a base, so that it touches nobody. */
const CLEARANCE_MM = 1;
const LOOKAHEAD_MM = 220;
const TURNS_TRIED_DEG = [0, 8, -8, 16, -16, 24, -24, 32, -32, 40, -40, 50, -50];

export const bearingDeg = (from: Point, to: Point): number =>
  toDegrees(Math.atan2(to.yMm - from.yMm, to.xMm - from.xMm));

/** The heading that is `leftDeg` to the left of straight at the other goal. */
export const upfieldDeg = (table: CoachView, leftDeg = 0): number =>
  wrapDegrees(leftDeg + (attackSignOf(table) > 0 ? 0 : 180));

export const nearestFirst = (players: readonly Track[], to: Point): Track[] =>
  players.toSorted((a, b) => distanceMm(a.pose, to) - distanceMm(b.pose, to));

export const isClear = (thing: Footprint, others: readonly Footprint[]): boolean =>
  others.every(
    (other) =>
      distanceMm(thing.pose, other.pose) > reachMm(thing.outline) + reachMm(other.outline) + CLEARANCE_MM ||
      gapBetween(thing, other).gapMm > CLEARANCE_MM,
  );

/** How far a base could go along its heading before it met one of these, or a sideline. */
export function freeRunMm({ field }: CoachView, { outline, pose }: Footprint, others: readonly Track[]): number {
  const ahead = onBoard({ ...pose, xMm: 0, yMm: 0 }, 1, 0);
  const toSidelineMm = (field.widthMm / 2 - reachMm(outline) - Math.sign(ahead.yMm) * pose.yMm) / Math.abs(ahead.yMm);
  return others.reduce(
    (nearestMm, other) => {
      const [xMm, yMm] = [other.pose.xMm - pose.xMm, other.pose.yMm - pose.yMm];
      const [alongMm, asideMm] = [xMm * ahead.xMm + yMm * ahead.yMm, Math.abs(yMm * ahead.xMm - xMm * ahead.yMm)];
      return alongMm > 0 && asideMm < 1.15 * outline.widthMm
        ? Math.min(nearestMm, alongMm - outline.lengthMm)
        : nearestMm;
    },
    Math.max(0, toSidelineMm),
  );
}

/** The heading on which a runner gains the most ground before he meets anyone who stands there now. */
export function daylightDeg(table: CoachView, runner: Track): number {
  const others = table.scene.tracks.filter(({ id }) => id !== runner.id);
  const gainMm = (headingDeg: number): number => {
    const pose = { ...runner.pose, headingDeg };
    const runMm = Math.min(LOOKAHEAD_MM, freeRunMm(table, { ...runner, pose }, others));
    return attackSignOf(table) * (onBoard(pose, runMm, 0).xMm - pose.xMm);
  };
  const tried = TURNS_TRIED_DEG.map((leftDeg) => upfieldDeg(table, leftDeg));
  return tried.reduce((best, headingDeg) => (gainMm(headingDeg) > gainMm(best) ? headingDeg : best));
}

export interface PlayerPlacement {
  readonly player: Track;
  readonly pose: Pose;
}

export const turnedPlayer = (player: Track, headingDeg: number): PlayerPlacement => ({
  player,
  pose: { ...player.pose, headingDeg: wrapDegrees(headingDeg) },
});

export const aimedAt = (player: Track, point: Point, random: Random): PlayerPlacement =>
  turnedPlayer(player, bearingDeg(player.pose, point) + random.spread(AIM_DEG));

/** Returns the hand work for each wanted placement that touches nobody and leaves a board that `isLegal` accepts. */
export function placementWork(
  { scene }: CoachView,
  wanted: readonly PlayerPlacement[],
  isLegal: (tracks: readonly Track[]) => boolean = () => true,
): HandWork[] {
  let { tracks } = scene;
  return wanted.flatMap(({ player, pose }): HandWork[] => {
    const others = tracks.filter(({ id }) => id !== player.id);
    const after = [...others, { ...player, pose }];
    if (!isClear({ ...player, pose }, others) || !isLegal(after)) return [];
    tracks = after;
    return [{ kind: "place", from: { xMm: player.pose.xMm, yMm: player.pose.yMm }, pose }];
  });
}

/** pivot.how: his unengaged players who are nearest a point, up to `count` of them, each turned toward it. */
export function converging(table: CoachView, point: Point, count: number, random: Random): HandWork[] {
  const board = stillBoardIn(table);
  const nearest = nearestFirst(playersOf(table, "ours"), point).slice(0, count);
  const free = nearest.filter((player) => !isEngaged(player, board));
  return placementWork(
    table,
    free.map((player) => aimedAt(player, point, random)),
  );
}
