import { projectInto } from "../../calibration/camera-model.js";
import { clamp } from "../../geometry/statistics.js";
import type { EmptyBoard } from "../board/empty-board.js";
import type { View } from "../board/registration.js";
import { Figures } from "./figures.js";
import type { Placement } from "./placement.js";
import { RIM_POINTS, type Rim } from "./rim.js";
import type { Color } from "./shell.js";

const STEP_MM = 0.5;

/** A profile runs this many steps past the searched strip, to read the colors on both sides of an edge. */
const MARGIN_STEPS = 3;
const MOST_STEPS = 64;
const MOST_EDGES = RIM_POINTS * 8;

/** A change of brightness over a millimeter: the least that is an edge, and the one that earns a bright shell half weight. */
const FAINTEST_STEP = 3;
const HALF_WEIGHT_STEP = 9;
const HALF_WEIGHT_CHROMA_STEP = 10;

/** Figures differ, so an edge where one is expected to stand may still be real. */
const HIDDEN_BELIEF = 0.4;

const DEEPEST_SHADE = 0.65;

/** Under light from above, a shell's wall has about this share less brightness than its deck. */
const WALL_DARKENING = 0.38;

/** A deck's edge is rounded, and begins to darken this far inside the outline. */
const BEVEL_MM = 0.66;

/** A wall stops short of the board, on its prongs, so its foot shows at this share of a full wall's width. */
const FOOT_SHARE = 0.8;

/**
 * The edges found across an outline. Each says how far outside the outline, at one rim point, the deck's edge seems to
 * be. They are listed rim point by rim point; a point may have several, of which the fit believes one.
 */
export class Edges {
  count = 0;
  /** How many rim points no figure is expected to hide; the others count in part. */
  visiblePoints = RIM_POINTS;
  /** Twice the rim point's index, plus one for an edge of color rather than brightness. */
  readonly source = new Uint8Array(MOST_EDGES);
  readonly offsetMm = new Float64Array(MOST_EDGES);
  readonly sigmaMm = new Float64Array(MOST_EDGES);
  /** From 0 to 1: how much it looks like the edge of this shell. */
  readonly belief = new Float64Array(MOST_EDGES);

  add(source: number, offsetMm: number, sigmaMm: number, belief: number): void {
    if (belief < 0.03 || this.count === MOST_EDGES) return;
    this.source[this.count] = source;
    this.offsetMm[this.count] = offsetMm;
    this.sigmaMm[this.count] = sigmaMm;
    this.belief[this.count++] = belief;
  }
}

const saturating = (step: number, half: number): number => (step * step) / (step * step + half * half);

/** Where between three samples the middle one's peak lies, in steps. */
const peakShift = (before: number, peak: number, after: number): number =>
  (0.5 * (before - after)) / (before - 2 * peak + after);

/** Reads short profiles across a base's outline and turns their steps in brightness and color into edges. */
export class EdgeReader {
  private readonly profile = new Float32Array(3 * MOST_STEPS);
  private readonly pixel = new Float64Array(2);
  private readonly shell = new Float64Array(3);
  /** Where the profile in hand meets the board at its zero, and which way it runs. */
  private readonly ground = new Float64Array(4);
  private steps = 0;
  private zero = 0;
  private wallMm = 0;
  private blur = 1;
  private gain = 1;
  private halfWeightStep = HALF_WEIGHT_STEP;

  constructor(private readonly board: EmptyBoard) {}

  read(view: View, at: Placement, rim: Rim, shell: Color, searchMm: number, edges: Edges): void {
    const { pixel, ground } = this;
    const figures = new Figures(at, view.standing);
    edges.count = edges.visiblePoints = 0;
    this.gain = view.gain;
    for (let channel = 0; channel < 3; channel++) this.shell[channel] = shell[channel] * view.gain;
    // The spreads below were measured at about half a millimeter to the pixel, and grow with coarser pixels.
    this.blur = Math.max(1, at.mmPerPx / 0.55);
    this.halfWeightStep = Math.min(HALF_WEIGHT_STEP, FAINTEST_STEP + 0.07 * this.shell[0]) / Math.sqrt(this.blur);
    this.zero = Math.round(searchMm / STEP_MM) + MARGIN_STEPS + 1;
    for (let point = 0; point < RIM_POINTS; point++) {
      const along = rim.alongMm[point];
      const across = rim.acrossMm[point];
      const normalAlong = rim.normalAlong[point];
      const normalAcross = rim.normalAcross[point];
      this.wallMm = at.deckMm * (at.leanAlong * normalAlong + at.leanAcross * normalAcross);
      this.steps = Math.min(MOST_STEPS, 2 * this.zero + Math.round(Math.max(0, FOOT_SHARE * this.wallMm) / STEP_MM));
      projectInto(view.camera, at.boardXMm(along, across), at.boardYMm(along, across), at.deckMm, pixel);
      const stepX = STEP_MM * (normalAlong * at.alongX + normalAcross * at.acrossX);
      const stepY = STEP_MM * (normalAlong * at.alongY + normalAcross * at.acrossY);
      view.picture.line(
        pixel[0] - this.zero * stepX,
        pixel[1] - this.zero * stepY,
        stepX,
        stepY,
        this.steps,
        this.profile,
        0,
      );
      ground[0] = at.boardXMm(along - at.deckMm * at.leanAlong, across - at.deckMm * at.leanAcross);
      ground[1] = at.boardYMm(along - at.deckMm * at.leanAlong, across - at.deckMm * at.leanAcross);
      ground[2] = normalAlong * at.cos - normalAcross * at.sin;
      ground[3] = normalAlong * at.sin + normalAcross * at.cos;
      const first = edges.count;
      this.readBrightness(2 * point, edges);
      this.readColor(2 * point + 1, edges);
      const visible = figures.hide(along, across) ? HIDDEN_BELIEF : 1;
      edges.visiblePoints += visible;
      for (let edge = first; edge < edges.count; edge++) edges.belief[edge] *= visible;
    }
  }

  private readBrightness(source: number, edges: Edges): void {
    const { profile, wallMm, blur } = this;
    const footMm = FOOT_SHARE * Math.max(0, wallMm);
    for (let step = MARGIN_STEPS; step < this.steps - 2; step++) {
      const at = 3 * step;
      const change = profile[at + 3] - profile[at - 3];
      const sign = change < 0 ? -1 : 1;
      const size = sign * change;
      const before = sign * (profile[at] - profile[at - 6]);
      const after = sign * (profile[at + 6] - profile[at]);
      if (size < FAINTEST_STEP || size < before || size <= after) continue;
      const offsetMm = (step - this.zero + peakShift(before, size, after)) * STEP_MM;
      const insideFoot = this.likeShell(step - Math.round(footMm / STEP_MM));

      if (sign < 0) {
        const insideEdge = this.likeShell(step);
        if (insideEdge + insideFoot < 0.1) continue;
        const belief =
          saturating(size, this.halfWeightStep) * this.unlikeBoard(offsetMm, change) * this.endsShell(step);
        // A slight darkening is only the bevel; a deep one blends the deck's edge with the wall's foot.
        const drop = clamp(1 - profile[at + 6] / Math.max(1, profile[at - 6]), 0.01, 1);
        const bevelMm = BEVEL_MM * Math.max(0.1, 1 - drop / 0.52);
        const blendMm = (clamp(wallMm, 0, 1.8) * Math.max(0, drop - WALL_DARKENING + 0.04)) / drop;
        edges.add(
          source,
          offsetMm + bevelMm - blendMm,
          blur * (0.09 + 0.2 * bevelMm + 0.5 * blendMm),
          belief * insideEdge,
        );
        if (wallMm > 1.5) edges.add(source, offsetMm - footMm, blur * 0.35, 0.5 * belief * insideFoot);
      } else if (insideFoot > 0.05) {
        // A shadow fading away also brightens, so only ground that outshines the deck marks the shell's end.
        const outshines = profile[3 * Math.min(this.steps - 1, step + 3)] / Math.max(1, this.shell[0]);
        const belief = saturating(size, this.halfWeightStep) * clamp((outshines - 1.05) / 0.3, 0, 1) * insideFoot;
        if (belief < 0.03) continue;
        const expectedMm = wallMm > 0 ? 0.12 + footMm : Math.max(-0.25, 0.12 + 0.2 * wallMm);
        edges.add(
          source,
          offsetMm - expectedMm,
          blur * (0.2 + 0.05 * footMm),
          belief * this.unlikeBoard(offsetMm, change),
        );
      }
    }
  }

  /** Shade leaves a hue alone, so the hue changes at the shell's silhouette: its foot, or else its deck's edge. */
  private readColor(source: number, edges: Edges): void {
    const { profile, shell } = this;
    const last = 3 * (this.steps - 1);
    const towardCb = profile[last + 1] - shell[1];
    const towardCr = profile[last + 2] - shell[2];
    const contrast = Math.sqrt(towardCb * towardCb + towardCr * towardCr);
    if (contrast < 12) return;
    let before = 0;
    let size = 0;
    let best = 0;
    let bestStep = 0;
    for (let step = 2; step < this.steps - 2; step++) {
      const at = 3 * step;
      const after =
        ((profile[at + 7] - profile[at - 5]) * towardCb + (profile[at + 8] - profile[at - 4]) * towardCr) / contrast;
      if (step > 3 && size > best && size >= before && size > after) {
        best = size;
        bestStep = step - 1 + peakShift(before, size, after);
      }
      before = size;
      size = after;
    }
    if (best === 0) return;
    const footMm = FOOT_SHARE * Math.max(0, this.wallMm);
    const offsetMm = (bestStep - this.zero) * STEP_MM;
    const inside = this.likeShell(Math.round(bestStep - footMm / STEP_MM) - 1);
    const belief = saturating(best, HALF_WEIGHT_CHROMA_STEP) * inside;
    edges.add(source, offsetMm - 0.05 - footMm, this.blur * (0.32 + 0.08 * footMm), belief);
  }

  /** From 0 to 1: whether the deck just inside an edge at `step` has the shell's color. */
  private likeShell(step: number): number {
    if (step < 2) return 0;
    const { profile, shell } = this;
    // A figure's shadow darkens the deck. So does a wall, which must not pass for it, so shade is allowed only away from one.
    const shade = this.wallMm < 0.7 ? clamp(profile[3 * (step - 2)] / shell[0], DEEPEST_SHADE, 1) : 1;
    const luma = (profile[3 * (step - 2)] - shade * shell[0]) / (10 + 0.2 * shell[0]);
    // Chroma is blurred over twice the distance.
    const at = 3 * Math.max(0, step - 3);
    const cb = profile[at + 1] - shade * shell[1];
    const cr = profile[at + 2] - shade * shell[2];
    const tolerance = 150 + 0.08 * (shell[1] * shell[1] + shell[2] * shell[2]);
    const unlike = luma * luma + (cb * cb + cr * cr) / tolerance;
    return shade / (1 + unlike * unlike);
  }

  /** Low for a crease with more shell beyond it, unless the board there could pass for shell. */
  private endsShell(step: number): number {
    const { ground, shell } = this;
    const beyond = Math.min(this.steps - 1, step + 3);
    if (Math.abs(this.profile[3 * beyond] - shell[0]) > 0.13 * shell[0]) return 1;
    const outMm = (beyond - this.zero) * STEP_MM;
    const boardLuma = this.gain * this.board.luma(ground[0] + outMm * ground[2], ground[1] + outMm * ground[3]);
    return boardLuma < 0.75 * shell[0] ? 0.3 : 1;
  }

  /** From 0 to 1: how little of a change of brightness the board's own paint accounts for. */
  private unlikeBoard(offsetMm: number, change: number): number {
    const { ground, board } = this;
    const inner = board.luma(
      ground[0] + (offsetMm - STEP_MM) * ground[2],
      ground[1] + (offsetMm - STEP_MM) * ground[3],
    );
    const outer = board.luma(
      ground[0] + (offsetMm + STEP_MM) * ground[2],
      ground[1] + (offsetMm + STEP_MM) * ground[3],
    );
    return clamp(1 - (1.3 * this.gain * (outer - inner)) / change, 0.08, 1);
  }
}
