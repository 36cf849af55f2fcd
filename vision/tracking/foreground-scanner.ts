import type { Table } from "../../calibration/table.js";
import { inbounds } from "../../geometry/field.js";
import { distanceMm, type Point, type Pose } from "../../geometry/pose.js";
import { beneath } from "../finding/unexplained-spots.js";
import type { SearchFrame } from "../finding/search-frame.js";
import type { Template } from "../fitting/template.js";
import type { TrackedBase } from "./base.js";
import { censusOf } from "./census.js";
import { packPoints, pointsAround, ringAround, unexplainedAmong, type PackedPoints } from "./surroundings.js";
import { SCANNER, OBSTRUCTION } from "./thresholds.js";

interface Searched {
  readonly spot: Point;
  readonly seconds: number;
  readonly waitSeconds: number;
  /** How the place looked when it was last searched for a base. */
  readonly look?: { readonly pose: Pose; readonly template: Template };
}

/** Scans a part of the field in each frame, for foreground that the tracks do not explain. */
export class ForegroundScanner {
  /** Each part is spread over the whole field. */
  private readonly parts: PackedPoints[];
  private searched: Searched[] = [];
  private frame = 0;
  private unexplained: Point[] = [];
  private unexplainedShare = 0;
  /** The unexplained points of each part at its last scan. */
  private readonly unexplainedByPart: Point[][] = [];

  constructor({ field, base }: Table) {
    const parts = Array.from({ length: SCANNER.framesPerPass }, (): Point[] => []);
    const { leftMm, rightMm, nearMm, farMm } = inbounds(field);
    for (let yMm = nearMm, row = 0; yMm <= farMm; yMm += SCANNER.spacingMm, row++) {
      for (let xMm = leftMm, column = 0; xMm <= rightMm; xMm += SCANNER.spacingMm, column++) {
        parts[(column + 7 * row) % SCANNER.framesPerPass].push({ xMm, yMm });
      }
    }
    this.parts = parts.map((part) => packPoints(part, base.heightMm));
  }

  get seesAnotherBoard(): boolean {
    return this.unexplainedShare > SCANNER.otherBoardShare;
  }

  /** Whether more is unaccounted for than a few props would be. */
  get seesMuch(): boolean {
    return this.unexplainedShare > SCANNER.otherBoardShare / 3;
  }

  get unexplainedMm2(): number {
    return SCANNER.spacingMm ** 2 * this.unexplainedByPart.reduce((count, points) => count + points.length, 0);
  }

  scan(search: SearchFrame, bases: readonly TrackedBase[]): void {
    const index = this.frame++ % SCANNER.framesPerPass;
    const part = this.parts[index];
    this.unexplained = this.unexplainedByPart[index] = unexplainedAmong(search, bases, part);
    this.unexplainedShare = this.unexplained.length / Math.max(1, part.length / 3);
  }

  /** Scans the whole field at once, after the bases have been found afresh. */
  startAfresh(search: SearchFrame, bases: readonly TrackedBase[]): void {
    this.searched = [];
    this.parts.forEach((part, index) => (this.unexplainedByPart[index] = unexplainedAmong(search, bases, part)));
  }

  /** The bases against which something lies that is neither the board nor another of them. */
  obscured(search: SearchFrame, bases: readonly TrackedBase[]): TrackedBase[] {
    if (this.unexplainedMm2 === 0) return [];
    const unexplained = this.unexplainedByPart.flat();
    return bases.filter(
      (base) =>
        base.state === "seen" &&
        unexplained.some((point) => distanceMm(point, base.pose) < OBSTRUCTION.nearMm) &&
        unexplainedAmong(search, bases, ringAround(base, OBSTRUCTION.outsideMm, OBSTRUCTION.spacingMm)).length >=
          OBSTRUCTION.leastPoints,
    );
  }

  /** Returns a spot from the last scan where an untracked player may stand, and marks it as searched. */
  nextSpot(search: SearchFrame, bases: readonly TrackedBase[], seconds: number): Point | null {
    const unexplainedAround = (center: Point, fromMm: number, toMm: number, spacingMm: number): Point[] =>
      unexplainedAmong(search, bases, pointsAround(center, fromMm, toMm, spacingMm));
    const isDue = (point: Point): boolean =>
      this.searched.every(
        (each) => distanceMm(each.spot, point) > SCANNER.sameSpotMm || seconds > each.seconds + each.waitSeconds,
      );
    const due = this.unexplained.filter(isDue);
    if (due.length === 0) return null;
    const point = due[Math.floor(this.frame / SCANNER.framesPerPass) % due.length];
    const blob = unexplainedAround(point, 0, SCANNER.player.withinMm, SCANNER.player.spacingMm);
    const mean = (axis: keyof Point): number => blob.reduce((sum, each) => sum + each[axis], 0) / blob.length;
    if (blob.length * SCANNER.player.spacingMm ** 2 < SCANNER.player.leastMm2) {
      this.noteSearched(point, seconds);
      return null;
    }
    const spot = { xMm: mean("xMm"), yMm: mean("yMm") };
    if (
      unexplainedAround(spot, SCANNER.arm.fromMm, SCANNER.arm.toMm, SCANNER.arm.spacingMm).length *
        SCANNER.arm.spacingMm ** 2 >
      SCANNER.arm.leastMm2
    )
      return null;
    const { view, fitter } = search;
    const look = this.searchedNear(spot)?.look;
    // While no base is missing, another search of a prop that has not changed would find nothing again.
    const isUnchanged =
      look !== undefined &&
      censusOf(fitter.kernel).hidden === 0 &&
      look.template.similarity(view, look.pose) > SCANNER.unchangedSimilarity;
    const pose = { ...spot, headingDeg: 0 };
    this.noteSearched(spot, seconds, isUnchanged ? look : { pose, template: fitter.template(view, pose) });
    return isUnchanged ? null : beneath(search, spot);
  }

  private searchedNear(spot: Point): Searched | undefined {
    return this.searched.find((each) => distanceMm(each.spot, spot) < SCANNER.sameSpotMm);
  }

  private noteSearched(spot: Point, seconds: number, look?: Searched["look"]): void {
    const last = this.searchedNear(spot);
    const waitSeconds = Math.min(
      SCANNER.longestWaitSeconds,
      last === undefined ? SCANNER.firstWaitSeconds : 2 * last.waitSeconds,
    );
    const kept = this.searched.filter(
      (each) => each !== last && seconds - each.seconds < 2 * SCANNER.longestWaitSeconds,
    );
    this.searched = [...kept, { spot, seconds, waitSeconds, look: look ?? last?.look }];
  }
}
