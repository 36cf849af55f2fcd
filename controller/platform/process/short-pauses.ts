import { setFlagsFromString } from "node:v8";
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";

const IS_ASKED = "buzzref:short-pauses";

/**
 * Keeps V8's space for new objects as small as it starts, so that no collection of it holds up a STOP for long. Call this
 * before the program's imports, which would make that space grow, and in each of its threads that starts another.
 * In a thread it does nothing unless the program has called it, since V8's flags hold for the whole process.
 */
export function keepPausesShort(): void {
  // Later versions size this space by other rules, and may print an error for this flag.
  if (!process.versions.node.startsWith("20.")) return;
  if (!isMainThread && getEnvironmentData(IS_ASKED) !== true) return;
  setEnvironmentData(IS_ASKED, true);
  const stopGrowth = (): void => setFlagsFromString("--semi-space-growth-factor=1");
  stopGrowth();
  // A collection this small gains nothing from other threads, and would wait for any of them that lost its core.
  setFlagsFromString("--no-parallel-scavenge");
  // V8 collects the whole heap soon after a play, and would then do so again for next to nothing.
  setFlagsFromString("--memory-reducer-single-gc");
  // V8 sets the growth back, for the whole process, whenever it makes a thread's heap.
  process.on("worker", (worker) => worker.once("online", stopGrowth));
}
