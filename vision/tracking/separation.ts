import { gapBetween, type Gap } from "../../geometry/outline.js";
import { distanceMm, type Direction } from "../../geometry/pose.js";
import { uncertaintyAlongMm } from "../../geometry/track.js";
import type { Base } from "./base.js";

/** Two fits that overlap by more than this, beyond three deviations, cannot both be right. */
const IMPOSSIBLE_OVERLAP_MM = 0.4;

/** Bases within this of another may be pushed by it. */
const JOSTLED_MM = 1.5;

const ROUNDS = 2;

function shift(base: Base, { x, y }: Direction, byMm: number): void {
  base.pose = { ...base.pose, xMm: base.pose.xMm + x * byMm, yMm: base.pose.yMm + y * byMm };
}

function pushApart(a: Base, b: Base, { gapMm, at, direction }: Gap): void {
  const [varianceA, varianceB] = [a, b].map((base) => uncertaintyAlongMm(base, at, direction) ** 2);
  if (-gapMm > IMPOSSIBLE_OVERLAP_MM + 3 * Math.sqrt(varianceA + varianceB)) {
    a.wellFitted = b.wellFitted = false;
  }
  shift(a, direction, (gapMm * varianceA) / (varianceA + varianceB));
  shift(b, direction, (-gapMm * varianceB) / (varianceA + varianceB));
}

/** Moves overlapping bases apart, the less certain one farther. Returns the bases that are up against another. */
export function separate(bases: readonly Base[]): Set<Base> {
  const standing = bases.filter((base) => base.state !== "fallen");
  const reachMm = ({ outline }: Base): number => Math.hypot(outline.lengthMm, outline.widthMm) / 2;
  let pairs = standing.flatMap((a, index) =>
    standing
      .slice(index + 1)
      .filter((b) => distanceMm(a.pose, b.pose) < reachMm(a) + reachMm(b))
      .map((b) => [a, b]),
  );
  for (let round = 0; round < ROUNDS; round++) {
    pairs = pairs.filter(([a, b]) => {
      const gap = gapBetween(a, b);
      if (gap.gapMm < 0) pushApart(a, b, gap);
      return gap.gapMm < JOSTLED_MM;
    });
  }
  return new Set(pairs.flat());
}
