import { toRadians, type Pose } from "../../geometry/pose.js";
import type { RegisteredFrame } from "../board/registered-frame.js";
import type { Kernel } from "../kernel/kernel.js";
import { FARTHEST_PLACES, LIGHT_BETWEEN_FRAMES, STABILITY } from "../kernel/portable.js";
import { OWN_SHADE_SHARE } from "../kernel/portable-tracking.js";
import { GRID_MM } from "./deck-grid.js";
import { moved, type Estimate } from "./pose-fit.js";
import { CLUSTER_SHADE_SHARE, MIN_SIMILARITY } from "./thresholds.js";

/** A pose, with the picture's similarity to a template there, from 0 to 1. */
interface ScoredPose {
  readonly pose: Pose;
  readonly similarity: number;
}

/** The shares by which shadows and lamp bands can change the light on a base. */
export const LIGHT_VARIES = { betweenFrames: LIGHT_BETWEEN_FRAMES, overBoard: 0.3 } as const;

/** The index of the plane of a patch that says whether each point is visible. */
const SHOWS = 3;

function indexOfMost(values: Float32Array, count: number): number {
  let best = 0;
  for (let at = 1; at < count; at++) if (values[at] > values[best]) best = at;
  return best;
}

function middleOf(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/**
 * The appearance of a base's deck and figure, by which the base is tracked, found again and known to be hidden. Each
 * point has a color and a stability, which is the share of the frames, or of a cluster's members, that had that color.
 */
export class Template {
  private planes: Float32Array;

  private constructor(
    private readonly kernel: Kernel,
    colors: readonly Float32Array[],
    shadeShare: number,
  ) {
    const { size } = kernel.grid;
    kernel.template.fill(1);
    for (let channel = 0; channel < 3; channel++) kernel.template.set(colors[channel], channel * size);
    kernel.run.chooseChromaMix();
    kernel.run.deriveTemplate(shadeShare);
    this.planes = kernel.template.slice();
  }

  static at(kernel: Kernel, view: RegisteredFrame, pose: Pose): Template {
    kernel.place(view, pose);
    kernel.run.readDeck();
    return new Template(kernel, kernel.patch, OWN_SHADE_SHARE);
  }

  /** Makes the template that several bases have in common. Decks are symmetric, so each base also counts mirrored. */
  static ofCluster(kernel: Kernel, view: RegisteredFrame, poses: readonly Pose[]): Template {
    const { grid, patch, matches } = kernel;
    const members = poses.flatMap((pose) => {
      kernel.place(view, pose);
      kernel.run.readDeck();
      return [patch.map((plane) => plane.slice()), patch.map((plane) => grid.mirrored(plane))];
    });
    const showing = Array.from({ length: grid.size }, (_, point) => members.filter((each) => each[SHOWS][point] > 0));
    const common = [0, 1, 2].map((channel) =>
      members[0][channel].map((own, point) =>
        showing[point].length > 0 ? middleOf(showing[point].map((each) => each[channel][point])) : own,
      ),
    );
    const template = new Template(kernel, common, CLUSTER_SHADE_SHARE);
    const agreeing = new Float32Array(grid.size);
    for (const member of members) {
      member.forEach((plane, i) => patch[i].set(plane));
      kernel.run.similarity(LIGHT_VARIES.overBoard, 1);
      for (let point = 0; point < grid.size; point++) agreeing[point] += member[SHOWS][point] * matches[point];
    }
    template.planes.set(
      agreeing.map((sum, point) => (sum / (showing[point].length + 1)) ** 2),
      STABILITY * grid.size,
    );
    return template;
  }

  /** Compares the template with the picture at a pose, from 0 to 1. Points that figures cover are left out. */
  similarity(view: RegisteredFrame, pose: Pose, mostChange: number = LIGHT_VARIES.betweenFrames): number {
    this.load(view, pose);
    return this.kernel.run.compareTemplate(mostChange);
  }

  /** Moves the template into a slot of the kernel, where it learns from frame to frame, or with null out of one. */
  keepIn(slot: Float32Array | null): void {
    slot?.set(this.planes);
    this.planes = slot ?? this.planes.slice();
  }

  /** The pose within a millimeter or so of `start` at which the picture's brightness best matches the template. */
  align(view: RegisteredFrame, start: Pose): Estimate {
    const { kernel } = this;
    this.load(view, start);
    kernel.run.alignTemplate(0);
    return { pose: kernel.pose, uncertainty: kernel.uncertainty };
  }

  /**
   * The best match within `reachMm` of `center` for each of its turns, best first. Poses are tried `stride` grid points
   * apart, and only where `allowed`.
   */
  search(
    view: RegisteredFrame,
    center: Pose,
    reachMm: number,
    turnsDeg: readonly number[],
    stride: 1 | 2 = 1,
    allowed?: (pose: Pose) => boolean,
  ): ScoredPose[] {
    const { kernel } = this;
    const { searched, run } = kernel;
    const stepMm = stride * GRID_MM;
    const places = Math.min(FARTHEST_PLACES, Math.ceil(reachMm / stepMm));
    const side = 2 * places + 1;
    const matches: ScoredPose[] = [];
    kernel.template.set(this.planes);
    for (const turnDeg of turnsDeg) {
      const turned = moved(center, [0, 0, toRadians(turnDeg)]);
      kernel.place(view, turned);
      run.searchTemplate(places, stride);
      for (;;) {
        const best = indexOfMost(searched, side * side);
        if (!(searched[best] > MIN_SIMILARITY)) break;
        const pose = moved(turned, [((best % side) - places) * stepMm, (Math.floor(best / side) - places) * stepMm, 0]);
        if (allowed?.(pose) !== false) {
          matches.push({ pose, similarity: searched[best] });
          break;
        }
        searched[best] = 0;
      }
    }
    return matches.sort((a, b) => b.similarity - a.similarity);
  }

  /** Gives the kernel this template, and starts its estimate at `pose`. */
  private load(view: RegisteredFrame, pose: Pose): void {
    this.kernel.template.set(this.planes);
    this.kernel.start(view, pose);
  }
}
