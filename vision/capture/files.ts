import { resolve } from "node:path";
import type { Picture } from "../../geometry/frame.js";
import { Decoder } from "./decoder.js";

/** ffmpeg takes a name such as my%20desk.jpg for a numbered series of pictures, and only its reader of stills can be told not to. */
const LIKE_A_SERIES = /%\d*d.*\.(jpe?g|png|bmp|tiff?|webp)$/i;

/** The prefix keeps a name with a colon or a leading dash from being read as a protocol or an option. */
export function decodeFile(path: string, what: "video" | "picture"): Decoder {
  const file = `file:${resolve(path)}`;
  const reader = LIKE_A_SERIES.test(file) ? ["-f", "image2", "-pattern_type", "none"] : [];
  return new Decoder({ label: `the ${what} ${path}`, arguments: [...reader, "-i", file], live: false });
}

/** A still picture, or the first frame of a video. */
export async function readPicture(path: string): Promise<Picture> {
  const decoder = decodeFile(path, "picture");
  try {
    const frame = await decoder.next();
    if (frame === null) throw new Error(`Cannot read the picture ${path}: it holds no picture.`);
    return { widthPx: frame.widthPx, heightPx: frame.heightPx, coding: frame.coding, data: frame.data };
  } finally {
    decoder.close();
  }
}
