import type { Still } from "../finding/find.js";
import type { Base } from "./base.js";
import { bestPlace } from "./recovery.js";
import { pointsAround, strangeAmong } from "./surroundings.js";

/** A topple is over in this time, and a base that is merely hard to see is usually found again within it. */
const MISSING_SECONDS = 0.2;

/** A lying figure reaches this far from where its base stood. Anything strange farther out is an arm. */
export const LYING_REACH_MM = 55;
const ARM_RING_MM = 80;
const ARM_AREA_MM2 = 700;

/** A base on its side with its figure covers 500 to 900 mm², less whatever matches the turf or lies by a neighbor. */
const LYING_AREA_MM2 = { least: 150, most: 1400 };

/** With more of its rim under leaning figures than this, a base can go missing without having fallen. */
const MOST_COVERED_SHARE = 0.3;

const EVERY_HEADING_DEG = Array.from({ length: 24 }, (_, step) => step * 15);

/** Tells a base that has toppled from one that is under an arm. */
export class Falls {
  /** Bases that have had an arm near them since they went missing. It may have lifted them or laid them down. */
  private readonly handled = new Set<Base>();

  check(still: Still, bases: readonly Base[], seconds: number): void {
    for (const base of bases) {
      if (base.state === "seen") this.handled.delete(base);
      if (base.state !== "hidden" || this.handled.has(base)) continue;
      const strangeMm2 = (leastMm: number, mostMm: number, spacingMm: number): number =>
        spacingMm ** 2 *
        strangeAmong(still, bases, pointsAround(base.lastGood.pose, leastMm, mostMm, spacingMm)).length;
      if (strangeMm2(LYING_REACH_MM, ARM_RING_MM, 8) > ARM_AREA_MM2) {
        this.handled.add(base);
      } else if (seconds - base.seenSeconds >= MISSING_SECONDS) {
        const lyingMm2 = strangeMm2(0, LYING_REACH_MM, 3);
        if (lyingMm2 > LYING_AREA_MM2.most) this.handled.add(base);
        else if (lyingMm2 > LYING_AREA_MM2.least) base.fall(isPlainFall(still, base, bases));
      }
    }
  }
}

/** The rest of the board is in good view, and whatever lies there has no upright base's outline at any heading. */
function isPlainFall({ view, fitter }: Still, base: Base, bases: readonly Base[]): boolean {
  if (fitter.coveredShare(view, base.lastGood.pose) > MOST_COVERED_SHARE) return false;
  const others = bases.filter((other) => other !== base && other.state !== "fallen");
  if (others.filter((other) => other.wellFitted).length < 0.8 * others.length) return false;
  const seen = others.filter((other) => other.state === "seen");
  return (bestPlace(view, base, seen, LYING_REACH_MM, EVERY_HEADING_DEG)?.heldSupport ?? 0) < 0.55;
}
