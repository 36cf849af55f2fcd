/** The tuned numbers for following a base from frame to frame, each with its reason. */

// Used in accepting.ts.

/** A template adapts to the light and the figure's parallax at this rate, which is too slow to learn a passing arm. */
export const LEARNING_PER_SECOND: f64 = 5;
/** While a template still fits well, its update is postponed until this share of learning has accumulated. */
export const MIN_LEARNING_SHARE: f64 = 0.25;
/** A template adopts a change of light only while it fits this well, so that it does not adopt an arm. */
export const RELIT_SIMILARITY: f64 = 0.84;
/** A smaller share of change in the light is left to learning. */
export const NOTICED_LIGHT_CHANGE: f64 = 0.05;
/** A base that is this like its template cannot have slipped onto other edges. */
export const UNTROUBLED_SIMILARITY: f64 = 0.75;

// Used in following.ts. A fit of a base's edges costs several times as much as following its template.

/** A template carries its last fit forward this long and this far with little loss. */
export const MOST_SECONDS_UNFITTED: f64 = 0.19;
export const MOST_MM_UNFITTED: f64 = 4;
/** A base that has become this much less like its template may be partly covered, which only its edges can show. */
export const MOST_SIMILARITY_LOST: f64 = 0.05;

// Used in free-runs.ts.

/** A run along a base's length outweighs this many times as long a run across it. */
export const ALONG_WEIGHT: f64 = 2;
/** A quarter turn hardly moves the outline of a base whose length and width differ by less than this. */
export const LEAST_OBLONG_MM: f64 = 1;
/** A smaller step is not counted, since those of a base that stands for a minute could add up to a run. */
export const JITTER_MM: f64 = 0.1;

// Used in freezes.ts.

/** One or two bases can run into something at the same moment, but not this many. */
export const LEAST_RUNNERS = 3;
export const MOST_RUNNERS = 5;
/** A base whose last step was under this share of the one before was already slowing down. */
export const STEADY_STEP_SHARE: f64 = 0.8;
/** A base that is less like itself than this at its old place has left it. */
export const STAYED_SIMILARITY: f64 = 0.7;
/** A freeze begins when the bases make under the first share of their steps, and ends when they make over the second. */
export const FROZEN_SHARE: f64 = 0.2;
export const RESUMED_SHARE: f64 = 0.5;

// Used in motion.ts.

/** How much of the latest step goes into the speed for the next frame. */
export const QUICK_SHARE: f64 = 0.7;
/** The speed at which a hidden base coasts is its mean over about this long. */
export const STEADY_SECONDS: f64 = 0.15;
/** A hidden base's speed decays with this time constant, since it is ever less likely to have kept its course. */
export const KEEPS_COURSE_SECONDS: f64 = 1;

// Used in uncertainty.ts. These are the parts of a stated standard deviation. They were fitted to the gaps of random
// simulated tables, so that about 95 in 100 lie within two deviations.

/** These shares scale the fit's own deviations. Errors of heading and of position partly cancel at the rim. */
export const PLACE_ERROR_SHARE: f64 = 0.78;
export const HEADING_ERROR_SHARE: f64 = 0.45;
/** This share scales the shift that a wrong deck height would cause. */
export const HEIGHT_ERROR_SHARE: f64 = 0.5;
/** These shares scale the size of a pixel, and any blur that the empty picture did not have. */
export const PIXEL_ERROR_SHARE: f64 = 0.05;
export const BLUR_ERROR_SHARE: f64 = 0.08;
/** A camera's denoising drags a moving base back by about this long. */
export const LAG_SECONDS: f64 = 0.0005;
/** This error is for a base with no similarity to its template. It shrinks in proportion as the similarity grows. */
export const UNLIKE_MM: f64 = 0.35;
/** A pose that the template has carried forward from the last fit is this much less certain. */
export const UNFITTED_MM: f64 = 0.06;
export const UNFITTED_DEG: f64 = 0.3;
/** A base with under this share of the usual confidence may be fitted to the wrong edges, which its fit cannot show. */
export const POOR_CONFIDENCE_SHARE: f64 = 0.58;
export const POOR_MM: f64 = 2.2;
