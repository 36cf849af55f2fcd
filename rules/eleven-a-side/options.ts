/** Whom the quarterback may hand or pitch the ball to. */
import { gapBetween } from "../../geometry/outline.js";
import type { Track } from "../../geometry/track.js";
import { objections, type Objection } from "../core/move-table.js";
import { areTouching, isEngaged, isLaneClear, stanceOf, type StillBoard } from "./stance.js";

/** run.handoff */
export function whyNoHandoff(quarterback: Track, back: Track, board: StillBoard): Objection[] {
  const [from, to] = [stanceOf(quarterback, board), stanceOf(back, board)];
  return objections("run.handoff", {
    "He is ahead of the quarterback.": to.frontMm > from.frontMm + from.doubtMm + to.doubtMm,
  });
}

/** run.wrap, pitch.legal, pitch.auto, house.pitch: every reason that the ball cannot get to the target. */
export function whyNoPitchOrWrap(quarterback: Track, target: Track, board: StillBoard): Objection[] {
  if (target.state === "fallen") return [{ rule: "fallen.effect", message: "He has fallen." }];
  if (areTouching(quarterback, target, board)) return [];
  const [from, to] = [stanceOf(quarterback, board), stanceOf(target, board)];
  const doubtMm = from.doubtMm + to.doubtMm;
  const reachMm = board.house.pitch.baseLengths * quarterback.outline.lengthMm;
  return [
    ...objections("pitch.legal", {
      "He is ahead of the quarterback.": to.frontMm > from.frontMm + doubtMm,
      "He is engaged.": isEngaged(target, board),
      "The quarterback is engaged.": isEngaged(quarterback, board),
      "Someone is in the way.": !isLaneClear(quarterback, target, board),
    }),
    ...objections("house.pitch", {
      "He is too far away.": gapBetween(quarterback, target).gapMm > reachMm + doubtMm,
    }),
  ];
}
