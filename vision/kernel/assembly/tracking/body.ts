/** Each tracked base has a slot, which holds its record, its template and its rim. `TrackedBase` in vision/tracking fills them. */
import { BODY_FIELDS, CHROMA_SHARES, MAX_BASES, RIM_FLOATS, RIM_POINTS, TEMPLATE_PLANES } from "../../portable";
import { deck } from "../deck";
import { bias } from "../edge-bias";
import { Floats, floats } from "../lanes";
import { result, rim } from "../placed-base";
import { poseAt, StoredPose } from "./poses";

/** All that is known of one base in numbers. vision/kernel/body-fields.ts lists the first fields in this order. A flag is 0 or 1. */
export class Body {
  xMm: f64 = 0;
  yMm: f64 = 0;
  headingDeg: f64 = 0;
  lengthMm: f64 = 0;
  widthMm: f64 = 0;
  frontRadiusMm: f64 = 0;
  rearRadiusMm: f64 = 0;
  alongSigmaMm: f64 = 0;
  acrossSigmaMm: f64 = 0;
  headingSigmaDeg: f64 = 0;
  /** The part of the uncertainty that all bases share, which is the camera's. */
  sharedSigmaMm: f64 = 0;
  /** These four are of its `Sizing`. */
  endSigmaMm: f64 = 0;
  sideSigmaMm: f64 = 0;
  heightSigmaMm: f64 = 0;
  errorScale: f64 = 0;
  shellLuma: f64 = 0;
  shellCb: f64 = 0;
  shellCr: f64 = 0;
  usualSupport: f64 = 0;
  isSeen: f64 = 0;
  isFallen: f64 = 0;
  isWellFitted: f64 = 0;
  /** This is set while the periodic refit puts the base elsewhere, or has little confidence in it. */
  isAmbiguous: f64 = 0;
  /** Its confidence at its last periodic refit, as a share of the table's median. */
  confidenceShare: f64 = 0;
  /** The number of frames for which it has been in sight, and the number since it was last hard to follow. */
  framesSeen: f64 = 0;
  untroubledFrames: f64 = 0;
  /** The time of its pose, and the last time that it was seen. */
  seconds: f64 = 0;
  seenSeconds: f64 = 0;
  /** The last place and time at which it was seen well. */
  goodXMm: f64 = 0;
  goodYMm: f64 = 0;
  goodHeadingDeg: f64 = 0;
  goodSeconds: f64 = 0;
  /** Its velocity in its own axes, for the next frame and then smoothed, and its highest smoothed forward speed. */
  alongMmPerS: f64 = 0;
  acrossMmPerS: f64 = 0;
  radiansPerS: f64 = 0;
  forwardMmPerS: f64 = 0;
  leftwardMmPerS: f64 = 0;
  steadyRadiansPerS: f64 = 0;
  topMmPerS: f64 = 0;
  /** How far it has run on its own: nose first since it was last out of sight, and in the two ways that raise a doubt. */
  forwardMm: f64 = 0;
  backwardMm: f64 = 0;
  sidewaysMm: f64 = 0;
  /** Where it was in the last frame that showed the board, and where it should be by now, if `isExpected`. */
  isExpected: f64 = 0;
  fromXMm: f64 = 0;
  fromYMm: f64 = 0;
  fromHeadingDeg: f64 = 0;
  toXMm: f64 = 0;
  toYMm: f64 = 0;
  toHeadingDeg: f64 = 0;
  /** Where and when its identity was last accepted, if `isIdentified`. */
  isIdentified: f64 = 0;
  identifiedXMm: f64 = 0;
  identifiedYMm: f64 = 0;
  identifiedHeadingDeg: f64 = 0;
  identifiedSeconds: f64 = 0;
  /** This is set for as long as every frame since its last fit has been conclusive. */
  hasLastFit: f64 = 0;
  fittedSeconds: f64 = 0;

  // Only the kernel reads the rest.

  lastFitXMm: f64 = 0;
  lastFitYMm: f64 = 0;
  lastFitSimilarity: f64 = 0;
  lastFitSupport: f64 = 0;
  lastFitAlongMm: f64 = 0;
  lastFitAcrossMm: f64 = 0;
  lastFitHeadingDeg: f64 = 0;
  fits: f64 = 0;
  /** How far the last fit lies from where the template puts the base. */
  offsetXMm: f64 = 0;
  offsetYMm: f64 = 0;
  offsetDeg: f64 = 0;
  /** The share by which the template is to move toward this frame, and whether it must do so at once. */
  pendingLearning: f64 = 0;
  isStale: f64 = 0;
  /** Its pose before this frame, and whether it was well fitted there. */
  formerXMm: f64 = 0;
  formerYMm: f64 = 0;
  formerHeadingDeg: f64 = 0;
  wasWellFitted: f64 = 0;
  /** Its pose in the last frame that was not frozen, and its speeds in the two steps that led there, if `hasStep`. */
  hasStep: f64 = 0;
  stepXMm: f64 = 0;
  stepYMm: f64 = 0;
  stepHeadingDeg: f64 = 0;
  stepMmPerS: f64 = 0;
  earlierStepMmPerS: f64 = 0;
  /** Whether it is one of the bases that are watched for a frozen picture. */
  isRunner: f64 = 0;
  /** Whether it could touch another base in the next frame, not counting those that it has long been against. */
  isClosing: f64 = 0;
  /** Whether it is up against another base, which may push it any way, and whether a constraint has moved it. */
  isJostled: f64 = 0;
  isMoved: f64 = 0;

  get pose(): StoredPose {
    return poseAt(changetype<usize>(this));
  }

  get formerPose(): StoredPose {
    return poseAt(changetype<usize>(this) + offsetof<Body>("formerXMm"));
  }

  get fromPose(): StoredPose {
    return poseAt(changetype<usize>(this) + offsetof<Body>("fromXMm"));
  }

  get goodPose(): StoredPose {
    return poseAt(changetype<usize>(this) + offsetof<Body>("goodXMm"));
  }

  get identifiedPose(): StoredPose {
    return poseAt(changetype<usize>(this) + offsetof<Body>("identifiedXMm"));
  }

  get lastFitPose(): StoredPose {
    return poseAt(changetype<usize>(this) + offsetof<Body>("lastFitXMm"));
  }

  get stepPose(): StoredPose {
    return poseAt(changetype<usize>(this) + offsetof<Body>("stepXMm"));
  }

  get toPose(): StoredPose {
    return poseAt(changetype<usize>(this) + offsetof<Body>("toXMm"));
  }

  get speedMmPerS(): f64 {
    return sqrt(this.alongMmPerS * this.alongMmPerS + this.acrossMmPerS * this.acrossMmPerS);
  }

  /** Whether its present pose came from its template alone. */
  get isUnfitted(): bool {
    return this.isSeen == 1 && this.hasLastFit == 1 && this.seconds != this.fittedSeconds;
  }
}

if (offsetof<Body>() != 8 * BODY_FIELDS) ERROR("BODY_FIELDS must be the number of fields in a Body.");

const bodies = new StaticArray<f64>(BODY_FIELDS * MAX_BASES);
const rims = floats(RIM_FLOATS * MAX_BASES);
let templates = floats(0);
let templateFloats = 0;
/** The template that callers load for a single measurement. */
let loadedTemplate = floats(0);

/** Call this once, after the deck has been allocated. Leaves the three addresses and the templates' stride in `result`. */
export function allocateSlots(): void {
  loadedTemplate = deck.template;
  templateFloats = (TEMPLATE_PLANES * deck.size + CHROMA_SHARES + 7) & ~3;
  templates = floats(templateFloats * MAX_BASES);
  result[0] = f64(changetype<usize>(bodies));
  result[1] = f64(changetype<usize>(rims));
  result[2] = f64(changetype<usize>(templates));
  result[3] = templateFloats;
}

export function bodyAt(slot: i32): Body {
  return changetype<Body>(changetype<usize>(bodies) + usize(8 * BODY_FIELDS * slot));
}

/** Measurements use a slot's template until `releaseTemplate`, which must come before the kernel returns. */
export function useTemplate(slot: i32): void {
  deck.template = changetype<Floats>(changetype<usize>(templates) + usize(4 * templateFloats * slot));
}

export function releaseTemplate(): void {
  deck.template = loadedTemplate;
}

export function useRim(slot: i32): void {
  const from = changetype<usize>(rims) + usize(4 * RIM_FLOATS * slot);
  memory.copy(changetype<usize>(rim), from, 16 * RIM_POINTS);
  memory.copy(changetype<usize>(bias), from + 16 * RIM_POINTS, 4 * (RIM_FLOATS - 4 * RIM_POINTS));
}
