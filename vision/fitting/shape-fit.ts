import type { Outline } from "../../geometry/outline.js";
import { toDegrees, toRadians } from "../../geometry/pose.js";
import { clamp } from "../../geometry/statistics.js";
import { LeastSquares } from "../least-squares.js";
import type { Edges } from "./edges.js";
import { INDEPENDENT_SHARE, moved, supportOf, trust, weighEdges, type Estimate } from "./pose-fit.js";
import { RIM_POINTS, type Rim } from "./rim.js";

export const SIZES = ["lengthMm", "widthMm", "frontRadiusMm", "rearRadiusMm"] as const;

/** A base's own outline as one frame shows it. */
export interface ShapeFit extends Estimate {
  readonly outline: Outline;
  /** The standard deviation of each size. */
  readonly sigmas: Outline;
  readonly support: number;
}

/** How far makes of base differ from a table's typical one. */
export const MAKES_DIFFER: Outline = { lengthMm: 1.5, widthMm: 1, frontRadiusMm: 1.5, rearRadiusMm: 0.7 };

/** Blur makes a corner look this much rounder than it is. */
const BLUR_ROUNDS_MM = 0.12;

const TOLERANCES_MM = [0.8, 0.4, 0.2];

const solver = new LeastSquares(7);
const slopes = new Float64Array(7 * RIM_POINTS);
const outwardMm = new Float64Array(RIM_POINTS);

export function outlineFrom(sizeOf: (size: keyof Outline, index: number) => number): Outline {
  const [lengthMm, widthMm, frontRadiusMm, rearRadiusMm] = SIZES.map(sizeOf);
  return { lengthMm, widthMm, frontRadiusMm, rearRadiusMm };
}

/** The same outline with corners that fit on it. */
export function possible(outline: Outline): Outline {
  const mostMm = Math.min(outline.lengthMm, outline.widthMm) / 2;
  return {
    ...outline,
    frontRadiusMm: clamp(outline.frontRadiusMm, 0.01, mostMm),
    rearRadiusMm: clamp(outline.rearRadiusMm, 0.01, mostMm),
  };
}

/** Fits pose and outline together to the edges read at a first estimate, holding the outline loosely to `typical`. */
export function fitShape({ pose: start, uncertainty }: Estimate, rim: Rim, edges: Edges, typical: Outline): ShapeFit {
  for (let point = 0; point < RIM_POINTS; point++) {
    const along = rim.normalAlong[point];
    const across = rim.normalAcross[point];
    const turn = rim.alongMm[point] * across - rim.acrossMm[point] * along;
    const corner = 1 - Math.abs(along) - Math.abs(across);
    const front = along > 0 ? 1 : 0;
    slopes.set(
      [along, across, turn, Math.abs(along) / 2, Math.abs(across) / 2, front * corner, (1 - front) * corner],
      7 * point,
    );
  }
  outwardMm.fill(0);
  let change: number[] = [];
  for (const toleranceMm of TOLERANCES_MM) {
    weighEdges(edges, outwardMm, toleranceMm);
    solver.clear();
    [uncertainty.alongMm, uncertainty.acrossMm, toRadians(uncertainty.headingDeg)].forEach((sigma, unknown) => {
      solver.hold(unknown, 0, sigma);
    });
    SIZES.forEach((size, i) => {
      solver.hold(3 + i, typical[size] - rim.outline[size], MAKES_DIFFER[size]);
    });
    for (let edge = 0; edge < edges.count; edge++) {
      if (trust[edge] === 0) continue;
      const weight = (INDEPENDENT_SHARE * trust[edge]) / (edges.sigmaMm[edge] ** 2 + 0.25 * toleranceMm ** 2);
      solver.add(slopes, 7 * (edges.source[edge] >> 1), edges.offsetMm[edge], weight);
    }
    change = solver.solve();
    for (let point = 0; point < RIM_POINTS; point++) {
      outwardMm[point] = 0;
      for (let unknown = 0; unknown < 7; unknown++) outwardMm[point] += slopes[7 * point + unknown] * change[unknown];
    }
  }
  weighEdges(edges, outwardMm, 0.15);
  const sigmas = solver.sigmas();
  return {
    pose: moved(start, [change[0], change[1], change[2]]),
    uncertainty: { alongMm: sigmas[0], acrossMm: sigmas[1], headingDeg: toDegrees(sigmas[2]) },
    outline: possible(outlineFrom((size, i) => rim.outline[size] + change[3 + i] - (i < 2 ? 0 : BLUR_ROUNDS_MM))),
    sigmas: outlineFrom((_, i) => sigmas[3 + i]),
    support: supportOf(edges),
  };
}
