import type { LatestRuns } from "../../messages/test-bench-records.js";
import { BENCH_LIMITS, sameBaseName } from "../../messages/test-bench-terms.js";
import type { BenchKind, BenchRun } from "../../messages/test-bench.js";
import type { BenchBook } from "./bench-book.js";

/** Each lane keeps the base that last ran in it. A lane that has had none gets a name that no base has. */
function laneNamesOf(newestFirst: readonly BenchRun[], known: readonly string[]): string[] {
  const names: string[] = [];
  let number = 1;
  while (names.length < BENCH_LIMITS.mostBases) {
    const earlier = newestFirst.map(({ lanes }) => lanes.at(names.length)?.name);
    while ([...known, ...names].some((name) => sameBaseName(name, `Base ${number}`))) number++;
    names.push(earlier.find((name) => name !== undefined && !names.includes(name)) ?? `Base ${number}`);
  }
  return names;
}

export function latestRunsOf({ runs, names, reference }: BenchBook): LatestRuns {
  const ofKind = (kind: BenchKind): BenchRun[] => runs.filter((run) => run.kind === kind).reverse();
  const [speed, push] = [ofKind("speed"), ofKind("push")];
  return {
    runs: { speed: speed.at(0) ?? null, push: push.at(0) ?? null },
    lanes: { speed: laneNamesOf([...speed, ...push], names), push: laneNamesOf([...push, ...speed], names) },
    names,
    reference,
  };
}
