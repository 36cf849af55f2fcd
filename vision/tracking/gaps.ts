import { distanceMm } from "../../geometry/pose.js";
import { mapFrame } from "../finding/candidates.js";
import { findBases } from "../finding/find-bases.js";
import type { SearchFrame } from "../finding/search-frame.js";
import { LEAST_STEP_MM } from "../kernel/portable-tracking.js";
import type { TrackedBase } from "./base.js";
import type { BaseRegistry } from "./base-registry.js";
import { censusOf } from "./census.js";
import { Identities } from "./identities.js";
import { GAP, IDENTITY } from "./thresholds.js";

/** Recovers the tracks after frames that were missing, frozen or unusable. */
export class Gaps {
  /** Whether the bases were found afresh in the last frame. */
  hasJustSearched = false;
  private readonly identities = new Identities();
  private watchedSeconds = -Infinity;
  /** The time at which the picture froze. It is cleared when something in the picture moves again. */
  private frozenSeconds: number | null = null;
  /** Whether a base is still missing since the last gap. */
  private isOpen = false;

  /** Accepts the bases' poses and identities, as when they have just been found or a coach has corrected one. */
  accept({ fitter: { kernel } }: SearchFrame, seconds: number): void {
    kernel.run.acceptCourses(kernel.tracked.length, seconds);
    if (censusOf(kernel).hidden === 0) this.identities.forgetAbsences();
    this.watchedSeconds = seconds;
  }

  noteFrozen(): void {
    this.frozenSeconds ??= this.watchedSeconds;
  }

  /** Notes where the bases should be, before they are followed into a frame. */
  expect({ fitter }: SearchFrame, { bases }: BaseRegistry, seconds: number): void {
    if (seconds - this.watchedSeconds > GAP.longestForeseenSeconds) for (const base of bases) base.stop();
    fitter.kernel.run.expectBodies(bases.length, seconds);
  }

  /**
   * Runs after the bases have been tracked into a frame. It detects them afresh if many are off course, and checks each
   * identity. Returns whether they jumped farther than the frames' times explain. `byHand` is true if the play is
   * stopped.
   */
  recover(search: SearchFrame, registry: BaseRegistry, seconds: number, byHand: boolean): boolean {
    const { kernel } = search.fitter;
    const { bases } = registry;
    const { expected, offCourse } = censusOf(kernel);
    const many = Math.max(GAP.leastOffCourse, GAP.offCourseShare * expected);
    // A search takes several frames' time, and the gap that it causes in a live video must not trigger another search.
    const mustSearch = !this.hasJustSearched && offCourse >= many;
    if (mustSearch) {
      mapFrame(search);
      registry.reacquire(
        search,
        findBases(search, registry.kitNames, () => undefined),
        seconds,
      );
    }
    this.hasJustSearched = mustSearch;
    const frozenForSeconds = this.endFreeze(bases);
    const isGap = seconds - this.watchedSeconds + frozenForSeconds > IDENTITY.longestFollowedSeconds;
    const jumped = mustSearch && !isGap && bases.filter((base) => this.hasJumped(base, seconds)).length >= many;
    this.isOpen ||= isGap || jumped;
    const lostSeconds = jumped ? GAP.cutOutSeconds : frozenForSeconds;
    const { hidden, identifiedSeconds } = censusOf(kernel);
    const wereFollowed = lostSeconds === 0 && seconds - identifiedSeconds <= IDENTITY.longestFollowedSeconds;
    // Hands may put a player down anywhere, and `Pivots` handles that.
    if (!wereFollowed && (this.isOpen || !byHand)) this.identities.check(bases, seconds, lostSeconds);
    // Whoever has not been found may be standing under a teammate's id.
    if (mustSearch && (isGap || jumped))
      for (const base of bases) base.mayBeSwapped ||= base.course !== null && base.state === "hidden";
    this.isOpen &&= hidden > 0;
    this.accept(search, seconds);
    return jumped;
  }

  private hasJumped({ course, state, pose, slot, fitter }: TrackedBase, seconds: number): boolean {
    if (course === null || state !== "seen" || fitter.kernel.run.isOffCourse(slot) === 0) return false;
    // A base that was at rest has no course to keep, and may have set off at any speed.
    return (
      distanceMm(course.from, course.to) >= LEAST_STEP_MM ||
      distanceMm(course.from, pose) >= GAP.setsOffMmPerS * (seconds - this.watchedSeconds)
    );
  }

  /**
   * If this frame ends a freeze, returns how long the frozen picture was mistaken for a live one. Otherwise it returns
   * 0.
   */
  private endFreeze(bases: readonly TrackedBase[]): number {
    const { frozenSeconds } = this;
    const hasChanged = ({ course, state, pose }: TrackedBase): boolean =>
      course !== null && (state !== "seen" || distanceMm(pose, course.from) > LEAST_STEP_MM);
    if (frozenSeconds === null || !bases.some(hasChanged)) return 0;
    this.frozenSeconds = null;
    return this.watchedSeconds - frozenSeconds;
  }
}
