import { distanceOutsideMm, gapBetween } from "../../geometry/outline.js";
import { distanceMm, wrapDegrees, type Pose } from "../../geometry/pose.js";
import type { View } from "../board/registration.js";
import { isSighting, worth, type Attempt, type Base } from "./base.js";

/** The search widens with the time a base has been out of sight, up to a limit that keeps a frame's work bounded. */
const FIRST_REACH_MM = 8;
const REACH_MM_PER_SECOND = 70;
const FARTHEST_REACH_MM = 45;
const TURN_DEG_PER_SECOND = 70;
const TURN_STEP_DEG = 14;

/** A base long gone may have been lifted and pivoted, so every heading gets its turn, a few in each frame. */
const MOST_TURNS = 5;

const ALLOWED_OVERLAP_MM = 2;

interface Claim {
  readonly base: Base;
  readonly attempt: Attempt;
  readonly score: number;
}

function turnsToTry(hiddenSeconds: number, frame: number): number[] {
  const steps = Math.min(
    Math.ceil(180 / TURN_STEP_DEG),
    Math.ceil((TURN_DEG_PER_SECOND * hiddenSeconds) / TURN_STEP_DEG),
  );
  const wide = Array.from({ length: Math.max(0, steps - 1) }, (_, i) => (i + 2) * TURN_STEP_DEG);
  const now = wide.length === 0 ? [] : [wide[frame % wide.length], -wide[frame % wide.length]];
  return [0, TURN_STEP_DEG, -TURN_STEP_DEG, ...now].slice(0, MOST_TURNS);
}

/** The best place for a hidden base within `reachMm` that no base in sight already fills. */
export function bestPlace(
  view: View,
  base: Base,
  seen: readonly Base[],
  reachMm: number,
  turnsDeg: readonly number[],
): Attempt | null {
  const near = seen.filter((other) => distanceMm(other.pose, base.pose) < 2 * reachMm + base.outline.lengthMm);
  const vacant = (pose: Pose): boolean =>
    near.every((other) => distanceOutsideMm(other, pose) > base.outline.widthMm / 2 - 3);
  const attempts = base.look
    .search(view, base.pose, reachMm, turnsDeg, 2, vacant)
    .slice(0, 2)
    .flatMap(({ pose }) => base.look.search(view, pose, 2.5, [-5, 0, 5]).slice(0, 1))
    .map(({ pose }) => base.attempt(view, base.attempt(view, pose).pose))
    .filter(({ pose }) =>
      near.every((other) => gapBetween(other, { outline: base.outline, pose }).gapMm > -ALLOWED_OVERLAP_MM),
    );
  return attempts.sort((a, b) => worth(b) - worth(a)).at(0) ?? null;
}

/** Looks for each base that is out of sight. Where two claim one place, look and distance decide between them. */
export function recover(
  view: View,
  missing: readonly Base[],
  seen: readonly Base[],
  seconds: number,
  frame: number,
): void {
  const claims: Claim[] = [];
  for (const base of missing) {
    const hiddenSeconds = seconds - base.seenSeconds;
    const reachMm = Math.min(FARTHEST_REACH_MM, FIRST_REACH_MM + REACH_MM_PER_SECOND * hiddenSeconds);
    const attempt = bestPlace(view, base, seen, reachMm, turnsToTry(hiddenSeconds, frame));
    // It takes more to be found than to stay found.
    if (attempt === null || !isSighting(attempt) || attempt.heldSupport < 0.65) continue;
    const strayed =
      distanceMm(attempt.pose, base.pose) / 100 +
      Math.abs(wrapDegrees(attempt.pose.headingDeg - base.pose.headingDeg)) / 600;
    claims.push({ base, attempt, score: attempt.likeness - strayed });
  }
  const granted: Base[] = [];
  for (const { base, attempt } of claims.sort((a, b) => b.score - a.score)) {
    const footprint = { outline: base.outline, pose: attempt.pose };
    if (granted.some((other) => gapBetween(other, footprint).gapMm < -ALLOWED_OVERLAP_MM)) continue;
    base.accept(view, attempt, seconds);
    granted.push(base);
  }
}
