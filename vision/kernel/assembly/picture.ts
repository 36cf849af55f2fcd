import { all, clamp4, Colors, Floats, mix4, mulAdd, ramp, store4 } from "./lanes";

/** Four byte pairs, each widened to its own lane. */
function pairsAt(first: usize, second: usize, third: usize, fourth: usize): v128 {
  let pairs = v128.load16_lane(first, i32x4.splat(0), 0);
  pairs = v128.load16_lane(second, pairs, 2);
  pairs = v128.load16_lane(third, pairs, 4);
  return v128.load16_lane(fourth, pairs, 6);
}

function betweenPairs(pairs: v128, share: v128): v128 {
  const left = f32x4.convert_i32x4_s(v128.and(pairs, i32x4.splat(255)));
  return mix4(left, f32x4.convert_i32x4_s(i32x4.shr_u(pairs, 8)), share);
}

/** Reads a plane at four places that lie inside it. */
function bilinear(plane: usize, stride: usize, x: v128, y: v128): v128 {
  const column = f32x4.floor(x);
  const row = f32x4.floor(y);
  // Adding 2^23 leaves a small whole number in a float's low bits, which is quicker than converting it.
  const low = i32x4.splat(0x7fffff);
  const columns = v128.and(f32x4.add(column, all(8388608)), low);
  const rows = v128.and(f32x4.add(row, all(8388608)), low);
  const at = i32x4.add(i32x4.mul(rows, i32x4.splat(i32(stride))), columns);
  const a = plane + i32x4.extract_lane(at, 0);
  const b = plane + i32x4.extract_lane(at, 1);
  const c = plane + i32x4.extract_lane(at, 2);
  const d = plane + i32x4.extract_lane(at, 3);
  const right = f32x4.sub(x, column);
  const above = betweenPairs(pairsAt(a, b, c, d), right);
  const below = betweenPairs(pairsAt(a + stride, b + stride, c + stride, d + stride), right);
  return mix4(above, below, f32x4.sub(y, row));
}

/** A picture and the camera that took it. It reads as geometry/sampler.ts does, four places at a time. */
export class Picture {
  data: usize = 0;
  /** The camera model's numbers: focal length, principal point, k1, k2, position, rotation. */
  readonly camera: StaticArray<f64> = new StaticArray<f64>(17);
  /** What `project` last found. */
  x: f32 = 0;
  y: f32 = 0;
  private widthPx: i32 = 0;
  private heightPx: i32 = 0;
  private chromaWidthPx: i32 = 0;
  private chromaHeightPx: i32 = 0;
  private chromaShiftX: f32 = 0;
  private chromaShiftY: f32 = 0;
  private chromaScaleY: f32 = 1;
  private black: f32 = 0;
  private lumaGain: f32 = 1;
  private chromaGain: f32 = 1;
  private isBt601: bool = false;

  allocate(widthPx: i32, heightPx: i32): void {
    this.widthPx = widthPx;
    this.heightPx = heightPx;
    this.chromaWidthPx = (widthPx + 1) / 2;
    this.data = heap.alloc((widthPx + 2 * this.chromaWidthPx) * heightPx);
  }

  code(halfRows: bool, centered: bool, limited: bool, isBt601: bool): void {
    this.chromaHeightPx = halfRows ? (this.heightPx + 1) / 2 : this.heightPx;
    this.chromaShiftX = centered ? -0.25 : 0;
    this.chromaShiftY = halfRows ? -0.25 : 0;
    this.chromaScaleY = halfRows ? 0.5 : 1;
    this.black = limited ? 16 : 0;
    this.lumaGain = limited ? f32(255) / 219 : 1;
    this.chromaGain = limited ? f32(255) / 224 : 1;
    this.isBt601 = isBt601;
  }

  project(xMm: f64, yMm: f64, heightMm: f64): void {
    const c = this.camera;
    const dx = xMm - c[5];
    const dy = yMm - c[6];
    const dz = heightMm - c[7];
    const perDepth: f64 = 1 / (c[14] * dx + c[15] * dy + c[16] * dz);
    const x = (c[8] * dx + c[9] * dy + c[10] * dz) * perDepth;
    const y = (c[11] * dx + c[12] * dy + c[13] * dz) * perDepth;
    const squared = x * x + y * y;
    const scalePx = c[0] * (1 + squared * (c[3] + squared * c[4]));
    this.x = f32(c[1] + x * scalePx);
    this.y = f32(c[2] + y * scalePx);
  }

  contains(x: f32, y: f32): bool {
    return x >= 0 && y >= 0 && x <= f32(this.widthPx - 1) && y <= f32(this.heightPx - 1);
  }

  luma4(x: v128, y: v128): v128 {
    return f32x4.mul(
      f32x4.sub(this.plane4(this.data, this.widthPx, this.heightPx, x, y), all(this.black)),
      all(this.lumaGain),
    );
  }

  /** Writes four colors, times `scale`, into `out` from `at`. */
  colors4(x: v128, y: v128, scale: f32, out: Colors, at: i32): void {
    const width = this.chromaWidthPx;
    const height = this.chromaHeightPx;
    const chromaX = mulAdd(x, all(0.5), all(this.chromaShiftX));
    const chromaY = mulAdd(y, all(this.chromaScaleY), all(this.chromaShiftY));
    const cbPlane = this.data + this.widthPx * this.heightPx;
    const gain = all(scale * this.chromaGain);
    let cb = f32x4.mul(f32x4.sub(this.plane4(cbPlane, width, height, chromaX, chromaY), all(128)), gain);
    let cr = this.plane4(cbPlane + width * height, width, height, chromaX, chromaY);
    cr = f32x4.mul(f32x4.sub(cr, all(128)), gain);
    let luma = f32x4.mul(this.luma4(x, y), all(scale));
    if (this.isBt601) {
      luma = mulAdd(cb, all(-0.1182), mulAdd(cr, all(-0.2127), luma));
      const cb709 = mulAdd(cb, all(1.0186), f32x4.mul(cr, all(0.1146)));
      cr = mulAdd(cb, all(0.075), f32x4.mul(cr, all(1.0253)));
      cb = cb709;
    }
    store4(out.luma, at, luma);
    store4(out.cb, at, cb);
    store4(out.cr, at, cr);
  }

  /** Writes at least `count` colors, stepping along a line from (x, y). */
  line(x: f32, y: f32, stepX: f32, stepY: f32, count: i32, scale: f32, out: Colors, at: i32): void {
    for (let i = 0; i < count; i += 4) {
      this.colors4(ramp(x + f32(i) * stepX, stepX), ramp(y + f32(i) * stepY, stepY), scale, out, at + i);
    }
  }

  lumaLine(x: f32, y: f32, stepX: f32, stepY: f32, count: i32, out: Floats): void {
    for (let i = 0; i < count; i += 4) {
      store4(out, i, this.luma4(ramp(x + f32(i) * stepX, stepX), ramp(y + f32(i) * stepY, stepY)));
    }
  }

  /** Clamping a hair short of the last pixel means that the pixel after a place always exists. */
  private plane4(plane: usize, width: i32, height: i32, x: v128, y: v128): v128 {
    const insideX = clamp4(x, all(0), all(f32(width) - 1.002));
    return bilinear(plane, width, insideX, clamp4(y, all(0), all(f32(height) - 1.002)));
  }
}

export const frame = new Picture();
export const empty = new Picture();
