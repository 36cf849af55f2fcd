import type { Table } from "../calibration/table.js";
import { inbounds, type Area, type Field } from "../geometry/field.js";
import { farthestPoint, type Footprint, type Outline } from "../geometry/outline.js";
import type { Surface } from "./physics/surface.js";

/** The true sizes of a board and of its usual base. Every deck on a board is at that base's height. */
export interface Equipment {
  readonly field: Field;
  readonly base: Table["base"];
  /** The board is even and level unless this is given. */
  readonly surface?: Surface;
}

/** About the size of a Tudor 620. */
export const STANDARD_EQUIPMENT: Equipment = {
  field: { yardMm: 7.2, lengthYards: 100, endZoneYards: 10, widthMm: 410, hashOffsetMm: 52 },
  base: { lengthMm: 27, widthMm: 20, heightMm: 7, frontRadiusMm: 6, rearRadiusMm: 2.5 },
};

export function usualOutline({ base }: Equipment): Outline {
  const { lengthMm, widthMm, frontRadiusMm, rearRadiusMm } = base;
  return { lengthMm, widthMm, frontRadiusMm, rearRadiusMm };
}

/** The distance from the sidelines and end lines to the rim, which lets a whole base leave the field. */
const APRON_MM = 32;

export const RIM_WIDTH_MM = 14;

/** Where bases can go. */
export const insideRim = (field: Field): Area => inbounds(field, APRON_MM);

export function isInsideRim(field: Field, thing: Footprint, slackMm = 0): boolean {
  const { rightMm, farMm } = insideRim(field);
  return [1, -1].every(
    (way) =>
      way * farthestPoint(thing, { x: way, y: 0 }).xMm <= rightMm + slackMm &&
      way * farthestPoint(thing, { x: 0, y: way }).yMm <= farMm + slackMm,
  );
}

export const wholeBoard = (field: Field): Area => inbounds(field, APRON_MM + RIM_WIDTH_MM);
