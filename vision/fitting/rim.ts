import type { Outline } from "../../geometry/outline.js";

/** About one for each 2 mm of an ordinary base. */
export const RIM_POINTS = 48;

/** Points evenly spaced around an outline, in the base's own axes, each with its outward normal. */
export interface Rim {
  readonly outline: Outline;
  readonly alongMm: Float64Array;
  readonly acrossMm: Float64Array;
  readonly normalAlong: Float64Array;
  readonly normalAcross: Float64Array;
}

/** The point `distanceMm` around the left half of an outline from its nose, and the angle of its normal. */
function aroundLeftHalf(outline: Outline, distanceMm: number): [alongMm: number, acrossMm: number, radians: number] {
  const { frontRadiusMm: front, rearRadiusMm: rear } = outline;
  const halfLength = outline.lengthMm / 2;
  const halfWidth = outline.widthMm / 2;
  let left = distanceMm;
  if (left <= halfWidth - front) return [halfLength, left, 0];
  left -= halfWidth - front;
  if (left <= (front * Math.PI) / 2) {
    const radians = left / front;
    return [halfLength - front * (1 - Math.cos(radians)), halfWidth - front * (1 - Math.sin(radians)), radians];
  }
  left -= (front * Math.PI) / 2;
  if (left <= outline.lengthMm - front - rear) return [halfLength - front - left, halfWidth, Math.PI / 2];
  left -= outline.lengthMm - front - rear;
  if (left <= (rear * Math.PI) / 2) {
    const radians = Math.PI / 2 + left / rear;
    return [rear * (1 + Math.cos(radians)) - halfLength, halfWidth - rear * (1 - Math.sin(radians)), radians];
  }
  return [-halfLength, halfWidth - rear - (left - (rear * Math.PI) / 2), Math.PI];
}

export function rimOf(outline: Outline): Rim {
  const halfMm =
    outline.lengthMm + outline.widthMm - (2 - Math.PI / 2) * (outline.frontRadiusMm + outline.rearRadiusMm);
  const [alongMm, acrossMm, normalAlong, normalAcross] = Array.from({ length: 4 }, () => new Float64Array(RIM_POINTS));
  for (let left = 0; left < RIM_POINTS / 2; left++) {
    const [along, across, radians] = aroundLeftHalf(outline, ((left + 0.5) / (RIM_POINTS / 2)) * halfMm);
    const right = RIM_POINTS - 1 - left;
    alongMm[left] = alongMm[right] = along;
    normalAlong[left] = normalAlong[right] = Math.cos(radians);
    [acrossMm[left], acrossMm[right]] = [across, -across];
    [normalAcross[left], normalAcross[right]] = [Math.sin(radians), -Math.sin(radians)];
  }
  return { outline, alongMm, acrossMm, normalAlong, normalAcross };
}
