/** Writes `count` colors, in the sampler's BT.709, into `rgb` from `offset`. */
export function writeRgb(colors: Float32Array, count: number, rgb: Uint8ClampedArray, offset: number): void {
  for (let at = 0; at < 3 * count; at += 3) {
    const luma = colors[at];
    rgb[offset + at] = luma + 1.5748 * colors[at + 2];
    rgb[offset + at + 1] = luma - 0.1873 * colors[at + 1] - 0.4681 * colors[at + 2];
    rgb[offset + at + 2] = luma + 1.8556 * colors[at + 1];
  }
}
