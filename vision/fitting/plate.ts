import type { Outline } from "../../geometry/outline.js";
import { toDegrees } from "../../geometry/pose.js";
import type { View } from "../board/registration.js";
import type { Placement } from "./placement.js";
import { moved, type Estimate } from "./pose-fit.js";

/** The plate's sides are sought at this many stations, over this stretch of the base's length. */
const STATIONS = 12;
const REAR_SHARE = -0.3;
const FRONT_SHARE = 0.24;

/** Each search starts this far inside the outline and takes this many half millimeters inward. */
const START_MM = 1.5;
const STEPS = 12;

/** A fainter edge is as likely to be the figure's shadow. */
const LEAST_STEP = 24;
const TOLERANCES_MM = [0.6, 0.3, 0.18];
const FEWEST_ON_A_SIDE = 3.5;

/** How straight a plate's side reads, and how well its two sides center it. */
const STRAIGHT_MM = 0.22;
const CENTERED_MM = 0.1;

/** The plate is this thick, so it leans a little with the figure. */
const THICKNESS_MM = 0.8;
const UNKNOWN_MM = 100;

export interface Plate extends Estimate {
  readonly widthMm: number;
}

const profile = new Float64Array(STEPS);
const acrossMm = new Float64Array(2 * STATIONS);

/** How far inward, in millimeters, the shell gives way to something else; NaN if it does not, or is not there. */
function firstEdgeMm(shellLuma: number): number {
  for (let step = 2; step < STEPS - 2; step++) {
    const change = profile[step + 1] - profile[step - 1];
    const sign = change < 0 ? -1 : 1;
    const before = sign * (profile[step] - profile[step - 2]);
    const after = sign * (profile[step + 2] - profile[step]);
    if (sign * change < LEAST_STEP || sign * change < before || sign * change <= after) continue;
    if (Math.abs(profile[step - 2] - shellLuma) > 12 + 0.2 * shellLuma + 0.15 * sign * change) return NaN;
    // A thin shadow lies beside a bright plate, and is not its edge.
    if (sign < 0 && profile[Math.min(STEPS - 1, step + 4)] > profile[step - 2] - LEAST_STEP) continue;
    return 0.5 * (step + (0.5 * (before - after)) / (before - 2 * sign * change + after));
  }
  return NaN;
}

/** The value on one side that most others are near. */
function commonest(side: number): number {
  let best = NaN;
  let most = 0;
  for (let i = side * STATIONS; i < (side + 1) * STATIONS; i++) {
    let near = 0;
    for (let j = side * STATIONS; j < (side + 1) * STATIONS; j++)
      if (Math.abs(acrossMm[i] - acrossMm[j]) < 0.45) near++;
    if (near > most) [best, most] = [acrossMm[i], near];
  }
  return best;
}

/**
 * What the figure's plate says of a base's pose. It is clipped in square and centered, so its straight sides give the
 * heading and the middle. That matters where a dark or green shell has little outline. It slides
 * lengthwise, and says nothing that way.
 */
export function readPlate(view: View, at: Placement, outline: Outline, shellLuma: number): Plate | null {
  const alongMm = (i: number): number =>
    outline.lengthMm * (REAR_SHARE + ((i % STATIONS) * (FRONT_SHARE - REAR_SHARE)) / (STATIONS - 1));
  for (let i = 0; i < 2 * STATIONS; i++) {
    const sign = i < STATIONS ? 1 : -1;
    const startMm = outline.widthMm / 2 - START_MM;
    const x = at.pixelX(alongMm(i), sign * startMm);
    const y = at.pixelY(alongMm(i), sign * startMm);
    for (let step = 0; step < STEPS; step++) {
      profile[step] = view.picture.luma(x - 0.5 * sign * step * at.acrossX, y - 0.5 * sign * step * at.acrossY);
    }
    acrossMm[i] = sign * (startMm - firstEdgeMm(shellLuma * view.gain));
  }

  // Two parallel lines: one slope, and each side's own place at the base's center.
  const places = [commonest(0), commonest(1)];
  const counts = [0, 0];
  let slope = 0;
  let spread = 0;
  for (const toleranceMm of TOLERANCES_MM) {
    const means: number[] = [];
    let lean = 0;
    spread = 0;
    for (const side of [0, 1]) {
      let [n, x, y, xx, xy] = [0, 0, 0, 0, 0];
      for (let i = side * STATIONS; i < (side + 1) * STATIONS; i++) {
        const miss = (acrossMm[i] - places[side] - slope * alongMm(i)) / toleranceMm;
        if (!(Math.abs(miss) < 2)) continue;
        const weight = (1 - (miss * miss) / 4) ** 2;
        n += weight;
        x += weight * alongMm(i);
        y += weight * acrossMm[i];
        xx += weight * alongMm(i) ** 2;
        xy += weight * alongMm(i) * acrossMm[i];
      }
      counts[side] = n;
      means.push(x / n, y / n);
      if (n < FEWEST_ON_A_SIDE) continue;
      spread += xx - (x * x) / n;
      lean += xy - (x * y) / n;
    }
    if (spread === 0) return null;
    slope = lean / spread;
    places[0] = means[1] - slope * means[0];
    places[1] = means[3] - slope * means[2];
  }
  if (Math.min(...counts) < FEWEST_ON_A_SIDE) return null;
  const middleMm = (places[0] + places[1]) / 2 + THICKNESS_MM * at.leanAcross;
  const blur = Math.max(1, at.mmPerPx / 0.55);
  return {
    widthMm: places[0] - places[1],
    pose: moved(at.pose, [0, middleMm, slope]),
    uncertainty: {
      alongMm: UNKNOWN_MM,
      acrossMm: blur * CENTERED_MM,
      headingDeg: toDegrees((blur * STRAIGHT_MM) / Math.sqrt(spread)),
    },
  };
}
