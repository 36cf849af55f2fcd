/** Separates the objects on the board from the board itself, under the current light. */
import { POSITION } from "../../../calibration/projector";
import { MAX_POINTS } from "../portable";
import { splat, clamp4, ColorPlanes, Floats, floats, load4, mulAdd, ramp, squared4, store4 } from "./lanes";
import { light } from "./illumination";
import { empty, frame, PictureBuffer } from "./picture";
import { queue4 } from "./sampling";
import { BRIGHTEST_GLINT, DEEPEST_SHADE, DEEPEST_SHADE_ON_GRAY, ENOUGH_HUE } from "./thresholds";

/** Colors read from the frame, what the empty board would have looked like there, and how surely they differ. */
export class ForegroundSamples {
  readonly seen: ColorPlanes;
  readonly expected: ColorPlanes;
  readonly strength: Floats;

  constructor(count: i32) {
    this.seen = new ColorPlanes(count);
    this.expected = new ColorPlanes(count);
    this.strength = floats(count);
  }
}

/** Puts four expected colors into the current light, and compares them with those seen. */
function compare4(out: ForegroundSamples, at: i32, lumaGain: v128, chromaGain: v128, inView: v128): void {
  const luma = f32x4.mul(load4(out.expected.luma, at), lumaGain);
  const cb = f32x4.mul(load4(out.expected.cb, at), chromaGain);
  const cr = f32x4.mul(load4(out.expected.cr, at), chromaGain);
  store4(out.expected.luma, at, luma);
  store4(out.expected.cb, at, cb);
  store4(out.expected.cr, at, cr);
  const ratio = f32x4.div(load4(out.seen.luma, at), f32x4.pmax(splat(1), luma));
  const chroma = f32x4.add(f32x4.abs(cb), f32x4.abs(cr));
  const hued = f32x4.pmin(splat(1), f32x4.div(chroma, mulAdd(luma, splat(ENOUGH_HUE), splat(1))));
  const deepest = mulAdd(hued, splat(DEEPEST_SHADE - DEEPEST_SHADE_ON_GRAY), splat(DEEPEST_SHADE_ON_GRAY));
  const shade = f32x4.neg(clamp4(ratio, deepest, splat(BRIGHTEST_GLINT)));
  const hue = f32x4.add(
    squared4(mulAdd(shade, cb, load4(out.seen.cb, at))),
    squared4(mulAdd(shade, cr, load4(out.seen.cr, at))),
  );
  const apart = f32x4.sqrt(mulAdd(hue, splat(1.5), squared4(mulAdd(shade, luma, load4(out.seen.luma, at)))));
  const strength = f32x4.sub(f32x4.div(apart, mulAdd(f32x4.mul(shade, luma), splat(-0.07), splat(5))), splat(1));
  store4(out.strength, at, clamp4(strength, splat(0), inView));
}

/** Compares `count` points at `heightMm`, `stepMm` apart along x. The run must be short enough to be straight in the picture. */
export function compareRun(
  xMm: f32,
  yMm: f32,
  heightMm: f32,
  stepMm: f32,
  count: i32,
  out: ForegroundSamples,
  first: i32,
): void {
  const camera = frame.projector.camera;
  const stretch = f32(camera[POSITION + 2] / (camera[POSITION + 2] - heightMm));
  const groundX = f32(camera[POSITION]) + (xMm - f32(camera[POSITION])) * stretch;
  const groundY = f32(camera[POSITION + 1]) + (yMm - f32(camera[POSITION + 1])) * stretch;
  const lengthMm = f32(count) * stepMm * stretch;
  frame.project(groundX, groundY, 0);
  empty.project(groundX, groundY, 0);
  const x = frame.x;
  const y = frame.y;
  const emptyX = empty.x;
  const emptyY = empty.y;
  if (count > 1) {
    frame.project(groundX + lengthMm, groundY, 0);
    empty.project(groundX + lengthMm, groundY, 0);
  }
  const share = f32(1) / f32(count);
  const inView = frame.contains(x, y) && frame.contains(frame.x, frame.y) && empty.contains(emptyX, emptyY);
  frame.line(x, y, (frame.x - x) * share, (frame.y - y) * share, count, 1, out.seen, first);
  empty.line(emptyX, emptyY, (empty.x - emptyX) * share, (empty.y - emptyY) * share, count, 1, out.expected, first);
  const lumaGain = light.gainAt(0, groundX, groundY);
  const lumaRise: f32 = count > 1 ? (light.gainAt(0, groundX + lengthMm, groundY) - lumaGain) * share : 0;
  const chromaGain = splat(light.gainAt(1, groundX + lengthMm / 2, groundY));

  for (let at = first; at < first + count; at += 4)
    compare4(out, at, ramp(lumaGain + f32(at - first) * lumaRise, lumaRise), chromaGain, splat(inView ? 1 : 0));
}

/** The x, y and height of each point for `comparePoints`, and what it found there. */
export const points = floats(3 * MAX_POINTS);
export const pointSamples = new ForegroundSamples(MAX_POINTS);

export function setPoint(point: i32, xMm: f32, yMm: f32, heightMm: f32): void {
  points[3 * point] = xMm;
  points[3 * point + 1] = yMm;
  points[3 * point + 2] = heightMm;
}

/** Each point's place on the board behind it, its two gains, and whether it is in view. */
const groundXs = floats(MAX_POINTS);
const groundYs = floats(MAX_POINTS);
const lumaGains = floats(MAX_POINTS);
const chromaGains = floats(MAX_POINTS);
const inViews = floats(MAX_POINTS);
const pixels = floats(8);

function readPoints(picture: PictureBuffer, count: i32, out: ColorPlanes): void {
  for (let i = 0; i < count; i++) {
    picture.project(groundXs[i], groundYs[i], 0);
    pixels[i & 3] = picture.x;
    pixels[4 + (i & 3)] = picture.y;
    if (!picture.contains(picture.x, picture.y)) inViews[i] = 0;
    if ((i & 3) == 3 || i == count - 1) queue4(load4(pixels, 0), load4(pixels, 4));
  }
  picture.readColors(1, out);
}

/** Reads the first `count` of `points` as places on the board. Returns 1 for each that the picture shows, and 0 for the rest. */
export function readGround(picture: PictureBuffer, count: i32, out: ColorPlanes): Floats {
  for (let i = 0; i < count; i++) {
    groundXs[i] = points[3 * i];
    groundYs[i] = points[3 * i + 1];
    inViews[i] = 1;
  }
  readPoints(picture, count, out);
  return inViews;
}

/** Compares the first `count` of `points`, which may lie anywhere. */
export function comparePoints(count: i32): void {
  const camera = frame.projector.camera;
  for (let i = 0; i < count; i++) {
    const stretch = f32(camera[POSITION + 2]) / (f32(camera[POSITION + 2]) - points[3 * i + 2]);
    groundXs[i] = f32(camera[POSITION]) + (points[3 * i] - f32(camera[POSITION])) * stretch;
    groundYs[i] = f32(camera[POSITION + 1]) + (points[3 * i + 1] - f32(camera[POSITION + 1])) * stretch;
    lumaGains[i] = light.gainAt(0, groundXs[i], groundYs[i]);
    chromaGains[i] = light.gainAt(1, groundXs[i], groundYs[i]);
    inViews[i] = 1;
  }
  readPoints(frame, count, pointSamples.seen);
  readPoints(empty, count, pointSamples.expected);
  for (let at = 0; at < count; at += 4)
    compare4(pointSamples, at, load4(lumaGains, at), load4(chromaGains, at), load4(inViews, at));
}
