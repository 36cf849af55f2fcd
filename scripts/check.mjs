/** `npm run check`: installs whatever is missing, then lints, checks types, builds and runs every test. */
import { existsSync } from "node:fs";
import path from "node:path";
import { fail, installModules, npm, run } from "./steps.mjs";

/** The programs that the tests start. Debian's packages have the same names. */
const PROGRAMS = ["ffmpeg", "socat", "chromium"];

function onPath(program) {
  const file = process.platform === "win32" ? `${program}.exe` : program;
  return (process.env.PATH ?? "").split(path.delimiter).some((folder) => existsSync(path.join(folder, file)));
}

function installPrograms() {
  const missing = PROGRAMS.filter((program) => !onPath(program));
  if (missing.length === 0) return;
  const names = missing.join(", ");
  const isRoot = process.getuid?.() === 0;
  const lacking = ["apt-get", ...(isRoot ? [] : ["sudo"])].find((program) => !onPath(program));
  if (lacking) {
    fail(`The tests need ${names} on the PATH, and there is no ${lacking} here: install by hand, then run this again.`);
  }
  console.log(`Installing ${names}...`);
  const [program, ...aptGet] = [...(isRoot ? [] : ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  run(program, [...aptGet, "update"]);
  run(program, [...aptGet, "install", "--yes", "--no-install-recommends", ...missing]);
}

installModules();
installPrograms();
npm("run", "lint");
npm("run", "typecheck");
npm("test");
