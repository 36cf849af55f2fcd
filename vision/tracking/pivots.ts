import { distanceMm, type Pose } from "../../geometry/pose.js";
import { findAround } from "../finding/around.js";
import type { AppearancePrior } from "../finding/appearance-prior.js";
import { turnedAround, measureBaseNear, roughly, type BaseDetection } from "../finding/detection.js";
import { among, type SearchFrame } from "../finding/search-frame.js";
import type { Template } from "../fitting/template.js";
import { sameShell } from "../fitting/shell.js";
import type { TrackedBase } from "./base.js";
import type { BaseRegistry } from "./base-registry.js";
import { PIVOT } from "./thresholds.js";

/** A base as it stood when no hand was near it. */
interface Rest {
  readonly pose: Pose;
  readonly template: Template;
  readonly mayBeSwapped: boolean;
  /** The appearance of the base's place since `seconds`, and whether that change has been examined. */
  latest: { readonly template: Template; readonly seconds: number; readonly examined: boolean };
}

/**
 * While a play is stopped, finds each base again where a hand has turned it, under the same id. Tracking alone is slow
 * to catch a sudden turn, and misses a half turn altogether.
 */
export class Pivots {
  private readonly rests = new Map<TrackedBase, Rest>();
  private stoppedSeconds: number | null = null;

  /** Call this when the board runs again, or when a coach has corrected a track. */
  forget(): void {
    this.rests.clear();
    this.stoppedSeconds = null;
  }

  watch(search: SearchFrame, registry: BaseRegistry, seconds: number): void {
    const { view, fitter } = search;
    this.stoppedSeconds ??= seconds;
    const isCoasting = seconds - this.stoppedSeconds < PIVOT.coastingSeconds;
    const touched: [TrackedBase, Rest][] = [];
    for (const base of registry.bases) {
      const rest = this.rests.get(base);
      if (rest === undefined || isCoasting) this.rest(search, base, seconds);
      else if (rest.latest.template.similarity(view, rest.pose) < PIVOT.unchanged)
        rest.latest = { template: fitter.template(view, rest.pose), seconds, examined: false };
      else if (!rest.latest.examined && seconds - rest.latest.seconds >= PIVOT.settledSeconds)
        touched.push([base, rest]);
    }
    const turned = touched.filter(
      ([base, { template }]) => !base.wellFitted || template.similarity(view, base.pose) < PIVOT.unchanged,
    );
    const unsure = new Set(turned.map(([base]) => base));
    for (const [base, rest] of touched) {
      rest.latest = { ...rest.latest, examined: true };
      const others = registry.seen.filter((other) => !unsure.has(other));
      if (unsure.delete(base)) this.findAgain(search, registry, base, rest, others, seconds);
      if (base.state === "seen") this.rest(search, base, seconds);
    }
  }

  private findAgain(
    search: SearchFrame,
    registry: BaseRegistry,
    base: TrackedBase,
    rest: Rest,
    others: TrackedBase[],
    seconds: number,
  ): void {
    if (registry.prior === null) return;
    const crowded = among(search, others);
    const prior = registry.prior.in(crowded);
    const leastConfidence = PIVOT.leastShareOfUsual * registry.refits.usualConfidence(others);
    const detection = findAround(crowded, prior, rest.pose, PIVOT.reachMm, others).find(
      ({ confidence, pose, shell }) =>
        confidence > leastConfidence &&
        distanceMm(pose, rest.pose) < 2 * PIVOT.reachMm &&
        sameShell(shell.color, base.shell),
    );
    if (detection === undefined) return;
    base.reinitialize(search.view, withBestFacing(crowded, prior, detection, rest.template), seconds);
    base.stop();
    base.mayBeSwapped = rest.mayBeSwapped;
    registry.refits.register(base, detection.confidence);
  }

  private rest({ view, fitter }: SearchFrame, base: TrackedBase, seconds: number): void {
    const { pose, mayBeSwapped } = base;
    const template = fitter.template(view, pose);
    this.rests.set(base, { pose, template, mayBeSwapped, latest: { template, seconds, examined: true } });
  }
}

function withBestFacing(
  search: SearchFrame,
  prior: AppearancePrior,
  detection: BaseDetection,
  own: Template,
): BaseDetection {
  const score = (each: BaseDetection): number =>
    each.support + PIVOT.facingByTemplate * (prior.resemblance(each) + own.similarity(search.view, each.pose));
  const [ahead, about] = [detection.pose, turnedAround(detection.pose)].map((pose) =>
    measureBaseNear(search, roughly(pose), detection.shell.color),
  );
  return score(about) > score(ahead) ? about : ahead;
}
