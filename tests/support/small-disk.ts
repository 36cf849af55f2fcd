/** A real filesystem of 2 MB, mounted where only this test's own programs see it. */
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { onTestFinished } from "vitest";

const UNSHARE = ["--map-root-user", "--mount"];

/** It takes Linux, with user namespaces allowed. */
export const canMountDisks = spawnSync("unshare", [...UNSHARE, "mount", "-t", "tmpfs", "none", "/tmp"]).status === 0;

export async function smallDisk(path: string) {
  mkdirSync(path);
  const holder = spawn("unshare", [
    ...UNSHARE,
    "sh",
    "-c",
    'mount -t tmpfs -o size=2m none "$0" && echo && exec cat',
    path,
  ]);
  onTestFinished(() => void holder.stdin.end());
  await once(holder.stdout, "data");
  const entering = ["--target", String(holder.pid), "--user", "--mount", "--preserve-credentials"];
  const run = (script: string) => execFileSync("nsenter", [...entering, "sh", "-c", script, path], { stdio: "pipe" });
  return {
    path,
    through: ["nsenter", ...entering],
    fill: () => run('! cat /dev/zero > "$0/filler"'),
    makeRoom: () => run('rm "$0/filler"'),
    makeReadOnly: () => run('mount -o remount,bind,ro "$0"'),
  };
}
