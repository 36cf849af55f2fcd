/** Draws one picture of a clip: the board from straight above, between its captions. */
import { createRequire } from "node:module";
import { escape, memoize } from "es-toolkit";
import sharp, { type OverlayOptions } from "sharp";
import type { Picture } from "../../../../geometry/frame.js";
import { Sampler } from "../../../../geometry/sampler.js";
import { overheadJpeg } from "../../../../vision/pictures/overhead.js";
import { outlinesSvg } from "./outlines.js";
import type { Shot } from "./shots.js";

export const CLIP_SIZE = { widthPx: 1280, heightPx: 720 } as const;

const BOARD = { topPx: 56, heightPx: 524, quality: 95 } as const;
const MARGIN_PX = 24;
const BACKGROUND = "#090d14";
const FONT_FILE = createRequire(import.meta.url).resolve("#clip-font");

/** Text is wrapped, and then shrunk if it is still too tall for its place. */
function captionAt(
  top: number,
  heightPx: number,
  sizePx: number,
  color: string,
): (text: string) => Promise<OverlayOptions> {
  const width = CLIP_SIZE.widthPx - 2 * MARGIN_PX;
  return memoize(async (words: string) => {
    const text = `<span foreground="${color}">${escape(words)}</span>`;
    const font = `Roboto Condensed, Bold ${sizePx}`;
    const { data, info } = await sharp({
      text: { text, font, fontfile: FONT_FILE, width, wrap: "word-char", rgba: true },
    })
      .resize(width, heightPx, { fit: "inside", withoutEnlargement: true })
      .png()
      .toBuffer({ resolveWithObject: true });
    return { input: data, left: MARGIN_PX, top: top + Math.floor((heightPx - info.height) / 2) };
  });
}

const CAPTIONS = {
  title: captionAt(6, 44, 32, "#f5f7fa"),
  headline: captionAt(584, 48, 40, "#ffd21f"),
  detail: captionAt(634, 80, 32, "#f5f7fa"),
};

/** Gives the picture as raw RGB. */
export async function drawShot(shot: Shot, picture: Picture, title: string): Promise<Buffer> {
  const { area, frame, run, headline, detail } = shot;
  const [widthMm, heightMm] = [area.rightMm - area.leftMm, area.farMm - area.nearMm];
  const pxPerMm = Math.min(CLIP_SIZE.widthPx / widthMm, BOARD.heightPx / heightMm);
  const [widthPx, heightPx] = [Math.round(widthMm * pxPerMm), Math.round(heightMm * pxPerMm)];
  const left = Math.floor((CLIP_SIZE.widthPx - widthPx) / 2);
  const top = BOARD.topPx + Math.floor((BOARD.heightPx - heightPx) / 2);
  const view = { picture: new Sampler(picture), camera: frame.camera };
  const [right, bottom] = [CLIP_SIZE.widthPx - widthPx - left, CLIP_SIZE.heightPx - heightPx - top];
  return sharp(await overheadJpeg(view, area, run.deckMm, pxPerMm, BOARD.quality))
    .extend({ left, top, right, bottom, background: BACKGROUND })
    .composite([
      { input: Buffer.from(outlinesSvg(shot, widthPx, heightPx)), left, top },
      await CAPTIONS.title(title),
      await CAPTIONS.headline(headline),
      ...(detail === "" ? [] : [await CAPTIONS.detail(detail)]),
    ])
    .removeAlpha()
    .raw()
    .toBuffer();
}
