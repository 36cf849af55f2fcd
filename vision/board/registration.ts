import type { Calibration } from "../../calibration/calibration.js";
import { adjusted, FREEDOM } from "../../calibration/camera-fit.js";
import type { CameraModel } from "../../calibration/camera-model.js";
import { linePoints, missMm, sightLines, type LinePoint, type Sighting } from "../../calibration/painted-lines.js";
import type { Pose } from "../../geometry/pose.js";
import { Sampler } from "../../geometry/sampler.js";
import { cauchyWeight, median } from "../../geometry/statistics.js";
import { LeastSquares } from "../least-squares.js";
import { BoardSearch } from "./board-search.js";

/** A frame, with where the camera was when it took it. */
export interface View {
  readonly picture: Sampler;
  readonly camera: CameraModel;
  /** Whether the painted lines bear `camera` out. If not, it is only the last known. */
  readonly registered: boolean;
  /** The brightness of the paint, against the empty picture's. */
  readonly gain: number;
  /** How much more the lines are spread than in the empty picture, across those that are spread most. */
  readonly blurMm: number;
  /** The brightness of the paint in the empty picture. */
  readonly white: number;
  /** The bases known to be standing, whose figures may lean over others. */
  readonly standing: readonly Pose[];
}

const POINT_SPACING_MM = 64;

/** Half the width of the strip searched for each line: from frame to frame, and after a knock. */
const FOLLOWING_MM = [2];
const SWAYING_MM = [7, 1.5];
const KNOCKED_MM = [12, 5, 1.5];

/** Players and an arm cover a good many points, but a frame is registered only with this share on their lines. */
const LEAST_SHARE_ON_LINES = 0.5;
const ON_LINE_MM = 0.3;

/** A failed search for the board takes several frames' time, so it is repeated only this often. */
const FRAMES_BETWEEN_SEARCHES = 10;

const USUAL_WHITE = 220;

interface Reference {
  readonly paintLuma: number;
  readonly widthMm: number;
  /** Millimeters across the line for a unit change of each of the camera's six pose parameters. */
  readonly slopes: number[];
}

interface Fit {
  readonly camera: CameraModel;
  readonly onLines: Sighting[];
}

/** Follows the camera from frame to frame by the painted lines. */
export class Registration {
  private readonly references = new Map<LinePoint, Reference>();
  private readonly points: LinePoint[];
  private readonly solver = new LeastSquares(FREEDOM.pose);
  private readonly search: BoardSearch | null;
  private readonly white: number;
  /** Each goal line, followed by the yard line next to it. */
  private readonly endLinesMm: (number | undefined)[];
  /** While the camera is followed, frames take turns with the points. */
  private readonly halves: LinePoint[][];
  private frames = 0;
  private camera: CameraModel;
  private following = true;
  private framesUntilSearch = 0;
  private gain = 1;

  constructor({ table, camera, empty, fit }: Calibration) {
    const picture = new Sampler(empty);
    const nudged = Array.from({ length: FREEDOM.pose }, (_, parameter) =>
      adjusted(
        camera,
        Array.from({ length: FREEDOM.pose }, (_, i) => (i === parameter ? 0.01 : 0)),
      ),
    );
    for (const sighting of sightLines(picture, camera, linePoints(table.field, POINT_SPACING_MM), 1.5)) {
      const miss = missMm(sighting, camera);
      if (Math.abs(miss) > ON_LINE_MM) continue;
      const slopes = nudged.map((each) => (missMm(sighting, each) - miss) / 0.01);
      this.references.set(sighting.point, { paintLuma: sighting.paintLuma, widthMm: sighting.widthMm, slopes });
    }
    this.points = [...this.references.keys()];
    const paint = [...this.references.values()].map(({ paintLuma }) => paintLuma);
    this.white = fit.method === "lines" ? median(paint) : USUAL_WHITE;
    this.search = fit.method === "lines" ? new BoardSearch(table.field, picture, camera) : null;
    const yardLines = [...new Set(this.points.filter(({ normal }) => normal.x === 1).map(({ xMm }) => xMm))];
    this.endLinesMm = [0, 1, -1, -2].map((at) => yardLines.at(at));
    // The end lines are what tells a slip, so they are in both halves.
    const isKept = ({ xMm, normal }: LinePoint): boolean => normal.x === 0 || this.endLinesMm.includes(xMm);
    this.halves = [0, 1].map((half) => this.points.filter((point, i) => isKept(point) || i % 2 === half));
    this.camera = camera;
  }

  prepare(): void {
    this.search?.prepare();
  }

  register(picture: Sampler): View {
    const fit = this.search === null ? null : (this.follow(picture) ?? this.findAgain(picture, this.search));
    this.following = fit !== null;
    if (fit !== null) {
      this.camera = fit.camera;
      this.gain = median(fit.onLines.map((each) => each.paintLuma / this.referenceOf(each).paintLuma));
      this.framesUntilSearch = 0;
    }
    const blurMm = fit === null ? 0 : Math.max(this.blurAcross(fit, 0), this.blurAcross(fit, 1));
    return {
      picture,
      camera: this.camera,
      registered: fit !== null,
      gain: this.gain,
      blurMm,
      white: this.white,
      standing: [],
    };
  }

  private blurAcross({ onLines }: Fit, normalX: number): number {
    const lines = onLines.filter(({ point }) => point.normal.x === normalX);
    return Math.sqrt(Math.max(0, median(lines.map((each) => each.widthMm ** 2 - this.referenceOf(each).widthMm ** 2))));
  }

  private follow(picture: Sampler): Fit | null {
    if (!this.following) return null;
    const fit =
      this.fit(picture, this.camera, FOLLOWING_MM, this.halves[this.frames++ % 2]) ??
      this.fit(picture, this.camera, SWAYING_MM);
    return fit !== null && this.mayHaveSlipped(fit) ? null : fit;
  }

  /** A jump of just five yards puts every line on its neighbor, except for one goal line, which then has none. */
  private mayHaveSlipped({ onLines }: Fit): boolean {
    const seenOn = (xMm: number | undefined): number => onLines.filter(({ point }) => point.xMm === xMm).length;
    const lonely = (end: number, next: number): boolean =>
      seenOn(this.endLinesMm[end]) === 0 && seenOn(this.endLinesMm[next]) > 3;
    return lonely(0, 1) || lonely(2, 3);
  }

  private findAgain(picture: Sampler, search: BoardSearch): Fit | null {
    if (this.framesUntilSearch-- > 0) return null;
    this.framesUntilSearch = FRAMES_BETWEEN_SEARCHES;
    const rough = search.find(picture, this.camera);
    return rough === null ? null : this.fit(picture, rough, KNOCKED_MM);
  }

  private fit(picture: Sampler, start: CameraModel, searchesMm: readonly number[], points = this.points): Fit | null {
    let camera = start;
    let onLines: Sighting[] = [];
    for (const searchMm of searchesMm) {
      const sightings = sightLines(picture, camera, points, searchMm);
      const slopes = sightings.map((sighting) => this.referenceOf(sighting).slopes);
      const misses = sightings.map((sighting) => missMm(sighting, camera));
      let change = [0, 0, 0, 0, 0, 0];
      const left = (i: number): number => {
        let miss = misses[i];
        for (let k = 0; k < FREEDOM.pose; k++) miss += slopes[i][k] * change[k];
        return miss;
      };
      for (const scaleMm of [searchMm / 2, searchMm / 6, searchMm / 16]) {
        this.solver.clear();
        for (let k = 0; k < FREEDOM.pose; k++) this.solver.hold(k, 0, 5 * searchMm);
        misses.forEach((miss, i) => {
          this.solver.add(slopes[i], -miss, cauchyWeight(left(i), scaleMm) / scaleMm ** 2);
        });
        change = this.solver.solve();
      }
      camera = adjusted(camera, change);
      onLines = sightings.filter((_, i) => Math.abs(left(i)) < ON_LINE_MM);
    }
    // Yard lines alone would leave the camera free to slide across the field.
    const enough = [0, 1].every((x) => {
      const sought = points.filter(({ normal }) => normal.x === x).length;
      const found = onLines.filter(({ point }) => point.normal.x === x).length;
      return found > 0 && found >= LEAST_SHARE_ON_LINES * sought;
    });
    return enough ? { camera, onLines } : null;
  }

  private referenceOf({ point }: Sighting): Reference {
    const reference = this.references.get(point);
    if (reference === undefined) throw new Error("A line point was sighted that the empty picture does not have.");
    return reference;
  }
}
