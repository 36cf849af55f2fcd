import { uniqBy } from "es-toolkit";
import { inbounds, type Field } from "../../geometry/field.js";
import type { Point } from "../../geometry/pose.js";
import type { SearchFrame } from "../finding/search-frame.js";
import type { TrackedBase } from "./base.js";
import { unexplainedAmong } from "./surroundings.js";
import { HANDS } from "./thresholds.js";

type Step = readonly [across: number, up: number];

/** For each of the four squares that meet at a point, the steps to its other corners. */
const SQUARES = [1, -1].flatMap((x) =>
  [1, -1].map((y): Step[] => [
    [x, 0],
    [0, y],
    [x, y],
  ]),
);
const AROUND = uniqBy(SQUARES.flat(), String);

const moved = ({ xMm, yMm }: Point, [x, y]: Step): Point => ({
  xMm: xMm + x * HANDS.solidMm,
  yMm: yMm + y * HANDS.solidMm,
});

/** Each point is named by its place, so that two checks can be compared. */
const nameOf = ({ xMm, yMm }: Point): string => `${Math.round(xMm)} ${Math.round(yMm)}`;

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
    for (let yMm = Math.ceil(nearMm); yMm <= farMm; yMm += HANDS.spacingMm) {
      for (let xMm = Math.ceil(leftMm); xMm <= rightMm; xMm += HANDS.spacingMm) this.lattice.push({ xMm, yMm });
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
      const noise = HANDS.noisePoints + 0.15 * unexplained.size;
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

  /**
   * Noise shows at single points, and a camera that hunts for focus shows thin lines beside the paint. So a point counts
   * only if it is a corner of a small square whose other corners are unexplained too.
   */
  private unexplainedIn(search: SearchFrame, bases: readonly TrackedBase[]): Set<string> {
    const points = unexplainedAmong(search, bases, this.lattice);
    const around = points.flatMap((point) => AROUND.map((step) => moved(point, step)));
    const unexplained = new Set(unexplainedAmong(search, bases, around).map(nameOf));
    const isSolid = (point: Point): boolean =>
      SQUARES.some((square) => square.every((step) => unexplained.has(nameOf(moved(point, step)))));
    return new Set(points.filter(isSolid).map(nameOf));
  }
}
