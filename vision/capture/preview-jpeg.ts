import sharp from "sharp";
import type { Picture } from "../../geometry/frame.js";
import { Sampler } from "../../geometry/sampler.js";
import { writeRgb } from "../pictures/rgb.js";

/** A JPEG of a whole picture, shrunk by a whole factor until it is no wider than `widestPx`. It is read before this returns. */
export function previewJpeg(picture: Picture, widestPx: number, quality: number): Promise<Uint8Array> {
  const step = Math.max(1, Math.ceil(picture.widthPx / widestPx));
  const [width, height] = [picture.widthPx, picture.heightPx].map((px) => Math.floor(px / step));
  const sampler = new Sampler(picture);
  const colors = new Float32Array(3 * width);
  const rgb = new Uint8ClampedArray(3 * width * height);
  const middle = (step - 1) / 2;
  for (let row = 0; row < height; row++) {
    sampler.line(middle, middle + row * step, step, 0, width, colors, 0);
    writeRgb(colors, width, rgb, 3 * width * row);
  }
  return sharp(rgb, { raw: { width, height, channels: 3 } })
    .jpeg({ quality })
    .toBuffer();
}
