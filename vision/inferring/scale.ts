import type { Calibration } from "../../calibration/calibration.js";
import { missMm, sightLines } from "../../calibration/painted-lines.js";
import { inbounds } from "../../geometry/field.js";
import type { Outline } from "../../geometry/outline.js";
import { Sampler } from "../../geometry/sampler.js";
import type { Allowance } from "./allowance.js";
import type { HandHeld } from "./hand-held.js";

/** How far the picture's measure of the usual base is from the truth, on the synthetic footage. */
const MEASURED_SIGMA_MM = 0.2;

/** Calipers are believed until the picture differs from them by this much. A corner's radius moves its rim by 0.4 of that. */
const CONTRADICTION: Outline = { lengthMm: 0.5, widthMm: 0.5, frontRadiusMm: 0.8, rearRadiusMm: 0.8 };

/** A deck's height cannot be checked. It is taken to be measured if the other sizes were. */
const DECK_SIGMA_MM = { measured: 0.2, nominal: 1 };

/** Where no end line is found, an end zone's depth is only a guess. */
const END_ZONE_SIGMA_SHARE = 0.2;

/** The usual base to track with, and what stays open about the scale. */
export interface Scale {
  readonly outline: Outline;
  /** Whether the picture bore out the stated base. */
  readonly baseAsStated: boolean;
  readonly allowance: Omit<Allowance, "artPlaces">;
}

function endLineSigmaMm({ table: { field }, camera, empty }: Calibration): number {
  const { rightMm, farMm } = inbounds(field);
  const points = [-rightMm, rightMm].flatMap((xMm) =>
    Array.from({ length: 15 }, (_, i) => ({ xMm, yMm: (farMm * (i - 7)) / 8, normal: { x: 1, y: 0 } })),
  );
  const found = sightLines(new Sampler(empty), camera, points, 1.5).filter(
    (each) => Math.abs(missMm(each, camera)) < 0.5,
  );
  return found.length > 0.6 * points.length ? 0 : END_ZONE_SIGMA_SHARE * field.endZoneYards * field.yardMm;
}

/**
 * Weighs the stated sizes against the picture's. Only the base's size for the field's matters to a call, and the picture
 * shows that. Where the two agree, the stated one is kept, and the interval is widened to take in the picture's.
 */
export function settleScale(handHeld: HandHeld, measured: Outline): Scale {
  const { calibration, lensSigmaMm, looseLensSigmaMm, shapeSigma } = handHeld;
  const stated = calibration.table.base;
  const offMm = (size: keyof Outline): number => Math.abs(measured[size] - stated[size]);
  const baseAsStated = (Object.keys(CONTRADICTION) as (keyof Outline)[]).every(
    (size) => offMm(size) < CONTRADICTION[size],
  );
  // If length and width are off by different shares, either the base or the field has another shape than was stated.
  const misshapen = Math.abs(measured.lengthMm / stated.lengthMm - measured.widthMm / stated.widthMm);
  return {
    outline: baseAsStated ? stated : measured,
    baseAsStated,
    allowance: {
      lengthSigmaMm: baseAsStated ? offMm("lengthMm") / 2 : MEASURED_SIGMA_MM,
      widthSigmaMm: baseAsStated ? offMm("widthMm") / 2 : MEASURED_SIGMA_MM,
      deckSigmaMm: baseAsStated ? DECK_SIGMA_MM.measured : DECK_SIGMA_MM.nominal,
      shapeSigma: Math.min(shapeSigma, misshapen / 2),
      lensSigmaMm: baseAsStated ? lensSigmaMm : looseLensSigmaMm,
      endLineSigmaMm: endLineSigmaMm(calibration),
    },
  };
}
