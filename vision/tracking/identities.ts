import { distanceMm } from "../../geometry/pose.js";
import { moveBetween } from "../fitting/pose-fit.js";
import { sameShell } from "../fitting/shell.js";
import type { Whereabouts } from "./base-record.js";
import type { TrackedBase } from "./base.js";
import { IDENTITY } from "./thresholds.js";

/** An interval for which a base was out of sight. `to` is null while it lasts. */
interface Absence {
  readonly base: TrackedBase;
  readonly from: Whereabouts;
  readonly to: Whereabouts | null;
}

/**
 * Whether a base can have got from one observation to another. Prongs drive it forward, so it needs time to go any
 * other way.
 */
function canReach(from: Whereabouts, to: Whereabouts, speedMmPerS: number): boolean {
  const seconds = to.seconds - from.seconds;
  const reachMm = IDENTITY.unmovedMm + speedMmPerS * seconds;
  const [alongMm, acrossMm] = moveBetween(from.pose, to.pose);
  const asideMm = IDENTITY.unmovedMm + speedMmPerS * seconds * Math.min(1, seconds / IDENTITY.turnsAsideSeconds);
  return (
    seconds > 0 && Math.hypot(alongMm, acrossMm) <= reachMm && Math.hypot(Math.min(0, alongMm), acrossMm) <= asideMm
  );
}

const areAlike = (one: TrackedBase, other: TrackedBase): boolean =>
  one !== other && one.team.jersey === other.team.jersey && sameShell(one.shell, other.shell);

/**
 * Decides whether the identity of a base that reappears is certain. It is certain if the base stands where it was last
 * seen, or if it could not have changed places with a similar teammate in the time.
 */
export class Identities {
  /** These absences have ended, and are kept for as long as another base is still out of sight. */
  private ended: Absence[] = [];

  /** Call this when the identities have been accepted with no base out of sight. */
  forgetAbsences(): void {
    this.ended = [];
  }

  /**
   * Sets `mayBeSwapped` on every base that has reappeared with an uncertain identity. `lostSeconds` is time that the
   * frames do not show. The caller then accepts the identities.
   */
  check(bases: readonly TrackedBase[], seconds: number, lostSeconds: number): void {
    const absent = bases.flatMap((base): Absence[] => {
      const last = base.identified;
      if (last === null || base.state === "fallen") return [];
      const from = { ...last, seconds: last.seconds - lostSeconds };
      base.identifiedSeconds = from.seconds;
      if (base.state === "hidden") return [{ base, from, to: null }];
      const hasMoved = distanceMm(from.pose, base.pose) > IDENTITY.unmovedMm;
      return hasMoved && seconds - from.seconds > IDENTITY.longestFollowedSeconds
        ? [{ base, from, to: { pose: base.pose, seconds } }]
        : [];
    });
    const returned = absent.filter(({ to }) => to !== null);
    if (returned.length > 0) {
      const all = [...this.ended, ...absent];
      const topMmPerS = Math.max(IDENTITY.leastMmPerS, ...bases.map((base) => base.topMmPerS));
      for (const absence of returned)
        absence.base.mayBeSwapped ||= !isProved(absence, all, IDENTITY.spareFactor * topMmPerS);
      this.ended = [...this.ended, ...returned].slice(-bases.length);
    }
  }
}

/**
 * Follows the chain of other bases that each observation could be. If it returns to the first base, or reaches a hidden
 * one, a swap is possible.
 */
function isProved(first: Absence, all: readonly Absence[], speedMmPerS: number): boolean {
  const alternativesOf = ({ base, from, to }: Absence): Absence[] =>
    all.filter((other) => {
      if (to === null || !areAlike(base, other.base) || (other.to?.seconds ?? Infinity) <= from.seconds) return false;
      // A base that cannot have got there by itself was carried, and then any other base may have been carried too.
      return canReach(other.from, to, speedMmPerS) || !canReach(from, to, speedMmPerS);
    });
  const reached = new Set(alternativesOf(first));
  for (const absence of reached) {
    if (absence === first || absence.to === null) return false;
    for (const alternative of alternativesOf(absence)) reached.add(alternative);
  }
  return true;
}
