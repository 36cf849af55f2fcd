import type { Field } from "../../../geometry/field.js";
import { FULL_FIELD_YARDS } from "./full-field.js";
import type { OpenSettings } from "./settings.js";

/** house.field: the middle of the painted field, with end zones as deep as the painted ones. */
export const openFieldOn = (painted: Field, { field }: OpenSettings): Field => ({
  ...painted,
  lengthYards: Math.min(painted.lengthYards, field.lengthYards === FULL_FIELD_YARDS ? Infinity : field.lengthYards),
  widthMm: painted.widthMm - 2 * field.narrowerMm,
});
