/**
 * Runs the test bench through pixels on random simulated tables, and compares its figures with the truth.
 * Usage, after a build: node scripts/test-bench-accuracy.mjs FIRST_SEED COUNT. Seeds below 3000 were used for tuning.
 */
import { filmBenchTrial, trueLaneFor } from "../dist/controller/bench/random-tables/test-bench-run.js";
import { measureLanes } from "../dist/controller/table/test-bench/measure-run.js";
import { median, quantile } from "../dist/geometry/statistics.js";
import { fail } from "./steps.mjs";

const [first, count] = process.argv.slice(2).map(Number);
if (!Number.isInteger(first) || !(count > 0)) fail("Give the first seed, and the number of tables.");

const rounded = (value) => Number(value.toFixed(2));
const seeds = Array.from({ length: count }, (_, index) => first + index);

/** Two tables in three are consumer ones, and one run in five is a push. */
for (const tables of ["plain", "consumer"]) {
  const trials = seeds
    .filter((seed) => (seed % 3 === 0) === (tables === "plain"))
    .map((seed) => filmBenchTrial({ seed, tables, kind: seed % 5 === 4 ? "push" : "speed", seconds: 2 }));
  const started = trials.filter(({ filmed }) => filmed !== null);
  const lanes = started.flatMap((trial) =>
    measureLanes(trial.filmed).map((lane) => ({ ...lane, truth: trueLaneFor(lane, trial) })),
  );
  const real = lanes.filter(({ truth }) => truth !== undefined);
  const clean = real.filter(({ flaws }) => flaws.length === 0);
  console.log(tables, {
    tables: trials.length,
    refused: trials.length - started.length,
    bases: started.flatMap(({ truth }) => truth).length,
    found: real.length,
    phantoms: lanes.length - real.length,
    trulySpoiled: real.filter(({ truth }) => truth.flaws.length > 0).length,
    marked: real.length - clean.length,
    spoiledButClean: clean.filter(({ truth }) => truth.flaws.length > 0).length,
  });
  const rows = ["distanceMm", "speedMmPerS", "driftMm", "turnDeg", "pushMm"].map((figure) => {
    const readings = clean.filter(({ figures }) => figure in figures);
    const errors = readings.map(({ figures, truth }) => Math.abs(figures[figure].value - truth.figures[figure]));
    const bars = readings.map(({ figures }) => figures[figure].error);
    return {
      figure,
      readings: readings.length,
      "95th percentile": rounded(quantile(errors, 0.95)),
      worst: rounded(quantile(errors, 1)),
      "median bar": median(bars),
      inside: errors.filter((error, index) => error <= bars[index]).length,
    };
  });
  console.table(rows);
}
