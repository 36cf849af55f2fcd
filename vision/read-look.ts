import { colorsApart, LOOK_PARTS, type BaseLook, type LookPart, type PaintColor } from "../geometry/look.js";
import type { Footprint } from "../geometry/outline.js";
import { median } from "../geometry/statistics.js";
import type { SearchFrame } from "./finding/search-frame.js";
import { FIGURE_MM } from "./fitting/occlusions.js";
import { CROUCH_MM } from "./kernel/portable.js";

const LOOK_READING = {
  /** The shell is read this far inside its rim, past its shoulder. */
  insetMm: 2.2,
  /** A figure hides what is this near the line from its feet to its head. A neighbor's arms are counted too. */
  ownRadiusMm: 4.5,
  neighborRadiusMm: 7,
  /** A part's color counts if this many of its visible points have it, and this share of them. */
  fewestPoints: 6,
  leastShare: 0.6,
  /** Points that are this near in color are of one paint. */
  samePaint: 0.7,
} as const;

/** A point in a base's own axes. */
type Probe = readonly [alongMm: number, acrossMm: number];

const steps = (fromMm: number, toMm: number, count: number): number[] =>
  Array.from({ length: count }, (_, step) => fromMm + ((toMm - fromMm) * step) / (count - 1));

const grid = (along: readonly number[], across: readonly number[]): Probe[] =>
  along.flatMap((alongMm) => across.map((acrossMm): Probe => [alongMm, acrossMm]));

function probesOf({ outline: { lengthMm, widthMm } }: Footprint): Record<LookPart, Probe[]> {
  const [endMm, sideMm] = [lengthMm / 2 - LOOK_READING.insetMm, widthMm / 2 - LOOK_READING.insetMm];
  return {
    shell: [
      ...grid(steps(-0.8 * endMm, 0.6 * endMm, 10), [-sideMm, sideMm]),
      ...grid([-endMm, endMm], steps(-0.5 * sideMm, 0.5 * sideMm, 5)),
    ],
    plate: grid(steps(-0.24 * lengthMm, 0.26 * lengthMm, 11), steps(-0.2 * widthMm, 0.2 * widthMm, 7)),
    jersey: grid(steps(CROUCH_MM - 2.5, CROUCH_MM + 0.5, 3), [-5, -4, -3, 3, 4, 5]),
    helmet: grid(steps(CROUCH_MM - 0.5, CROUCH_MM + 1.5, 3), steps(-1, 1, 3)),
  };
}

/** The color of most of the points, if they agree well enough. */
function paintOf(colors: readonly PaintColor[]): PaintColor | null {
  const most = colors
    .map((color) => colors.filter((other) => colorsApart(color, other) < LOOK_READING.samePaint))
    .reduce((largest, group) => (group.length > largest.length ? group : largest), []);
  if (most.length < Math.max(LOOK_READING.fewestPoints, LOOK_READING.leastShare * colors.length)) return null;
  const channel = (index: number): number => Math.round(median(most.map((color) => color[index])));
  return [Math.max(0, channel(0)), channel(1), channel(2)];
}

/** Reads each part of a standing base that neither its own figure nor a neighbor's hides. */
export function readLook({ view, foreground, fitter }: SearchFrame, base: Footprint): BaseLook {
  const at = fitter.kernel.place(view, base.pose);
  const heightsMm = { shell: at.deckMm, plate: at.deckMm + 1, jersey: FIGURE_MM.shoulders, helmet: FIGURE_MM.top - 4 };
  const isBehindOwnFigure = ([alongMm, acrossMm]: Probe, heightMm: number): boolean =>
    steps(0, 1, 9).some((share) => {
      const upMm = at.deckMm + share * (heightsMm.helmet - at.deckMm) - heightMm;
      const offAlongMm = share * CROUCH_MM - upMm * at.leanAlong - alongMm;
      return upMm > 2 && Math.hypot(offAlongMm, upMm * at.leanAcross + acrossMm) < LOOK_READING.ownRadiusMm;
    });
  const probes = probesOf(base);
  const look: Partial<Record<LookPart, PaintColor>> = {};
  for (const part of LOOK_PARTS) {
    const heightMm = heightsMm[part];
    const colors = probes[part]
      .filter((probe) => !isBehindOwnFigure(probe, heightMm))
      .filter(
        (probe) =>
          fitter.kernel.run.isBehindNeighbor(...probe, heightMm - at.deckMm, LOOK_READING.neighborRadiusMm) === 0,
      )
      .map((probe): PaintColor => {
        foreground.at(view, at.boardXMm(...probe), at.boardYMm(...probe), heightMm);
        const { seen } = foreground;
        return [seen[0] / view.gain, seen[1] / view.gain, seen[2] / view.gain];
      });
    const paint = paintOf(colors);
    if (paint !== null) look[part] = paint;
  }
  return look;
}
