import { onBoard, toDegrees, toRadians, wrapDegrees, type Pose } from "../../geometry/pose.js";
import type { Uncertainty } from "../../geometry/track.js";
import type { Kernel } from "../kernel/kernel.js";

/** A pose and how well it is known. */
export interface Estimate {
  readonly pose: Pose;
  readonly uncertainty: Uncertainty;
}

export interface PoseFit extends Estimate {
  /** From 0 to 1: the share of the rim along which an edge bears the pose out. */
  readonly support: number;
}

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

/** The kernel's solver has room for a move and an outline's four sizes. */
export const UNKNOWNS = 7;

/** Tells the kernel's solver that the base is where it has been placed, give or take `within`. */
export function believe({ prior }: Kernel, within: Uncertainty): void {
  prior[UNKNOWNS] = within.alongMm;
  prior[UNKNOWNS + 1] = within.acrossMm;
  prior[UNKNOWNS + 2] = toRadians(within.headingDeg);
}

/** The pose that the kernel has just solved for, starting from `from`. */
export function estimateIn({ result }: Kernel, from: Pose): Estimate {
  return {
    pose: moved(from, [result[0], result[1], result[2]]),
    uncertainty: {
      alongMm: result[UNKNOWNS],
      acrossMm: result[UNKNOWNS + 1],
      headingDeg: toDegrees(result[UNKNOWNS + 2]),
    },
  };
}
