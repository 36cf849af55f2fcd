/** What a coach does to his own side of a formation that has been set down for him. */
import { yardLineXMm } from "../../geometry/field.js";
import { onBoard, type Point } from "../../geometry/pose.js";
import type { Track } from "../../geometry/track.js";
import { defenseFaults } from "../../rules/eleven-a-side/lineup/defense.js";
import { offenseFaults } from "../../rules/eleven-a-side/lineup/offense.js";
import { stanceOf } from "../../rules/eleven-a-side/stance.js";
import type { HandWork } from "../hand-work.js";
import type { Random } from "../random.js";
import {
  aimedAt,
  daylightDeg,
  nearestFirst,
  placementWork,
  turnedPlayer,
  upfieldDeg,
  type PlayerPlacement,
} from "./aiming.js";
import type { PlayCall } from "./game-plan.js";
import { stillBoardIn, hasBall, marked, offerOf, playersOf, attackSignOf, type CoachView } from "./coach-view.js";

/** The distances from the line to the centers of an option's quarterback, and of the back who trails him. */
const OPTION_DEPTH_YARDS = { quarterback: 8, back: 17 };
/** How often a careless hand leaves a player across the line, and by how much. */
const OFFSIDE = { chance: 0.02, acrossMm: 3 };

const lineXMm = ({ field, view }: CoachView): number => yardLineXMm(field, view.ball.lineOfScrimmage);

/** Who may take a handoff, apart from the quarterback. */
export function backsOf(table: CoachView): Track[] {
  const allowed = table.view.offers.find(({ move }) => move.kind === "handoff")?.asks?.player?.allowed ?? [];
  const [quarterback] = marked(table, "QB");
  return table.scene.tracks.filter((track) => allowed.includes(track.id) && track !== quarterback);
}

/** Leaves out any placing that would add a fault to his formation. */
function legally(table: CoachView, wanted: readonly PlayerPlacement[]): HandWork[] {
  const board = stillBoardIn(table);
  const roles = {
    linemen: marked(table, "OL").map(({ id }) => id),
    quarterback: marked(table, "QB").at(0)?.id ?? null,
  };
  const faultsIn = (tracks: readonly Track[]): number =>
    (hasBall(table) ? offenseFaults({ ...board, tracks }, roles) : defenseFaults({ ...board, tracks })).length;
  if (wanted.length === 0) return [];
  const before = faultsIn(board.tracks);
  return placementWork(table, wanted, (tracks) => faultsIn(tracks) <= before);
}

/** The quarterback sweeps toward the side of the deepest back, who follows for a pitch. */
function option(table: CoachView, quarterback: Track, backs: readonly Track[], random: Random): PlayerPlacement[] {
  const way = attackSignOf(table);
  const back = backs.toSorted((a, b) => way * (a.pose.xMm - b.pose.xMm)).at(0);
  const side = back === undefined ? random.sign() : Math.sign(way * back.pose.yMm);
  const setBack = (player: Track, yards: number, leftDeg: number): PlayerPlacement => ({
    player,
    pose: {
      xMm: lineXMm(table) - way * yards * table.field.yardMm,
      yMm: player.pose.yMm,
      headingDeg: upfieldDeg(table, side * leftDeg),
    },
  });
  return [
    ...(back === undefined ? [] : [setBack(back, OPTION_DEPTH_YARDS.back, random.between(28, 40))]),
    setBack(quarterback, OPTION_DEPTH_YARDS.quarterback, random.between(72, 84)),
  ];
}

export function offenseWork(table: CoachView, call: PlayCall, random: Random): HandWork[] {
  const quarterback = marked(table, "QB").at(0);
  if (quarterback === undefined) return [];
  const backs = backsOf(table);
  if (call === "option") return legally(table, option(table, quarterback, backs, random));
  if (call === "pass") return legally(table, [turnedPlayer(quarterback, upfieldDeg(table, 180 + random.spread(4)))]);
  return legally(
    table,
    backs.map((back) => turnedPlayer(back, daylightDeg(table, back))),
  );
}

/** How far over the line of scrimmage a player's base reaches. */
function acrossMm(table: CoachView, player: Track): number {
  const { frontMm, rearMm } = stanceOf(player, stillBoardIn(table));
  return player.jersey === table.view.offenseJersey ? frontMm : -rearMm;
}

export const isOffside = (table: CoachView, player: Track): boolean =>
  table.view.faults.some(({ rule, bases }) => rule === "house.line" && bases.includes(player.id)) &&
  acrossMm(table, player) > 0;

/** Takes back anyone whom he has left across the line, or else once in a while leaves someone there. */
export function lineWork(table: CoachView, random: Random): HandWork[] {
  const ours = playersOf(table, "ours");
  const setAt = (player: Track, wantedMm: number): PlayerPlacement => ({
    player,
    pose: { ...player.pose, xMm: player.pose.xMm + attackSignOf(table) * (wantedMm - acrossMm(table, player)) },
  });
  const offside = ours.filter((player) => isOffside(table, player));
  if (offside.length > 0)
    return placementWork(
      table,
      offside.map((player) => setAt(player, -OFFSIDE.acrossMm)),
    );
  if (!random.chance(OFFSIDE.chance) || offerOf(table, "offside") === undefined) return [];
  const widest = ours.toSorted((a, b) => Math.abs(b.pose.yMm) - Math.abs(a.pose.yMm));
  return placementWork(
    table,
    widest.slice(0, 1).map((player) => setAt(player, OFFSIDE.acrossMm)),
  );
}

/** audible.offense: a receiver or two are given another route. */
export function offenseAudibles(table: CoachView, random: Random): HandWork[] {
  const others = [...marked(table, "OL"), ...marked(table, "QB"), ...backsOf(table)];
  // A player on the line would swing a corner over it when turned.
  const slots = playersOf(table, "ours").filter((player) => !others.includes(player) && acrossMm(table, player) < -8);
  const routes = slots
    .slice(0, 1 + random.index(2))
    .map((player) => turnedPlayer(player, player.pose.headingDeg + random.sign() * random.between(14, 24)));
  return legally(table, routes);
}

/** audible.defense: one defender is turned toward where a back is heading. The offense has pivoted at least as many. */
export function defenseAudibles(table: CoachView, random: Random): HandWork[] {
  const deep = playersOf(table, "ours").filter((player) => acrossMm(table, player) < -player.outline.lengthMm);
  const back = backsOf(table).at(0);
  if (back === undefined) return [];
  const corner: Point = onBoard(back.pose, 4 * back.outline.lengthMm, 0);
  const nearest = nearestFirst(deep, corner).slice(0, 1);
  return legally(
    table,
    nearest.map((player) => aimedAt(player, corner, random)),
  );
}
