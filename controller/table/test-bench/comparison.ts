/** Sums up a figure over several runs, and tests whether a tweak changed it by more than the noise between runs. */
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import ttest2 from "@stdlib/stats-ttest2";
import { mean } from "../../../geometry/statistics.js";
import type { FigureChange, HistoryRun, MeanFigure } from "../../messages/test-bench-records.js";
import { FIGURES_OF_KIND, LEAST_RUNS_TO_COMPARE } from "../../messages/test-bench-terms.js";
import type { FigureName, Measured } from "../../messages/test-bench.js";

/** A tweak that changed nothing is said to have changed some figure no more often than this. */
const FALSE_ALARM_SHARE = 0.05;

const BETTER_NEAR_ZERO: readonly FigureName[] = ["driftMm", "turnDeg"];

const hundredths = (value: number): number => Math.round(100 * value) / 100 + 0;

const valuesOf = (readings: readonly Measured[]): number[] => readings.map(({ value }) => value);

/** The camera's error is much the same in every run, so more runs do not shrink it. */
const cameraErrorOf = (readings: readonly Measured[]): number => mean(readings.map(({ error }) => error));

export const readingsOf = (runs: readonly HistoryRun[], figure: FigureName): Measured[] =>
  runs.flatMap(({ figures }) => figures[figure] ?? []);

export function meanFigureOf(readings: readonly Measured[]): MeanFigure | null {
  const { length: runs } = readings;
  if (runs === 0) return null;
  const values = valuesOf(readings);
  const value = mean(values);
  if (runs === 1) return { value, error: null, runs };
  const standardError = Math.sqrt(mean(values.map((each) => (each - value) ** 2)) / (runs - 1));
  const error = Math.hypot(tQuantile(0.975, runs - 1) * standardError, cameraErrorOf(readings));
  return { value: hundredths(value), error: hundredths(error), runs };
}

function directionOf(figure: FigureName, before: MeanFigure, after: MeanFigure): FigureChange["verdict"] {
  if (!BETTER_NEAR_ZERO.includes(figure)) return after.value > before.value ? "better" : "worse";
  const nearerBy = Math.abs(before.value) - Math.abs(after.value);
  const hasChangedSides = before.value * after.value < 0;
  if (hasChangedSides && Math.abs(nearerBy) <= Math.hypot(before.error ?? 0, after.error ?? 0)) return "changed";
  return nearerBy > 0 ? "better" : "worse";
}

function changeOf(
  figure: FigureName,
  [earlier, later]: readonly (readonly Measured[])[],
  alpha: number,
): Pick<FigureChange, "before" | "after" | "verdict" | "pValue"> {
  const [before, after] = [meanFigureOf(earlier), meanFigureOf(later)];
  if (before === null || after === null || Math.min(before.runs, after.runs) < LEAST_RUNS_TO_COMPARE)
    return { before, after, verdict: "too-few-runs", pValue: null };
  // The test has no answer if the runs on each side are all exactly alike.
  const { pValue: tested } = ttest2(valuesOf(earlier), valuesOf(later), { variance: "unequal" });
  const pValue = Number.isNaN(tested) ? Number(before.value === after.value) : tested;
  const isClear = pValue < alpha && Math.abs(after.value - before.value) > cameraErrorOf([...earlier, ...later]);
  return { before, after, verdict: isClear ? directionOf(figure, before, after) : "within-noise", pValue };
}

/**
 * Compares like with like. For each kind of run, the newest sets the length and the opponent. Several figures are
 * tested, so each test is made stricter by their number (Bonferroni's correction).
 */
export function changesBetween(earlier: readonly HistoryRun[], later: readonly HistoryRun[]): FigureChange[] {
  const tests = Object.entries(FIGURES_OF_KIND).flatMap(([kind, figures]) => {
    const newest = [...earlier, ...later].findLast((run) => run.kind === kind && run.flaws.length === 0);
    if (newest === undefined) return [];
    const { seconds, opponent } = newest;
    const sides = [earlier, later].map((runs) =>
      runs.filter((run) => run.seconds === seconds && run.opponent === opponent),
    );
    return figures.map((figure) => ({
      figure,
      seconds,
      opponent,
      sides: sides.map((runs) => readingsOf(runs, figure)),
    }));
  });
  return tests.map(({ sides, ...test }) => ({
    ...test,
    ...changeOf(test.figure, sides, FALSE_ALARM_SHARE / tests.length),
  }));
}
