import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { unzipInto } from "./exports.js";

const SAMPLE = new URL("../samples/saved-rig/format-1.zip.br", import.meta.url);

/** Unpacks a table that was left with a tackle under review, and returns its data folder. */
export function unpackSavedRig(folder: string): string {
  unzipInto(folder, brotliDecompressSync(readFileSync(SAMPLE)));
  // A set-up names its camera as it was typed, which has to be where the video now is.
  const setup = join(folder, "data/setup.json");
  writeFileSync(setup, readFileSync(setup, "utf8").replace('"clip.mp4"', JSON.stringify(join(folder, "clip.mp4"))));
  return join(folder, "data");
}
