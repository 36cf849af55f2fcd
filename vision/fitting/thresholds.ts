/** Every tuned number for fitting a base to the picture, each with its reason. */

// Used in edge-biases.ts.

/** Bases must be found before their taper is known, so they are sought halfway between a usual taper and none. */
export const UNKNOWN_TAPER_SHARE = 0.5;

// Used in fitter.ts.

/** A plate reaches at least this share of its base's length and width from the center. */
export const PLATE_SHARE = 0.28;
/** An edge this near another base is ignored in measuring a size, and one this far counts in full. */
export const CLEAR_MM = { none: 1.2, all: 3 };
/** This is the prior on a base's pose while its sizes are measured. It is loose, so that the edges decide. */
export const NEARLY = { alongMm: 1.5, acrossMm: 1.5, headingDeg: 2 };
/** Blur makes a corner look this much rounder than it is. */
export const BLUR_ROUNDS_MM = 0.12;

// Used in template.ts.

/** One point's brightness differs by this share from base to base, as under another figure's shadow. */
export const CLUSTER_SHADE_SHARE = 0.22;
/** A search ignores matches with less similarity than this, since bare turf scores as much. */
export const MIN_SIMILARITY = 0.3;
