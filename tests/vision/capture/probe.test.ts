import { expect, it, onTestFinished, vi } from "vitest";
import { statedSeconds } from "../../../vision/capture/probe.js";
import { scratchFolder } from "../../support/scratch.js";
import { makeVideo } from "./videos.js";

const scratch = scratchFolder();

it("reads the length that a video states", async () => {
  expect(await statedSeconds(makeVideo(scratch("second.mp4")))).toBe(1);
});

it("leaves no timer to hold the program open when there is no ffprobe", async () => {
  vi.stubEnv("PATH", scratch("nothing"));
  onTestFinished(() => void vi.unstubAllEnvs());
  const timers = () => process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
  const stated = statedSeconds(scratch("any.mp4"));
  const whileRunning = timers();
  expect(await stated).toBeNull();
  expect(timers()).toBeLessThan(whileRunning);
});
