/** Works out how the base at `estimate` lies in the picture, and which figures lean over it. */
import { POSITION } from "../../../calibration/projector";
import { CROUCH_MM, HELMET_TOP_MM, KNEES_MM, MAX_OCCLUDERS, MAX_STANDING } from "../portable";
import { estimate, RADIANS_PER_DEGREE } from "./estimate";
import { floats, larger, smaller, squared } from "./lanes";
import { frame } from "./picture";
import { figures, placed } from "./placed-base";
import { ITSELF_MM, NEIGHBOR_MM } from "./thresholds";

/** The x, y and heading of each base that is known to be standing. */
export const standing = floats(3 * MAX_STANDING);
let standingCount = 0;

/** How much blurrier the frame is than the empty picture, and how well its camera is known. */
class FrameQuality {
  blurMm: f64 = 0;
  sigmaMm: f64 = 0;
}

export const view = new FrameQuality();

export function setView(count: i32, gain: f32, deckMm: f32, blurMm: f64, sigmaMm: f64): void {
  view.blurMm = blurMm;
  view.sigmaMm = sigmaMm;
  standingCount = count;
  placed.gain = gain;
  placed.deckMm = deckMm;
}

/** Adds the figure that stands at this place in the base's axes. Only its part above `fromHeightMm` can hide the base. */
function addFigure(alongMm: f32, acrossMm: f32, radians: f32, fromHeightMm: f32): void {
  const from = fromHeightMm - placed.deckMm;
  const rise = f32(HELMET_TOP_MM) - 4 - fromHeightMm;
  const runAlong = f32(CROUCH_MM) * Mathf.cos(radians) - rise * placed.leanAlong;
  const runAcross = f32(CROUCH_MM) * Mathf.sin(radians) - rise * placed.leanAcross;
  const at = 5 * i32(placed.figureCount++);
  figures[at] = alongMm - from * placed.leanAlong;
  figures[at + 1] = acrossMm - from * placed.leanAcross;
  figures[at + 2] = runAlong;
  figures[at + 3] = runAcross;
  figures[at + 4] = 1 / (runAlong * runAlong + runAcross * runAcross + 1e-9);
}

function findFigures(): void {
  const at = placed;
  at.figureCount = 0;
  addFigure(0, 0, 0, at.deckMm);
  const lean = sqrt<f32>(squared(at.leanAlong) + squared(at.leanAcross));
  const reachMm = smaller(NEIGHBOR_MM, 26 + f32(HELMET_TOP_MM) * lean);
  for (let i = 0; i < 3 * standingCount && at.figureCount < f32(MAX_OCCLUDERS); i += 3) {
    const dxMm = standing[i] - at.xMm;
    const dyMm = standing[i + 1] - at.yMm;
    const apartMm2 = dxMm * dxMm + dyMm * dyMm;
    if (apartMm2 > reachMm * reachMm || apartMm2 < ITSELF_MM * ITSELF_MM) continue;
    const alongMm = dxMm * at.cos + dyMm * at.sin;
    const acrossMm = dyMm * at.cos - dxMm * at.sin;
    // Only a neighbor on the lens's side leans this way.
    if (alongMm * at.leanAlong + acrossMm * at.leanAcross < 0) continue;
    addFigure(alongMm, acrossMm, f32((standing[i + 2] - estimate.headingDeg) * RADIANS_PER_DEGREE), f32(KNEES_MM));
  }
}

/** Fills `placed` and `figures`. Over a base's few centimeters, the picture of its deck is nearly linear. */
export function place(): void {
  const at = placed;
  const xMm = estimate.xMm;
  const yMm = estimate.yMm;
  const cos = (estimate.cos = Math.cos(estimate.headingDeg * RADIANS_PER_DEGREE));
  const sin = (estimate.sin = Math.sin(estimate.headingDeg * RADIANS_PER_DEGREE));
  const projector = frame.projector;
  projector.project(xMm, yMm, at.deckMm);
  const x = projector.xPx;
  const y = projector.yPx;
  projector.project(xMm + cos, yMm + sin, at.deckMm);
  at.alongX = f32(projector.xPx - x);
  at.alongY = f32(projector.yPx - y);
  projector.project(xMm - sin, yMm + cos, at.deckMm);
  at.acrossX = f32(projector.xPx - x);
  at.acrossY = f32(projector.yPx - y);
  at.x = f32(x);
  at.y = f32(y);
  at.xMm = f32(xMm);
  at.yMm = f32(yMm);
  at.cos = f32(cos);
  at.sin = f32(sin);
  const camera = projector.camera;
  const leanX = (camera[POSITION] - xMm) / (camera[POSITION + 2] - at.deckMm);
  const leanY = (camera[POSITION + 1] - yMm) / (camera[POSITION + 2] - at.deckMm);
  at.leanAlong = f32(leanX * cos + leanY * sin);
  at.leanAcross = f32(leanY * cos - leanX * sin);
  at.mmPerPx = 1 / sqrt<f32>(abs(at.alongX * at.acrossY - at.alongY * at.acrossX));
  at.blur = larger(1, at.mmPerPx / 0.55);
  findFigures();
}
