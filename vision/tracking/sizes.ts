import type { Outline } from "../../geometry/outline.js";
import { clamp, median } from "../../geometry/statistics.js";
import { sameShell, type Color } from "../fitting/shell.js";
import { MAKES_DIFFER, outlineFrom, possible, SIZES, type ShapeFit } from "../fitting/shape-fit.js";

/** Light and shadow shift an edge the same way frame after frame, so no number of frames measures a size better. */
const LASTING_ERROR: Outline = { lengthMm: 0.25, widthMm: 0.25, frontRadiusMm: 0.35, rearRadiusMm: 0.25 };

/** However long a base is watched, its measurements count as at most this many independent ones. */
const MOST_INDEPENDENT = 3;

/** All that has been measured of one base's outline. */
export class Sizes {
  private readonly sums = [0, 0, 0, 0];
  private readonly weights = [0, 0, 0, 0];
  private count = 0;

  add({ outline, sigmas }: ShapeFit): void {
    SIZES.forEach((size, i) => {
      this.sums[i] += outline[size] / sigmas[size] ** 2;
      this.weights[i] += 1 / sigmas[size] ** 2;
    });
    this.count++;
  }

  /** Whether one more measurement could be of the same base. */
  bearsOut({ outline, sigmas }: ShapeFit): boolean {
    const { measured, sigmas: own } = this;
    return SIZES.every((size) => Math.abs(outline[size] - measured[size]) < 2.5 * Math.hypot(sigmas[size], own[size]));
  }

  get measured(): Outline {
    return outlineFrom((_, i) => this.sums[i] / this.weights[i]);
  }

  get sigmas(): Outline {
    const counted = Math.min(this.count, MOST_INDEPENDENT) / this.count;
    return outlineFrom((size, i) => Math.sqrt(LASTING_ERROR[size] ** 2 + 1 / (this.weights[i] * counted)));
  }
}

/** An outline, and one standard deviation of where its rim lies. */
export interface Sizing {
  readonly outline: Outline;
  readonly sigmaMm: number;
  /** The outline as its edges read in this light, which is what is fitted. Otherwise a base with one end hidden would slide. */
  readonly apparent: Outline;
}

/** No shell's edge, sharp or rounded, reads farther than this from where it is taken to. */
const MOST_SWELL_MM = 0.3;

/** How far outside their outlines the edges of some bases read, held toward nothing while they are few. */
function swellMm(bases: readonly { readonly measured: Outline; readonly outline: Outline }[]): number {
  const swells = bases.flatMap(({ measured, outline }) => [
    (measured.lengthMm - outline.lengthMm) / 2,
    (measured.widthMm - outline.widthMm) / 2,
  ]);
  return (clamp(median(swells), -MOST_SWELL_MM, MOST_SWELL_MM) * bases.length) / (bases.length + 1);
}

/** How much likelier a base's measurements are if it is of another make than if it is of the typical one. */
function oddsOfAnotherMake({ measured, sigmas }: Sizes, typical: Outline): number {
  const density = (miss: number, sigma: number): number => Math.exp(-0.5 * Math.min(50, (miss / sigma) ** 2)) / sigma;
  return SIZES.reduce((odds, size) => {
    const miss = measured[size] - typical[size];
    return (odds * density(miss, Math.hypot(sigmas[size], MAKES_DIFFER[size]))) / density(miss, sigmas[size]);
  }, 1);
}

/**
 * The best outline for each base. The owner's calipers beat the camera, so a base keeps the typical outline unless its
 * measurements say otherwise; and the more bases on a table differ, the less it takes to say so.
 */
export function sizeAll(
  bases: readonly { readonly sizes: Sizes; readonly shell: Color }[],
  typical: Outline,
): Sizing[] {
  const all = bases.map(({ sizes }) => sizes);
  const odds = all.map((sizes) => oddsOfAnotherMake(sizes, typical));
  const chances = (share: number): number[] => odds.map((each) => (each * share) / (each * share + 1 - share));
  let share = 0.3;
  for (let round = 0; round < 4; round++)
    share = (0.1 + chances(share).reduce((sum, chance) => sum + chance, 0)) / (all.length + 1);
  const sized = chances(share).map((chance, i) => {
    const { measured, sigmas } = all[i];
    const missMm = Math.hypot(measured.lengthMm - typical.lengthMm, measured.widthMm - typical.widthMm) / 2;
    return {
      measured,
      outline: possible(outlineFrom((size) => typical[size] + chance * (measured[size] - typical[size]))),
      sigmaMm: Math.sqrt(
        chance * ((sigmas.lengthMm + sigmas.widthMm) / 4.2) ** 2 + chance * (1 - chance) * missMm ** 2,
      ),
    };
  });
  const swells: { readonly shell: Color; readonly byMm: number }[] = [];
  return sized.map(({ outline, sigmaMm }, i) => {
    const isAlike = ({ shell }: { readonly shell: Color }): boolean => sameShell(shell, bases[i].shell);
    const known = swells.find(isAlike);
    const byMm = known?.byMm ?? swellMm(sized.filter((_, other) => isAlike(bases[other])));
    if (known === undefined) swells.push({ shell: bases[i].shell, byMm });
    return { outline, sigmaMm, apparent: possible(outlineFrom((size, k) => outline[size] + (k < 2 ? 2 : 1) * byMm)) };
  });
}
