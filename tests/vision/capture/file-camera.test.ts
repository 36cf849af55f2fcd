import { expect, it, onTestFinished, vi } from "vitest";
import { FileCamera } from "../../../vision/capture/file-camera.js";
import { scratchFolder } from "../../support/scratch.js";
import { makeVideo } from "./videos.js";

const scratch = scratchFolder();

it("holds its first frame, plays while the board runs, holds at a stop, and rewinds for the next play", async () => {
  const events = { onEnd: vi.fn(), onRewind: vi.fn() };
  const camera = new FileCamera(makeVideo(scratch("play.mkv"), "-c:v", "ffv1"), events);
  onTestFinished(() => camera.close());
  const times: number[] = [];
  const nextFrames = async (count: number) => {
    const numbers = [];
    while (numbers.length < count) {
      const { data, seconds } = (await camera.next()) ?? expect.unreachable();
      times.push(seconds);
      numbers.push((data[63] - 20) / 10);
    }
    return numbers;
  };

  expect(await nextFrames(3)).toEqual([0, 0, 0]);
  camera.cue("running");
  expect(await nextFrames(3)).toEqual([1, 2, 3]);
  camera.cue("stopped");
  expect(await nextFrames(2)).toEqual([3, 3]);
  camera.cue("running");
  expect(await nextFrames(8)).toEqual([4, 5, 6, 7, 8, 9, 9, 9]);
  expect(events.onEnd).toHaveBeenCalledOnce();
  camera.cue("setup");
  expect(await nextFrames(2)).toEqual([0, 0]);
  expect(events.onRewind).toHaveBeenCalledOnce();
  expect(times).toEqual(times.map((_, i) => expect.closeTo((i + 1) / 10)));
});
