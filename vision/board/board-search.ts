import { project, projectInto, turned, type CameraModel } from "../../calibration/camera-model.js";
import { inbounds, type Area, type Field } from "../../geometry/field.js";
import { toRadians } from "../../geometry/pose.js";
import type { Sampler } from "../../geometry/sampler.js";
import { fitCamera, FREEDOM } from "../../calibration/camera-fit.js";
import { bestMatch, emptyPlane, gaussianBlurred, type Plane } from "../opencv.js";

/** Coarse enough to be quick, fine enough to keep the numerals that tell one yard line from the next. */
const CELL_MM = 4;

/** How far the board may have moved in the picture, and the turns of the camera that are tried. */
const REACH_MM = 80;
const ROLLS_DEG = [0, -2, 2, -4, 4];

/** A board full of players still correlates with its empty picture at over 0.7, and an unrelated scene under 0.2. */
const LEAST_CORRELATION = 0.4;
const PLAINLY_RIGHT_CORRELATION = 0.75;

/** An area's fine detail, which a change of light leaves alone, as a camera model says it lies in a picture. */
function detail(picture: Sampler, camera: CameraModel, area: Area): Plane {
  const plane = emptyPlane(
    Math.round((area.rightMm - area.leftMm) / CELL_MM),
    Math.round((area.farMm - area.nearMm) / CELL_MM),
  );
  const pixel = new Float64Array(2);
  for (let row = 0, at = 0; row < plane.height; row++) {
    for (let column = 0; column < plane.width; column++, at++) {
      // Three samples down a diagonal cannot all miss a painted line.
      for (let third = 0; third < 3; third++) {
        projectInto(
          camera,
          area.leftMm + (column + third / 3) * CELL_MM,
          area.nearMm + (row + third / 3) * CELL_MM,
          0,
          pixel,
        );
        plane.values[at] += picture.luma(pixel[0], pixel[1]);
      }
    }
  }
  const fine = gaussianBlurred(plane, 1.2);
  const coarse = gaussianBlurred(plane, 4);
  return { ...fine, values: fine.values.map((value, at) => value - coarse.values[at]) };
}

/** Finds the board, to a few millimeters, after the camera has moved farther than its lines can be followed. */
export class BoardSearch {
  /** Made when it is first needed, since that loads OpenCV. */
  private template: Plane | null = null;
  private readonly area: Area;

  constructor(
    private readonly field: Field,
    private readonly empty: Sampler,
    private readonly camera: CameraModel,
  ) {
    this.area = inbounds(field, 2 * CELL_MM);
  }

  prepare(): Plane {
    return (this.template ??= detail(this.empty, this.camera, this.area));
  }

  /** A camera model near `guess` that fits the picture, or null if the board is not in it. */
  find(picture: Sampler, guess: CameraModel): CameraModel | null {
    const searched = inbounds(this.field, 2 * CELL_MM + REACH_MM);
    const template = this.prepare();
    let best = { x: 0, y: 0, correlation: -1, camera: guess };
    for (const rollDeg of ROLLS_DEG) {
      const camera = { ...guess, rotation: turned(guess.rotation, [0, 0, toRadians(rollDeg)]) };
      const match = bestMatch(detail(picture, camera, searched), template);
      if (match.correlation > best.correlation) best = { ...match, camera };
      if (best.correlation > PLAINLY_RIGHT_CORRELATION) break;
    }
    if (best.correlation < LEAST_CORRELATION) return null;

    // A knock mostly turns a camera, so the shift is explained by a turn in preference to a slide.
    const shift = { xMm: best.x * CELL_MM - REACH_MM, yMm: best.y * CELL_MM - REACH_MM };
    const { leftMm, rightMm, nearMm, farMm } = this.area;
    const marks = [leftMm, rightMm].flatMap((xMm) =>
      [nearMm, farMm].map((yMm) => ({
        point: { xMm: xMm / 2, yMm: yMm / 2 },
        pixel: project(best.camera, { xMm: xMm / 2 + shift.xMm, yMm: yMm / 2 + shift.yMm }, 0),
      })),
    );
    const firm = (camera: CameraModel): number[] => [
      ...marks.flatMap(({ point, pixel }) => project(camera, point, 0).map((value, axis) => value - pixel[axis])),
      ...camera.positionMm.map((value, axis) => (value - guess.positionMm[axis]) / 5),
    ];
    return fitCamera(best.camera, { doubtful: () => [], firm }, FREEDOM.pose, 10);
  }
}
