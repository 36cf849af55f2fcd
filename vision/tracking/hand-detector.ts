import { inbounds, type Field } from "../../geometry/field.js";
import type { Point } from "../../geometry/pose.js";
import type { SearchFrame } from "../finding/search-frame.js";
import type { TrackedBase } from "./base.js";
import { unexplainedAmong } from "./surroundings.js";
import { HANDS } from "./thresholds.js";

const differences = (a: ReadonlySet<string>, b: ReadonlySet<string>): number =>
  [...a].filter((point) => !b.has(point)).length + [...b].filter((point) => !a.has(point)).length;

/** While the coaches set up, notices that the board no longer matches the tracks, and when their hands have left it. */
export class HandDetector {
  private readonly lattice: Point[] = [];
  /** The unexplained points at the time when the bases were found. Most of them are props. */
  private accepted = new Set<string>();
  private latest = new Set<string>();
  private checkedSeconds = -Infinity;
  private stillSinceSeconds = 0;
  private disturbed = false;

  constructor(field: Field) {
    const { leftMm, rightMm, nearMm, farMm } = inbounds(field);
    for (let yMm = nearMm; yMm <= farMm; yMm += HANDS.spacingMm) {
      for (let xMm = leftMm; xMm <= rightMm; xMm += HANDS.spacingMm) this.lattice.push({ xMm, yMm });
    }
  }

  /** Accepts the board as it is now as undisturbed. */
  accept(search: SearchFrame, bases: readonly TrackedBase[]): void {
    this.accepted = this.latest = this.unexplainedIn(search, bases);
    this.disturbed = false;
  }

  watch(search: SearchFrame, bases: readonly TrackedBase[], seconds: number): "in-order" | "moving" | "settled" {
    if (seconds - this.checkedSeconds >= HANDS.checkEverySeconds) {
      const unexplained = this.unexplainedIn(search, bases);
      const noise = HANDS.fewestPoints + 0.15 * unexplained.size;
      const wasDisturbed = this.disturbed;
      this.disturbed ||=
        differences(unexplained, this.accepted) >= noise || bases.some((base) => base.state !== "seen");
      if (!wasDisturbed || differences(unexplained, this.latest) >= noise) this.stillSinceSeconds = seconds;
      this.latest = unexplained;
      this.checkedSeconds = seconds;
    }
    if (!this.disturbed) return "in-order";
    return this.checkedSeconds - this.stillSinceSeconds >= HANDS.settledSeconds - 1e-3 ? "settled" : "moving";
  }

  /** Each point is named by its place, so that two checks can be compared. */
  private unexplainedIn(search: SearchFrame, bases: readonly TrackedBase[]): Set<string> {
    return new Set(unexplainedAmong(search, bases, this.lattice).map(({ xMm, yMm }) => `${xMm} ${yMm}`));
  }
}
