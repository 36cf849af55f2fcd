import type { BoardGrid, Colors } from "./board-grid.js";
import { ColorVote, unlikeness } from "./colors.js";
import { flatArtOf } from "./flat-art.js";
import { readCell, type Glimpse } from "./glimpses.js";
import { fillHoles } from "./holes.js";
import type { PlainField } from "./plain-field.js";

/** All that a video shows of its board. */
export interface Sights {
  readonly grid: BoardGrid;
  /** The first frame, laid flat. */
  readonly seen: Colors;
  readonly plain: PlainField;
  readonly glimpses: readonly Glimpse[];
}

/** The board without its players, and the cells in which that differs from the first frame. */
export interface BareBoard {
  readonly colors: Colors;
  readonly changed: Uint8Array;
  /** The cells that are surely paint of a logo or a letter. */
  readonly art: Uint8Array;
}

/** Paint keeps its color in this share of the frames, though players cross it. A slow player's edges do not. */
const STEADY_SHARE = 0.7;

/** Sharp edges flicker by more than flat color does as the camera sways. */
const STEADY_UNLIKENESS = 2;

/** No part of a base is farther than this from one of its edges, or from its figure's. */
const EDGE_TO_MIDDLE_MM = 7;

/** Something steady on the turf that fits in a square this wide may be a player who never moves. */
const LONE_PLAYER_MM = 56;

/** In the midst of a logo, what looks like turf is more likely a green base. */
const AMID_REACH_MM = 14;
const AMID_SHARE = 0.25;

export function amid(grid: BoardGrid, art: Uint8Array): Uint8Array {
  const least = AMID_SHARE * ((2 * AMID_REACH_MM) / grid.cellMm) ** 2;
  const counts = grid.countNear(art, AMID_REACH_MM);
  return art.map((_, cell) => (counts[cell] > least ? 1 : 0));
}

/** Sets in `holes` each patch of `mask` between the goal lines that is small enough to be one player. Clears `mask`. */
function addSmallPatches(grid: BoardGrid, mask: Uint8Array, holes: Uint8Array): void {
  const { columns, field } = grid;
  for (let start = 0; start < grid.cells; start++) {
    if (mask[start] === 0) continue;
    const patch = grid.flood(start, (cell) => {
      const unclaimed = mask[cell] === 1;
      mask[cell] = 0;
      return unclaimed;
    });
    let [left, right, last] = [columns, 0, start];
    for (const cell of patch) {
      left = Math.min(left, cell % columns);
      right = Math.max(right, cell % columns);
      last = Math.max(last, cell);
    }
    const small = Math.max(right - left, (last - start) / columns) * grid.cellMm < LONE_PLAYER_MM;
    const onTurf = Math.abs(grid.xMm((left + right) / 2)) < (field.lengthYards * field.yardMm) / 2;
    if (small && onTurf) for (const cell of patch) holes[cell] = 1;
  }
}

/**
 * A first guess, made without knowing where anyone stands. What ever gives way to the plain field is a player; what
 * holds its color throughout, away from anything that stirs, is art; the rest is filled in.
 */
export function guessBareBoard({ grid, seen, plain, glimpses }: Sights): BareBoard {
  const [colors, usual] = [seen.slice(), seen.slice()];
  const [neverPlain, unsteady] = [new Uint8Array(grid.cells), new Uint8Array(grid.cells)];
  const [all, plainLooking] = [new ColorVote(glimpses.length), new ColorVote(glimpses.length)];
  const history = new Float32Array(3 * glimpses.length);
  for (let cell = 0; cell < grid.cells; cell++) {
    if (plain.unexplained[cell] === 0) continue;
    for (const glimpse of glimpses) {
      const at = 3 * all.count;
      if (!readCell(grid, glimpse, cell, history, at)) continue;
      all.add(history, at);
      if (unlikeness(history, at, plain.colors, 3 * cell) <= 1) plainLooking.add(history, at);
    }
    const { count } = all;
    all.take(usual, 3 * cell);
    for (let at = 3 * cell; at < 3 * cell + 3; at++) colors[at] = usual[at];
    let steady = 0;
    for (let i = 0; i < count; i++) if (unlikeness(history, 3 * i, usual, 3 * cell) < STEADY_UNLIKENESS) steady++;
    unsteady[cell] = steady < STEADY_SHARE * count ? 1 : 0;
    neverPlain[cell] = plainLooking.count === 0 ? 1 : 0;
    plainLooking.take(colors, 3 * cell);
  }
  const art = flatArtOf(
    grid,
    usual,
    plain.unexplained.map((unexplained, cell) => unexplained - unsteady[cell]),
  );
  const amidArt = amid(grid, art);
  const holes = grid.solid(unsteady, EDGE_TO_MIDDLE_MM);
  for (let cell = 0; cell < grid.cells; cell++) {
    if (amidArt[cell] === 1) for (let at = 3 * cell; at < 3 * cell + 3; at++) colors[at] = usual[at];
    holes[cell] &= (neverPlain[cell] | amidArt[cell]) & (1 - art[cell]);
    neverPlain[cell] &= 1 - (holes[cell] | amidArt[cell] | art[cell]);
  }
  addSmallPatches(grid, neverPlain, holes);
  fillHoles(grid, plain.colors, colors, holes);
  return { colors, changed: plain.unexplained.map((unexplained, cell) => unexplained | holes[cell]), art };
}

/** Pieces the board together from the frames in which each part of it lay uncovered, given what each one has covered. */
export function pieceBareBoard(
  { grid, seen, plain, glimpses }: Sights,
  { art }: BareBoard,
  covered: readonly Uint8Array[],
): BareBoard {
  const amidArt = amid(grid, art);
  const colors = seen.slice();
  const [changed, holes] = [new Uint8Array(grid.cells), new Uint8Array(grid.cells)];
  const [uncovered, plainLooking] = [new ColorVote(glimpses.length), new ColorVote(glimpses.length)];
  const color = new Float32Array(3);
  for (let cell = 0; cell < grid.cells; cell++) {
    if (covered[0][cell] === 0 && plain.unexplained[cell] === 0) continue;
    for (let i = 0; i < glimpses.length; i++) {
      if ((covered[i][cell] === 1 && art[cell] === 0) || !readCell(grid, glimpses[i], cell, color, 0)) continue;
      uncovered.add(color, 0);
      if (amidArt[cell] === 0 && unlikeness(color, 0, plain.colors, 3 * cell) <= 1) plainLooking.add(color, 0);
    }
    changed[cell] = 1;
    holes[cell] = uncovered.count === 0 ? 1 : 0;
    uncovered.take(colors, 3 * cell);
    // Whatever has once given way to the plain field was no part of the board, even if it was not tracked.
    plainLooking.take(colors, 3 * cell);
  }
  fillHoles(grid, plain.colors, colors, holes);
  return { colors, changed, art };
}
