import type { Picture } from "../geometry/frame.js";
import { Sampler } from "../geometry/sampler.js";
import { median } from "../geometry/statistics.js";
import type { Calibration } from "./calibration.js";
import { fitCamera, FREEDOM } from "./camera-fit.js";
import type { CameraModel } from "./camera-model.js";
import { cameraFromCorners, checkCorners, cornerErrors, worstCornerMissPx } from "./corners.js";
import { linePoints, missMm, sightLines, type Sighting } from "./painted-lines.js";
import type { Table } from "./table.js";

const POINT_SPACING_MM = 7;

/** Each pass looks for the lines nearer to the last fit, and is less forgiving of those that disagree. */
const PASSES = [
  { searchMm: 12, scaleMm: 3 },
  { searchMm: 8, scaleMm: 1.5 },
  { searchMm: 4, scaleMm: 0.6 },
  { searchMm: 2, scaleMm: 0.25 },
  { searchMm: 1.5, scaleMm: 0.12 },
];

/** A board with a line only every ten yards and busy art still shows this share of the points, this near the model. */
const LEAST_SHARE_ON_LINES = 0.35;
const ON_LINE_MM = 0.3;

/** A click this share of the picture's width from its corner is a click on something else. */
const WORST_CLICK_SHARE = 0.01;

/** A flat field barely tells the lens's center from a tilt, so the fit is held loosely to an ordinary lens. */
function lensErrors({ principalPx, k1, k2 }: CameraModel, { widthPx, heightPx }: Picture): number[] {
  const looseByPx = 0.01 * widthPx;
  return [
    (principalPx[0] - (widthPx - 1) / 2) / looseByPx,
    (principalPx[1] - (heightPx - 1) / 2) / looseByPx,
    k1 / 0.2,
    k2 / 0.1,
  ];
}

/** Fits the camera to a picture of the empty board: first to the four clicks, then to the painted lines. */
export function calibrate(table: Table, empty: Picture): Calibration {
  checkCorners(table, empty);
  const rough = cameraFromCorners(table, empty);
  const picture = new Sampler(empty);
  const points = linePoints(table.field, POINT_SPACING_MM);

  let camera = rough;
  let sightings: Sighting[] = [];
  for (const { searchMm, scaleMm } of PASSES) {
    sightings = sightLines(picture, camera, points, searchMm);
    const errors = {
      doubtful: (tried: CameraModel): number[] => sightings.map((sighting) => missMm(sighting, tried) / scaleMm),
      firm: (tried: CameraModel): number[] => [...cornerErrors(table, tried), ...lensErrors(tried, empty)],
    };
    camera = fitCamera(camera, errors, FREEDOM.everything, 12);
  }

  const onLines = sightings.filter((sighting) => Math.abs(missMm(sighting, camera)) < ON_LINE_MM);
  const foundLines = onLines.length >= LEAST_SHARE_ON_LINES * points.length;
  const missPx = worstCornerMissPx(table, foundLines ? camera : rough);
  if (missPx > WORST_CLICK_SHARE * empty.widthPx) {
    throw new Error(
      `A corner is ${missPx.toFixed(0)} pixels from where a field of this size would have it, so check the corners, yardMm and widthMm.`,
    );
  }
  if (!foundLines) return { table, camera: rough, fit: { method: "corners", linePoints: 0, residualPx: null }, empty };

  const residualPx = median(
    sightings.map((each) => Math.abs(missMm(each, camera)) / Math.hypot(...each.acrossMmPerPx)),
  );
  return { table, camera, fit: { method: "lines", linePoints: onLines.length, residualPx }, empty };
}
