import { toRadians, type Pose } from "../../geometry/pose.js";
import { median } from "../../geometry/statistics.js";
import type { View } from "../board/registration.js";
import { BLANK, GRID_MM, type DeckGrid } from "./deck-grid.js";
import { Figures } from "./figures.js";
import { Placement } from "./placement.js";
import { moved, MoveSolver, type Estimate } from "./pose-fit.js";

/** A pose, and from 0 to 1 how like the look the picture is there. */
export interface LookMatch {
  readonly pose: Pose;
  readonly likeness: number;
}

/** A deck's colors, and the figures that stand over it. */
export interface Specimen {
  readonly colors: Float32Array;
  readonly figures: Figures;
}

/** A point still matches if the picture has slipped this far under it. */
const SLIP_MM = 0.45;

/** How far an alignment may be out in each round for a point to count in full. */
const ALIGN_SLIPS_MM = [0.9, 0.5, 0.3];
const ALIGNED_MM = 0.12;

/** The figure stands above the deck and slides over it as the base moves, so it says little of the deck's pose. */
const FIGURE_WEIGHT = 0.08;

/** What a point counts for in a search when a neighbor leans over it. */
const HIDDEN_MATCH = 0.6;

/** Neighboring points share their errors. */
const INDEPENDENT_SHARE = 0.25;
const LOOSELY = { alongMm: 1.5, acrossMm: 1.5, headingDeg: 5 };

const showsDeck = (grid: DeckGrid, figures: Figures, point: number): boolean =>
  !figures.hide(grid.alongMm[point], grid.acrossMm[point]);

const solver = new MoveSolver();
let patch = new Float32Array(0);

/** What a base's deck looks like, with its figure: enough to follow it, to find it again and to tell when it is hidden. */
export class Look {
  /** For each point, the share of the time, or of the family, that it has had its color. */
  private readonly steadiness: Float32Array;
  private readonly slopeAlong: Float32Array;
  private readonly slopeAcross: Float32Array;
  /** For each point, one over the squared difference of color that it tolerates. */
  private readonly strictness: Float32Array;

  constructor(
    private readonly grid: DeckGrid,
    private readonly deckMm: number,
    private readonly colors: Float32Array,
  ) {
    [this.steadiness, this.slopeAlong, this.slopeAcross, this.strictness] = [0, 1, 2, 3].map(
      () => new Float32Array(grid.size),
    );
    this.steadiness.fill(1);
    this.derive();
  }

  /** What several bases have in common, apart from their figures. Decks are symmetric, so each counts mirrored too. */
  static ofFamily(grid: DeckGrid, deckMm: number, members: readonly Specimen[]): Look {
    const views = (point: number): { colors: Float32Array; at: number }[] =>
      members.flatMap(({ colors, figures }) =>
        [point, grid.mirrored(point)]
          .filter((each) => showsDeck(grid, figures, each))
          .map((each) => ({ colors, at: 3 * each })),
      );
    const common = members[0].colors.map((own, i) => {
      const values = views(Math.floor(i / 3)).map(({ colors, at }) => colors[at + (i % 3)]);
      return values.length > 0 ? median(values) : own;
    });
    const look = new Look(grid, deckMm, common);
    for (const point of grid.onDeck) {
      const seen = views(point);
      const agreeing = seen.reduce((sum, { colors, at }) => sum + look.match(point, colors, at), 0);
      look.steadiness[point] = (agreeing / (seen.length + 1)) ** 2;
    }
    return look;
  }

  /** From 0 to 1. It leaves out the points that `figures` cover. */
  likeness(colors: Float32Array, figures?: Figures): number {
    let sum = 0;
    let total = 1e-6;
    for (const point of this.grid.onDeck) {
      if (figures !== undefined && !showsDeck(this.grid, figures, point)) continue;
      sum += this.steadiness[point] * this.match(point, colors, 3 * point);
      total += this.steadiness[point];
    }
    return sum / total;
  }

  /** Moves the look a share of the way toward `colors`. */
  learn(colors: Float32Array, share: number): void {
    for (const point of this.grid.onDeck) {
      this.steadiness[point] += share * (0.05 + 0.95 * this.match(point, colors, 3 * point) - this.steadiness[point]);
    }
    for (let i = 0; i < colors.length; i++) this.colors[i] += share * (colors[i] - this.colors[i]);
    this.derive();
  }

  /** The pose within a millimeter or so of `start` at which the picture's brightness best matches the look. */
  align(view: View, start: Pose): Estimate {
    const { grid, colors, slopeAlong, slopeAcross, steadiness } = this;
    const scale = 1 / view.gain;
    const figures = new Figures(new Placement(view.camera, start, this.deckMm), view.standing);
    let estimate: Estimate = { pose: start, uncertainty: LOOSELY };
    for (const slipMm of ALIGN_SLIPS_MM) {
      const at = new Placement(view.camera, estimate.pose, this.deckMm);
      solver.start([0, 0, 0], LOOSELY);
      for (const point of grid.inner) {
        const along = slopeAlong[point];
        const across = slopeAcross[point];
        const steepness = along * along + across * across;
        if (steepness < 4) continue;
        const alongMm = grid.alongMm[point];
        const acrossMm = grid.acrossMm[point];
        const miss =
          colors[3 * point] - scale * view.picture.luma(at.pixelX(alongMm, acrossMm), at.pixelY(alongMm, acrossMm));
        const variance = 20 + slipMm * slipMm * steepness;
        const closeness = 1 / (1 + (miss * miss) / (3 * variance));
        const onDeck = showsDeck(grid, figures, point) ? 1 : FIGURE_WEIGHT;
        const weight = (INDEPENDENT_SHARE * onDeck * steadiness[point] * closeness * closeness) / variance;
        solver.add(along, across, across * alongMm - along * acrossMm, miss, weight);
      }
      solver.solve();
      estimate = solver.estimate(estimate.pose);
      if (slipMm < ALIGN_SLIPS_MM[0] && Math.hypot(solver.move[0], solver.move[1]) < ALIGNED_MM) break;
    }
    return estimate;
  }

  /**
   * The best match within `reachMm` of `center` for each of its turns, best first. Poses are tried `stride` grid points
   * apart, and only where `allowed`.
   */
  search(
    view: View,
    center: Pose,
    reachMm: number,
    turnsDeg: readonly number[],
    stride = 1,
    allowed?: (pose: Pose) => boolean,
  ): LookMatch[] {
    const { grid, steadiness } = this;
    const border = stride * Math.ceil(reachMm / GRID_MM / stride);
    const columns = grid.columns + 2 * border;
    if (patch.length < 3 * columns * (grid.rows + 2 * border))
      patch = new Float32Array(3 * columns * (grid.rows + 2 * border));
    const offsets = Int32Array.from(
      grid.sparse,
      (point) => 3 * (Math.floor(point / grid.columns) * columns + (point % grid.columns)),
    );
    const total = grid.sparse.reduce((sum, point) => sum + steadiness[point], 0);
    // A coarse search forgives the slip that its own stride causes.
    const leniency = 1 / (1 + stride);

    return turnsDeg
      .flatMap((turnDeg) => {
        const turned = moved(center, [0, 0, toRadians(turnDeg)]);
        const at = new Placement(view.camera, turned, this.deckMm);
        grid.read(view, at, patch, border);
        grid.blankOut(new Figures(at, view.standing), patch, border);
        let best: LookMatch[] = [];
        let leastLoss = 0.7 * total;
        for (let row = 0; row <= 2 * border; row += stride) {
          for (let column = 0; column <= 2 * border; column += stride) {
            const corner = 3 * (row * columns + column);
            let loss = 0;
            for (let i = 0; i < offsets.length && loss < leastLoss; i++) {
              const point = grid.sparse[i];
              const match =
                patch[corner + offsets[i]] === BLANK
                  ? HIDDEN_MATCH
                  : this.match(point, patch, corner + offsets[i], leniency);
              loss += steadiness[point] * (1 - match);
            }
            if (loss >= leastLoss) continue;
            const pose = moved(turned, [(column - border) * GRID_MM, (row - border) * GRID_MM, 0]);
            if (allowed?.(pose) === false) continue;
            leastLoss = loss;
            best = [{ pose, likeness: 1 - loss / total }];
          }
        }
        return best;
      })
      .sort((a, b) => b.likeness - a.likeness);
  }

  private match(point: number, colors: Float32Array, at: number, leniency = 1): number {
    const luma = colors[at] - this.colors[3 * point];
    const cb = colors[at + 1] - this.colors[3 * point + 1];
    const cr = colors[at + 2] - this.colors[3 * point + 2];
    const unlike = (luma * luma + 2 * (cb * cb + cr * cr)) * this.strictness[point] * leniency;
    return 1 / (1 + unlike * unlike);
  }

  private derive(): void {
    const { grid, colors, slopeAlong, slopeAcross } = this;
    const row = 3 * grid.columns;
    for (const point of grid.inner) {
      slopeAlong[point] = (colors[3 * point + 3] - colors[3 * point - 3]) / (2 * GRID_MM);
      slopeAcross[point] = (colors[3 * point + row] - colors[3 * point - row]) / (2 * GRID_MM);
    }
    for (const point of grid.onDeck) {
      const noise = 12 + 0.12 * colors[3 * point];
      this.strictness[point] =
        1 / (noise * noise + 4 * SLIP_MM ** 2 * (slopeAlong[point] ** 2 + slopeAcross[point] ** 2));
    }
  }
}
