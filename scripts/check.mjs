/** `npm run check`: installs whatever is missing, then lints, checks types, builds and runs every test. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { fail, installModules, npm, run } from "./steps.mjs";

/** Debian's name for each thing that the tests need, and how to tell that it is there. */
const PACKAGES = {
  ffmpeg: () => onPath("ffmpeg"),
  socat: () => onPath("socat"),
  chromium: () => onPath("chromium"),
  avrdude: () => onPath("avrdude"),
  "gcc-avr": () => onPath("avr-gcc"),
  "avr-libc": () => findsHeader("avr-gcc", "avr/wdt.h", "-mmcu=atmega328p"),
  // Debian puts it where only root's PATH looks.
  mosquitto: () => onPath("mosquitto") || existsSync("/usr/sbin/mosquitto"),
  gcc: () => onPath("gcc"),
  "libc6-dev": () => findsHeader("gcc", "stdio.h"),
};

/** A compiler's C library is a package of its own, with no program to look for. */
function findsHeader(compiler, header, ...flags) {
  return spawnSync(compiler, [...flags, "-E", "-include", header, "-xc", "-"], { stdio: "ignore" }).status === 0;
}

function onPath(program) {
  const file = process.platform === "win32" ? `${program}.exe` : program;
  return (process.env.PATH ?? "").split(path.delimiter).some((folder) => existsSync(path.join(folder, file)));
}

function installPrograms() {
  const missing = Object.keys(PACKAGES).filter((name) => !PACKAGES[name]());
  if (missing.length === 0) return;
  const names = missing.join(", ");
  const isRoot = process.getuid?.() === 0;
  const lacking = ["apt-get", ...(isRoot ? [] : ["sudo"])].find((program) => !onPath(program));
  if (lacking) {
    fail(`The tests need ${names}, and there is no ${lacking} here: install by hand, then run this again.`);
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
