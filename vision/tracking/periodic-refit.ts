import { distanceMm, wrapDegrees, type Pose } from "../../geometry/pose.js";
import { median } from "../../geometry/statistics.js";
import { overlaps } from "../finding/suppression.js";
import type { AppearancePrior } from "../finding/appearance-prior.js";
import { findByTemplate } from "../finding/clusters.js";
import { turnedAround, confusablePoses, measureBaseNear, roughly, type BaseDetection } from "../finding/detection.js";
import type { SearchFrame } from "../finding/search-frame.js";
import { MIN_CONFIDENCE } from "../finding/thresholds.js";
import { sameShell } from "../fitting/shell.js";
import { REVERSING_MM, SIDEWAYS_MM } from "../kernel/portable-tracking.js";
import type { TrackedBase } from "./base.js";
import { pointsAround, unexplainedAmong } from "./surroundings.js";
import {
  AS_FOLLOWED,
  BESIDE_ARM,
  FRAMES_BETWEEN_REVIEWS,
  FRAMES_BETWEEN_TRIALS,
  MM_PER_SUPPORT_GAINED,
  MOST_QUIET_REVIEWS,
  OTHER_POSE,
  OTHER_POSE_WINS_BY,
  SHARE_OF_OWN_BEST,
  SHARE_OF_USUAL,
  SHARE_TO_TRUST,
} from "./thresholds.js";

interface RefitRecord {
  confidence: number;
  bestConfidence: number;
  isFacingSettled?: boolean;
  reviewedFrame: number;
  /** The frame of the last review in which it was fitted well enough to tell its nose from its tail. */
  facedFrame: number;
  /** The number of reviews in a row with no trouble between them. Each one doubles the wait for the next. */
  quietReviews: number;
  triedFrame: number;
  /** Whether another pose won the last trial. */
  isOutscored: boolean;
  /** The number of trials in a row that found nothing better. Each one doubles the wait for the next. */
  trialsLost: number;
}

const runsSideways = ({ sidewaysMm }: TrackedBase): boolean => sidewaysMm > SIDEWAYS_MM;

const differs = (a: Pose, b: Pose): boolean =>
  distanceMm(a, b) > OTHER_POSE.mm || Math.abs(wrapDegrees(2 * (a.headingDeg - b.headingDeg))) > 2 * OTHER_POSE.degrees;

/** The base with the highest score, if that is over `least`. */
function mostOf(
  bases: readonly TrackedBase[],
  scoreOf: (base: TrackedBase) => number,
  least: number,
): TrackedBase | null {
  let most = least;
  let best: TrackedBase | null = null;
  bases.forEach((base) => {
    const score = scoreOf(base);
    if (score > most) {
      most = score;
      best = base;
    }
  });
  return best;
}

/**
 * Tracking starts from a base's last pose, so it would keep a mistake forever. Each base is therefore detected afresh
 * in turn, and moved if another pose keeps scoring better.
 */
export class PeriodicRefit {
  private readonly records = new WeakMap<TrackedBase, RefitRecord>();
  private frame = 0;
  private triedFrame = 0;

  /** Starts a base's record from the confidence that it was found with. */
  register(base: TrackedBase, confidence: number): void {
    base.backwardMm = base.sidewaysMm = 0;
    this.records.set(base, {
      confidence,
      bestConfidence: confidence,
      reviewedFrame: this.frame - FRAMES_BETWEEN_REVIEWS,
      facedFrame: this.frame - FRAMES_BETWEEN_REVIEWS,
      quietReviews: 0,
      triedFrame: 0,
      isOutscored: false,
      trialsLost: 0,
    });
  }

  usualConfidence(bases: readonly TrackedBase[]): number {
    return median(bases.map((base) => this.recordOf(base).confidence));
  }

  /** Records that a coach has said which way a base faces. Only a long run backward can change that. */
  settleFacing(base: TrackedBase): void {
    this.recordOf(base).isFacingSettled = true;
    base.backwardMm = -REVERSING_MM;
  }

  refitNext(search: SearchFrame, prior: AppearancePrior, bases: readonly TrackedBase[], seconds: number): void {
    this.frame++;
    const seen = bases.filter((base) => base.state === "seen");
    const overdue = (base: TrackedBase): number => {
      const { reviewedFrame, facedFrame, quietReviews } = this.recordOf(base);
      const frames = this.frame - reviewedFrame;
      const mayBeReversed = base.framesSeen < this.frame - facedFrame || base.backwardMm > REVERSING_MM / 2;
      if (base.isAmbiguous || !base.wellFitted || mayBeReversed) return 8 * frames;
      return base.untroubledFrames < frames ? frames : frames / (1 << quietReviews);
    };
    const due = mostOf(seen, overdue, FRAMES_BETWEEN_REVIEWS);
    if (due !== null) this.review(search, prior, due, this.usualConfidence(seen));
    if (this.frame - this.triedFrame < FRAMES_BETWEEN_TRIALS) return;
    this.triedFrame = this.frame;
    const usualConfidence = this.usualConfidence(seen);
    const urgency = (base: TrackedBase): number => {
      const { confidence, bestConfidence, triedFrame, isOutscored, trialsLost } = this.recordOf(base);
      if (isOutscored) return Infinity;
      const isSuspect =
        runsSideways(base) ||
        confidence < Math.max(SHARE_OF_OWN_BEST * bestConfidence, SHARE_OF_USUAL * usualConfidence);
      return isSuspect ? this.frame - triedFrame - 3 * FRAMES_BETWEEN_TRIALS * 2 ** trialsLost : 0;
    };
    const suspect = mostOf(seen, urgency, 0);
    if (suspect !== null) this.tryOtherPoses(search, prior, suspect, seen, seconds);
  }

  /** Measures a base's confidence, its shell's color, its sizes, and which end is its nose. */
  private review(search: SearchFrame, prior: AppearancePrior, base: TrackedBase, usualConfidence: number): void {
    const { view, fitter } = search;
    const record = this.recordOf(base);
    const detection = measureBaseNear(search, roughly(base.pose), base.shell);
    const wasQuiet = base.untroubledFrames >= this.frame - record.reviewedFrame;
    record.quietReviews = wasQuiet ? Math.min(MOST_QUIET_REVIEWS, record.quietReviews + 1) : 0;
    record.reviewedFrame = this.frame;
    record.confidence = differs(detection.pose, base.pose)
      ? 0.5 * record.confidence
      : prior.rescored(detection).confidence;
    record.bestConfidence = Math.max(0.9 * record.bestConfidence, record.confidence);
    base.isAmbiguous = record.isOutscored || runsSideways(base) || record.confidence < SHARE_TO_TRUST * usualConfidence;
    base.confidenceShare = record.confidence / usualConfidence;
    if (!base.wellFitted) return;
    const [own, seen] = [base.shell, detection.shell.color];
    if (detection.shell.evenness > 0.4)
      base.shell = [(own[0] + seen[0]) / 2, (own[1] + seen[1]) / 2, (own[2] + seen[2]) / 2];
    // A base that has been out of sight may have been found again the wrong way round, however it ran before.
    if (base.framesSeen < this.frame - record.facedFrame && record.isFacingSettled !== true)
      base.backwardMm = Math.max(0, base.backwardMm);
    record.facedFrame = this.frame;
    const ahead = fitter.shape(view, roughly(base.pose), base.rim, base.shell);
    const about = fitter.shape(view, roughly(turnedAround(base.pose)), base.rim, base.shell);
    const gained = record.isFacingSettled === true ? 0 : about.support - ahead.support;
    base.backwardMm = Math.max(-REVERSING_MM, base.backwardMm + MM_PER_SUPPORT_GAINED * gained);
    if (base.backwardMm < REVERSING_MM) {
      if (base.isMeasurable) base.measure(view);
      return;
    }
    base.reverseHeading(view, measureBaseNear(search, roughly(about.pose), base.shell));
    base.backwardMm = 0;
  }

  private tryOtherPoses(
    search: SearchFrame,
    prior: AppearancePrior,
    base: TrackedBase,
    seen: readonly TrackedBase[],
    seconds: number,
  ): void {
    const record = this.recordOf(base);
    // A hand over a base has edges and corners of its own, which can outscore the little that shows of the base.
    const ring = pointsAround(base.pose, BESIDE_ARM.fromMm, BESIDE_ARM.toMm, BESIDE_ARM.spacingMm);
    if (unexplainedAmong(search, seen, ring).length > BESIDE_ARM.share * ring.length) {
      record.triedFrame = this.frame;
      record.isOutscored = false;
      return;
    }
    const near = seen.filter((other) => other !== base && other.wellFitted && distanceMm(other.pose, base.pose) < 50);
    const own = prior.clusters.filter(({ shell }) => sameShell(shell, base.shell));
    const clusters = own.length > 0 ? own : prior.clusters;
    const starts = [base.pose, ...confusablePoses(base.pose, base.outline)].filter(
      (pose) => !near.some((other) => overlaps(other, { outline: base.outline, pose })),
    );
    const alternatives: BaseDetection[] = [
      ...starts.map((pose) => measureBaseNear(search, roughly(pose), base.shell)),
      ...clusters.flatMap((cluster) => findByTemplate(search, cluster, [base.pose])),
    ];
    const best = alternatives
      .filter(
        (detection) =>
          differs(detection.pose, base.pose) && distanceMm(detection.pose, base.pose) < 0.6 * base.outline.widthMm,
      )
      .filter((detection) => !near.some((other) => overlaps(other, detection)))
      .map((detection) => prior.rescored(detection))
      .sort((a, b) => b.confidence - a.confidence)
      .at(0);
    const followed = prior.rescored(measureBaseNear(search, { pose: base.pose, uncertainty: AS_FOLLOWED }, base.shell));
    // Under other figures every pose scores next to nothing, so one that would not count as a base cannot win.
    const isOutscored =
      best !== undefined &&
      best.confidence > MIN_CONFIDENCE &&
      best.confidence > OTHER_POSE_WINS_BY.times * Math.max(0, followed.confidence) + OTHER_POSE_WINS_BY.plus;
    record.triedFrame = this.frame;
    if (isOutscored && record.isOutscored) {
      const isAbout = Math.abs(wrapDegrees(best.pose.headingDeg - base.pose.headingDeg)) > 135;
      base.reinitialize(
        search.view,
        isAbout ? measureBaseNear(search, roughly(turnedAround(best.pose)), base.shell) : best,
        seconds,
      );
      record.confidence = best.confidence;
      record.isOutscored = false;
      base.sidewaysMm = 0;
    } else {
      record.isOutscored = isOutscored;
      record.trialsLost = isOutscored ? 0 : Math.min(3, record.trialsLost + 1);
      base.isAmbiguous ||= isOutscored;
    }
  }

  private recordOf(base: TrackedBase): RefitRecord {
    const record = this.records.get(base);
    if (record === undefined) throw new Error("A base is being followed that was never found.");
    return record;
  }
}
