import type { CameraModel } from "../../calibration/camera-model.js";
import type { Outline } from "../../geometry/outline.js";
import type { Pose } from "../../geometry/pose.js";
import { rimOf, RIM_POINTS, type Rim } from "../fitting/rim.js";
import { FIGURE_MM } from "../fitting/figures.js";
import { boxBlurred } from "../opencv.js";
import type { DeckMap } from "./deck-map.js";

/** Over half a turn: front and back are told apart later. */
const HEADINGS = 18;

/** A square this wide around a figure's middle is at least this much foreground, even on a base that matches the turf. */
const FIGURE_SQUARE_MM = 15;
const LEAST_FOREGROUND = 0.25;

/** The change over two millimeters at which an edge earns half its vote. Paint must not outvote a faint outline. */
const HALF_VOTE_STEP = 9;

/** Poses are tried in squares of this side, and the best few of each square go on, so that bold bases cannot crowd out faint ones. */
const SQUARE_MM = 12;
const KEPT_PER_SQUARE = 3;
const LEAST_VOTES = 0.15;

interface Candidate {
  readonly column: number;
  readonly row: number;
  readonly heading: number;
  readonly votes: number;
}

/** For each direction of normal, how strongly each place looks like an edge that the empty board does not have. */
function edgeVotes({ width, height, seen, expected }: DeckMap, wanted: Float32Array): Uint8Array {
  const size = width * height;
  const votes = new Uint8Array(HEADINGS * size);
  const cos = Float64Array.from({ length: HEADINGS }, (_, k) => Math.cos((k * Math.PI) / HEADINGS));
  const sin = Float64Array.from({ length: HEADINGS }, (_, k) => Math.sin((k * Math.PI) / HEADINGS));
  for (let at = width + 1; at < size - width - 1; at++) {
    if (wanted[at] < 1e-4) continue;
    // The structure tensor of the three channels, each discounted by the board's own edge.
    let xx = 0;
    let xy = 0;
    let yy = 0;
    for (let channel = 0; channel < 3; channel++) {
      const { values } = seen[channel];
      const board = expected[channel].values;
      const dx = values[at + 1] - values[at - 1];
      const dy = values[at + width] - values[at - width];
      const squared = dx * dx + dy * dy + 1e-6;
      const painted = (dx * (board[at + 1] - board[at - 1]) + dy * (board[at + width] - board[at - width])) / squared;
      const kept = painted > 0.65 ? 0 : painted > 0 ? (1 - painted / 0.65) ** 2 : 1;
      xx += kept * dx * dx;
      xy += kept * dx * dy;
      yy += kept * dy * dy;
    }
    const energy = xx + yy;
    if (energy < 4) continue;
    const strength = (255 * energy) / (energy + HALF_VOTE_STEP ** 2);
    for (let k = 0; k < HEADINGS; k++) {
      const aligned = (xx * cos[k] * cos[k] + 2 * xy * cos[k] * sin[k] + yy * sin[k] * sin[k]) / energy;
      votes[k * size + at] = strength * (aligned * aligned) * (aligned * aligned) * (aligned * aligned);
    }
  }
  return votes;
}

/** For each rim point at one heading, where in the votes its deck's edge and its wall's foot lie from the center. */
function voteOffsets(map: DeckMap, rim: Rim, heading: number, footX: number, footY: number): Int32Array {
  const cos = Math.cos((heading * Math.PI) / HEADINGS);
  const sin = Math.sin((heading * Math.PI) / HEADINGS);
  const offsets = new Int32Array(2 * RIM_POINTS);
  for (let point = 0; point < RIM_POINTS; point++) {
    const x = rim.alongMm[point] * cos - rim.acrossMm[point] * sin;
    const y = rim.alongMm[point] * sin + rim.acrossMm[point] * cos;
    const normal = Math.atan2(rim.normalAcross[point], rim.normalAlong[point]) + (heading * Math.PI) / HEADINGS;
    const plane = ((Math.round((normal * HEADINGS) / Math.PI) + 2 * HEADINGS) % HEADINGS) * map.width * map.height;
    const showsWall = footX * Math.cos(normal) + footY * Math.sin(normal) > 0 ? 1 : 0;
    offsets[2 * point] = plane + Math.round(y) * map.width + Math.round(x);
    offsets[2 * point + 1] = plane + Math.round(y + showsWall * footY) * map.width + Math.round(x + showsWall * footX);
  }
  return offsets;
}

function distinctBest(candidates: Candidate[]): Candidate[] {
  const kept: Candidate[] = [];
  for (const candidate of candidates.sort((a, b) => b.votes - a.votes)) {
    const same = ({ column, row, heading }: Candidate): boolean =>
      Math.hypot(column - candidate.column, row - candidate.row) < 2.5 &&
      Math.abs(((heading - candidate.heading + 1.5 * HEADINGS) % HEADINGS) - HEADINGS / 2) <= 1;
    if (!kept.some(same)) kept.push(candidate);
    if (kept.length === KEPT_PER_SQUARE) break;
  }
  return kept;
}

/** Rough poses, best first, where an outline meets edges and a figure could be standing on it. */
export function candidatePoses(map: DeckMap, camera: CameraModel, outline: Outline, deckMm: number): Pose[] {
  const { width, height, area } = map;
  const radiusMm = (outline.frontRadiusMm + outline.rearRadiusMm) / 2;
  const rim = rimOf({ ...outline, frontRadiusMm: radiusMm, rearRadiusMm: radiusMm });
  const reachMm = Math.ceil(Math.hypot(outline.lengthMm, outline.widthMm) / 2);
  const crowded = boxBlurred(map.foreground, FIGURE_SQUARE_MM);
  const figures = { ...crowded, values: crowded.values.map((share) => (share > LEAST_FOREGROUND ? 1 : 0)) };
  const votes = edgeVotes(map, boxBlurred(figures, 3 * reachMm).values);
  const [lensX, lensY, lensHeightMm] = camera.positionMm;

  const found: Candidate[] = [];
  const border = reachMm + Math.ceil(deckMm);
  for (let bottom = border; bottom < height - border; bottom += SQUARE_MM) {
    for (let left = border; left < width - border; left += SQUARE_MM) {
      const leanX = (lensX - area.leftMm - left) / lensHeightMm;
      const leanY = (lensY - area.nearMm - bottom) / lensHeightMm;
      const toFigure =
        -Math.round(leanY * (FIGURE_MM.belt - deckMm)) * width - Math.round(leanX * (FIGURE_MM.belt - deckMm));
      const places: number[] = [];
      for (let row = bottom; row < Math.min(bottom + SQUARE_MM, height - border); row++) {
        for (let at = row * width + left; at < row * width + Math.min(left + SQUARE_MM, width - border); at++) {
          if (figures.values[at + toFigure] > 0) places.push(at);
        }
      }
      const inSquare: Candidate[] = [];
      for (let heading = 0; heading < HEADINGS && places.length > 0; heading++) {
        const offsets = voteOffsets(map, rim, heading, 0.8 * deckMm * leanX, 0.8 * deckMm * leanY);
        for (const at of places) {
          let sum = 0;
          for (let i = 0; i < offsets.length; i += 2)
            sum += Math.max(votes[at + offsets[i]], votes[at + offsets[i + 1]]);
          const share = sum / (255 * RIM_POINTS);
          if (share > LEAST_VOTES)
            inSquare.push({ column: at % width, row: Math.floor(at / width), heading, votes: share });
        }
      }
      found.push(...distinctBest(inSquare));
    }
  }
  return found
    .sort((a, b) => b.votes - a.votes)
    .map(({ column, row, heading }) => ({
      xMm: area.leftMm + column,
      yMm: area.nearMm + row,
      headingDeg: (heading * 180) / HEADINGS,
    }));
}
