import { yardLineXMm, type Field } from "../geometry/field.js";
import type { Direction, Point } from "../geometry/pose.js";
import type { Sampler } from "../geometry/sampler.js";
import { projectInto, type CameraModel, type Pixel } from "./camera-model.js";

/** A place on the center of a painted line. */
export interface LinePoint extends Point {
  readonly normal: Direction;
}

/** Where a picture shows a line point. Only its place across the line is known. */
export interface Sighting {
  readonly point: LinePoint;
  readonly pixel: Pixel;
  /** Turns a step in the picture into millimeters across the line. */
  readonly acrossMmPerPx: Pixel;
  /** The brightness of the paint. */
  readonly paintLuma: number;
  /** Of the line, at half its contrast. */
  readonly widthMm: number;
}

const YARDS_BETWEEN_LINES = 5;

/** Lines are up to about 3 mm wide, so this far from its center a line has given way to turf. */
const TURF_FROM_CENTER_MM = 2.4;
const STEP_MM = 0.4;
const TURF_STEPS = Math.round(TURF_FROM_CENTER_MM / STEP_MM);

/** Paint must outshine the turf on both sides by this much, and by this share of its own brightness. */
const LEAST_CONTRAST = 12;
const LEAST_CONTRAST_SHARE = 0.12;

/** Points about `spacingMm` apart on the yard lines and sidelines, clear of the places where lines meet. */
export function linePoints(field: Field, spacingMm: number): LinePoint[] {
  const points: LinePoint[] = [];
  const halfWidthMm = field.widthMm / 2;
  const perLine = Math.max(2, Math.round(field.widthMm / spacingMm));
  // Sidelines alone hold the fit across the field, so they are sampled twice as closely.
  const perSpan = Math.max(1, Math.round((2 * YARDS_BETWEEN_LINES * field.yardMm) / spacingMm));
  for (let yard = 0, line = 0; yard <= field.lengthYards; yard += YARDS_BETWEEN_LINES, line++) {
    const xMm = yardLineXMm(field, yard);
    for (let i = 0; i < perLine; i++) {
      // Staggered, so that one row of players cannot cover a point of every line.
      const share = (i + (line % 2 === 0 ? 0.25 : 0.75)) / perLine;
      points.push({ xMm, yMm: (2 * share - 1) * (halfWidthMm - 8), normal: { x: 1, y: 0 } });
    }
    for (let i = 0; i < perSpan && yard < field.lengthYards; i++) {
      // Between the one-yard ticks.
      const alongYards = Math.floor(((i + 0.5) / perSpan) * YARDS_BETWEEN_LINES) + 0.5;
      for (const side of [-1, 1]) {
        const point = { xMm: xMm + alongYards * field.yardMm, yMm: side * halfWidthMm, normal: { x: 0, y: 1 } };
        if (!points.slice(-2).some((other) => other.xMm === point.xMm && other.yMm === point.yMm)) points.push(point);
      }
    }
  }
  return points;
}

const pixel = new Float64Array(2);
const profile = new Float64Array(512);

/** Walking out from the peak, the step at which brightness falls halfway to the turf on that side. */
function halfHeightStep(peak: number, side: 1 | -1): number {
  const half = (profile[peak] + profile[peak + side * TURF_STEPS]) / 2;
  let step = peak;
  while (profile[step + side] > half) step += side;
  return step + (side * (profile[step] - half)) / (profile[step] - profile[step + side]);
}

/** Looks for a point's line up to `searchMm` to either side of where the camera model puts it. */
function sightLine(picture: Sampler, camera: CameraModel, point: LinePoint, searchMm: number): Sighting | null {
  const { xMm, yMm, normal } = point;
  projectInto(camera, xMm, yMm, 0, pixel);
  const x = pixel[0];
  const y = pixel[1];
  projectInto(camera, xMm + normal.x, yMm + normal.y, 0, pixel);
  const acrossX = pixel[0] - x;
  const acrossY = pixel[1] - y;
  projectInto(camera, xMm - normal.y, yMm + normal.x, 0, pixel);
  const alongX = pixel[0] - x;
  const alongY = pixel[1] - y;
  const middle = Math.ceil(searchMm / STEP_MM) + TURF_STEPS;
  const reachMm = middle * STEP_MM;
  if (!picture.contains(x - acrossX * reachMm, y - acrossY * reachMm)) return null;
  if (!picture.contains(x + acrossX * reachMm, y + acrossY * reachMm)) return null;

  for (let step = 0; step <= 2 * middle; step++) {
    const atX = x + acrossX * (step - middle) * STEP_MM;
    const atY = y + acrossY * (step - middle) * STEP_MM;
    profile[step] = picture.luma(atX, atY);
  }
  let peak = -1;
  let best = 0;
  for (let step = TURF_STEPS; step <= 2 * middle - TURF_STEPS; step++) {
    const contrast = profile[step] - Math.max(profile[step - TURF_STEPS], profile[step + TURF_STEPS]);
    // Of two lines alike, the nearer wins.
    const score = contrast * (1 - (0.3 * Math.abs(step - middle)) / middle);
    if (score > best && contrast > Math.max(LEAST_CONTRAST, LEAST_CONTRAST_SHARE * profile[step])) {
      peak = step;
      best = score;
    }
  }
  if (peak < 0) return null;

  const from = halfHeightStep(peak, -1);
  const to = halfHeightStep(peak, 1);
  const offsetMm = ((from + to) / 2 - middle) * STEP_MM;
  const area = acrossX * alongY - acrossY * alongX;
  return {
    point,
    pixel: [x + acrossX * offsetMm, y + acrossY * offsetMm],
    acrossMmPerPx: [alongY / area, -alongX / area],
    paintLuma: profile[peak],
    widthMm: (to - from) * STEP_MM,
  };
}

export function sightLines(
  picture: Sampler,
  camera: CameraModel,
  points: readonly LinePoint[],
  searchMm: number,
): Sighting[] {
  return points.map((point) => sightLine(picture, camera, point, searchMm)).filter((sighting) => sighting !== null);
}

/** How far across its line a sighting lies from where a camera model puts it. */
export function missMm({ point, pixel: seen, acrossMmPerPx }: Sighting, camera: CameraModel): number {
  projectInto(camera, point.xMm, point.yMm, 0, pixel);
  return (pixel[0] - seen[0]) * acrossMmPerPx[0] + (pixel[1] - seen[1]) * acrossMmPerPx[1];
}
