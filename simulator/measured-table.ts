import { project, type CameraModel } from "../calibration/camera-model.js";
import type { Table } from "../calibration/table.js";
import { yardLineXMm } from "../geometry/field.js";
import type { Equipment } from "./equipment.js";
import type { Random } from "./random.js";

const CLICK_ERROR_PX = 1;
const TAPE_ERROR_MM = 5;

/** The table as its owner would describe it, with a tape and four clicks. */
export function measureTable({ field, base }: Equipment, camera: CameraModel, random: Random): Table {
  const measured = (value: number, error: number): number => Math.round(value + random.between(-error, error));
  const clicked = (yardLine: number, side: number): [number, number] => {
    const [x, y] = project(camera, { xMm: yardLineXMm(field, yardLine), yMm: (side * field.widthMm) / 2 }, 0);
    return [measured(x, CLICK_ERROR_PX), measured(y, CLICK_ERROR_PX)];
  };
  return {
    field: { ...field },
    base: { ...base },
    camera: {
      lensHeightMm: measured(camera.positionMm[2], TAPE_ERROR_MM),
      corners: {
        leftFar: clicked(0, 1),
        rightFar: clicked(field.lengthYards, 1),
        rightNear: clicked(field.lengthYards, -1),
        leftNear: clicked(0, -1),
      },
    },
  };
}
