/** Preloaded into a measured Node process, to write its peak resident memory, in kilobytes, as it exits. */
import { writeFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

const path = process.env.BUZZREF_PEAK_MEMORY_FILE;
if (isMainThread && path !== undefined) {
  process.on("exit", () => writeFileSync(path, String(process.resourceUsage().maxRSS)));
}
