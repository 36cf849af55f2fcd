import { onBoard, toDegrees, toRadians, wrapDegrees, type Pose } from "../../geometry/pose.js";
import type { Uncertainty } from "../../geometry/track.js";
import type { Edges } from "./edges.js";
import { RIM_POINTS, type Rim } from "./rim.js";

/** A pose and how well it is known. */
export interface Estimate {
  readonly pose: Pose;
  readonly uncertainty: Uncertainty;
}

export interface PoseFit extends Estimate {
  /** From 0 to 1: the share of the rim along which an edge bears the pose out. */
  readonly support: number;
}

/** How far, beyond its own spread, an edge may lie from the outline in each round and still be believed. */
const TOLERANCES_MM = [1, 0.6, 0.35, 0.2, 0.15];

/** Neighboring edges share their errors, so a rim's worth of them counts for fewer independent ones. */
export const INDEPENDENT_SHARE = 0.3;

/** Three numbers: millimeters toward the nose and to the left, and radians of turn. */
export type Move = readonly [alongMm: number, acrossMm: number, radians: number];

/** `to` as seen from `from`. */
export function moveBetween(from: Pose, to: Pose): Move {
  const cos = Math.cos(toRadians(from.headingDeg));
  const sin = Math.sin(toRadians(from.headingDeg));
  const dxMm = to.xMm - from.xMm;
  const dyMm = to.yMm - from.yMm;
  return [dxMm * cos + dyMm * sin, dyMm * cos - dxMm * sin, toRadians(wrapDegrees(to.headingDeg - from.headingDeg))];
}

export function moved(pose: Pose, [alongMm, acrossMm, radians]: Move): Pose {
  const { xMm, yMm } = onBoard(pose, alongMm, acrossMm);
  return { xMm, yMm, headingDeg: wrapDegrees(pose.headingDeg + toDegrees(radians)) };
}

/** Joins two independent estimates of nearly the same pose. The second gives way where they plainly disagree. */
export function fused(first: Estimate, second: Estimate): Estimate {
  const [alongMm, acrossMm, radians] = moveBetween(first.pose, second.pose);
  const join = (apart: number, axis: keyof Uncertainty): [move: number, sigma: number] => {
    const own = first.uncertainty[axis] ** 2;
    const other = Math.max(second.uncertainty[axis] ** 2, (apart * apart) / 6 - own);
    return [(apart * own) / (own + other), Math.sqrt((own * other) / (own + other))];
  };
  const [along, across, heading] = [
    join(alongMm, "alongMm"),
    join(acrossMm, "acrossMm"),
    join(toDegrees(radians), "headingDeg"),
  ];
  return {
    pose: moved(first.pose, [along[0], across[0], toRadians(heading[0])]),
    uncertainty: { alongMm: along[1], acrossMm: across[1], headingDeg: heading[1] },
  };
}

/** The six distinct terms of a symmetric 3 by 3 system and its right side. Solved in place, since this runs thousands of times a second. */
export class MoveSolver {
  private readonly sums = new Float64Array(9);
  readonly move = new Float64Array(3);
  readonly variance = new Float64Array(3);

  /** Starts from the belief that the move is `prior`, give or take `within`. */
  start(prior: Move, within: Uncertainty): void {
    const { sums } = this;
    sums.fill(0);
    sums[0] = 1 / within.alongMm ** 2;
    sums[3] = 1 / within.acrossMm ** 2;
    sums[5] = 1 / toRadians(within.headingDeg) ** 2;
    sums[6] = sums[0] * prior[0];
    sums[7] = sums[3] * prior[1];
    sums[8] = sums[5] * prior[2];
  }

  add(along: number, across: number, turn: number, value: number, weight: number): void {
    const { sums } = this;
    sums[0] += weight * along * along;
    sums[1] += weight * along * across;
    sums[2] += weight * along * turn;
    sums[3] += weight * across * across;
    sums[4] += weight * across * turn;
    sums[5] += weight * turn * turn;
    sums[6] += weight * along * value;
    sums[7] += weight * across * value;
    sums[8] += weight * turn * value;
  }

  solve(): void {
    const { sums: s, move, variance } = this;
    const aa = s[3] * s[5] - s[4] * s[4];
    const ab = s[2] * s[4] - s[1] * s[5];
    const ac = s[1] * s[4] - s[2] * s[3];
    const bb = s[0] * s[5] - s[2] * s[2];
    const bc = s[1] * s[2] - s[0] * s[4];
    const cc = s[0] * s[3] - s[1] * s[1];
    const determinant = s[0] * aa + s[1] * ab + s[2] * ac;
    move[0] = (aa * s[6] + ab * s[7] + ac * s[8]) / determinant;
    move[1] = (ab * s[6] + bb * s[7] + bc * s[8]) / determinant;
    move[2] = (ac * s[6] + bc * s[7] + cc * s[8]) / determinant;
    variance[0] = aa / determinant;
    variance[1] = bb / determinant;
    variance[2] = cc / determinant;
  }

  estimate(from: Pose): Estimate {
    const { move, variance } = this;
    return {
      pose: moved(from, [move[0], move[1], move[2]]),
      uncertainty: {
        alongMm: Math.sqrt(variance[0]),
        acrossMm: Math.sqrt(variance[1]),
        headingDeg: toDegrees(Math.sqrt(variance[2])),
      },
    };
  }
}

const solver = new MoveSolver();

/** For each edge, how far the fit believes it: only the best of each source gets anything. */
export const trust = new Float64Array(RIM_POINTS * 8);

/** Fills `trust`, given how far the outline has moved outward at each rim point. */
export function weighEdges(edges: Edges, outwardMm: Float64Array, toleranceMm: number): void {
  let best = -1;
  for (let edge = 0; edge < edges.count; edge++) {
    const missMm = edges.offsetMm[edge] - outwardMm[edges.source[edge] >> 1];
    const closeness = 1 / (1 + (missMm * missMm) / (3 * (edges.sigmaMm[edge] ** 2 + toleranceMm * toleranceMm)));
    trust[edge] = edges.belief[edge] * closeness * closeness;
    if (best < 0 || edges.source[best] !== edges.source[edge]) {
      best = edge;
    } else if (trust[edge] > trust[best]) {
      trust[best] = 0;
      best = edge;
    } else {
      trust[edge] = 0;
    }
  }
}

/** The share of the rim that has a trusted edge, of brightness or of color. */
export function supportOf(edges: Edges): number {
  let sum = 0;
  let best = 0;
  for (let edge = 0; edge < edges.count; edge++) {
    if (edge > 0 && edges.source[edge] >> 1 !== edges.source[edge - 1] >> 1) {
      sum += best;
      best = 0;
    }
    best = Math.max(best, trust[edge]);
  }
  return (sum + best) / edges.visiblePoints;
}

const outwardMm = new Float64Array(RIM_POINTS);

/** The pose that best joins the edges read at `start` with what is already known, by reweighted least squares. */
export function fitPose(start: Pose, rim: Rim, edges: Edges, prior: Estimate, firstRound = 0): PoseFit {
  const { alongMm, acrossMm, normalAlong, normalAcross } = rim;
  const priorMove = moveBetween(start, prior.pose);
  outwardMm.fill(0);
  for (let round = firstRound; round < TOLERANCES_MM.length; round++) {
    const toleranceMm = TOLERANCES_MM[round];
    weighEdges(edges, outwardMm, toleranceMm);
    solver.start(priorMove, prior.uncertainty);
    for (let edge = 0; edge < edges.count; edge++) {
      if (trust[edge] === 0) continue;
      const point = edges.source[edge] >> 1;
      const turn = alongMm[point] * normalAcross[point] - acrossMm[point] * normalAlong[point];
      const weight = (INDEPENDENT_SHARE * trust[edge]) / (edges.sigmaMm[edge] ** 2 + 0.25 * toleranceMm ** 2);
      solver.add(normalAlong[point], normalAcross[point], turn, edges.offsetMm[edge], weight);
    }
    solver.solve();
    const { move } = solver;
    for (let point = 0; point < RIM_POINTS; point++) {
      outwardMm[point] =
        normalAlong[point] * (move[0] - move[2] * acrossMm[point]) +
        normalAcross[point] * (move[1] + move[2] * alongMm[point]);
    }
  }
  const { pose, uncertainty } = solver.estimate(start);
  return { pose, uncertainty, support: supportOf(edges) };
}
