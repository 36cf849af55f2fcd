import { adjusted, FREEDOM, UNIT } from "../../calibration/camera-fit.js";
import { rigid, type CameraModel, type RowShifts } from "../../calibration/camera-model.js";
import type { Sampler } from "../../geometry/sampler.js";
import type { Kernel } from "../kernel/kernel.js";
import { MAX_PROBES, PROBE_FLOATS, ROW_KNOTS } from "../kernel/portable.js";
import { LeastSquares } from "../least-squares.js";
import type { ProbeSet } from "./probes.js";
import { FAULTS, FIT, PROBES, STEADY } from "./thresholds.js";

/** How far a frame's rows are shifted, as a root mean square. */
export function wobblePxOf({ rowShifts }: CameraModel): number {
  return rowShifts === undefined ? 0 : Math.hypot(...rowShifts.shiftsPx) / Math.sqrt(rowShifts.shiftsPx.length);
}

/** A camera fitted to one frame, with statistics of that frame's probes. */
export interface Fit {
  readonly camera: CameraModel;
  /** Whether enough probes agree with the camera. */
  readonly holds: boolean;
  /** The share of the visible probes that agree with the camera: overall, and along the worse axis. */
  readonly agreeingShare: number;
  readonly worstAxisShare: number;
  /** The probes' mean residual after the fit, and before it. */
  readonly residualMm: number;
  readonly movedMm: number;
  readonly gain: number;
  readonly blurMm: number;
}

/** What a few of the probes show of a camera, with no fit. */
export interface Spotcheck {
  readonly agreeing: number;
  readonly residualMm: number;
  readonly gain: number;
  readonly blurMm: number;
}

/** One reading of the probes, and the fit to it. */
interface Pass {
  readonly searchMm: number;
  /** If a parity is given, only the even probes or only the odd ones are read. */
  readonly parity?: number;
  readonly longOnly?: boolean;
  /** How many of the camera's unknowns may change. */
  readonly freedom?: number;
  /** Whether row shifts are fitted. By default they are fitted only if they reduce the residual a lot. */
  readonly wobbles?: boolean;
}

/** The inverse of the covariance of the shifts at evenly spaced rows. */
function precisionOf(knots: number): Float64Array {
  const covariance = (apart: number): number =>
    FIT.wobbleParts.reduce(
      (sum, { heightShare, varianceShare }) =>
        sum + varianceShare * Math.exp(-0.5 * (apart / (knots - 1) / heightShare) ** 2),
      0,
    );
  const byDistance = Array.from({ length: knots }, (_, apart) => covariance(apart));
  const matrix = new Float64Array(knots * knots).map(
    (_, at) => byDistance[Math.abs((at % knots) - Math.floor(at / knots))],
  );
  return LeastSquares.from(matrix, new Float64Array(knots)).solve().covariance;
}

/** Fits a camera to where a frame shows the probes. */
export class ProbeFit {
  private readonly count: number;
  private readonly agreesMm: number;

  constructor(
    private readonly kernel: Kernel,
    private readonly set: ProbeSet,
  ) {
    // A field of more than the usual number of lines may have more probes than the kernel has room for.
    const every = Math.ceil(set.probes.length / MAX_PROBES);
    const probes = set.probes.filter((_, i) => i % every === 0);
    probes.forEach((probe, i) => kernel.probes.set(set.numbersOf(probe), i * PROBE_FLOATS));
    this.count = probes.length;
    this.agreesMm = Math.max(FIT.agreesMm, set.stepMm);
    kernel.updateSigmas[0] = FIT.paintSpreadMm;
    kernel.knotPrecision.set(precisionOf(ROW_KNOTS));
  }

  /** Brings a camera near enough for `refine`. By default it uses only the long edges. */
  coarseFit(picture: Sampler, start: CameraModel, pass: Omit<Pass, "wobbles">): Fit {
    return this.pass(picture, rigid(start), { longOnly: true, ...pass, wobbles: false });
  }

  /** Fits a camera that is already within a millimeter or two. */
  refine(picture: Sampler, start: CameraModel, pass: Pick<Pass, "parity" | "freedom" | "wobbles"> = {}): Fit {
    const fit = this.pass(picture, rigid(start), { ...pass, searchMm: FIT.searchMm.following });
    const wobbles = fit.camera.rowShifts !== undefined;
    const isSettled = fit.movedMm < FIT.settledMm && !(wobbles && pass.parity !== undefined);
    if (isSettled || fit.agreeingShare < FIT.leastAgreeingShare / 2) return fit;
    const again = { ...pass, ...(wobbles && { parity: undefined, wobbles }), searchMm: FIT.searchMm.following };
    return { ...this.pass(picture, fit.camera, again), movedMm: fit.movedMm };
  }

  /** Reads the same few probes each time, so that two frames can be compared. */
  spotcheck(picture: Sampler, camera: CameraModel): Spotcheck {
    const { run, result } = this.kernel;
    this.kernel.see({ picture, camera });
    const stride = Math.ceil(this.count / STEADY.probes) | 1;
    run.readProbes(0, stride, this.count, this.set.stepMm, STEADY.searchMm, false, PROBES.leastExplained);
    run.summarizeReadings(this.agreesMm);
    return { agreeing: result[0] + result[1], residualMm: result[5], gain: result[4], blurMm: this.blurMm };
  }

  /** The blur of the readings that were last summarized. */
  private get blurMm(): number {
    const { result } = this.kernel;
    return FAULTS.mostBlurMm * Math.sqrt(Math.max(0, result[2], result[3]));
  }

  private pass(picture: Sampler, start: CameraModel, pass: Pass): Fit {
    const { kernel, set, agreesMm } = this;
    const { run, result } = kernel;
    const { searchMm, parity, longOnly = false, freedom = FREEDOM.pose, wobbles } = pass;
    const [first, stride] = parity === undefined ? [0, 1] : [parity % 2, 2];
    kernel.see({ picture, camera: start });
    kernel.updateSigmas.set(freedom === FREEDOM.pose ? FIT.poseSigmas : FIT.lensSigmas, 1);
    run.readProbes(first, stride, this.count, set.stepMm, searchMm, longOnly, PROBES.leastExplained);
    const soughtX = Math.max(1, result[0]);
    const soughtY = Math.max(1, result[1]);
    run.summarizeReadings(searchMm);
    const movedMm = result[5];

    const solved = (wobblePx: number): Fit => {
      const rowsApartPx = picture.source.heightPx / (ROW_KNOTS - 1);
      for (const share of FIT.scaleShares) {
        // A round whose scale is far larger than the probes' movement is skipped, since the next round does the same
        // work.
        if (share * searchMm < FIT.mostScaleOfMove * Math.max(movedMm, FIT.noiseMm) || share === FIT.scaleShares.at(-1))
          run.updateCamera(freedom, share * searchMm, wobblePx, rowsApartPx);
      }
      run.summarizeReadings(agreesMm);
      const worstAxisShare = Math.min(result[0] / soughtX, result[1] / soughtY);
      const isConfirmed =
        worstAxisShare >= FIT.leastAgreeingShare && Math.min(result[0], result[1]) >= FIT.leastAgreeing;
      const change = UNIT.map((unit, i) => (i < freedom ? kernel.update[1 + i] / unit : 0));
      const camera = adjusted(start, change);
      return {
        camera: wobblePx === 0 ? camera : { ...camera, rowShifts: this.rowShifts(camera, rowsApartPx, 1 + freedom) },
        // A camera under the board fits the lines as a mirrored one above it does, but gives every figure the wrong
        // parallax.
        holds: isConfirmed && camera.positionMm[2] > 0,
        agreeingShare: (result[0] + result[1]) / (soughtX + soughtY),
        worstAxisShare,
        residualMm: result[5],
        movedMm,
        gain: result[4],
        blurMm: this.blurMm,
      };
    };
    const wobblePx = FIT.wobbleMm / set.mmPerPx;
    if (wobbles === true) return solved(wobblePx);
    const rigidFit = solved(0);
    if (wobbles === false || rigidFit.residualMm < FIT.noiseMm) return rigidFit;
    const wobbling = solved(wobblePx);
    return wobbling.residualMm < FIT.worthwhileShare * rigidFit.residualMm ? wobbling : rigidFit;
  }

  /** The shifts that the last update found. They are rounded, since every frame's are sent and recorded. */
  private rowShifts({ principalPx }: CameraModel, rowsApartPx: number, first: number): RowShifts {
    const shiftsPx: number[] = [];
    for (let i = 0; i < 2 * ROW_KNOTS; i++) shiftsPx.push(Math.round(100 * this.kernel.update[first + i]) / 100);
    return { firstRowPx: -principalPx[1], rowsApartPx, shiftsPx };
  }
}
