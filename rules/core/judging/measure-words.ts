import type { Measure } from "./reading.js";

/** Writes a number with a true minus sign, and never as "-0.00". */
export function signed(value: number, digits: number): string {
  const size = Math.abs(value).toFixed(digits);
  return value < 0 && Number(size) > 0 ? `−${size}` : size;
}

/** An uncertainty is rounded up, so that it is never understated. */
export const plusOrMinus = (uncertaintyMm: number): string =>
  `± ${(Math.ceil(uncertaintyMm * 100) / 100).toFixed(2)} mm`;

/** Formats a measurement, such as "0.17 ± 0.23 mm". */
export const measureInWords = ({ marginMm, uncertaintyMm }: Pick<Measure, "marginMm" | "uncertaintyMm">): string =>
  `${signed(marginMm, 2)} ${plusOrMinus(uncertaintyMm)}`;

/** Formats a frame's time relative to the call, such as "33 ms before". */
export const offsetInWords = (afterSeconds: number): string =>
  `${Math.abs(1000 * afterSeconds).toFixed(0)} ms ${afterSeconds < 0 ? "before" : "after"}`;
