import type { JobProgress } from "../../messages/video-review.js";
import { callInChild } from "../../platform/process/child-call.js";
import type { TaskEvents, Tasks } from "./task-process.js";

/** Runs a task in a process of its own. */
export function runTask<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  onProgress: (progress: JobProgress) => void,
  signal?: AbortSignal,
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  const functions: TaskEvents = { onProgress };
  const result = callInChild(new URL("./task-process.js", import.meta.url), { name, input, functions, signal });
  return result as Promise<Awaited<ReturnType<Tasks[Name]>>>;
}
