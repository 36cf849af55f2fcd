/** The store's worker thread cannot load TypeScript, so these tests take the build's. */
import { onTestFinished } from "vitest";
import type * as Source from "../../../../controller/table/test-bench/bench-store.js";

const built = new URL("../../../../dist/controller/table/test-bench/bench-store.js", import.meta.url).href;

const { BenchStore } = (await import(built)) as typeof Source;

export function openBenchStore(dataPath: string, warn: (message: string) => void = () => {}): Source.BenchStore {
  const store = new BenchStore(dataPath, warn);
  onTestFinished(() => store.close());
  return store;
}
