import type { PaintColor } from "../../geometry/look.js";
import { gapBetween } from "../../geometry/outline.js";
import { distanceMm, toRadians } from "../../geometry/pose.js";
import { clamp, median } from "../../geometry/statistics.js";
import { sameShell } from "../fitting/shell.js";
import { clustersOf, resemblance, type Cluster } from "./clusters.js";
import type { BaseDetection } from "./detection.js";
import type { SearchFrame } from "./search-frame.js";
import {
  CROSSWISE_PENALTY,
  UNCLUSTERED_RESEMBLANCE,
  PLATES_AGREE_MM,
  PLATE_BONUS,
  RESEMBLANCE_BONUS,
  ISOLATION_BONUS,
  ISOLATION_MM,
  UNUSUAL_COLOR_PENALTY,
} from "./thresholds.js";

interface Learned {
  readonly clusters: readonly Cluster[];
  /** Whether the bases here carry no figures, or none that shows against them. */
  readonly areBare: boolean;
  readonly clusterShare: number;
  readonly plateMm: number;
  /**
   * The mean of the detections' doubled headings. It is long if most bases lie along one axis, whichever way they face.
   */
  readonly axis: readonly [number, number];
}

/**
 * What the bases on this table have in common, learned from the best detections and used to judge the doubtful ones.
 */
export class AppearancePrior {
  private constructor(
    private readonly search: SearchFrame,
    private readonly learned: Learned,
  ) {}

  static of(search: SearchFrame, detections: readonly BaseDetection[]): AppearancePrior {
    const isIsolated = (detection: BaseDetection): boolean =>
      detections.every(
        (other) =>
          other === detection ||
          distanceMm(detection.pose, other.pose) > 50 ||
          gapBetween(detection, other).gapMm > ISOLATION_MM,
      );
    const trusted = detections.map((detection) => ({
      ...detection,
      confidence: detection.confidence + (isIsolated(detection) ? ISOLATION_BONUS : 0),
    }));
    const clusters = clustersOf(
      search,
      trusted.sort((a, b) => b.confidence - a.confidence),
    );
    const belongs = ({ shell }: BaseDetection): boolean =>
      clusters.some((cluster) => sameShell(cluster.shell, shell.color));
    const doubled = detections.map(({ pose }) => 2 * toRadians(pose.headingDeg));
    const mean = (part: (radians: number) => number): number =>
      doubled.reduce((sum, each) => sum + part(each), 0) / (detections.length + 2);
    return new AppearancePrior(search, {
      clusters,
      areBare: clusters.length > 0 && median(detections.map(({ figure }) => figure)) < 0.7,
      clusterShare: detections.filter(belongs).length / (detections.length + 1),
      plateMm: median(detections.flatMap(({ plateMm }) => plateMm ?? [])),
      axis: [mean(Math.cos), mean(Math.sin)],
    });
  }

  get clusters(): readonly Cluster[] {
    return this.learned.clusters;
  }

  /** The same prior for a later frame, in which the bases may have turned any way. */
  in(search: SearchFrame): AppearancePrior {
    return new AppearancePrior(search, { ...this.learned, axis: [0, 0] });
  }

  /** A detection's similarity to its cluster, relative to that of the cluster's members. */
  resemblance(detection: BaseDetection): number {
    return Math.min(1.1, resemblance(this.search, this.clusters, detection) ?? UNCLUSTERED_RESEMBLANCE);
  }

  /**
   * How typical a shell's color is, from 0 to 1. An unclustered color is less typical where more of the bases are in
   * clusters.
   */
  typicality(shell: PaintColor): number {
    return this.clusters.some((cluster) => sameShell(cluster.shell, shell))
      ? 1
      : 1 - UNUSUAL_COLOR_PENALTY * this.learned.clusterShare ** 4;
  }

  /** Rescores a detection by its appearance as well as its outline, so that a typical base may have a faint outline. */
  rescored(detection: BaseDetection): BaseDetection {
    const alike = RESEMBLANCE_BONUS * clamp((this.resemblance(detection) - 0.65) / 0.35, -0.2, 2);
    const plate =
      detection.plateMm !== null && Math.abs(detection.plateMm - this.learned.plateMm) < PLATES_AGREE_MM
        ? PLATE_BONUS
        : 0;
    const figure = this.learned.areBare ? 1 : detection.figure;
    const { axis } = this.learned;
    const doubled = 2 * toRadians(detection.pose.headingDeg);
    const crosswise = (Math.hypot(...axis) - axis[0] * Math.cos(doubled) - axis[1] * Math.sin(doubled)) / 2;
    return {
      ...detection,
      confidence:
        (detection.confidence + detection.presence * (alike + plate)) *
        (1 - CROSSWISE_PENALTY * crosswise) *
        this.typicality(detection.shell.color) *
        figure,
    };
  }
}
