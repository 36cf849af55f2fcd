import { expect, it } from "vitest";
import { captureSeconds } from "../../../geometry/time.js";
import type { Scene } from "../../../geometry/track.js";
import { overrun } from "../../../rules/eleven-a-side/detectors/loose-ball.js";

const uncertainty = { alongMm: 0.1, acrossMm: 0.1, headingDeg: 0.3 };
const outline = { lengthMm: 27, widthMm: 20, frontRadiusMm: 6, rearRadiusMm: 2 };

/** A base runs along the x axis, past a ball that is out of sight for a few frames. */
function sceneAt(frame: number, pushedMm: number): Scene {
  const pose = { xMm: 2 * frame - 50, yMm: 0, headingDeg: 0 };
  const ballPose = { xMm: frame > 22 ? pushedMm : 0, yMm: 16, headingDeg: 0 };
  const state = frame > 15 && frame <= 22 ? "hidden" : "seen";
  return {
    seconds: captureSeconds(frame / 30),
    doubt: null,
    tracks: [{ id: "b1", jersey: "dark", outline, pose, uncertainty, state: "seen", wellFitted: true }],
    ball: { pose: ballPose, lengthMm: 10, widthMm: 6, uncertainty, state },
  };
}

it.each([
  ["is plain if the ball reappears where it was", 0, undefined],
  ["is doubted if the ball was pushed while it was hidden", 8, expect.stringContaining("hidden")],
])("ps.miss: an overrun %s", (_, pushedMm, doubt) => {
  const detect = overrun();
  const readings = Array.from({ length: 30 }, (_, frame) => detect(undefined as never, sceneAt(frame, pushedMm)));
  expect(readings[29]).toHaveLength(1);
  expect(readings[29][0].measure?.marginMm).toBeLessThan(0);
  expect(readings[29][0].doubt).toEqual(doubt);
});
