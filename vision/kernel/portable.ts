/**
 * The sizes and formulas that the kernel shares with its callers. Both TypeScript and AssemblyScript compile this file.
 * It must therefore import nothing, and use only what the two languages have in common.
 */

export const MAX_BASES = 48;
/** A base can be up against about six others, which makes three pairs for each. */
export const MAX_PAIRS = 4 * MAX_BASES;
/** The kernel keeps this many numbers for each tracked base and for one fit of it, and reports this many for each pair. */
export const BODY_FIELDS = 83;
export const ATTEMPT_FIELDS = 14;
export const PAIR_FIELDS = 5;
/** A footprint is a pose and an outline. */
export const FOOTPRINT_FIELDS = 7;

/** An outline is sampled at this many points, which is about one for each 2 mm of an ordinary base. */
export const RIM_POINTS = 48;
/** At most this many figures are tested for occluding one base. */
export const MAX_OCCLUDERS = 12;
/** The kernel is told of at most this many standing bases, which is more than a search of a whole field detects. */
export const MAX_STANDING = 1024;

/** These are the heights above the board of an ordinary figure's knees, belt, shoulders and helmet top. */
export const KNEES_MM = 14;
export const BELT_MM = 22;
export const SHOULDERS_MM = 29;
export const HELMET_TOP_MM = 38;
/** With its arms, a figure can cover what is this far from the line from its feet to its head. */
export const WITH_ARMS_MM = 9;
/** A figure's arms reach this far past its base. */
export const FIGURE_OVERHANG_MM = 4;
/** Players crouch forward, which puts the head this far ahead of the base's center. */
export const CROUCH_MM = 3;

/** An outline fit solves for at most a pose and four sizes. */
export const FIT_UNKNOWNS = 7;
/** Each of the three kinds of edge has a constant bias and two slopes. See assembly/edge-bias.ts. */
export const BIAS_TERMS = 9;
/** A tracked base's rim is stored as four planes, followed by its extra height and its biases. */
export const RIM_FLOATS = 4 * RIM_POINTS + 1 + BIAS_TERMS;
/** A base's normal equations have the unknowns of a fit, then the deck's height, and then the biases. */
export const EVIDENCE_TERMS = FIT_UNKNOWNS + 1 + BIAS_TERMS;

/** A template has planes for luma, both chromas, stability, luma's gradient along and across, and precision. */
export const TEMPLATE_PLANES = 7;
export const STABILITY = 3;
/** After its planes, a template has the share of each chroma that is added to the luma when it is aligned. */
export const CHROMA_SHARES = 2;
/** Shadows and lamp bands can change the light on a base by this share from one frame to the next. */
export const LIGHT_BETWEEN_FRAMES = 0.15;
/** A template search goes at most this many steps to each side. */
export const FARTHEST_PLACES = 32;

/** This many points are compared with the empty board in one call. */
export const MAX_POINTS = 256;

/** Votes are counted for this many headings over half a turn. Front and back are told apart later. */
export const HEADINGS = 18;
/** The best few poses are kept from each square of this side, so that high-contrast bases cannot crowd out faint ones. */
export const SQUARE_MM = 12;

/** A rolling shutter's shift is given at this many rows, which is about 16 for each cycle of a 60 Hz motor. */
export const ROW_KNOTS = 25;
/** A camera's rotation, position, focal length, two distortions and center, in the order of calibration/camera-fit.ts. */
export const CAMERA_UNKNOWNS = 11;
export const MAX_PROBES = 768;
export const PROBE_SAMPLES = 16;
/** A probe is stored as three orthonormal profiles, followed by the numbers that assembly/probes.ts lists. */
export const PROBE_FLOATS = 3 * PROBE_SAMPLES + 16;

/** A base stands on prongs, so its wall stops short of the board and shows only this share of its full width. */
export const FOOT_SHARE = 0.8;

/** Light varies over a board, so two shells of one color may differ far more in brightness than in hue. */
export function isSameShellColor(
  luma: number,
  cb: number,
  cr: number,
  luma2: number,
  cb2: number,
  cr2: number,
): boolean {
  const brightness = (luma - luma2) / (14 + 0.15 * (luma + luma2));
  const tolerance: number = 9 + 0.12 * (Math.sqrt(cb * cb + cr * cr) + Math.sqrt(cb2 * cb2 + cr2 * cr2));
  return brightness * brightness + ((cb - cb2) * (cb - cb2) + (cr - cr2) * (cr - cr2)) / (tolerance * tolerance) < 1;
}

/** How far an outline moves outward for each millimeter of length or width, given its normal's component on that axis. */
export function outwardPerSide(normal: number): number {
  return Math.abs(normal) / 2;
}

/** How far it moves outward for each millimeter of its front radius. Negate `normalAlong` for the rear radius. */
export function outwardPerRadius(normalAlong: number, normalAcross: number): number {
  return normalAlong > 0 ? 1 - normalAlong - Math.abs(normalAcross) : 0;
}
