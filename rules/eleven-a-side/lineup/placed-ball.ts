import { distanceMm, headingOf } from "../../../geometry/pose.js";
import type { Track } from "../../../geometry/track.js";
import type { Fault } from "../../core/view.js";
import { areTouching, type StillBoard } from "../stance.js";

/** A hand lays a ball against a stick to within this distance. */
const HAND_MM = 2;

/** ps.place: the ball touches nobody, and lies at the end of a stick that meets the receiver's nose. */
export function placedBallFaults(
  ball: Track,
  receiver: Track | undefined,
  stickMm: number,
  board: StillBoard,
): Fault[] {
  const touched = board.tracks.filter((player) => areTouching(player, ball, board)).map(({ id }) => id);
  const faults =
    touched.length === 0 ? [] : [{ rule: "ps.place", message: "The ball may touch nobody.", bases: touched }];
  if (receiver === undefined) return faults;
  const { pose, outline } = receiver;
  const { x, y } = headingOf(pose);
  const nose = { xMm: pose.xMm + (x * outline.lengthMm) / 2, yMm: pose.yMm + (y * outline.lengthMm) / 2 };
  // The stick may meet any part of his nose, and the ball may point any way from its end.
  const slackMm = (outline.widthMm + ball.outline.lengthMm) / 2 + HAND_MM;
  if (Math.abs(distanceMm(nose, ball.pose) - stickMm) <= slackMm) return faults;
  return [
    ...faults,
    { rule: "ps.place", message: "The ball is not a stick's length from his nose.", bases: [receiver.id] },
  ];
}
