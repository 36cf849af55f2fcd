import { gapBetween } from "../../geometry/outline.js";
import { distanceMm, type Point } from "../../geometry/pose.js";
import { beneath } from "../finding/unexplained-spots.js";
import type { SearchFrame } from "../finding/search-frame.js";
import { moveBetween } from "../fitting/pose-fit.js";
import type { TrackedBase } from "./base.js";
import { blobAround, type ForegroundBlob } from "./blob.js";
import { censusOf } from "./census.js";
import { bestPlace } from "./recovery.js";
import type { BaseRegistry } from "./base-registry.js";
import { isSeen, pointsAround, unexplainedAmong } from "./surroundings.js";
import { FALL } from "./thresholds.js";

const EVERY_HEADING_DEG = Array.from({ length: 24 }, (_, step) => step * 15);

/** What has been seen at the place of a base since it went missing. */
interface Absence {
  /** Whether an arm or something as large has been there. It may have lifted the player or laid him down. */
  isHandled: boolean;
  isSearched: boolean;
  earlier: { readonly center: Point; readonly seconds: number } | null;
}

const isLyingFigure = ({ areaMm2, lengthMm, widthMm, contrast }: ForegroundBlob): boolean =>
  areaMm2 >= FALL.leastMm2 &&
  lengthMm >= Math.max(FALL.leastLengthMm, FALL.leastElongation * widthMm) &&
  contrast >= FALL.leastContrastLevels;

/** Prongs drive a base forward. A poor fit that has gone sideways with nobody pushing may be following a toppling figure. */
function hasSlidAside(base: TrackedBase, bases: readonly TrackedBase[]): boolean {
  if (base.state !== "seen" || base.wellFitted) return false;
  const [alongMm, acrossMm] = moveBetween(base.lastGood.pose, base.pose);
  const stood = { outline: base.outline, pose: base.lastGood.pose };
  return (
    Math.abs(acrossMm) > Math.max(FALL.slidMm, Math.abs(alongMm)) &&
    bases.every((other) => other === base || gapBetween(stood, other).gapMm > FALL.slidMm)
  );
}

/** Tells a base that has toppled from one that is covered or lost. Only a figure that lies still in the picture is a fall. */
export class Falls {
  private readonly absences = new Map<TrackedBase, Absence>();

  check(search: SearchFrame, registry: BaseRegistry, seconds: number): void {
    for (const base of this.absences.keys()) {
      if (base.wellFitted || !registry.bases.includes(base)) this.absences.delete(base);
    }
    if (censusOf(search.fitter.kernel).poorlyFitted === 0) return;
    for (const base of registry.bases) {
      if (base.state !== "hidden" && !hasSlidAside(base, registry.bases)) continue;
      const absence = this.absences.get(base) ?? { isHandled: false, isSearched: false, earlier: null };
      this.absences.set(base, absence);
      if (!absence.isHandled) examine(search, registry, base, absence, seconds);
    }
  }
}

function examine(
  search: SearchFrame,
  registry: BaseRegistry,
  base: TrackedBase,
  absence: Absence,
  seconds: number,
): void {
  const bases = registry.bases.filter((other) => other !== base);
  const isFollowed = isSeen(base);
  const ring = pointsAround(base.lastGood.pose, FALL.reachMm, FALL.armRingMm, FALL.armSpacingMm);
  absence.isHandled = FALL.armSpacingMm ** 2 * unexplainedAmong(search, bases, ring).length > FALL.armMm2;
  const missingSeconds = seconds - (isFollowed ? base.lastGood.seconds : base.seenSeconds);
  const { earlier } = absence;
  if (absence.isHandled || missingSeconds < FALL.missingSeconds - 1.5 * FALL.timedOverSeconds) return;
  if (earlier !== null && (seconds - earlier.seconds < FALL.timedOverSeconds || missingSeconds < FALL.missingSeconds))
    return;
  const blob = blobAround(search, bases, base.lastGood.pose);
  absence.earlier = blob && { center: blob.center, seconds };
  if (blob === null || earlier === null || blob.areaMm2 < FALL.leastMm2) return;
  absence.isHandled = blob.areaMm2 > FALL.mostMm2;
  if (absence.isHandled) return;
  const isLying =
    isLyingFigure(blob) && distanceMm(blob.center, earlier.center) < FALL.mostMmPerS * (seconds - earlier.seconds);
  // His template may have gone stale, so he is sought by his outline too.
  if (!isFollowed && (isLying || !absence.isSearched)) registry.discover(search, beneath(search, blob.center), seconds);
  absence.isSearched = true;
  if (!isLying || (!isFollowed && base.state === "seen")) return;
  // A fall's time and spot come from the last good fit. If the player ran on unseen after that, both can only be
  // guessed.
  const [aheadMm] = moveBetween(base.lastGood.pose, { ...blob.center, headingDeg: 0 });
  const withinSeconds = aheadMm > FALL.ranOnMm ? FALL.promptSeconds : FALL.datedWithinSeconds;
  const isDated = earlier.seconds - base.lastGood.seconds <= withinSeconds;
  if (!isDated) base.lastGood = { seconds: earlier.seconds - FALL.missingSeconds, pose: base.pose };
  base.fall(isDated && isPlainFall(search, base, bases));
}

/** Whether a fall is certain: the other bases are well fitted, and no upright outline fits there at any heading. */
function isPlainFall({ view, fitter }: SearchFrame, base: TrackedBase, bases: readonly TrackedBase[]): boolean {
  if (fitter.coveredShare(view, base.lastGood.pose) > FALL.mostCoveredShare) return false;
  const others = bases.filter((other) => other !== base && other.state !== "fallen");
  if (others.filter((other) => other.wellFitted).length < FALL.wellFittedShare * others.length) return false;
  const seen = others.filter((other) => other.state === "seen");
  return (bestPlace(view, base, seen, FALL.reachMm, EVERY_HEADING_DEG)?.relativeSupport ?? 0) < FALL.uprightSupport;
}
