import type { PaintColor } from "../../geometry/look.js";
import type { Table } from "../../calibration/table.js";
import type { Outline } from "../../geometry/outline.js";
import { toRadians, type Pose } from "../../geometry/pose.js";
import { median } from "../../geometry/statistics.js";
import type { RegisteredFrame } from "../board/registered-frame.js";
import type { Kernel } from "../kernel/kernel.js";
import { BIAS_TERMS, EVIDENCE_TERMS, FIT_UNKNOWNS, RIM_POINTS, WITH_ARMS_MM } from "../kernel/portable.js";
import { LeastSquares } from "../least-squares.js";
import { clearanceOf } from "./clearance.js";
import { EdgeBiases } from "./edge-biases.js";
import { Template } from "./template.js";
import type { Placement } from "./placement.js";
import { type Estimate, type PoseFit } from "./pose-fit.js";
import { rimOf, type Rim } from "./rim.js";
import { MAKES_DIFFER, outlineFrom, possible, SIZES, type ShapeFit } from "./shape-fit.js";
import type { Shell } from "./shell.js";
import { BLUR_ROUNDS_MM, NEARLY, PLATE_SHARE } from "./thresholds.js";

const ANY_COLOR: PaintColor = [-1, 0, 0];

/** Makes the measurements by which the bases of one table are detected and tracked. */
export class Fitter {
  readonly deckMm: number;
  /** The outline that most bases here have. */
  typical: Outline;
  typicalRim: Rim;
  private readonly bias: Float32Array;
  private readonly clearance: Float32Array;
  private readonly evidenceMatrix: Float64Array;
  private readonly evidenceVector: Float64Array;

  constructor(
    { base }: Pick<Table, "base">,
    readonly kernel: Kernel,
    readonly biases = new EdgeBiases(),
  ) {
    const { memory, bias, clearance, evidenceMatrix, evidenceVector } = kernel.run;
    this.bias = new Float32Array(memory.buffer, bias.value, 1 + BIAS_TERMS);
    this.clearance = new Float32Array(memory.buffer, clearance.value, RIM_POINTS);
    this.evidenceMatrix = new Float64Array(memory.buffer, evidenceMatrix.value, EVIDENCE_TERMS ** 2);
    this.evidenceVector = new Float64Array(memory.buffer, evidenceVector.value, EVIDENCE_TERMS);
    this.deckMm = base.heightMm;
    this.typical = outlineFrom((size) => base[size]);
    this.typicalRim = rimOf(this.typical);
  }

  expect(outline: Outline): void {
    this.typical = outline;
    this.typicalRim = rimOf(outline);
  }

  place(view: RegisteredFrame, pose: Pose): Placement {
    return this.kernel.place(view, pose);
  }

  /** The commonest color just inside an outline, or the commonest that is like `expected`. */
  shell(view: RegisteredFrame, pose: Pose, rim: Rim, expected = ANY_COLOR): Shell {
    const { kernel } = this;
    const { result } = kernel;
    kernel.place(view, pose, rim);
    kernel.run.readShell(expected[0], expected[1], expected[2]);
    return { color: [result[0], result[1], result[2]], evenness: result[3] };
  }

  /** The usual color of the middle of a deck, where the figure's plate lies, leaving out what figures cover if it can. */
  plateColor(view: RegisteredFrame, pose: Pose): PaintColor {
    const { kernel, typical } = this;
    const { patch, grid } = kernel;
    kernel.place(view, pose);
    kernel.run.readDeck();
    const middle = [...patch[0].keys()].filter(
      (point) =>
        Math.abs(grid.planes[point]) < PLATE_SHARE * typical.lengthMm &&
        Math.abs(grid.planes[grid.size + point]) < PLATE_SHARE * typical.widthMm,
    );
    const shown = middle.filter((point) => patch[3][point] > 0);
    const usual = (channel: number): number =>
      median((shown.length > 0 ? shown : middle).map((point) => patch[channel][point]));
    return [usual(0), usual(1), usual(2)];
  }

  /** The share of the rim that neighbors' figures may cover, with their arms. */
  coveredShare(view: RegisteredFrame, pose: Pose): number {
    this.kernel.place(view, pose);
    const { planes } = this.typicalRim;
    let covered = 0;
    for (let point = 0; point < RIM_POINTS; point += 2) {
      if (this.kernel.run.isBehindNeighbor(planes[point], planes[RIM_POINTS + point], 0, WITH_ARMS_MM) === 1)
        covered += 2 / RIM_POINTS;
    }
    return covered;
  }

  template(view: RegisteredFrame, pose: Pose): Template {
    return Template.at(this.kernel, view, pose);
  }

  /** Refines an estimate by the figure's plate, and adds the plate's width if the plate is visible. */
  withPlate(
    view: RegisteredFrame,
    prior: Estimate,
    rim: Rim,
    shell: PaintColor,
  ): Estimate & { readonly plateMm: number | null } {
    const { kernel } = this;
    this.useRim(rim, shell);
    kernel.start(view, prior.pose);
    kernel.uncertainty = prior.uncertainty;
    const plateMm = kernel.run.fusePlate(rim.outline.lengthMm, rim.outline.widthMm, shell[0]);
    return { pose: kernel.pose, uncertainty: kernel.uncertainty, plateMm: Number.isNaN(plateMm) ? null : plateMm };
  }

  /** Fits a pose to the edges within `searchMm` of an outline, starting from a prior. */
  pose(view: RegisteredFrame, prior: Estimate, rim: Rim, shell: PaintColor, searchMm: number): PoseFit {
    const { kernel } = this;
    this.readEdges(view, prior, rim, shell, searchMm);
    const support = kernel.run.fitOutline(3);
    return { pose: kernel.pose, uncertainty: kernel.uncertainty, support };
  }

  /** Fits the outline's sizes as well as its pose, holding them loosely to the typical ones. */
  shape(
    view: RegisteredFrame,
    prior: Estimate,
    rim: Rim,
    shell: PaintColor,
    about = this.typical,
    slack = 1,
  ): ShapeFit {
    const { kernel } = this;
    const { result } = kernel;
    this.readEdges(view, prior, rim, shell, 1.5);
    this.setSizePrior(about, rim.outline, slack);
    const support = kernel.run.fitOutline(FIT_UNKNOWNS);
    const { lengthMm, widthMm, frontRadiusMm, rearRadiusMm } = rim.outline;
    return {
      pose: kernel.pose,
      uncertainty: kernel.uncertainty,
      outline: possible({
        lengthMm: lengthMm + result[0],
        widthMm: widthMm + result[1],
        frontRadiusMm: frontRadiusMm + result[2] - BLUR_ROUNDS_MM,
        rearRadiusMm: rearRadiusMm + result[3] - BLUR_ROUNDS_MM,
      }),
      sigmas: { lengthMm: result[4], widthMm: result[5], frontRadiusMm: result[6], rearRadiusMm: result[7] },
      support,
    };
  }

  /**
   * Returns the normal equations of the edges around a pose. Their unknowns are a change of pose, the base's sizes and
   * height, and its edge biases. Only the pose has a prior, so that the equations of many bases can be added up.
   */
  evidence(view: RegisteredFrame, pose: Pose, rim: Rim, shell: PaintColor): LeastSquares {
    const { outline } = rim;
    this.readEdges(view, { pose, uncertainty: NEARLY }, rim, shell, 1.5);
    this.setSizePrior(outline, outline, 2);
    this.kernel.run.fitOutline(FIT_UNKNOWNS);
    this.clearance.set(clearanceOf(pose, rim, view.standing, this.typical));
    this.kernel.run.gatherEvidence();
    const assumed = [0, 0, 0, ...SIZES.map((size, i) => outline[size] - (i < 2 ? 0 : BLUR_ROUNDS_MM)), ...this.bias];
    const evidence = LeastSquares.from(this.evidenceMatrix, this.evidenceVector);
    evidence.shift(assumed);
    [NEARLY.alongMm, NEARLY.acrossMm, toRadians(NEARLY.headingDeg)].forEach((sigma, i) =>
      evidence.addPrior(i, 0, sigma),
    );
    return evidence;
  }

  /** Gives the kernel an outline, with the biases of its edges. */
  private useRim(rim: Rim, shell: PaintColor): void {
    this.kernel.useRim(rim);
    this.bias[0] = rim.tallerMm;
    this.bias.set(rim.bias ?? this.biases.of(shell), 1);
  }

  /** Holds the sizes near those of `about`, within `slack` times the spread between makes, for a fit that starts at `from`. */
  private setSizePrior(about: Outline, from: Outline, slack: number): void {
    const { sizePrior } = this.kernel;
    for (let i = 0; i < SIZES.length; i++) {
      sizePrior[i] = about[SIZES[i]] - from[SIZES[i]];
      sizePrior[SIZES.length + i] = slack * MAKES_DIFFER[SIZES[i]];
    }
  }

  private readEdges(view: RegisteredFrame, prior: Estimate, rim: Rim, shell: PaintColor, searchMm: number): void {
    const { kernel } = this;
    this.useRim(rim, shell);
    kernel.place(view, prior.pose);
    kernel.run.readEdges(shell[0], shell[1], shell[2], searchMm, 0, 1);
    kernel.uncertainty = prior.uncertainty;
  }
}
