import type { Table } from "../../calibration/table.js";
import { inbounds } from "../../geometry/field.js";
import { unexplainedAmong, type PackedPoints } from "../tracking/surroundings.js";
import type { BallProbe } from "./probe.js";
import { recognizeBall, type BallObservation } from "./recognize.js";
import { BALL_SWEEP } from "./thresholds.js";

/** The lattice is a checkerboard, taken one color at a time, since either alone finds most balls. */
function latticeOf({ field, base }: Table): PackedPoints {
  const { spacingMm } = BALL_SWEEP;
  const { leftMm, rightMm, nearMm, farMm } = inbounds(field, BALL_SWEEP.borderMm);
  const columns = Math.ceil((rightMm - leftMm) / (2 * spacingMm));
  const rows = Math.ceil((farMm - nearMm) / spacingMm);
  const lattice = new Float32Array(6 * columns * rows).fill(base.heightMm);
  for (let line = 0, at = 0; line < 2 * rows; line++) {
    const row = line % rows;
    for (let column = (row + Number(line >= rows)) % 2; column < 2 * columns; column += 2, at += 3) {
      lattice[at] = leftMm + column * spacingMm;
      lattice[at + 1] = nearMm + row * spacingMm;
    }
  }
  return lattice;
}

/** Searches the field for a ball, covering a small part in each frame. */
export class Sweep {
  private readonly lattice: PackedPoints;
  private readonly points: number;
  private next = 0;
  private budget = 0;
  private unexplainedCount = 0;
  /** Set when a pass over the field has met too much that is neither board nor player. */
  doubtsLight = false;

  constructor(table: Table) {
    this.lattice = latticeOf(table);
    this.points = this.lattice.length / 3;
  }

  /** Searches the whole field in this frame. */
  all(probe: BallProbe): BallObservation | null {
    this.budget = BALL_SWEEP.mostReadingsPerPoint * this.points;
    const observation = this.searchWithinBudget(probe);
    this.budget = 0;
    return observation;
  }

  /**
   * Continues the search with the rest of this frame's budget of readings, plus enough for this `share` of the field.
   */
  some(probe: BallProbe, share = 0): BallObservation | null {
    this.budget =
      Math.min(0, this.budget) + Math.max(BALL_SWEEP.pointsAtOnce, BALL_SWEEP.readingsPerFrame - probe.readings);
    this.budget += share * this.points;
    return this.searchWithinBudget(probe);
  }

  private searchWithinBudget(probe: BallProbe): BallObservation | null {
    for (let count = 0; count < this.points && this.budget > 0; count += BALL_SWEEP.pointsAtOnce) {
      const before = probe.readings;
      const unexplained = unexplainedAmong(probe.search, probe.bases, this.nextPoints());
      this.unexplainedCount += unexplained.length;
      this.doubtsLight ||= this.unexplainedCount > BALL_SWEEP.mostUnexplainedShare * this.points;
      for (const point of unexplained) {
        const observation = recognizeBall(probe, probe.belowDecks(point));
        if (observation !== null) return observation;
      }
      this.budget -=
        BALL_SWEEP.pointsAtOnce + BALL_SWEEP.readingsPerUnexplained * unexplained.length + probe.readings - before;
    }
    return null;
  }

  private nextPoints(): PackedPoints {
    const points = this.lattice.subarray(3 * this.next, 3 * (this.next + BALL_SWEEP.pointsAtOnce));
    this.next = (this.next + points.length / 3) % this.points;
    if (this.next === 0) this.unexplainedCount = 0;
    return points;
  }
}
