import { gapBetween } from "../../geometry/outline.js";
import { toRadians } from "../../geometry/pose.js";
import { clamp, median } from "../../geometry/statistics.js";
import { familiesOf, resemblance, type Family } from "./families.js";
import type { Find, Still } from "./find.js";

/** A base of a color all its own is taken to be this like the family it would have. */
const LONE_RESEMBLANCE = 0.75;

/** What a perfect resemblance, and a plate of the usual width, add to the merit of an outline. */
const RESEMBLANCE_MERIT = 0.2;
const PLATE_MERIT = 0.1;
const PLATES_AGREE_MM = 0.7;

/** The share of its merit that a find loses for lying square across all the others. */
const CROSSWISE_LOSS = 0.3;

/** Fits go wrong by straddling two bases, which cannot happen to one that has this much room around it. */
const ROOM_MM = 7;
const ROOM_MERIT = 0.12;

/** What the bases on this table have in common, learned from the best finds and used to judge the doubtful ones. */
export class Customs {
  readonly families: Family[];
  private readonly plateMm: number;
  /** The mean of the finds' doubled headings: long if they mostly lie one way, whichever end leads. */
  private readonly axis: readonly [number, number];

  constructor(
    private readonly still: Still,
    finds: readonly Find[],
  ) {
    const hasRoom = (find: Find): boolean =>
      finds.every((other) => other === find || gapBetween(find, other).gapMm > ROOM_MM);
    const trusted = finds.map((find) => ({ ...find, merit: find.merit + (hasRoom(find) ? ROOM_MERIT : 0) }));
    this.families = familiesOf(
      still,
      trusted.sort((a, b) => b.merit - a.merit),
    );
    this.plateMm = median(finds.flatMap(({ plateMm }) => plateMm ?? []));
    const doubled = finds.map(({ pose }) => 2 * toRadians(pose.headingDeg));
    const mean = (part: (radians: number) => number): number =>
      doubled.reduce((sum, each) => sum + part(each), 0) / (finds.length + 2);
    this.axis = [mean(Math.cos), mean(Math.sin)];
  }

  /** How like its family a find is, where 1 is as like as its members. */
  resemblance(find: Find): number {
    return Math.min(1.1, resemblance(this.still, this.families, find) ?? LONE_RESEMBLANCE);
  }

  /** A find with its merit now by look as well as outline, so that a faint outline is forgiven in a typical base. */
  judged(find: Find): Find {
    const alike = RESEMBLANCE_MERIT * clamp((this.resemblance(find) - 0.65) / 0.35, -0.2, 2);
    const plate = find.plateMm !== null && Math.abs(find.plateMm - this.plateMm) < PLATES_AGREE_MM ? PLATE_MERIT : 0;
    const doubled = 2 * toRadians(find.pose.headingDeg);
    const crosswise =
      (Math.hypot(...this.axis) - this.axis[0] * Math.cos(doubled) - this.axis[1] * Math.sin(doubled)) / 2;
    return { ...find, merit: (find.merit + find.presence * (alike + plate)) * (1 - CROSSWISE_LOSS * crosswise) };
  }
}
