/**
 * `node scripts/check-install.mjs`: installs the last commit outside the checkout, from `npm pack` and from its git URL, and uses each as a
 * newcomer would. It needs the npm registry, git and ffmpeg.
 */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./steps.mjs";

const GIVE_UP_MS = 600_000;

const folder = mkdtempSync(path.join(tmpdir(), "buzzref-install-"));
const sample = (name) => path.join(ROOT, "tests/samples/clubhouse", name);
const env = { ...process.env, BUZZREF_DATA: path.join(folder, "data") };
const output = (program, args, cwd = folder) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe", timeout: GIVE_UP_MS, maxBuffer: Infinity });

/** Its front page must come with every script and style sheet that it names. */
async function checkServes(buzzref, args) {
  const server = spawn(buzzref, [...args, "--port", "0"], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: GIVE_UP_MS,
  });
  const ended = once(server, "close");
  try {
    const origin = await new Promise((resolve, reject) => {
      server.stdout.on("data", (text) => /is at (http\S+)/.test(text) && resolve(/is at (http\S+)/.exec(text)[1]));
      ended.then(() => reject(new Error(`buzzref ${args.join(" ")} ended before it served anything.`)), reject);
    });
    const parts = [...(await (await fetch(origin)).text()).matchAll(/(?:src|href)="([^"]+)"/g)].map(([, part]) => part);
    if (!parts.some((part) => part.endsWith(".js"))) throw new Error(`buzzref ${args.join(" ")} has no page.`);
    for (const part of parts)
      if (!part.startsWith("/") || !(await fetch(origin + part)).ok)
        throw new Error(`Its page needs ${part}, which it does not serve.`);
  } finally {
    server.kill();
    await ended;
  }
}

function checkCallsTackle(buzzref) {
  const calibration = path.join(folder, "calibration.json");
  output(buzzref, ["calibrate", "--table", sample("table.json"), "--image", sample("empty.jpg"), "--out", calibration]);
  const { calls } = JSON.parse(
    output(buzzref, [
      "analyze",
      sample("tackle/clip.mp4"),
      "--calibration",
      calibration,
      "--play",
      sample("tackle/play.json"),
      "--json",
    ]),
  );
  const first = calls.find(({ stopsBoard }) => stopsBoard);
  if (first?.rule !== "tackle.contact" || first.certainty !== "clear")
    throw new Error(`The tackle was called ${JSON.stringify(first)}.`);
}

async function checkInstalled(name, source) {
  const prefix = path.join(folder, name);
  output("npm", ["install", "--global", "--install-links", "--prefix", prefix, source]);
  const buzzref = path.join(prefix, "bin/buzzref");
  await checkServes(buzzref, ["serve", "--simulate"]);
  await checkServes(buzzref, ["league", "serve"]);
  checkCallsTackle(buzzref);
  console.log(`Installed from ${name}, it serves the simulated table and the league, and calls the tackle.`);
}

try {
  const clone = path.join(folder, "clone");
  output("git", ["clone", "--quiet", ROOT, clone]);
  output("npm", ["pack"], clone);
  await checkInstalled(
    "a pack",
    path.join(
      clone,
      readdirSync(clone).find((name) => name.endsWith(".tgz")),
    ),
  );
  await checkInstalled("git", `git+${pathToFileURL(clone).href}`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
