import { projectInto } from "../../calibration/camera-model.js";
import { inbounds, type Area, type Field } from "../../geometry/field.js";
import { clamp, median } from "../../geometry/statistics.js";
import type { EmptyBoard } from "./empty-board.js";
import type { View } from "./registration.js";

/** Light is measured in squares this wide, each pooled with its neighbors so that a line of players cannot outvote it. */
const CELL_MM = 50;
const SAMPLES_ACROSS_CELL = 4;

/** The board is still the board at these shares of its expected brightness: in a shadow, or in a glint. */
const DEEPEST_SHADE = 0.5;
const BRIGHTEST_GLINT = 1.1;

/** Below this, a patch of the board is too gray to say how the light has changed its color. */
const LEAST_CHROMA = 8;

const pixel = new Float64Array(2);

/** Tells what is on the board from the board itself, in whatever light there is now. */
export class Foreground {
  /** The last color read from the frame, and what the empty board would have looked like there. */
  readonly seen = new Float32Array(3);
  readonly expected = new Float32Array(3);
  private readonly area: Area;
  private readonly columns: number;
  private readonly rows: number;
  private readonly lumaGains: number[];
  private readonly chromaGains: number[];
  private readonly measuredAtGain: number;

  /** Measures the light in `view`. The result serves for later frames until the light changes shape. */
  constructor(
    private readonly board: EmptyBoard,
    field: Field,
    view: View,
  ) {
    this.area = inbounds(field);
    this.columns = Math.ceil((this.area.rightMm - this.area.leftMm) / CELL_MM);
    this.rows = Math.ceil((this.area.farMm - this.area.nearMm) / CELL_MM);
    this.measuredAtGain = view.gain;
    const cells = Array.from({ length: this.columns * this.rows }, (_, cell) => this.sampleCell(view, cell));
    const pooled = (cell: number, channel: 0 | 1): number => {
      const near = cells.filter(
        (_, other) =>
          Math.abs((other % this.columns) - (cell % this.columns)) <= 1 &&
          Math.abs(Math.floor(other / this.columns) - Math.floor(cell / this.columns)) <= 1,
      );
      const gains = near.flatMap((samples) => samples[channel]);
      return gains.length === 0 ? view.gain : median(gains);
    };
    this.lumaGains = cells.map((_, cell) => pooled(cell, 0));
    this.chromaGains = cells.map((_, cell) => pooled(cell, 1));
  }

  /** From 0 to 1: how surely something other than the board shows at the point `heightMm` above (xMm, yMm). */
  at(view: View, xMm: number, yMm: number, heightMm: number): number {
    const { seen, expected } = this;
    const [lensX, lensY, lensHeightMm] = view.camera.positionMm;
    const groundX = xMm + ((xMm - lensX) * heightMm) / (lensHeightMm - heightMm);
    const groundY = yMm + ((yMm - lensY) * heightMm) / (lensHeightMm - heightMm);
    const inPicture = this.read(view, groundX, groundY);
    const flicker = view.gain / this.measuredAtGain;
    const chromaGain = flicker * this.gainAt(this.chromaGains, groundX, groundY);
    expected[0] *= flicker * this.gainAt(this.lumaGains, groundX, groundY);
    expected[1] *= chromaGain;
    expected[2] *= chromaGain;
    if (!inPicture) return 0;
    const shade = clamp(seen[0] / Math.max(1, expected[0]), DEEPEST_SHADE, BRIGHTEST_GLINT);
    const luma = seen[0] - shade * expected[0];
    const cb = seen[1] - shade * expected[1];
    const cr = seen[2] - shade * expected[2];
    const noise = 5 + 0.07 * expected[0];
    return clamp(Math.sqrt(luma * luma + 1.5 * (cb * cb + cr * cr)) / noise - 1, 0, 1);
  }

  private read(view: View, xMm: number, yMm: number): boolean {
    projectInto(view.camera, xMm, yMm, 0, pixel);
    view.picture.color(pixel[0], pixel[1], this.seen, 0);
    this.board.color(xMm, yMm, this.expected, 0);
    return view.picture.contains(pixel[0], pixel[1]);
  }

  private sampleCell(view: View, cell: number): [lumaGains: number[], chromaGains: number[]] {
    const { seen, expected, area } = this;
    const gains: [number[], number[]] = [[], []];
    for (let sample = 0; sample < SAMPLES_ACROSS_CELL ** 2; sample++) {
      const column = (cell % this.columns) + ((sample % SAMPLES_ACROSS_CELL) + 0.5) / SAMPLES_ACROSS_CELL;
      const row =
        Math.floor(cell / this.columns) + (Math.floor(sample / SAMPLES_ACROSS_CELL) + 0.5) / SAMPLES_ACROSS_CELL;
      if (!this.read(view, area.leftMm + column * CELL_MM, area.nearMm + row * CELL_MM)) continue;
      gains[0].push((seen[0] + 1) / (expected[0] + 1));
      const squared = expected[1] ** 2 + expected[2] ** 2;
      if (squared > LEAST_CHROMA ** 2) gains[1].push((seen[1] * expected[1] + seen[2] * expected[2]) / squared);
    }
    return gains;
  }

  private gainAt(gains: readonly number[], xMm: number, yMm: number): number {
    const x = clamp((xMm - this.area.leftMm) / CELL_MM - 0.5, 0, this.columns - 1);
    const y = clamp((yMm - this.area.nearMm) / CELL_MM - 0.5, 0, this.rows - 1);
    const column = Math.floor(x);
    const at = Math.floor(y) * this.columns + column;
    const right = x > column ? 1 : 0;
    const up = y > Math.floor(y) ? this.columns : 0;
    const near = gains[at] + (gains[at + right] - gains[at]) * (x - column);
    const far = gains[at + up] + (gains[at + up + right] - gains[at + up]) * (x - column);
    return near + (far - near) * (y - Math.floor(y));
  }
}
