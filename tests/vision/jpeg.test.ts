import { expect, it } from "vitest";
import { planesOf, type Coding, type Picture } from "../../geometry/frame.js";
import { Sampler } from "../../geometry/sampler.js";
import { inJpegCoding } from "../../vision/recording/jpeg-coding.js";
import { jpegOf, pictureOfJpeg } from "../../vision/recording/jpeg.js";

const JPEG = { matrix: "bt601", range: "full", chromaSiting: "center" } as const;

const CODINGS = (["420", "422"] as const).flatMap((subsampling) =>
  (["left", "center"] as const).flatMap((chromaSiting) =>
    (["bt601", "bt709"] as const).flatMap((matrix) =>
      (["full", "limited"] as const).map((range): Coding => ({ subsampling, chromaSiting, matrix, range })),
    ),
  ),
);

/** Each plane is a ramp of its own, from `level`. */
function ramps(widthPx: number, heightPx: number, coding: Coding, level = 90): Picture {
  const { chromaWidthPx, cbOffset, crOffset, totalBytes } = planesOf({ widthPx, heightPx, coding });
  const ramp = (at: number, width: number, across: number) => level + across * (at % width) + Math.floor(at / width);
  const data = Uint8Array.from({ length: totalBytes }, (_, at) => {
    if (at < cbOffset) return ramp(at, widthPx, 1);
    return at < crOffset ? ramp(at - cbOffset, chromaWidthPx, 5) : 70 + ramp(at - crOffset, chromaWidthPx, -4);
  });
  return { widthPx, heightPx, coding, data };
}

/** But for the border, where chroma has no neighbor to be read against. */
function worstDifference(a: Picture, b: Picture): number {
  const [first, second] = [a, b].map((picture) => {
    const count = a.widthPx - 5;
    const colors = new Float32Array(3 * count * a.heightPx);
    for (let row = 0; row < a.heightPx; row++) new Sampler(picture).line(2, row, 1, 0, count, colors, 3 * count * row);
    return colors;
  });
  return Math.max(...first.map((value, at) => Math.abs(value - second[at])));
}

it.each(CODINGS)("keeps the colors of $subsampling, $chromaSiting, $matrix, $range at any width", (coding) => {
  for (const widthPx of [16, 21, 30]) {
    const picture = ramps(widthPx, 7, coding);
    const data = inJpegCoding(picture, new Uint8Array(picture.data.length));
    expect(worstDifference(picture, { ...picture, coding: { ...coding, ...JPEG }, data })).toBeLessThan(1.5);
  }
});

it("clips what lies outside the limited range, to the last pixel", () => {
  const coding = { subsampling: "420", ...JPEG, range: "limited" } as const;
  const data = Uint8Array.of(0, 126, 255, 255, 0, 128, 255);
  expect([...inJpegCoding({ widthPx: 3, heightPx: 1, coding, data }, new Uint8Array(7))]).toEqual([
    0, 128, 255, 255, 0, 128, 255,
  ]);
});

it("gives each picture its own JPEG, at once or in turn, and leaves the picture alone", async () => {
  // Small, so that the ramps stay within the colors that a screen has.
  const make = () => [90, 100, 110].map((level) => ramps(8, 8, CODINGS[3], level));
  const pictures = make();
  for (const batch of [pictures, ...pictures.map((picture) => [picture])]) {
    const jpegs = await Promise.all(batch.map((picture) => jpegOf(picture, 95)));
    for (const [index, jpeg] of jpegs.entries()) {
      expect(worstDifference(batch[index], await pictureOfJpeg(jpeg))).toBeLessThan(6);
    }
  }
  expect(pictures).toEqual(make());
});
