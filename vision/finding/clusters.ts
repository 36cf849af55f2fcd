import type { PaintColor } from "../../geometry/look.js";
import { distanceMm, type Point } from "../../geometry/pose.js";
import { median } from "../../geometry/statistics.js";
import { LIGHT_VARIES, Template } from "../fitting/template.js";
import { sameShell } from "../fitting/shell.js";
import { measureBaseNear, type BaseDetection } from "./detection.js";
import type { SearchFrame } from "./search-frame.js";
import { ALIKE_WITHIN, FEWEST_MEMBERS, MAX_MEMBERS, SHARE_OF_BEST } from "./thresholds.js";

/** Bases with shells of one color and plates of one color, which mostly look alike. */
export interface Cluster {
  readonly shell: PaintColor;
  readonly template: Template;
  /** The median similarity of the members to the template. */
  readonly usualSimilarity: number;
}

const TURNS_DEG = Array.from({ length: 24 }, (_, step) => step * 15);
export const SEARCHED_SQUARE_MM = 20;

/** A plate often lies in its figure's shadow, so its brightness has half the weight that a shell's has. */
function samePlate(a: PaintColor, b: PaintColor): boolean {
  return sameShell(a, [(a[0] + b[0]) / 2, b[1], b[2]]);
}

/**
 * Learns a template for each color of base from the best detections of that color. `detections` must be sorted best
 * first.
 */
export function clustersOf({ view, fitter }: SearchFrame, detections: readonly BaseDetection[]): Cluster[] {
  const groups: BaseDetection[][] = [];
  const plates: PaintColor[] = [];
  for (const detection of detections) {
    const plate = fitter.plateColor(view, detection.pose);
    const group = groups.find(
      ([first], i) => sameShell(first.shell.color, detection.shell.color) && samePlate(plates[i], plate),
    );
    if (group === undefined) {
      groups.push([detection]);
      plates.push(plate);
    } else if (
      group.length < FEWEST_MEMBERS ||
      (group.length < MAX_MEMBERS && detection.confidence > SHARE_OF_BEST * group[0].confidence)
    )
      group.push(detection);
  }
  return groups
    .filter((group) => group.length >= FEWEST_MEMBERS)
    .map((group) => {
      const template = Template.ofCluster(
        fitter.kernel,
        view,
        group.map(({ pose }) => pose),
      );
      return {
        shell: group[0].shell.color,
        template,
        usualSimilarity: median(group.map(({ pose }) => template.similarity(view, pose, LIGHT_VARIES.overBoard))),
      };
    });
}

/** A detection's similarity to its cluster, relative to that of the cluster's members, or null if it has no cluster. */
export function resemblance(
  { view }: SearchFrame,
  clusters: readonly Cluster[],
  detection: BaseDetection,
): number | null {
  const own = clusters.filter(({ shell }) => sameShell(shell, detection.shell.color));
  if (own.length === 0) return null;
  return Math.max(
    ...own.map(
      ({ template, usualSimilarity }) =>
        template.similarity(view, detection.pose, LIGHT_VARIES.overBoard) / usualSimilarity,
    ),
  );
}

/** Detects bases around `places` by a cluster's template. This finds those whose outline is lost in shadow. */
export function findByTemplate(
  search: SearchFrame,
  { template, shell, usualSimilarity }: Cluster,
  places: readonly Point[],
  allowed?: (pose: Point) => boolean,
): BaseDetection[] {
  const { view } = search;
  const rough = places
    .flatMap((place) =>
      template.search(view, { ...place, headingDeg: 0 }, SEARCHED_SQUARE_MM * 0.6, TURNS_DEG, 2, allowed).slice(0, 3),
    )
    .filter(({ similarity }) => similarity > 0.6 * usualSimilarity)
    .flatMap(({ pose }) => template.search(view, pose, 2.5, [-7, 0, 7]).slice(0, 1))
    .sort((a, b) => b.similarity - a.similarity);
  const distinct = rough.filter(
    ({ pose }, index) =>
      !rough
        .slice(0, index)
        .some((other) => distanceMm(other.pose, pose) < 1.5 && Math.abs(other.pose.headingDeg - pose.headingDeg) < 8),
  );
  return distinct.map(({ pose }) =>
    measureBaseNear(search, { pose: template.align(view, pose).pose, uncertainty: ALIKE_WITHIN }, shell),
  );
}
