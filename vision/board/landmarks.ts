import type { Calibration } from "../../calibration/calibration.js";
import type { CameraModel } from "../../calibration/camera-model.js";
import { inbounds } from "../../geometry/field.js";
import type { Sampler } from "../../geometry/sampler.js";
import { median } from "../../geometry/statistics.js";
import type { Kernel } from "../kernel/kernel.js";
import { MAX_POINTS } from "../kernel/portable.js";
import { LANDMARKS, SEARCH } from "./thresholds.js";

/** A transform that maps the board's lines onto themselves: a sign for each axis, and then a shift by whole lines. */
interface Symmetry {
  readonly signX: number;
  readonly signY: number;
  readonly lines: number;
}

const SIGNS = [1, -1].flatMap((signX) => [1, -1].map((signY) => ({ signX, signY })));

/** The board most resembles itself when it is shifted by ten yards, mirrored either way, or turned half round. */
const SYMMETRIES: Symmetry[] = SIGNS.map((signs, i) => ({ ...signs, lines: i === 0 ? 2 : 0 }));

/** Stepping through a list by this prime visits every item, and spreads the first few visits widely. */
const SCATTER = 7919;

/** The camera that sees each point of the board where `camera` sees that point mirrored and then shifted. */
function moved(camera: CameraModel, signX: number, signY: number, shiftMm: number): CameraModel {
  const [xMm, yMm, heightMm] = camera.positionMm;
  const signs = [signX, signY, 1];
  return {
    ...camera,
    positionMm: [signX * (xMm - shiftMm), signY * yMm, heightMm],
    rotation: camera.rotation.map((value, i) => value * signs[i % 3]),
  };
}

/**
 * Four cameras see the same lines as `camera`. Returns the one whose position and rotation are nearest to those of
 * `like`.
 */
export function orientedLike(camera: CameraModel, like: CameraModel): CameraModel {
  const similarity = ({ rotation, positionMm }: CameraModel): number =>
    rotation.reduce((sum, value, i) => sum + value * like.rotation[i], 0) -
    positionMm.reduce((sum, value, i) => sum + ((value - like.positionMm[i]) / SEARCH.knockMm) ** 2, 0);
  const others = SIGNS.slice(1).map(({ signX, signY }) => moved(camera, signX, signY, 0));
  return others.reduce((a, b) => (similarity(b) > similarity(a) ? b : a), camera);
}

const squaredDistance = (a: Float32Array, cellA: number, b: Float32Array, cellB: number): number =>
  (a[3 * cellA] - b[3 * cellB]) ** 2 +
  (a[3 * cellA + 1] - b[3 * cellB + 1]) ** 2 +
  (a[3 * cellA + 2] - b[3 * cellB + 2]) ** 2;

/**
 * The art that does not repeat from line to line: numerals, end zones, logos and the rim. The lines fit equally well
 * when shifted by five yards, mirrored or turned half round, so only this art shows which fit is right.
 */
export class Landmarks {
  private readonly cellMm: number;
  private readonly columns: number;
  private readonly rows: number;
  /** The empty board's color in each cell, or NaN where the picture does not show the cell. */
  private readonly art: Float32Array;
  private readonly cells: number[];
  private readonly distinctSquared: number;
  /** Each of `SYMMETRIES` has a few cells that it would change, and the highest count of those that have matched. */
  private readonly watched: { readonly cells: number[]; mostSeen: number }[];
  private readonly points: Float32Array;
  private readonly watchedPoints: Float32Array;
  private readonly seen: Float32Array;

  /** `white` is the brightness of the paint. */
  constructor(
    { table: { field } }: Calibration,
    white: number,
    public kernel: Kernel,
  ) {
    this.cellMm = (5 * field.yardMm) / LANDMARKS.cellsPerLine;
    this.columns = 2 * Math.floor(inbounds(field, LANDMARKS.borderMm).rightMm / this.cellMm) + 1;
    this.rows = 2 * Math.floor(field.widthMm / 2 / this.cellMm) + 1;
    this.distinctSquared = (LANDMARKS.distinctShare * white) ** 2;
    this.points = this.pointsOf(Array.from(new Array(this.columns * this.rows).keys()));
    this.art = this.read(this.points, null, new Float32Array(this.points.length));
    this.seen = new Float32Array(this.points.length);
    const cells = this.unrepeatedCells();
    this.cells = cells.map((_, i) => cells[(i * SCATTER) % cells.length]);
    this.watched = SYMMETRIES.map((symmetry) => {
      const watched: number[] = [];
      for (let i = 0; i < cells.length && watched.length < LANDMARKS.watchedCells; i++)
        if (this.unlikeCell(this.cells[i], symmetry) >= 0) watched.push(this.cells[i]);
      return { cells: watched, mostSeen: 0 };
    });
    this.watchedPoints = this.pointsOf(this.watched.flatMap((group) => group.cells));
  }

  /**
   * A quick check for every frame. Returns whether half of one group of landmarks has vanished since it last returned
   * true.
   */
  haveGone(camera: CameraModel, picture: Sampler, gain: number): boolean {
    this.kernel.see({ picture, camera });
    const seen = this.read(this.watchedPoints, gain, this.seen);
    let haveGone = false;
    let at = 0;
    for (const group of this.watched) {
      const count = this.countAlike(seen, at, group.cells);
      at += group.cells.length;
      const hasFallen = 2 * count < group.mostSeen;
      group.mostSeen = hasFallen ? count : Math.max(count, group.mostSeen);
      haveGone ||= hasFallen;
    }
    return haveGone;
  }

  /** How many of some cells have their own colors in `seen`, which holds them from `first` on. */
  private countAlike(seen: Float32Array, first: number, cells: readonly number[]): number {
    let count = 0;
    for (let i = 0; i < cells.length; i++)
      count += Number(squaredDistance(seen, first + i, this.art, cells[i]) < this.distinctSquared);
    return count;
  }

  /** Given a camera that fits the lines, returns one that fits the art better, or null if there is none. */
  betterThan(camera: CameraModel, picture: Sampler, gain: number): CameraModel | null {
    this.kernel.see({ picture, camera });
    this.read(this.points, gain, this.seen);
    const farthest = Math.floor(this.columns / LANDMARKS.cellsPerLine / 1.5);
    let best = { odds: LANDMARKS.leastOdds as number, camera: null as CameraModel | null };
    for (const { signX, signY } of SIGNS) {
      for (let lines = -farthest; lines <= farthest; lines++) {
        if (lines === 0 && signX === 1 && signY === 1) continue;
        const odds = this.oddsOf({ signX, signY, lines });
        if (odds <= best.odds) continue;
        best = { odds, camera: moved(camera, signX, signY, lines * LANDMARKS.cellsPerLine * this.cellMm) };
      }
    }
    return best.camera;
  }

  /**
   * The odds in favor of a symmetry, counted over the cells in which it and the current camera expect different colors.
   */
  private oddsOf(symmetry: Symmetry): number {
    const { art, seen } = this;
    const inverse = { ...symmetry, lines: -symmetry.signX * symmetry.lines };
    const supporting: number[] = [];
    let votesAgainst = 0;
    /** Returns whether the cell `at` has the color of the cell `from`, which the symmetry maps onto it. */
    const vote = (from: number, at: number): boolean => {
      if (from < 0 || at < 0) return false;
      const near = squaredDistance(art, from, art, at) * LANDMARKS.nearShare ** 2;
      if (squaredDistance(seen, at, art, at) < near) votesAgainst++;
      return squaredDistance(seen, at, art, from) < near;
    };
    for (const cell of this.cells) {
      if (vote(cell, this.unlikeCell(cell, symmetry))) supporting.push(cell);
      // A landmark that is still in its own place votes against the symmetry. A missing one may only be covered.
      vote(this.unlikeCell(cell, inverse), cell);
      if (Math.max(supporting.length, votesAgainst * LANDMARKS.leastOdds) >= LANDMARKS.enoughVotes) break;
    }
    const isEnough = supporting.length >= LANDMARKS.leastVotes && this.spanMm(supporting) >= LANDMARKS.leastSpanMm;
    return isEnough ? supporting.length / (votesAgainst + 1) : 0;
  }

  /** The diagonal of the rectangle that holds some cells. */
  private spanMm(cells: readonly number[]): number {
    const extent = (places: number[]): number => Math.max(...places) - Math.min(...places);
    const across = extent(cells.map((cell) => Math.floor(cell / this.columns)));
    return this.cellMm * Math.hypot(extent(cells.map((cell) => cell % this.columns)), across);
  }

  /** The cell onto which a symmetry maps `cell`, or -1 unless the two differ in color. */
  private unlikeCell(cell: number, { signX, signY, lines }: Symmetry): number {
    const { art, columns, rows } = this;
    const column = (signX === 1 ? cell % columns : columns - 1 - (cell % columns)) + lines * LANDMARKS.cellsPerLine;
    const row = Math.floor(cell / columns);
    const other = (signY === 1 ? row : rows - 1 - row) * columns + column;
    return column >= 0 && column < columns && squaredDistance(art, cell, art, other) > this.distinctSquared
      ? other
      : -1;
  }

  /** The places of some cells, in the form that the kernel reads. */
  private pointsOf(cells: ArrayLike<number>): Float32Array {
    const { columns, rows, cellMm } = this;
    const points = new Float32Array(3 * cells.length);
    for (let i = 0; i < cells.length; i++) {
      points[3 * i] = ((cells[i] % columns) - (columns - 1) / 2) * cellMm;
      points[3 * i + 1] = (Math.floor(cells[i] / columns) - (rows - 1) / 2) * cellMm;
    }
    return points;
  }

  /** Reads the colors of places in the kernel's frame, or with no `gain` in the empty picture. */
  private read(points: Float32Array, gain: number | null, out: Float32Array): Float32Array {
    const { kernel } = this;
    const scale = 1 / (gain ?? 1);
    for (let first = 0; first < points.length; first += 3 * MAX_POINTS) {
      const some = points.subarray(first, first + 3 * MAX_POINTS);
      kernel.points.set(some);
      kernel.run.readBoardColors(gain === null, some.length / 3, scale, scale * LANDMARKS.chromaWeight);
      out.set(kernel.boardColors.subarray(0, some.length), first);
    }
    return out;
  }

  /** The cells that differ from the usual color of those that lie whole lines away from them. */
  private unrepeatedCells(): number[] {
    const { art, columns } = this;
    const found: number[] = [];
    for (let row = 0; row < this.rows; row++) {
      for (let first = 0; first < LANDMARKS.cellsPerLine; first++) {
        const alike: number[] = [];
        for (let cell = row * columns + first; cell < (row + 1) * columns; cell += LANDMARKS.cellsPerLine) {
          if (!Number.isNaN(art[3 * cell])) alike.push(cell);
        }
        const usualLuma = median(alike.map((cell) => art[3 * cell]));
        const usual = alike.find((cell) => art[3 * cell] === usualLuma) ?? 0;
        for (const cell of alike) if (squaredDistance(art, cell, art, usual) > this.distinctSquared) found.push(cell);
      }
    }
    return found;
  }
}
