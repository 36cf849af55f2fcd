import type { Calibration } from "../../calibration/calibration.js";
import { FREEDOM } from "../../calibration/camera-fit.js";
import { project, rigid, type CameraModel } from "../../calibration/camera-model.js";
import { linePoints, measureLines } from "../../calibration/painted-lines.js";
import type { Picture } from "../../geometry/frame.js";
import { Sampler } from "../../geometry/sampler.js";
import { median, quantile } from "../../geometry/statistics.js";
import { Kernel } from "../kernel/kernel.js";
import { BoardSearch, SEARCH_TURNS, zoomed } from "./board-search.js";
import { frameFaultOf, type RegisteredFrame } from "./registered-frame.js";
import { Landmarks, orientedLike } from "./landmarks.js";
import { ProbeFit, wobblePxOf, type Fit } from "./probe-fit.js";
import { ProbeSet } from "./probes.js";
import { SteadyCamera } from "./steady-camera.js";
import { FAULTS, FIT, SEARCH } from "./thresholds.js";

/** The paint is assumed to be this bright if no line can be measured. */
const USUAL_WHITE = 220;

function whiteOf({ table, camera, empty, fit }: Calibration): number {
  const observations = measureLines(new Sampler(empty), camera, linePoints(table.field, table.field.widthMm / 6), 1.5);
  return fit.method === "lines" && observations.length > 0
    ? median(observations.map((each) => each.paintLuma))
    : USUAL_WHITE;
}

/** The size of a pixel at the middle of the field. */
function mmPerPxOf(camera: CameraModel): number {
  const [from, to] = [0, 1].map((mm) => project(camera, { xMm: mm, yMm: mm }, 0));
  return Math.SQRT2 / Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** The median and the 98th percentile of a picture's brightness, which do not depend on where the board lies in it. */
function brightnessesOf(picture: Picture): number[] {
  const sampler = new Sampler(picture);
  const across = 30;
  const lumas = Array.from({ length: across * across }, (_, i) =>
    sampler.luma((((i % across) + 0.5) * picture.widthPx) / across, ((i + 0.5) * picture.heightPx) / across ** 2),
  );
  return [0.5, 0.98].map((share) => quantile(lumas, share));
}

/**
 * An upper estimate of a picture's brightness relative to the empty one's, for when the board cannot be found in it.
 */
function roughGainOf(picture: Picture, empty: Picture): number {
  const usual = brightnessesOf(empty);
  return Math.max(...brightnessesOf(picture).map((luma, i) => luma / Math.max(1, usual[i])));
}

/** Follows the camera from frame to frame, by matching each frame to the picture of the empty board. */
export class Registration {
  private readonly white: number;
  private readonly mmPerPx: number;
  private readonly probes: ProbeSet;
  private readonly landmarks: Landmarks;
  private readonly search: BoardSearch;
  private readonly steady = new SteadyCamera();
  private fitter: ProbeFit;
  private camera: CameraModel;
  /** The fit of the last frame, if it had one. */
  private last: Fit | null = null;
  /** The highest share of probes that has agreed since the landmarks were last checked. */
  private usualShare = 1;
  private isSwaying = false;
  private frames = 0;
  private failedSearches = 0;
  private framesUntilSearch = 0;
  private gain = 1;

  constructor(
    private readonly calibration: Calibration,
    kernel = new Kernel(calibration),
  ) {
    this.camera = calibration.camera;
    this.white = whiteOf(calibration);
    this.mmPerPx = mmPerPxOf(calibration.camera);
    this.probes = new ProbeSet(calibration, this.mmPerPx, this.white);
    this.fitter = new ProbeFit(kernel, this.probes);
    this.landmarks = new Landmarks(calibration, this.white, kernel);
    this.search = new BoardSearch(calibration);
  }

  /** Switches to the tracker's new kernel, so that each frame is copied only once. */
  use(kernel: Kernel): void {
    this.fitter = new ProbeFit(kernel, this.probes);
    this.landmarks.kernel = kernel;
  }

  register(picture: Sampler): RegisteredFrame {
    const { calibration, white } = this;
    const unregistered = { picture, registered: false, sigmaMm: 0, blurMm: 0, white, standing: [] };
    if (calibration.fit.method !== "lines") return { ...unregistered, camera: this.camera, gain: 1 };
    const steady = this.steady.confirm(this.fitter, picture);
    const haveGone = steady !== null && this.landmarks.haveGone(steady.camera, picture, steady.gain);
    const followed = steady !== null && !haveGone ? steady : this.follow(picture, haveGone);
    let fit = followed?.holds === true ? followed : null;
    if (fit === null) {
      const gain = roughGainOf(picture.source, calibration.empty);
      const blurMm = followed !== null && followed.agreeingShare > SEARCH.leastPromisingShare ? followed.blurMm : 0;
      const view = { ...unregistered, camera: this.camera, gain: gain < FAULTS.leastGain ? gain : this.gain, blurMm };
      // A dark or blurred frame is no sign that the camera has moved, and could not be measured, so it starts no search.
      if (frameFaultOf(view) === "unregistered") fit = this.findAgain(picture);
      this.last = null;
      this.steady.note(this.fitter, picture, null);
      if (fit === null) return view;
    } else if (fit !== steady) this.steady.note(this.fitter, picture, fit);
    this.last = fit;

    const { camera, blurMm } = fit;
    this.camera = rigid(camera);
    this.gain = fit.gain;
    this.usualShare = Math.max(this.usualShare, fit.agreeingShare);
    this.failedSearches = this.framesUntilSearch = 0;
    // The calibration's own residual adds to the error of every position.
    const { residualPx, parallaxSigmaMm = 0 } = calibration.fit;
    const sigmaMm = Math.hypot(this.errorMm(fit), (residualPx ?? 0) * this.mmPerPx, parallaxSigmaMm);
    return { picture, camera, registered: true, sigmaMm, gain: fit.gain, blurMm, white, standing: [] };
  }

  /**
   * Fits the frame from the last camera. Returns the fit even if it does not hold, or null if the landmarks contradict
   * it.
   */
  private follow(picture: Sampler, haveLandmarksGone: boolean): Fit | null {
    const { fitter, last, camera } = this;
    const isShaking = last !== null && wobblePxOf(last.camera) * this.mmPerPx > FIT.shakingMm;
    const wobbles = isShaking ? true : undefined;
    // Frames alternate between the even and the odd probes, unless the row shifts need them all.
    const parity = last === null || isShaking ? undefined : this.frames++;
    const isWhole = ({ holds, agreeingShare }: Fit): boolean =>
      holds && agreeingShare >= (1 - SEARCH.suspectLossShare) * this.usualShare;
    let fit = this.isSwaying ? null : fitter.refine(picture, camera, { parity, wobbles });
    if (fit === null || !isWhole(fit)) {
      const near = fitter.coarseFit(picture, camera, { searchMm: FIT.searchMm.swaying, parity });
      const swayed = fitter.refine(picture, near.camera, { parity, wobbles });
      this.isSwaying = swayed.holds && near.movedMm > FIT.swayingMm;
      if (fit === null || !fit.holds || swayed.agreeingShare > fit.agreeingShare) fit = swayed;
    }
    if (!fit.holds) return fit;
    const isSuspect =
      haveLandmarksGone || this.landmarks.haveGone(fit.camera, picture, fit.gain) || last === null || !isWhole(fit);
    return isSuspect ? this.confirmed(picture, fit) : fit;
  }

  private findAgain(picture: Sampler): Fit | null {
    if (this.framesUntilSearch-- > 0) return null;
    const turn = this.failedSearches++;
    this.framesUntilSearch = Math.min(SEARCH.longestWaitFrames, 2 ** turn - 1);
    const from = (rough: CameraModel | null): Fit | null => {
      if (rough === null) return null;
      // A yard line lies within two and a half yards of any place.
      const near = this.fitter.coarseFit(picture, rough, { searchMm: 2.5 * this.calibration.table.field.yardMm });
      return this.found(picture, near.camera);
    };
    let fit = from(this.camera);
    for (const attempt of SEARCH_TURNS[turn % SEARCH_TURNS.length])
      fit ??= from(this.search.find(picture.source, attempt));
    if (fit === null) return null;
    // Where the art is the same either way round, the camera is taken to have turned as little as it can have.
    const turned = orientedLike(fit.camera, this.camera);
    if (turned === fit.camera || this.landmarks.betterThan(turned, picture, fit.gain) !== null) return fit;
    return this.found(picture, turned);
  }

  private found(picture: Sampler, rough: CameraModel): Fit | null {
    const fit = this.confirmed(picture, this.refitted(picture, rough));
    return fit !== null && fit.worstAxisShare >= SEARCH.leastFoundShare ? fit : null;
  }

  /** Moves a fit that matches the lines until it matches the landmarks too. */
  private confirmed(picture: Sampler, start: Fit): Fit | null {
    let [fit, isLensTried] = [start, false];
    for (let moves = 0; moves < SEARCH.mostMoves && fit.agreeingShare > SEARCH.leastPromisingShare; moves++) {
      const better = this.landmarks.betterThan(fit.camera, picture, fit.gain);
      const next = better !== null ? this.refitted(picture, better) : isLensTried ? fit : this.withLens(picture, fit);
      if (next === fit) {
        this.usualShare = fit.agreeingShare;
        return fit.holds ? fit : null;
      }
      [fit, isLensTried] = [next, better === null];
    }
    return null;
  }

  /** The fit with another focal length and center, if the picture has been zoomed, cropped or flipped. */
  private withLens(picture: Sampler, fit: Fit): Fit {
    if (fit.holds && this.errorMm(fit) < FIT.errorShares.residual * FIT.noiseMm) return fit;
    const start = zoomed(rigid(fit.camera), this.camera, this.calibration.table.field);
    const changed = this.refitted(picture, start, FREEDOM.everything);
    const isBetter = changed.holds && this.errorMm(changed) < FIT.worthwhileShare * this.errorMm(fit);
    return isBetter || (!fit.holds && changed.agreeingShare > fit.agreeingShare) ? changed : fit;
  }

  /** Repeats the coarse fit while it improves, since each matched edge brings others within the search distance. */
  private refitted(picture: Sampler, rough: CameraModel, freedom: number = FREEDOM.pose): Fit {
    const pass = { searchMm: FIT.searchMm.swaying, freedom };
    let near = this.fitter.coarseFit(picture, rough, pass);
    for (const longOnly of [true, false]) {
      for (let moves = 0, lastMm = Infinity; moves < SEARCH.mostMoves && near.residualMm < lastMm; moves++) {
        lastMm = moves === 0 ? Infinity : near.residualMm - FIT.noiseMm / 10;
        near = this.fitter.coarseFit(picture, near.camera, { ...pass, longOnly });
      }
    }
    return this.fitter.refine(picture, near.camera);
  }

  private errorMm({ residualMm, camera }: Fit): number {
    return Math.hypot(
      FIT.errorShares.residual * residualMm,
      FIT.errorShares.wobble * wobblePxOf(camera) * this.mmPerPx,
    );
  }
}
