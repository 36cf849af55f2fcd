// These are apart from the schemas, so that pages need not load zod.

/** Fits in one message, at three bytes a letter. */
export const LONGEST_NAME = 600;

/** Thinner, and a gap could not be told from a touch; thicker, and it is not the kind of gap that decides a call. */
export const SPACER_RANGE_MM = [1.3, 10] as const;

/** Of a team or a bystander: enough for a town and a nickname. */
export const MOST_NAME_LETTERS = 24;
