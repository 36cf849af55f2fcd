import { planesOf, type Picture } from "../../geometry/frame.js";

/** The inverse of the sampler's step from BT.601 to BT.709: what Cb and Cr each add to Y, to Cb and to Cr. */
const TO_BT601 = {
  bt601: { y: [0, 0], cb: [1, 0], cr: [0, 1] },
  bt709: { y: [0.1016, 0.1961], cb: [0.9899, -0.1107], cr: [-0.0725, 0.9834] },
} as const;

/** A picture in the only coding that a JPEG can state. An MJPEG camera's is that already, and is given back as it is. */
export function inJpegCoding(picture: Picture): Picture {
  const { widthPx, heightPx, coding, data: from } = picture;
  if (coding.matrix === "bt601" && coding.range === "full" && coding.chromaSiting === "center") return picture;
  const { chromaWidthPx, chromaHeightPx, cbOffset, crOffset, totalBytes } = planesOf(picture);
  const [black, lumaGain, chromaGain] = coding.range === "limited" ? [16, 255 / 219, 255 / 224] : [0, 1, 1];
  const {
    y: [yCb, yCr],
    cb: [cbCb, cbCr],
    cr: [crCb, crCr],
  } = TO_BT601[coding.matrix];
  const towardNext = coding.chromaSiting === "left" ? 0.25 : 0;
  const rowsEach = coding.subsampling === "420" ? 2 : 1;
  const to = new Uint8ClampedArray(totalBytes);
  const lumaShifts = new Float32Array(chromaWidthPx);
  for (let chromaRow = 0; chromaRow < chromaHeightPx; chromaRow++) {
    for (let column = 0, at = chromaRow * chromaWidthPx; column < chromaWidthPx; column++, at++) {
      const next = column + 1 < chromaWidthPx ? at + 1 : at;
      const cb = chromaGain * (from[cbOffset + at] * (1 - towardNext) + from[cbOffset + next] * towardNext - 128);
      const cr = chromaGain * (from[crOffset + at] * (1 - towardNext) + from[crOffset + next] * towardNext - 128);
      to[cbOffset + at] = 128 + cbCb * cb + cbCr * cr;
      to[crOffset + at] = 128 + crCb * cb + crCr * cr;
      lumaShifts[column] = yCb * cb + yCr * cr - black * lumaGain;
    }
    for (let row = rowsEach * chromaRow; row < Math.min(heightPx, rowsEach * (chromaRow + 1)); row++) {
      for (let column = 0, at = row * widthPx; column < widthPx; column++, at++) {
        to[at] = from[at] * lumaGain + lumaShifts[column >> 1];
      }
    }
  }
  return {
    widthPx,
    heightPx,
    coding: { ...coding, matrix: "bt601", range: "full", chromaSiting: "center" },
    data: new Uint8Array(to.buffer),
  };
}
