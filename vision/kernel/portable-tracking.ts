/**
 * What the kernel and its callers both need in order to judge a tracked base. Both TypeScript and AssemblyScript compile
 * this file, so it must import nothing. A relative support is a fit's edge support, as a share of the base's usual.
 */

/** Whether a fit is so good that no other needs to be tried. */
export function scoresConclusive(similarity: number, relativeSupport: number): boolean {
  return similarity > 0.84 && relativeSupport > 0.7;
}

/** Whether a fit is good enough for a call. */
export function scoresGood(similarity: number, relativeSupport: number, support: number): boolean {
  return similarity > 0.68 && relativeSupport > 0.5 && support > 0.1;
}

/** Whether the base was found. Bare turf resembles a green base, so a moderate similarity needs some edge support too. */
export function scoresMatch(similarity: number, relativeSupport: number): boolean {
  return (
    similarity > 0.8 || (similarity > 0.55 && relativeSupport > 0.4) || (similarity > 0.4 && relativeSupport > 0.75)
  );
}

/** Whether the base is unoccluded. If part of the rim is missing, something covers it, and its template must not learn that. */
export function scoresUncovered(similarity: number, relativeSupport: number): boolean {
  return relativeSupport >= 0.7 || similarity >= 0.8;
}

/** How uncertain a base's place is after it has been out of sight for so long. */
export function wanderMm(seconds: number): number {
  return 0.5 + 30 * seconds;
}

export function wanderDeg(seconds: number): number {
  return Math.min(10, wanderMm(seconds));
}

/** After being hidden, a base must be followed for this many frames before a call may rest on it. */
export const FRAMES_TO_TRUST = 3;
/** Support is judged as a share of a base's usual, which is taken to be at least this so that noise is not magnified. */
export const MIN_USUAL_SUPPORT = 0.15;
/** The brightness of one point of a base's own template differs by this share from frame to frame. */
export const OWN_SHADE_SHARE = 0.12;
/** A base must have gone this far in a frame for its stopping to be told from noise. */
export const LEAST_STEP_MM = 0.7;
/** An ordinary collision puts a base less far than this from where it was heading. */
export const OFF_COURSE_MM = 5;
/** A base that has run this far backward on its own was found the wrong way round. */
export const REVERSING_MM = 6;
/** A base that has run this far across its own length, less twice what it has run along it, is doubted. */
export const SIDEWAYS_MM = 8;
