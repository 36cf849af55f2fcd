import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { callInChild } from "../../../platform/process/child-call.js";
import type { ClipOrder } from "./clip-process.js";
import type { PicturedRun } from "./shots.js";

/** This ends a process that hangs. A slow computer that is also tracking a play needs minutes for the longest clip. */
const LONGEST_MAKING_MS = 300_000;

/** Makes the MP4 of a play. There is at least one run. */
export async function makeClip(
  storePath: string,
  runs: readonly PicturedRun[],
  labels: readonly string[],
): Promise<Uint8Array> {
  const { teams } = runs[0].story;
  const title = [`${teams.visitor} at ${teams.home}`, ...labels].join(" · ");
  const folder = await mkdtemp(join(tmpdir(), "buzzref-clip-"));
  try {
    const input: ClipOrder = { storePath, path: join(folder, "clip.mp4"), runs, title };
    const signal = AbortSignal.timeout(LONGEST_MAKING_MS);
    await callInChild(new URL("./clip-process.js", import.meta.url), { name: "write", input, signal });
    return await readFile(input.path);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
