/** The tuned numbers of tracking, each with its reason. */

/** These numbers are for recovering the tracks after a gap. */
export const GAP = {
  /** The fastest bases go at this speed, and reach it as soon as the motor starts. */
  setsOffMmPerS: 260,
  /** After this long the motor may have stopped, and a base's last speed is no guide to its place. */
  longestForeseenSeconds: 0.5,
  /** If this many bases, and this share of all, are off course in one frame, the cause is not a collision. */
  leastOffCourse: 3,
  offCourseShare: 0.25,
  /** Frames cut out of a video leave no trace of how long they lasted, so they are taken to have lasted this long. */
  cutOutSeconds: 1,
  /** A match loses this much similarity for about each doubling of its distance from the predicted pose. */
  strayingCost: 0.2,
  /** Within this distance of the predicted pose, distance counts for little. */
  likelyMm: 10,
} as const;

/** These numbers are for checking a base's identity after it has been out of sight. */
export const IDENTITY = {
  /** Two bases cannot change places in this time. */
  longestFollowedSeconds: 0.15,
  /** Only by a great coincidence does a teammate come to stand this near a base's old place. */
  unmovedMm: 3,
  /**
   * Any base may go this many times as fast as the fastest one seen, whose speed is assumed to be at least
   * `leastMmPerS`.
   */
  spareFactor: 1.2,
  leastMmPerS: 60,
  /** It takes a base this long to turn far enough to go sideways at its full speed. */
  turnsAsideSeconds: 0.8,
} as const;

/** These numbers are for noticing something unknown against a base. */
export const OBSTRUCTION = {
  /**
   * The scanner's points are up to half a second old, so the surroundings of any base this near one of them are
   * checked.
   */
  nearMm: 45,
  /**
   * Points this far outside a base's outline are clear of its figure. At this spacing, any base against it covers two
   * of them.
   */
  outsideMm: 7,
  spacingMm: 7,
  leastPoints: 2,
} as const;

/** These numbers are for telling a fallen player from a lost or a covered one. */
export const FALL = {
  /** A topple is over in this time, and a base that is merely hard to see is usually found again within it. */
  missingSeconds: 0.2,
  /** A lying figure reaches this far from where its base stood. */
  reachMm: 55,
  /** Whatever fills this much of the ring from there out to `armRingMm` is an arm. */
  armRingMm: 80,
  armMm2: 700,
  armSpacingMm: 8,
  /** The lattice on which a lying figure is measured. Its parts may be this far apart, where its colors match the turf. */
  spacingMm: 3,
  joinedMm: 7,
  /** A base on its side with its figure covers 400 to 900 mm², less whatever matches the turf or lies by a neighbor. */
  leastMm2: 150,
  mostMm2: 1000,
  /** A lying figure is about as long as the figure is tall, and is not round or square. */
  leastLengthMm: 22,
  leastElongation: 1.15,
  /** A lying figure shows a base, a uniform and shadows, so it has more contrast than an object of one color. */
  leastContrastLevels: 10,
  /** A blob's color is read away from its edges, if it has this many inner points. */
  leastInnerPoints: 12,
  /** A lying figure has no prongs on the board, so it drifts more slowly than this. */
  mostMmPerS: 45,
  /** That speed is measured over this long. */
  timedOverSeconds: 0.06,
  /** A figure that began to topple just after its last good fit lies still within this long. */
  datedWithinSeconds: 0.34,
  /** A figure that lies this far ahead of that fit either fell forward at once, within this long, or ran on first. */
  ranOnMm: 12,
  promptSeconds: 0.2,
  /** A toppling base tips this far to the side, or more. */
  slidMm: 5,
  /** With more of its rim under leaning figures than this, a base can go missing without having fallen. */
  mostCoveredShare: 0.3,
  /** A fall is certain only while this share of the other bases are well fitted. */
  wellFittedShare: 0.8,
  /** If an upright outline gets this share of the base's usual edge support, the base may still be standing. */
  uprightSupport: 0.55,
} as const;

/** These numbers say how often the tracker does its slower work. */
export const TRACKER = {
  /** The light over the board is measured again this often, and sooner if much of the board has stopped matching. */
  lightKeepsSeconds: { usually: 2, inDoubt: 0.25 },
};

/** These numbers are for seeking a base that is out of sight. */
export const RECOVERY = {
  /** The search widens with the time a base has been out of sight, up to a limit that keeps a frame's work bounded. */
  firstReachMm: 8,
  reachMmPerSecond: 70,
  farthestReachMm: 45,
  turnDegPerSecond: 70,
  turnStepDeg: 14,
  /** Each search costs about as much as following several bases. */
  searchesPerFrame: 3,
  /** Two rough fits of bases that touch can overlap by this much. */
  allowedOverlapMm: 2,
  /**
   * A hidden base usually strays from its predicted pose at this speed, and straying costs a match this much
   * similarity.
   */
  straysMmPerSecond: 15,
  strayingCost: 0.25,
  /** If a match could be either of two missing bases, the likelier must lead by this much for its id to be certain. */
  sureLead: 0.06,
};

/** These numbers are for recognizing a base that is found again, or that newly appears. */
export const REGISTRY = {
  /** A base found again this near its old place is the same one, and so stays the carrier or the quarterback. */
  samePlaceMm: 10,
  /** What a coach has said of a base holds until it is moved this far by hand. */
  unmovedMm: 4,
  /** A tap or an unexplained point can be half a base from its center. */
  searchedMm: 13,
  /**
   * A base that appears in the middle of a play needs this share of the usual confidence. One that a coach taps needs
   * almost none.
   */
  newBaseShare: 0.4,
  tappedConfidence: 0.02,
  /** A base on its side shows part of a standing outline, so more confidence is needed where one may have fallen. */
  afterFallShare: 0.7,
};

/** These numbers are for scanning the field for what no track explains. */
export const SCANNER = {
  /** A figure and its plate always cover a point of a lattice this fine. */
  spacingMm: 11,
  framesPerPass: 16,
  /**
   * Around an unexplained point, a player fills this area within a small circle, and an arm fills that area of a wider
   * ring.
   */
  player: { withinMm: 12, spacingMm: 3, leastMm2: 110 },
  arm: { fromMm: 32, toMm: 48, spacingMm: 8, leastMm2: 600 },
  /** A spot where nothing was found is left alone for this long, and twice as long each time after. */
  firstWaitSeconds: 0.4,
  longestWaitSeconds: 6,
  sameSpotMm: 16,
  /** Noise alone leaves a place's similarity to itself above this. */
  unchangedSimilarity: 0.9,
  /** With this share of the field neither board nor player, it is not the board that was calibrated, or not in its light. */
  otherBoardShare: 0.22,
};

/** These numbers are for finding a base again where a hand has turned it. */
export const PIVOT = {
  /** Coasting is over this soon after the stop is known, and no hand is quicker. */
  coastingSeconds: 0.15,
  /** Noise alone leaves a patch's similarity to itself above this. */
  unchanged: 0.9,
  /** How long a base's place must look the same before the hand is taken to have left it. */
  settledSeconds: 0.15,
  /** A pivot is on the spot, as nearly as fingers can make it. */
  reachMm: 5,
  /** A lying figure or a finger has some of a base's outline, but not this share of the usual confidence. */
  leastShareOfUsual: 0.5,
  /** In telling nose from tail, the cluster's template and the base's own have this weight relative to the outline. */
  facingByTemplate: 0.25,
};

/** These numbers are for noticing that hands have moved the players. */
export const HANDS = {
  /** A moved player changes several points of a lattice this fine, and hands are slower than these checks. */
  spacingMm: 7,
  checkEverySeconds: 0.2,
  /** A figure is wider than this, and the blur beside a painted line is narrower. */
  solidMm: 3,
  /** A figure alone covers two or three lattice points, so fewer changes than this are noise. */
  noisePoints: 1.5,
  /** How long nothing must move before the bases are found again. */
  settledSeconds: 0.4,
};

/** These numbers are for adopting the players of an earlier tracker. */
export const KNOWN_PLAYER = {
  /** This is under half a base's width, so that no two bases can be this near one place. */
  sameBaseMm: 8,
};

// Used in base.ts.

/** How far a base may move when it is fitted again with a better outline. */
export const AS_FOUND = { alongMm: 0.7, acrossMm: 0.5, headingDeg: 3 };
/** A figure takes about this long from leaving the upright to meeting the board. */
export const TOPPLING_SECONDS = 0.1;

// Used in jolts.ts.

/** A collision can stop a base dead or bounce it back, and the fastest cover 9 mm between two frames. */
export const JOLT_MM_PER_SECOND = 250;
/** A collision can also turn a base this much in a frame. */
export const JOLT_TURNS_DEG = [0, -7, 7];
/** This bounds the search after a jolt, and so a frame's work. */
export const FARTHEST_JOLT_MM = 30;
/**
 * A faint base is still tracked if its template fits this well, and by `lead` better than beside it. It must also be
 * near its course, and have its own color at the rim.
 */
export const STANDS_OUT = { leastSimilarity: 0.58, lead: 0.17, besideMm: 5, withinMm: 3, leastEvenness: 0.3 };
/** A base that goes this far in a frame is blurred along its way. */
export const SMEARING_MM = 4.5;
/** A weak match is accepted if neighbors' figures cover this share of a base's rim. */
export const CROWDED_SHARE = 0.12;
/** The weak match must be this near to the predicted pose. */
export const WEAK_MATCH_WITHIN_MM = 3.5;

// Used in following.ts.

/** A fallen player is looked for only this often, in case he has been stood up. */
export const FRAMES_BETWEEN_FALLEN_SEARCHES = 8;
/** Only a base within this of another's course can be mistaken for it. */
export const MISTAKEN_WITHIN_MM = 70;

// Used in periodic-refit.ts.

/** A base that is doing well is reviewed no more often than this. */
export const FRAMES_BETWEEN_REVIEWS = 40;
/** That wait doubles this many times for a base that is followed with no trouble. */
export const MOST_QUIET_REVIEWS = 3;
/**
 * If an outline fits better reversed, each unit of support that it gains counts as this many millimeters run backward.
 */
export const MM_PER_SUPPORT_GAINED = 60;
/** Other poses are tried for a base with under this share of its best confidence. */
export const SHARE_OF_OWN_BEST = 0.6;
/** Other poses are also tried for a base with under this share of the table's usual confidence. */
export const SHARE_OF_USUAL = 0.45;
/** A base with under this share of the usual confidence cannot support a call. */
export const SHARE_TO_TRUST = 0.14;
/** A pose counts as a different one if it is this far off. */
export const OTHER_POSE = { mm: 1.2, degrees: 5 };
/** A different pose wins with this much more confidence, which is more than two measurements of one pose differ by. */
export const OTHER_POSE_WINS_BY = { times: 1.2, plus: 0.04 };
/** Trying other poses costs as much as following all the bases, so it is done at most this often. */
export const FRAMES_BETWEEN_TRIALS = 3;
/** An arm is beside a base if something unexplained fills this share of a ring around it. */
export const BESIDE_ARM = { fromMm: 20, toMm: 40, spacingMm: 8, share: 0.15 };
/** This is the prior on a tracked pose when it is measured against the alternatives. */
export const AS_FOLLOWED = { alongMm: 0.4, acrossMm: 0.3, headingDeg: 2 };
