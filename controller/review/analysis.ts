import type { Calibration } from "../../calibration/calibration.js";
import type { Scene } from "../../geometry/track.js";
import { buzzballJudge } from "../../rules/buzzball/judge.js";
import type { Call, Judge } from "../../rules/core/call.js";
import { startVision } from "../../vision/start-vision.js";
import { declaredPlay } from "./declared-play.js";
import type { PlayFile } from "./play-file.js";

export interface Recording {
  readonly path: string;
  readonly calibration: Calibration;
  /** Without one, the bases are only tracked. */
  readonly play: PlayFile | null;
}

const isClearStop = (call: Call): boolean => call.stopsBoard && call.certainty === "clear";

/** Tracks a whole video and judges it up to the call that would have stopped the board. Scenes are passed on, not kept. */
export async function analyze(
  { path, calibration, play }: Recording,
  onScene: (scene: Scene) => void,
): Promise<Call[]> {
  const { table } = calibration;
  let judge = null as Judge | null;
  let snapped = false;
  let stopped = false;
  let finish: (outcome: Error | null) => void;
  const finished = new Promise<Error | null>((resolve) => (finish = resolve));

  const vision = await startVision(
    { source: { kind: "recording", path }, calibration },
    {
      onScene: (scene, camera) => {
        try {
          if (play !== null) {
            judge ??= buzzballJudge(declaredPlay(play, table, scene, camera), table.field);
            snapped = scene.seconds >= play.snapSeconds;
            if (snapped && !stopped) stopped = judge.watch(scene).some(isClearStop);
          }
          onScene(scene);
        } catch (error) {
          finish(error as Error);
        }
      },
      onEnd: () =>
        finish(
          play === null || snapped
            ? null
            : new Error(`The video ends before the snap at ${play.snapSeconds} s, so check snapSeconds.`),
        ),
      onFailure: (error) => finish(error),
    },
  );
  const failure = await finished;
  await vision.close();
  if (failure !== null) throw failure;
  return judge?.calls() ?? [];
}
