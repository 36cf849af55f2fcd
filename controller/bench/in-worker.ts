import { once } from "node:events";
import { MessagePort, Worker } from "node:worker_threads";
import type { Jobs } from "./worker.js";

/** Runs one job on a thread of its own, which is gone when this settles. Any ports in the input go with it. */
export async function inWorker<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  signal: AbortSignal,
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  const transferList = Object.values(input).filter((value) => value instanceof MessagePort);
  const worker = new Worker(new URL("./worker.js", import.meta.url), { workerData: { name, input }, transferList });
  try {
    const [result] = (await once(worker, "message", { signal })) as [Awaited<ReturnType<Jobs[Name]>>];
    return result;
  } finally {
    await worker.terminate();
  }
}
