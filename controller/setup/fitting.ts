import { adviceOn, gapErrorMm } from "../../calibration/advice.js";
import { calibrate } from "../../calibration/calibrate.js";
import type { Calibration } from "../../calibration/calibration.js";
import { project, type Pixel } from "../../calibration/camera-model.js";
import { findLeftovers } from "../../calibration/leftovers.js";
import { qualityOf } from "../../calibration/picture-quality.js";
import type { Table } from "../../calibration/table.js";
import { yardLineXMm } from "../../geometry/field.js";
import type { Picture } from "../../geometry/frame.js";
import type { Point } from "../../geometry/pose.js";
import { Sampler } from "../../geometry/sampler.js";
import type { FitReport } from "../messages/setup.js";

/** Enough to follow a lens's bend, or to make a ring. */
const PIECES = 16;
const RING_MM = 20;

/** Calibration names things as `table.json` does, which someone at the page has never seen. */
const IN_PAGE_WORDS: readonly (readonly [RegExp, string])[] = [
  [/leftFar/g, "far left"],
  [/rightFar/g, "far right"],
  [/rightNear/g, "near right"],
  [/leftNear/g, "near left"],
  [/, yardMm and widthMm/, " (on the goal lines, not the end lines) and the board's sizes"],
];

function calibrateInPageWords(table: Table, empty: Picture): Calibration {
  try {
    return calibrate(table, empty);
  } catch (error) {
    const words = IN_PAGE_WORDS.reduce((text, [name, word]) => text.replace(name, word), (error as Error).message);
    throw new Error(words, { cause: error });
  }
}

/** Fits the camera and says what it is worth. Throws, with the reason, if the corners cannot be a field's. */
export function fitTable(
  table: Table,
  empty: Picture,
  perSecond: number | null,
): { calibration: Calibration; report: FitReport } {
  const calibration = calibrateInPageWords(table, empty);
  const { camera } = calibration;
  const { field } = table;
  const drawn = (pointAt: (share: number) => Point): Pixel[] =>
    Array.from({ length: PIECES + 1 }, (_, piece) => project(camera, pointAt(piece / PIECES), 0));
  const yardLines = Array.from({ length: Math.floor(field.lengthYards / 5) + 1 }, (_, line) =>
    drawn((share) => ({ xMm: yardLineXMm(field, 5 * line), yMm: (share - 0.5) * field.widthMm })),
  );
  const sidelines = [-0.5, 0.5].map((side) =>
    drawn((share) => ({ xMm: yardLineXMm(field, share * field.lengthYards), yMm: side * field.widthMm })),
  );
  const ringAround = ({ xMm, yMm }: Point): Pixel[] =>
    drawn((share) => ({
      xMm: xMm + RING_MM * Math.cos(2 * Math.PI * share),
      yMm: yMm + RING_MM * Math.sin(2 * Math.PI * share),
    }));
  const quality = qualityOf(calibration);
  const foundLines = calibration.fit.method === "lines";
  const report: FitReport = {
    foundLines,
    lines: [...yardLines, ...sidelines],
    // Without the lines, places ten yards apart cannot be laid on each other well enough to compare.
    leftovers: foundLines ? findLeftovers(new Sampler(empty), camera, field).map(ringAround) : [],
    gapErrorMm: gapErrorMm(calibration, quality),
    advice: adviceOn(quality, perSecond),
  };
  return { calibration, report };
}
