import type { Calibration } from "../../calibration/calibration.js";
import { wrapDegrees, type Pose } from "../../geometry/pose.js";
import type { Uncertainty } from "../../geometry/track.js";
import type { RegisteredFrame } from "../board/registered-frame.js";
import { layoutOf, type BoardLayout } from "../board/layout.js";
import { LIGHT } from "../board/thresholds.js";
import { DeckGrid, GRID_MM } from "../fitting/deck-grid.js";
import { Placement } from "../fitting/placement.js";
import type { Rim } from "../fitting/rim.js";
import { instantiate, type KernelExports } from "./module.js";
import { PictureSlot } from "./picture-slot.js";
import {
  ATTEMPT_FIELDS,
  CAMERA_UNKNOWNS,
  FARTHEST_PLACES,
  FIT_UNKNOWNS,
  TEMPLATE_PLANES,
  CHROMA_SHARES,
  MAX_STANDING,
  BODY_FIELDS,
  MAX_BASES,
  MAX_PAIRS,
  PAIR_FIELDS,
  FOOTPRINT_FIELDS,
  MAX_POINTS,
  MAX_PROBES,
  PROBE_FLOATS,
  RIM_FLOATS,
  RIM_POINTS,
  ROW_KNOTS,
} from "./portable.js";

function writePoses(poses: readonly Pose[], count: number, out: Float32Array): void {
  for (let i = 0; i < count; i++) {
    out[3 * i] = poses[i].xMm;
    out[3 * i + 1] = poses[i].yMm;
    out[3 * i + 2] = poses[i].headingDeg;
  }
}

/** Where the kernel keeps one tracked base. */
interface Slot {
  readonly body: Float64Array;
  readonly rim: Float32Array;
  readonly template: Float32Array;
}

/**
 * One table's copy of the WebAssembly that reads pixels. It holds the empty picture, one frame, and the tracked bases in
 * their slots. Whatever a call leaves in the other buffers below lasts only until the next call.
 */
export class Kernel {
  readonly run: KernelExports = instantiate();
  readonly deckMm: number;
  readonly grid: DeckGrid;
  readonly layout: BoardLayout;
  readonly result: Float64Array;
  readonly sizePrior: Float64Array;
  readonly placement: Placement;
  readonly template: Float32Array;
  /** The planes hold luma, both chromas, and whether each point is visible. */
  readonly patch: readonly Float32Array[];
  readonly matches: Float32Array;
  readonly searched: Float32Array;
  readonly peaks: Float32Array;
  readonly blurred: Float32Array;
  readonly slots: readonly Slot[];
  /** The bases that have the slots, in order. */
  tracked: readonly object[] = [];
  readonly attempt: Float64Array;
  readonly unfollowed: Int32Array;
  readonly boardColors: Float32Array;
  readonly pairReports: Float64Array;
  readonly points: Float32Array;
  readonly footprints: Float64Array;
  readonly unexplained: Int32Array;
  readonly probes: Float32Array;
  readonly update: Float64Array;
  readonly updateSigmas: Float64Array;
  readonly knotPrecision: Float64Array;
  private readonly estimate: Float64Array;
  private readonly rim: Float32Array;
  private readonly standing: Float32Array;
  private readonly frame: PictureSlot;
  private loadedView: RegisteredFrame | null = null;
  private loadedRim: Rim | null = null;
  private view: Pick<RegisteredFrame, "picture" | "camera"> | null = null;

  constructor({ table, camera, empty }: Calibration) {
    const { run } = this;
    const grid = (this.grid = new DeckGrid(table.base));
    const layout = (this.layout = layoutOf(table));
    this.deckMm = table.base.heightMm;

    // Growing the memory detaches every view of it, so everything is allocated first.
    const addresses = (): Float64Array => new Float64Array(run.memory.buffer, run.result.value, 16);
    run.allocatePictures(empty.widthPx, empty.heightPx);
    const pictures = [...addresses()];
    run.allocateDeck(grid.stride, grid.rows, GRID_MM);
    const [lattice, template, ...patch] = addresses();
    run.allocateBoard(layout.widthMm, layout.heightMm, layout.lightColumns, layout.lightRows, LIGHT.cellMm);
    const [blurred] = addresses();
    run.allocateSlots();
    const [bodies, rims, templates, templateStride] = addresses();

    const { buffer } = run.memory;
    const floats = (address: number, count: number): Float32Array => new Float32Array(buffer, address, count);
    this.result = addresses();
    this.estimate = new Float64Array(buffer, run.estimate.value, 6);
    this.sizePrior = new Float64Array(buffer, run.sizePrior.value, 2 * (FIT_UNKNOWNS - 3));
    this.placement = new Placement(floats(run.placed.value, 8));
    this.rim = floats(run.rim.value, 4 * RIM_POINTS);
    this.standing = floats(run.standing.value, 3 * MAX_STANDING);
    this.template = floats(template, TEMPLATE_PLANES * grid.size + CHROMA_SHARES);
    this.patch = patch.slice(0, 4).map((address) => floats(address, grid.size));
    this.matches = floats(patch[4], grid.size);
    this.searched = floats(run.searched.value, (2 * FARTHEST_PLACES + 1) ** 2);
    this.peaks = floats(run.peaks.value, 16);
    this.blurred = floats(blurred, layout.widthMm * layout.heightMm);
    this.slots = Array.from({ length: MAX_BASES }, (_, slot) => ({
      body: new Float64Array(buffer, bodies + 8 * BODY_FIELDS * slot, BODY_FIELDS),
      rim: floats(rims + 4 * RIM_FLOATS * slot, RIM_FLOATS),
      template: floats(templates + 4 * templateStride * slot, this.template.length),
    }));
    this.attempt = new Float64Array(buffer, run.attempt.value, ATTEMPT_FIELDS);
    this.unfollowed = new Int32Array(buffer, run.unfollowed.value, MAX_BASES);
    this.boardColors = floats(run.boardColors.value, 3 * MAX_POINTS);
    this.pairReports = new Float64Array(buffer, run.pairReports.value, PAIR_FIELDS * MAX_PAIRS);
    this.points = floats(run.points.value, 3 * MAX_POINTS);
    this.footprints = new Float64Array(buffer, run.footprints.value, FOOTPRINT_FIELDS * MAX_BASES);
    this.unexplained = new Int32Array(buffer, run.unexplained.value, MAX_POINTS);
    const unknowns = 1 + CAMERA_UNKNOWNS;
    this.probes = floats(run.probes.value, MAX_PROBES * PROBE_FLOATS);
    this.update = new Float64Array(buffer, run.update.value, unknowns + 2 * ROW_KNOTS);
    this.updateSigmas = new Float64Array(buffer, run.updateSigmas.value, unknowns);
    this.knotPrecision = new Float64Array(buffer, run.knotPrecision.value, ROW_KNOTS * ROW_KNOTS);
    floats(lattice, 4 * grid.size).set(grid.planes);
    this.frame = new PictureSlot(buffer, pictures, empty);
    const emptySlot = new PictureSlot(buffer, pictures.slice(3), empty);
    emptySlot.load(empty);
    emptySlot.setCamera(camera);
  }

  /** Makes `view` the frame that is read. */
  see(view: Pick<RegisteredFrame, "picture" | "camera">): void {
    if (view.picture !== this.view?.picture) this.frame.load(view.picture.source);
    if (view.camera !== this.view?.camera) this.frame.setCamera(view.camera);
    this.view = view;
  }

  /** Prepares for a call that measures tracked bases in `view`. Such a call loads their rims by itself. */
  trackIn(view: RegisteredFrame): KernelExports {
    if (view !== this.view || view !== this.loadedView) this.loadView(view);
    this.loadedRim = null;
    return this.run;
  }

  /** Starts the kernel's estimate at `pose`, for a measurement that places the base itself. */
  start(view: RegisteredFrame, pose: Pose): void {
    if (view !== this.view || view !== this.loadedView) this.loadView(view);
    const { estimate } = this;
    estimate[0] = pose.xMm;
    estimate[1] = pose.yMm;
    estimate[2] = pose.headingDeg;
  }

  /** Makes the base at `pose` the one that is measured. */
  place(view: RegisteredFrame, pose: Pose, rim?: Rim): Placement {
    if (rim !== undefined) this.useRim(rim);
    this.start(view, pose);
    this.run.place();
    return this.placement;
  }

  /** The pose of the kernel's estimate, which each fit moves. */
  get pose(): Pose {
    const { estimate } = this;
    return { xMm: estimate[0], yMm: estimate[1], headingDeg: wrapDegrees(estimate[2]) };
  }

  get uncertainty(): Uncertainty {
    const { estimate } = this;
    return { alongMm: estimate[3], acrossMm: estimate[4], headingDeg: estimate[5] };
  }

  set uncertainty(prior: Uncertainty) {
    const { estimate } = this;
    estimate[3] = prior.alongMm;
    estimate[4] = prior.acrossMm;
    estimate[5] = prior.headingDeg;
  }

  useRim(rim: Rim): void {
    if (rim !== this.loadedRim) this.rim.set(rim.planes);
    this.loadedRim = rim;
  }

  private loadView(view: RegisteredFrame): void {
    this.see(view);
    if (view === this.loadedView) return;
    this.loadedView = view;
    const count = Math.min(MAX_STANDING, view.standing.length);
    writePoses(view.standing, count, this.standing);
    this.run.setView(count, view.gain, this.deckMm, view.blurMm, view.sigmaMm);
  }
}
