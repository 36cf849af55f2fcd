import type { Calibration } from "../../calibration/calibration.js";
import { projectInto, type CameraModel } from "../../calibration/camera-model.js";
import { Sampler } from "../../geometry/sampler.js";

const pixel = new Float64Array(2);

/** The board without players, read by place on the board, so that it holds wherever the camera has since moved. */
export class EmptyBoard {
  private readonly picture: Sampler;
  private readonly camera: CameraModel;

  constructor({ empty, camera }: Calibration) {
    this.picture = new Sampler(empty);
    this.camera = camera;
  }

  luma(xMm: number, yMm: number): number {
    projectInto(this.camera, xMm, yMm, 0, pixel);
    return this.picture.luma(pixel[0], pixel[1]);
  }

  color(xMm: number, yMm: number, out: Float32Array, offset: number): void {
    projectInto(this.camera, xMm, yMm, 0, pixel);
    this.picture.color(pixel[0], pixel[1], out, offset);
  }
}
