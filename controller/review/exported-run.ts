import type { Field } from "../../geometry/field.js";
import type { Scene } from "../../geometry/track.js";
import type { Play } from "../../rules/buzzball/play.js";
import type { Now } from "../../rules/buzzball/position.js";
import { buzzball } from "../../rules/buzzball/rulebook.js";
import { playOf } from "../../rules/buzzball/watching.js";
import type { Judge } from "../../rules/core/call.js";
import { OverruledJudge } from "../../rules/core/overruled.js";
import { UNNAMED_TEAMS } from "../../rules/core/seats.js";
import type { RunFile } from "./run-file.js";

function judging(now: Now, { overruled }: RunFile): { play: Play; judge: Judge } {
  try {
    return { play: playOf(now), judge: new OverruledJudge(buzzball.judge(now), overruled) };
  } catch (error) {
    throw new Error("The play file's position is damaged, so export the run again.", { cause: error });
  }
}

/** The judge that an exported run had at its table, given the video's first frame. */
export function exportedRun(file: RunFile, field: Field, scene: Scene): { play: Play; judge: Judge } {
  if (scene.doubt === "unregistered")
    throw new Error("The video's first frame does not show the board that was calibrated.");
  const { position, settings } = file;
  const now = { position, settings, field, teams: UNNAMED_TEAMS, scene, hasRelay: true, wallSeconds: 0 } as Now;
  const { play, judge } = judging(now, file);
  if (play.carrier !== "" && !scene.tracks.some(({ id }) => id === play.carrier))
    throw new Error(`The carrier, ${play.carrier}, was not found where the play file has him in the first frame.`);
  return { play, judge };
}
