import type { SearchFrame } from "../finding/search-frame.js";
import { PAIR_FIELDS } from "../kernel/portable.js";
import type { TrackedBase } from "./base.js";

/** Has the kernel apply its constraints to the poses: bases cannot overlap, and one that stops another is touching it. */
export class CollisionConstraints {
  /** The pairs of the last frame in which one base has been driving at the other without getting any nearer. */
  pushing: [TrackedBase, TrackedBase][] = [];
  private bases: readonly TrackedBase[] = [];
  private touching: TrackedBase[] = [];

  /** Corrects the poses, and tells each base of its contacts. */
  enforce({ view, fitter: { kernel } }: SearchFrame, bases: readonly TrackedBase[], seconds: number): void {
    const areSame = bases === this.bases || this.bases.every((base, slot) => base.slot === slot);
    const pairCount = kernel.trackIn(view).settleBodies(bases.length, seconds, areSame);
    this.bases = bases;
    this.notePairs(kernel.pairReports, pairCount);
  }

  private notePairs(pairReports: Float64Array, pairCount: number): void {
    for (const base of this.touching) base.contacts = undefined;
    this.touching = [];
    this.pushing = [];
    for (let at = 0; at < PAIR_FIELDS * pairCount; at += PAIR_FIELDS) this.notePair(pairReports, at);
  }

  private notePair(pairReports: Float64Array, at: number): void {
    const a = this.bases[pairReports[at] | 0];
    const b = this.bases[pairReports[at + 1] | 0];
    const overlapMm = Math.max(0, -pairReports[at + 2]);
    const pressed = pairReports[at + 3] === 1;
    if (pairReports[at + 4] === 1) this.pushing.push([a, b]);
    if (!pressed && overlapMm === 0) return;
    const contacts = [{ id: b.id, overlapMm, pressed }];
    if (a.contacts === undefined) this.touching.push(a);
    a.contacts = a.contacts?.concat(contacts) ?? contacts;
  }
}
