import { inbounds, type Area, type Field } from "../../geometry/field.js";
import type { Point } from "../../geometry/pose.js";
import { strangeAmong } from "../tracking/surroundings.js";
import type { Probe } from "./probe.js";
import { recognizeBall, type Sighting } from "./recognize.js";

/** On a lattice this fine, a ball of 10 by 6 mm always covers a point. */
const SPACING_MM = 5;
const POINTS_AT_ONCE = 20;

/** A ball on a line is still on the field. */
const BORDER_MM = 4;

/** Readings of the picture that each frame pays for, which cover each half of the lattice in about 100 frames. */
const READINGS_PER_FRAME = 80;
/** Telling that a covered point is a player's costs about as much as this many readings. */
const READINGS_PER_STRANGER = 2;
/** A search of the whole field at once is given up, and goes on by frames, after this many readings for each point. */
const MOST_READINGS_PER_POINT = 2.5;

/** With more of the field than this unexplained, the light has probably changed since it was measured. */
const MOST_STRANGE_SHARE = 0.03;

/** The search of the field for a ball, a little in each frame. */
export class Sweep {
  private readonly area: Area;
  private readonly columns: number;
  private readonly rows: number;
  private readonly points: number;
  private next = 0;
  private credit = 0;
  private strangers = 0;
  /** Set when a pass over the field has met too much that is neither board nor player. */
  doubtsLight = false;

  constructor(field: Field) {
    this.area = inbounds(field, BORDER_MM);
    this.columns = Math.ceil((this.area.rightMm - this.area.leftMm) / (2 * SPACING_MM));
    this.rows = Math.ceil((this.area.farMm - this.area.nearMm) / SPACING_MM);
    this.points = 2 * this.columns * this.rows;
  }

  /** Searches the whole field in this frame. */
  all(probe: Probe): Sighting | null {
    this.credit = MOST_READINGS_PER_POINT * this.points;
    const sighting = this.spend(probe);
    this.credit = 0;
    return sighting;
  }

  /** Searches on from where it left off, with what is left of one frame's readings and this `share` of the field. */
  some(probe: Probe, share = 0): Sighting | null {
    this.credit = Math.min(0, this.credit) + Math.max(POINTS_AT_ONCE, READINGS_PER_FRAME - probe.readings);
    this.credit += share * this.points;
    return this.spend(probe);
  }

  private spend(probe: Probe): Sighting | null {
    for (let count = 0; count < this.points && this.credit > 0; count += POINTS_AT_ONCE) {
      const before = probe.readings;
      const strange = strangeAmong(probe.still, probe.bases, this.nextPoints());
      this.strangers += strange.length;
      this.doubtsLight ||= this.strangers > MOST_STRANGE_SHARE * this.points;
      for (const point of strange) {
        const sighting = recognizeBall(probe, probe.belowDecks(point));
        if (sighting !== null) return sighting;
      }
      this.credit -= POINTS_AT_ONCE + READINGS_PER_STRANGER * strange.length + probe.readings - before;
    }
    return null;
  }

  /** The lattice is a checkerboard, taken one color at a time, since either alone finds most balls. */
  private nextPoints(): Point[] {
    const { area, columns, rows } = this;
    const points: Point[] = [];
    while (points.length < POINTS_AT_ONCE) {
      const line = Math.floor(this.next / columns);
      const row = line % rows;
      const column = 2 * (this.next % columns) + ((row + (line < rows ? 0 : 1)) % 2);
      points.push({ xMm: area.leftMm + column * SPACING_MM, yMm: area.nearMm + row * SPACING_MM });
      this.next = (this.next + 1) % this.points;
      if (this.next === 0) this.strangers = 0;
    }
    return points;
  }
}
