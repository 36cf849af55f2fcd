import { distanceMm, wrapDegrees, type Point } from "../../geometry/pose.js";
import { findAround } from "../finding/around.js";
import { overlaps } from "../finding/suppression.js";
import { AppearancePrior } from "../finding/appearance-prior.js";
import { isInGame } from "../finding/find-bases.js";
import { turnedAround, measureBaseNear, roughly, type BaseDetection, type FoundPlayer } from "../finding/detection.js";
import { among, type SearchFrame } from "../finding/search-frame.js";
import { sameShell } from "../fitting/shell.js";
import { MAX_BASES } from "../kernel/portable.js";
import { KitNames } from "../teams/kit-names.js";
import { teamAmong, type TeamGuess } from "../teams/teams.js";
import { uniformOf } from "../teams/uniform.js";
import type { Correction } from "../vision.js";
import { TrackedBase } from "./base.js";
import { PeriodicRefit } from "./periodic-refit.js";
import { isSeen } from "./surroundings.js";
import { FALL, GAP, RECOVERY, REGISTRY } from "./thresholds.js";

/** Keeps the bases on the board, and their identities. */
export class BaseRegistry {
  /** Each base has the slot of its index. */
  bases: readonly TrackedBase[] = [];
  readonly kitNames = new KitNames();
  readonly refits = new PeriodicRefit();
  /** What the bases had in common when they were last found. */
  prior: AppearancePrior | null = null;
  /** These are the bases that a coach has added or corrected, and the places where he says that nobody stands. */
  private readonly confirmed = new WeakSet<TrackedBase>();
  private rejectedAt: Point[] = [];
  private issuedIds = 0;

  get seen(): TrackedBase[] {
    return this.bases.filter(isSeen);
  }

  /** Replaces the bases with fresh detections. A base that is recognized keeps its id and its measured sizes. */
  assignDetections(search: SearchFrame, found: readonly FoundPlayer[], seconds: number): void {
    const kept = this.seen.filter(
      (base) =>
        this.confirmed.has(base) &&
        base.fitter === search.fitter &&
        base.template.similarity(search.view, base.pose) > 0.7,
    );
    this.rejectedAt = this.rejectedAt.filter((point) =>
      found.some(({ pose }) => distanceMm(pose, point) < REGISTRY.unmovedMm),
    );
    const players = found.filter(
      (detection) => !this.isRejected(detection) && !kept.some((base) => overlaps(base, detection)),
    );
    const known = new Map<FoundPlayer, TrackedBase>();
    const unassigned = new Set(this.bases.filter((base) => !kept.includes(base)));
    const candidates = players.flatMap((detection) =>
      [...unassigned].map((base) => ({ detection, base, score: recognition(search, base, detection) })),
    );
    for (const { detection, base, score } of candidates.sort((a, b) => b.score - a.score)) {
      if (score > 0 && !known.has(detection) && unassigned.delete(base)) known.set(detection, base);
    }
    const assigned = players.map((detection) => this.register(search, detection, seconds, known.get(detection)));
    this.track(search, [...assigned, ...kept].slice(0, MAX_BASES));
    this.prior = AppearancePrior.of(among(search, players), players);
  }

  /**
   * Matches detections to the bases after a gap in the middle of a play. Each detection goes to the nearest and most
   * similar base of its team. A base that gets none becomes hidden.
   */
  reacquire(search: SearchFrame, found: readonly FoundPlayer[], seconds: number): void {
    const { view } = search;
    const waiting = new Set(this.bases.filter(({ state }) => state !== "fallen"));
    const free = new Set(found.filter((detection) => !this.isRejected(detection)));
    const candidates = [...free].flatMap((detection) =>
      [...waiting]
        .filter((base) => base.team.jersey === detection.team.jersey || !detection.team.sure)
        .map((base) => {
          const strayed = Math.log1p((distanceMm(base.course?.to ?? base.pose, detection.pose) / GAP.likelyMm) ** 2);
          const similarity =
            base.template.similarity(view, detection.pose) + Number(sameShell(base.shell, detection.shell.color));
          return { detection, base, score: similarity - GAP.strayingCost * strayed };
        }),
    );
    for (const { detection, base } of candidates.sort((a, b) => b.score - a.score)) {
      if (!free.has(detection) || !waiting.delete(base)) continue;
      free.delete(detection);
      if (base.wellFitted && distanceMm(base.pose, detection.pose) < REGISTRY.unmovedMm) continue;
      base.reinitialize(view, detection, seconds);
      base.stop();
      this.refits.register(base, detection.confidence);
    }
    const placed = this.seen.filter((base) => !waiting.has(base));
    for (const base of waiting) {
      if (!base.wellFitted || placed.some((other) => overlaps(base, other))) base.coast(seconds);
    }
  }

  /**
   * Searches a spot that no track explains. A detection there is matched to a missing base if possible, and otherwise
   * becomes a new base.
   */
  discover(search: SearchFrame, spot: Point, seconds: number): void {
    const mayBeLying = this.bases.some(
      (base) => base.state !== "seen" && distanceMm(base.lastGood.pose, spot) < FALL.reachMm,
    );
    const leastConfidence =
      (mayBeLying ? REGISTRY.afterFallShare : REGISTRY.newBaseShare) * (this.refits.usualConfidence(this.bases) || 0.5);
    const detection = this.findAt(search, spot, leastConfidence);
    if (detection === undefined || this.isRejected(detection)) return;
    const player = { ...detection, team: this.teamOf(search, detection) };
    const candidates = this.bases
      .filter((base) => base.state !== "seen")
      // A hand's shadow can have changed the color that is remembered for a base that was lifted from this very place.
      .filter(
        (base) =>
          sameShell(base.shell, detection.shell.color) || distanceMm(base.pose, detection.pose) < REGISTRY.samePlaceMm,
      )
      .filter((base) => base.team.jersey === player.team.jersey || !player.team.sure)
      .map((base) => ({
        base,
        score: base.template.similarity(search.view, detection.pose) - distanceMm(base.pose, detection.pose) / 100,
      }))
      .sort((a, b) => b.score - a.score);
    if (candidates.length === 0) {
      if (this.bases.length < MAX_BASES) this.track(search, [...this.bases, this.register(search, player, seconds)]);
      return;
    }
    const [{ base, score }] = candidates;
    base.reinitialize(search.view, detection, seconds);
    base.mayBeSwapped ||= candidates.length > 1 && score - candidates[1].score < RECOVERY.sureLead;
    this.refits.register(base, detection.confidence);
  }

  /** Applies a coach's correction. Returns null, or the reason for refusing it. */
  correct(search: SearchFrame, correction: Correction, seconds: number): string | null {
    if (correction.type === "add") return this.add(search, correction.at, seconds);
    const ids = "ids" in correction ? correction.ids : [correction.id];
    const named = ids.flatMap((id) => this.bases.filter((base) => base.id === id));
    if (named.length < ids.length) return "The camera no longer sees that player. Tap him again.";
    const [base, other] = named;
    switch (correction.type) {
      case "remove":
        this.track(
          search,
          this.bases.filter((each) => each !== base),
        );
        this.rejectedAt.push(base.pose);
        break;
      case "swap":
        [base.id, other.id] = [other.id, base.id];
        break;
      case "identify":
        if (other.state === "hidden") return "The camera cannot see that player now.";
        if (other.team.jersey !== base.team.jersey) return "That player is marked as one of the other team.";
        [base.id, other.id] = [other.id, base.id];
        // The coach has not said who the other player is, so that identity is now in doubt.
        base.mayBeSwapped = true;
        other.mayBeSwapped = false;
        return null;
      case "jersey":
        base.team = { jersey: correction.jersey, sure: true };
        break;
      case "turn":
        if (base.state !== "seen") return "The camera cannot see that player now.";
        base.reverseHeading(search.view, measureBaseNear(search, roughly(turnedAround(base.pose)), base.shell));
        this.refits.settleFacing(base);
    }
    for (const each of named) {
      each.mayBeSwapped = false;
      this.confirmed.add(each);
    }
    return null;
  }

  /** Gives bases the ids that they had in an earlier tracker. No later base gets one of the `taken` ids. */
  rename(ids: ReadonlyMap<TrackedBase, string>, taken: readonly string[]): void {
    for (const [base, id] of ids) base.id = id;
    this.issuedIds = Math.max(this.issuedIds, ...taken.map((id) => Number(/^b(\d{1,9})$/.exec(id)?.[1] ?? 0)));
  }

  private track({ fitter }: SearchFrame, bases: readonly TrackedBase[]): void {
    for (const base of this.bases) base.leaveSlot();
    bases.forEach((base, slot) => base.takeSlot(slot));
    fitter.kernel.tracked = this.bases = bases;
  }

  private add(search: SearchFrame, at: Point, seconds: number): string | null {
    const detection = this.findAt(search, at, REGISTRY.tappedConfidence);
    if (detection === undefined) return "No other base could be made out there. Tap the middle of it.";
    const missing = this.bases.find((base) => base.state !== "seen" && overlaps(base, detection));
    if (missing === undefined && this.bases.length >= MAX_BASES)
      return `The camera follows at most ${MAX_BASES} bases.`;
    const base = this.register(search, { ...detection, team: this.teamOf(search, detection) }, seconds, missing);
    this.track(search, [...this.bases.filter((each) => each !== missing), base]);
    this.rejectedAt = this.rejectedAt.filter((point) => distanceMm(point, detection.pose) > REGISTRY.samePlaceMm);
    this.confirmed.add(base);
    return null;
  }

  private findAt(search: SearchFrame, spot: Point, leastConfidence: number): BaseDetection | undefined {
    const prior = (this.prior ?? AppearancePrior.of(search, [])).in(search);
    const detections = findAround(search, prior, spot, REGISTRY.searchedMm, this.seen);
    return detections.find(({ confidence, pose }) => confidence > leastConfidence && isInGame(search, pose));
  }

  private teamOf(search: SearchFrame, detection: BaseDetection): TeamGuess {
    const others = this.seen.map(({ pose, shell, team }) => ({ pose, team, uniform: uniformOf(search, pose, shell) }));
    const figure = { pose: detection.pose, uniform: uniformOf(search, detection.pose, detection.shell.color) };
    return teamAmong(figure, others, search.view.white, this.kitNames);
  }

  private register(search: SearchFrame, detection: FoundPlayer, seconds: number, former?: TrackedBase): TrackedBase {
    const base = new TrackedBase(former?.id ?? `b${++this.issuedIds}`, search.fitter, search.view, detection, seconds);
    if (former !== undefined && former.sizes.isConsistentWith(detection) && !isReversed(former, detection))
      base.sizes = former.sizes;
    this.refits.register(base, detection.confidence);
    return base;
  }

  private isRejected({ pose }: BaseDetection): boolean {
    return this.rejectedAt.some((point) => distanceMm(point, pose) < REGISTRY.samePlaceMm);
  }
}

const isUnmoved = (base: TrackedBase, detection: BaseDetection): boolean =>
  base.state === "seen" && distanceMm(base.pose, detection.pose) < REGISTRY.samePlaceMm;

const isReversed = (base: TrackedBase, detection: BaseDetection): boolean =>
  isUnmoved(base, detection) && Math.abs(wrapDegrees(base.pose.headingDeg - detection.pose.headingDeg)) > 135;

/**
 * Scores whether a detection is a known base, with 0 if it cannot be. Teammates of one make differ only by their
 * figures.
 */
function recognition({ view }: SearchFrame, base: TrackedBase, detection: FoundPlayer): number {
  const isAlike = sameShell(base.shell, detection.shell.color) && base.team.jersey === detection.team.jersey;
  if (!isAlike && !isUnmoved(base, detection)) return 0;
  const byPlace = isUnmoved(base, detection) ? (isAlike ? 2 : 0.01) : 0;
  return (
    byPlace +
    (isAlike
      ? 0.1 + base.template.similarity(view, detection.pose) + Number(base.sizes.isConsistentWith(detection))
      : 0)
  );
}
