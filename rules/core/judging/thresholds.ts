/** Every tuned figure of the judge, each with its reason. */

/** A stated uncertainty is this many standard deviations, which makes a 95% interval. */
export const COVERAGE = 2;

/** Bases farther apart than this are not measured. It leaves two frames of approach at the highest closing speeds. */
export const WATCHED_GAP_MM = 30;

/**
 * A hidden base is uncertain by centimeters, and would raise a call against everything near it. Being hidden raises a
 * call of its own, so a reading raises one only this near the limit.
 */
export const WIDEST_DOUBT_MM = 1;

/** Solid bases cannot overlap, so an overlap this far past the uncertainty means that one of the fits is wrong. */
export const IMPOSSIBLE_OVERLAP_MM = 0.6;

/** Across a longer gap between frames than this, a straight line is no guide to where a base went. */
export const LONGEST_BRIDGED_SECONDS = 0.08;

/**
 * The board is also judged at these points between two frames, since two corners can meet and part within one frame.
 */
export const SHARES_BETWEEN = [0.25, 0.5, 0.75];

/** A heading that changes by more than this between two frames was corrected by vision, so it is not interpolated. */
export const SWUNG_DEG = 45;

/** Times between frames are good to about 10 ms, so two calls nearer than this cannot be put in order. */
export const SIMULTANEOUS_SECONDS = 0.015;

/** These thresholds are for following one margin from frame to frame. */
export const EPISODE = {
  /** Bases that rattle against each other part by less than this, and stay one contact. */
  partedMm: 1,
  /** A measured gap wanders by this much between bases that are touching. */
  hoversMm: 0.35,
  /** Bases that close by less than `hoversMm` in this time have come to rest. */
  restedSeconds: 0.15,
  /** A step this long exceeds the jitter of `hoversMm`, so the base arrived at speed. */
  arrivalStepMm: 0.45,
  /** A step this short after an arrival step means that the base has been stopped. */
  stoppedStepMm: 0.2,
  /** Fits that have closed by this much more, into an overlap, had not been stopped after all. */
  mostCreepMm: 0.6,
  /**
   * A touch is timed at no less than this share of the limit, since overlapping fits are moved apart to a gap of zero.
   */
  leastTargetShare: 0.1,
  /** This is enough for two seconds of creeping toward a limit at 30 frames a second. */
  keptSamples: 60,
  /** Across a longer gap between samples than this, a call takes the time of the frame that shows it. */
  longestTimedSeconds: 0.15,
} as const;

/** These thresholds are for two bases whose outlines meet while they are still closing. */
export const CLOSING = {
  /** Bases that close by this share of their last step have not been slowed. The call then waits for the next frame. */
  unslowedShare: 0.7,
  /** A gap that is known this well cannot be wrong by a whole step, so its call does not wait. */
  trustedUncertaintyMm: 0.3,
  /** The fits of bases that touch overlap by up to this much, with outlines of the right size. */
  usualOverlapMm: 0.5,
} as const;

/** These thresholds are for reasoning about what the camera did not see. */
export const UNSEEN = {
  /**
   * This is the speed of the fastest bases made. It is assumed for every base until the board has been seen running.
   */
  fastestMmPerS: 260,
  /** A speed is measured over this long, so that the noise of two poses adds little to it. */
  timedOverSeconds: 0.15,
  /** While unseen, a base may go this many times its highest measured speed. */
  spareFactor: 1.2,
  /** This speed is added as well, to cover a base's turning and being jostled. */
  spareMmPerS: 12,
  /** In this long, a base that was held up can come free and reach the speed of the fastest. */
  freedWithinSeconds: 0.6,
  /**
   * A base needs this long to swerve aside and back as far as its speed allows. In half the time it reaches a quarter
   * of that share.
   */
  swervesWithinSeconds: 0.3,
  /** Frames cut out of a video leave no trace of how long they lasted, so they are taken to have lasted this long. */
  cutOutSeconds: 1,
  /** A poorly fitted base may be this much farther from its place than its uncertainty says. */
  poorlyFittedMm: 1,
  /** A gap in the pictures is checked at moments this far apart, and at no more than `mostSteps` of them. */
  stepSeconds: 1 / 30,
  mostSteps: 60,
  /** A later sighting can clear a moment for this long. The limit bounds the work and the memory. */
  revisedForSeconds: 5,
  /** A call can account for a moment for this long, which is the longest run that a league may allow. */
  accountedForSeconds: 60,
  /** This is longer than vision takes to recognize a fall, which also begins with a base going missing. */
  noticedAfterSeconds: 0.4,
  /** A possible event this shortly before a call of the same kind counts as that call. */
  sameCallSeconds: 0.1,
  /** Bases keep their course for about this long, so they are extrapolated this far past the end of a video. */
  foreseenSeconds: 0.5,
  /** In that time a base strays from its course by up to this share of the distance that it travels. */
  offCourseShare: 0.1,
  /** A side that is short by more than this is playing short on purpose. */
  mostMissing: 2,
  /** The smallest area that an untracked player, or whatever covers him, takes up in the picture. */
  playerMm2: 200,
} as const;

/** These thresholds are for finding the frame that shows a call. */
export const SHOWN = {
  /** A call is timed to within a frame, and bases that creep take several more to be measured as touching. */
  beforeSeconds: 0.02,
  afterSeconds: 0.3,
  /** Gaps are shown to a hundredth of a millimeter. */
  sameMm: 0.005,
  /** Recorded positions are rounded to a thousandth of a millimeter and of a degree. */
  samePointMm: 0.02,
} as const;

/** These thresholds are for taking motion as evidence of a touch. */
export const COLLISION = {
  /** A base's step wavers by up to this much from frame to frame, with nothing touching it. */
  waverMm: 0.5,
  /** Two bases that close by this much less than in the frame before have been stopped by something. */
  sharpStopMm: 1.15,
  /** A base that is mistaken for another make can be this far out, so a sharp stop within this gap raises a doubt. */
  farthestStopMm: 3.5,
  /** The farther apart they measure, the sharper the stop must be, by this share of the distance. */
  sharperPerMm: 0.25,
  /** Outlines known less well than this cannot be said to have met, however sharply they stopped. */
  widestUncertaintyMm: 1.2,
  /** A deeper overlap of two fits is more likely an error than a touch. */
  mostOverlapMm: 0.25,
  /**
   * A third base within `blockingMm` could have stopped one of the two, if the cosine of its bearing exceeds
   * `inTheWay`.
   */
  blockingMm: 1,
  inTheWay: 0.2,
} as const;

/** These thresholds are for a carrier who may have fallen without the camera seeing a lying figure. */
export const POSSIBLE_FALL = {
  /** A topple is over, and the figure has lain still for `overSeconds`, within this long. */
  withinSeconds: 0.7,
  overSeconds: 0.2,
  /** In that time a fit on a lying figure wanders less than `stillMm`, and a slow base runs more than `runningMm`. */
  stillMm: 2,
  runningMm: 4,
  /** A base that measures this near may be what holds him. */
  blockingMm: 2,
} as const;
