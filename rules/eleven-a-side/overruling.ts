import type { Move } from "../core/move.js";
import { withPlay, type Now, type Position } from "./position.js";
import { fromHoldersGoal, justOutOfEndZone, lastSpot } from "./spots.js";

/** plef.agreed-final: what the camera noted in this play gives way to a ruling against it. */
export function overruled(now: Now, { kind }: Move): Position {
  const { position } = now;
  const { play } = position;
  if (play === null) return position;
  if (kind === "touched-line" && play.touchedLine) return withPlay(position, { touchedLine: false });
  // A returner who never got out is down for a touchback, so his spot contradicts nothing.
  const wouldBeSafety = !play.inOwnEndZone && fromHoldersGoal(now, lastSpot(now)) <= 0;
  return kind === "safety" && wouldBeSafety ? withPlay(position, { carrierSpot: justOutOfEndZone(now) }) : position;
}
