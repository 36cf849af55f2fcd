import { onBoard, type Point, type Pose } from "../../geometry/pose.js";

/**
 * Block capitals, so that the board needs no installed font. A glyph is strokes divided by "/", and each point of a
 * stroke is two digits: across from 0 to 4, then up from 0 to 6.
 */
const GLYPHS: Readonly<Partial<Record<string, string>>> = {
  "0": "10 01 05 16 36 45 41 30 10",
  "1": "15 26 20/10 30",
  "2": "05 16 36 45 44 01 00 40",
  "3": "05 16 36 45 44 33 23/33 42 41 30 10 01",
  "4": "30 36 03 02 42",
  "5": "46 06 04 34 43 41 30 10 01",
  "6": "45 36 16 05 01 10 30 41 42 33 03",
  "7": "06 46 45 10",
  "8": "13 04 05 16 36 45 44 33 13 02 01 10 30 41 42 33",
  "9": "01 10 30 41 45 36 16 05 04 13 43",
  A: "00 05 16 36 45 40/02 42",
  B: "00 06 36 45 44 33 03/33 42 41 30 00",
  C: "45 36 16 05 01 10 30 41",
  D: "00 06 36 45 41 30 00",
  E: "46 06 00 40/03 33",
  F: "46 06 00/03 33",
  G: "45 36 16 05 01 10 30 41 43 23",
  H: "00 06/40 46/03 43",
  I: "20 26/10 30/16 36",
  J: "46 41 30 10 01",
  K: "00 06/46 13 40/03 13",
  L: "06 00 40",
  M: "00 06 23 46 40",
  N: "00 06 40 46",
  O: "10 01 05 16 36 45 41 30 10",
  P: "00 06 36 45 44 33 03",
  Q: "10 01 05 16 36 45 41 30 10/22 40",
  R: "00 06 36 45 44 33 03/23 40",
  S: "45 36 16 05 04 13 33 42 41 30 10 01",
  T: "06 46/26 20",
  U: "06 01 10 30 41 46",
  V: "06 20 46",
  W: "06 00 23 40 46",
  X: "00 46/06 40",
  Y: "06 23 46/23 20",
  Z: "06 46 00 40",
};

const GLYPH_WIDTH = 4;
const GLYPH_HEIGHT = 6;

export type Stroke = readonly [from: Point, to: Point];

/** The strokes of each letter of a word that is centered on `place` and reads along its heading. */
export function strokesOf(word: string, place: Pose, heightMm: number, pitchMm: number): Stroke[][] {
  const unitMm = heightMm / GLYPH_HEIGHT;
  return Array.from(word.toUpperCase()).flatMap((letter, index) => {
    if (letter === " ") return [];
    const glyph = GLYPHS[letter];
    if (glyph === undefined) throw new RangeError(`The simulated board cannot paint "${letter}".`);
    const middleMm = (index - (word.length - 1) / 2) * pitchMm;
    const pointOf = (digits: string): Point =>
      onBoard(
        place,
        middleMm + (Number(digits[0]) - GLYPH_WIDTH / 2) * unitMm,
        (Number(digits[1]) - GLYPH_HEIGHT / 2) * unitMm,
      );
    const paths = glyph.split("/").map((path) => path.split(" ").map(pointOf));
    return [paths.flatMap((points) => points.slice(1).map((to, at): Stroke => [points[at], to]))];
  });
}
