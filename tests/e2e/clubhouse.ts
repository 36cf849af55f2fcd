/** The sample video of a tackle, standing in for a table's camera. */
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { runCli } from "../support/cli.js";
import { headline, holdSwitch, sees, tapPlayer } from "./browser.js";

/** Where the pixel that play.json gives for the carrier lies on the board. */
export const CARRIER = { xMm: 38, yMm: 51 };

export const sample = (name: string) => fileURLToPath(new URL(`../samples/clubhouse/${name}`, import.meta.url));

/** Writes the calibration there, and gives the options with which `serve` uses it. */
export async function clubhouseCamera(calibration: string): Promise<string[]> {
  await runCli(["calibrate", "--table", sample("table.json"), "--image", sample("empty.jpg"), "--out", calibration]);
  return ["--camera", sample("tackle/clip.mp4"), "--calibration", calibration];
}

export async function snap(page: Page): Promise<void> {
  await headline(page, "Tap the carrier");
  await sees(page, "11 dark 11 light");
  await sees(page, /from opp 4[12](\.\d)?, going left/);
  await tapPlayer(page, CARRIER);
  await headline(page, "Handoff");
  await holdSwitch(page);
}
