// The nearest that two opponents come in a video: node video.mjs table.json empty.jpg clip.mp4
import { readFileSync } from "node:fs";
import { calibrate, gapBetween, readPicture, scenesOf, tableSchema } from "buzzref/vision";

const [tablePath, emptyPath, videoPath] = process.argv.slice(2);
const table = tableSchema.parse(JSON.parse(readFileSync(tablePath, "utf8")));

for await (const { seconds, tracks } of scenesOf(videoPath, calibrate(table, await readPicture(emptyPath)))) {
  const [dark, light] = ["dark", "light"].map((jersey) => tracks.filter((track) => track.jersey === jersey));
  const gapsMm = dark.flatMap((one) => light.map((other) => gapBetween(one, other).gapMm));
  console.log(`${seconds.toFixed(2)} s: ${tracks.length} bases, nearest ${Math.min(...gapsMm).toFixed(1)} mm`);
}
