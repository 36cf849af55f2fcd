import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect } from "vitest";
import type { Call } from "../../rules/core/call.js";
import { runCli } from "./cli.js";

/** Unzips an exported run, and gives the path of the one folder in it. */
export function unzipInto(folder: string, zip: Uint8Array): string {
  const files = Object.entries(unzipSync(zip));
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return join(folder, dirname(files[0][0]));
}

export const analyzeArguments = (folder: string) => [
  ...["analyze", join(folder, "video.mkv")],
  ...["--calibration", join(folder, "calibration.json"), "--play", join(folder, "play.json")],
];

/** The calls that would stop the board, as `buzzref analyze` makes them from an unzipped export. */
export async function stopsIn(folder: string): Promise<Call[]> {
  const { code, stdout, stderr } = await runCli([...analyzeArguments(folder), "--json"]);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return (JSON.parse(stdout).calls as Call[]).filter(({ stopsBoard }) => stopsBoard);
}
