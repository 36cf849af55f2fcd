/** `node scripts/check-replay.mjs OTHER_NODE`: a league's season must be the same, byte for byte, on this Node and on another. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { fail, MAIN, scratchFolder } from "./steps.mjs";

function seasonOn(node) {
  const folder = scratchFolder();
  execFileSync(node, [MAIN, "league", "demo", "--out", folder]);
  const files = new Map(readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name), "utf8")]));
  return { version: execFileSync(node, ["--version"], { encoding: "utf8" }).trim(), files };
}

if (process.argv.length !== 3) fail("Name the other Node's program.");
const [own, other] = [process.execPath, process.argv[2]].map(seasonOn);
const names = [...new Set([...own.files.keys(), ...other.files.keys()])];
const differing = names.filter((name) => own.files.get(name) !== other.files.get(name));
if (names.length === 0 || differing.length > 0)
  fail(`Node ${own.version} and ${other.version} differ: ${differing.join(", ")}`);
console.log(`${names.length} matches are the same on Node ${own.version} and ${other.version}.`);
