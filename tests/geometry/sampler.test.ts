import { describe, expect, it } from "vitest";
import { planesOf, type Coding } from "../../geometry/frame.js";
import { Sampler } from "../../geometry/sampler.js";

const CODINGS: Coding[] = (["420", "422"] as const).flatMap((subsampling) =>
  (["center", "left"] as const).flatMap((chromaSiting) =>
    (["bt601", "bt709"] as const).flatMap((matrix) =>
      (["full", "limited"] as const).map((range) => ({ subsampling, chromaSiting, matrix, range })),
    ),
  ),
);

/** Red's and blue's shares of luma, from ITU-R BT.601 and BT.709. */
const WEIGHTS = { bt601: [0.299, 0.114], bt709: [0.2126, 0.0722] };

function lumaAndChroma([red, green, blue]: number[], matrix: Coding["matrix"]) {
  const [ofRed, ofBlue] = WEIGHTS[matrix];
  const luma = ofRed * red + (1 - ofRed - ofBlue) * green + ofBlue * blue;
  return [luma, (blue - luma) / (2 - 2 * ofBlue), (red - luma) / (2 - 2 * ofRed)];
}

/** Steep in both directions, so that chroma read half a pixel from its place is off by several levels. */
const paint = (x: number, y: number) => [10 + 28 * x, 240 - 14 * x - 16 * y, 15 + 34 * y];

function samplerFor(coding: Coding) {
  const shape = { widthPx: 8, heightPx: 7, coding };
  const planes = planesOf(shape);
  const data = new Uint8ClampedArray(planes.totalBytes);
  const [black, lumaSpan, chromaSpan] = coding.range === "full" ? [0, 255, 255] : [16, 219, 224];
  for (let i = 0; i < planes.cbOffset; i++) {
    data[i] = black + (lumaAndChroma(paint(i % 8, Math.floor(i / 8)), coding.matrix)[0] * lumaSpan) / 255;
  }
  for (let i = 0; i < planes.crOffset - planes.cbOffset; i++) {
    const x = 2 * (i % 4) + (coding.chromaSiting === "center" ? 0.5 : 0);
    const y = coding.subsampling === "420" ? 2 * Math.floor(i / 4) + 0.5 : Math.floor(i / 4);
    const [, cb, cr] = lumaAndChroma(paint(x, y), coding.matrix);
    data[planes.cbOffset + i] = 128 + (cb * chromaSpan) / 255;
    data[planes.crOffset + i] = 128 + (cr * chromaSpan) / 255;
  }
  return new Sampler({ ...shape, data: new Uint8Array(data) });
}

describe.each(CODINGS)("$subsampling $chromaSiting $matrix $range", (coding) => {
  it("reads full-range BT.709 between the pixels", () => {
    const read = new Float32Array(15);
    samplerFor(coding).line(1.2, 4.7, 1.1, -0.9, 4, read, 3);
    const painted = [0, 1, 2, 3].flatMap((i) => lumaAndChroma(paint(1.2 + 1.1 * i, 4.7 - 0.9 * i), "bt709"));
    expect(Math.max(...[0, 0, 0, ...painted].map((value, i) => Math.abs(value - read[i])))).toBeLessThan(0.8);
  });
});

it("reads a place outside the picture as its nearest edge", () => {
  const sampler = samplerFor(CODINGS[0]);
  expect([sampler.contains(3, 3), sampler.contains(-0.1, 3), sampler.contains(3, 7)]).toEqual([true, false, false]);
  expect(sampler.luma(-50, -50)).toBe(sampler.luma(0, 0));
  expect(sampler.luma(500, 500)).toBe(sampler.luma(7, 6));
  expect(sampler.luma(NaN, 2)).toBe(sampler.luma(0, 2));
});
