import { gapBetween, reachMm, type Gap } from "../../geometry/outline.js";
import { distanceMm, toRadians, type Direction, type Point } from "../../geometry/pose.js";
import { uncertaintyAlongMm } from "../../geometry/track.js";
import { moved, type Move } from "../fitting/pose-fit.js";
import type { Base } from "./base.js";

/** Two fits that overlap by more than this, beyond three deviations, cannot both be right. */
const IMPOSSIBLE_OVERLAP_MM = 0.4;

/** Bases within this of another may be pushed by it. */
const JOSTLED_MM = 1.5;

const ROUNDS = 2;

/** The likeliest way for a base to have moved its rim at `at` along `direction`, scaled by the variance there. */
function giveWay({ pose, uncertainty }: Base, at: Point, { x, y }: Direction): Move {
  const cos = Math.cos(toRadians(pose.headingDeg));
  const sin = Math.sin(toRadians(pose.headingDeg));
  const leverMm = (at.xMm - pose.xMm) * y - (at.yMm - pose.yMm) * x;
  return [
    uncertainty.alongMm ** 2 * (x * cos + y * sin),
    uncertainty.acrossMm ** 2 * (y * cos - x * sin),
    toRadians(uncertainty.headingDeg) ** 2 * leverMm,
  ];
}

function pushApart(a: Base, b: Base, { gapMm, at, direction }: Gap): void {
  const variance = uncertaintyAlongMm(a, at, direction) ** 2 + uncertaintyAlongMm(b, at, direction) ** 2;
  // A hidden base's place is a guess, which cannot discredit a sighting.
  if (-gapMm > IMPOSSIBLE_OVERLAP_MM + 3 * Math.sqrt(variance) && a.state === b.state)
    a.wellFitted = b.wellFitted = false;
  for (const [base, scale] of [
    [a, gapMm / variance],
    [b, -gapMm / variance],
  ] as const) {
    const [alongMm, acrossMm, radians] = giveWay(base, at, direction);
    base.pose = moved(base.pose, [scale * alongMm, scale * acrossMm, scale * radians]);
  }
}

/** Moves overlapping bases apart, the less certain one farther. Returns the bases that are up against another. */
export function separate(bases: readonly Base[]): Set<Base> {
  const standing = bases.filter((base) => base.state !== "fallen");
  let pairs = standing.flatMap((a, index) =>
    standing
      .slice(index + 1)
      .filter((b) => distanceMm(a.pose, b.pose) < reachMm(a.outline) + reachMm(b.outline))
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
