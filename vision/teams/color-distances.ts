import type { PaintColor } from "../../geometry/look.js";
import { mean } from "../../geometry/statistics.js";
import { COMPARING, SHADE } from "./thresholds.js";
import type { Uniform } from "./uniform.js";

/** A color in a space where shade moves it little: the log of its brightness, and its chroma for that brightness. */
export type Shade = readonly [number, number, number];

function shadeOf([luma, cb, cr]: PaintColor): Shade {
  const level = luma + SHADE.blackLuma;
  return [Math.log(level) / SHADE.logLuma, cb / level / SHADE.chroma, cr / level / SHADE.chroma];
}

export const shadesApart = (a: Shade, b: Shade): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** How much of `others` has this color. The same color counts for 1, and one that is a unit away for a half. */
function shareIn(shade: Shade, others: readonly Shade[]): number {
  let sum = 0;
  for (let i = 0; i < others.length; i++) {
    const squared = (shade[0] - others[i][0]) ** 2 + (shade[1] - others[i][1]) ** 2 + (shade[2] - others[i][2]) ** 2;
    sum += 1 / (1 + squared * squared);
  }
  return sum / Math.max(1, others.length);
}

function thinned(colors: readonly PaintColor[]): Shade[] {
  const count = Math.min(colors.length, COMPARING.colors);
  return Array.from({ length: count }, (_, i) => shadeOf(colors[Math.floor((i * colors.length) / count)]));
}

/** One color of one figure, and how much of each figure's same part has that color. */
interface Sample {
  readonly shade: Shade;
  readonly isJersey: boolean;
  readonly weight: number;
  readonly shares: readonly number[];
}

function blend(samples: readonly Pick<Sample, "shade" | "weight">[]): Shade {
  const total = samples.reduce((sum, { weight }) => sum + weight, 0);
  const along = (axis: number): number =>
    samples.reduce((sum, { shade, weight }) => sum + weight * shade[axis], 0) / total;
  return [along(0), along(1), along(2)];
}

/** Which of the two groups each figure is in. */
export type Split = readonly boolean[];

/** Compares every figure's colors with every other's, once, so that many ways to split them can be tried. */
export class ColorDistances {
  private readonly samples: Sample[][];

  constructor(uniforms: readonly Uniform[]) {
    const parts = (["jersey", "helmet"] as const).map((part) => uniforms.map((uniform) => thinned(uniform[part])));
    this.samples = uniforms.map((_, figure) =>
      parts.flatMap((shades, part) =>
        shades[figure].map((shade) => ({
          shade,
          isJersey: part === 0,
          weight: (part === 0 ? 1 : COMPARING.helmetWeight) / shades[figure].length,
          shares: shades.map((others) => shareIn(shade, others)),
        })),
      ),
    );
  }

  /** How much better a figure's colors fit the others of the `true` group than those of the `false`, in log odds for each color. */
  odds(figure: number, split: Split): number {
    return this.fit(figure, split, true) - this.fit(figure, split, false);
  }

  /** The log likelihood of every figure's colors among the others of its own group. */
  score(split: Split): number {
    return split.reduce((sum, group, figure) => sum + this.fit(figure, split, group), 0);
  }

  /** Moves each figure to the group that it fits better, until none moves. */
  refined(start: Split): Split {
    const split = [...start];
    for (let round = 0; round < COMPARING.rounds; round++) {
      const before = split.join();
      for (const figure of split.keys()) split[figure] = this.odds(figure, split) > 0;
      if (split.join() === before) break;
    }
    return split;
  }

  meanShade(figure: number): Shade {
    return blend(this.samples[figure].filter(({ isJersey }) => isJersey));
  }

  /**
   * The color of a group's jerseys. A color has little weight if few of them have it, or if the other group has it too.
   */
  jerseyOf(split: Split, group: boolean): Shade {
    const samples = this.samples.flatMap((own, figure) => (split[figure] === group ? own : []));
    const weighted = samples
      .filter(({ isJersey }) => isJersey)
      .map(({ shade, weight, shares }) => {
        const [ours, theirs] = [group, !group].map((side) => shares.filter((_, other) => split[other] === side));
        const [common, shared] = [mean(ours), theirs.length === 0 ? 0 : mean(theirs)];
        return { shade, weight: weight * common * (common / (common + shared)) ** 2 };
      });
    return blend(weighted);
  }

  /** A figure is left out of its own group, unless it is alone there. */
  private fit(figure: number, split: Split, group: boolean): number {
    const others: number[] = [];
    for (let other = 0; other < split.length; other++)
      if (other !== figure && split[other] === group) others.push(other);
    if (others.length === 0 && split[figure] !== group) return -Infinity;
    const members = others.length > 0 ? others : [figure];
    let fit = 0;
    for (const { weight, shares } of this.samples[figure]) {
      let share = 0;
      for (let i = 0; i < members.length; i++) share += shares[members[i]];
      fit += weight * Math.log(COMPARING.leastShare + share / members.length);
    }
    return fit;
  }
}
