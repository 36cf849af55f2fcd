/** A field of this many yards is the whole of the painted one. */
export const FULL_FIELD_YARDS = 100;
