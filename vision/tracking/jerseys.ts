import type { Jersey } from "../../geometry/track.js";

/** The two teams' jerseys differ in brightness by at least this factor; any less, and there is only one team. */
const LEAST_RATIO = 1.5;

/** With one team on the board, a jersey is dark if it is under this luma. */
const DARK_UNDER = 105;

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Splits figures into dark and light where that leaves each group most alike (Otsu's method). */
export function jerseysOf(lumas: readonly number[]): Jersey[] {
  // Shade scales brightness, so spreads are compared nearer to a ratio than to a difference.
  const sorted = lumas.map(Math.sqrt).sort((a, b) => a - b);
  let split = Math.sqrt(DARK_UNDER);
  let best = 0;
  for (let count = 1; count < sorted.length; count++) {
    const dark = mean(sorted.slice(0, count));
    const light = mean(sorted.slice(count));
    const between = count * (sorted.length - count) * (light - dark) ** 2;
    if (between > best && (light / dark) ** 2 > LEAST_RATIO && dark ** 2 < 1.2 * DARK_UNDER) {
      [best, split] = [between, (sorted[count - 1] + sorted[count]) / 2];
    }
  }
  return lumas.map((luma) => (Math.sqrt(luma) < split ? "dark" : "light"));
}
