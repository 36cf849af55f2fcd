/** stops.count, stops.pivots: the stops that the side with the ball makes by letting go of the switch. */
import { leagueRulesOf } from "./open/league-rules.js";
import { entering, isIn, type LivePlay, type Now, type Position } from "./position.js";
import { rolesOf, stillsOf } from "./roles.js";

export const pivotsAtStop = ({ settings }: Now): number => leagueRulesOf(settings).stops.pivots;

/** With one stop and no pivots, the stop is only for the quarterback's choice, and is not counted. */
const areStopsCounted = (now: Now): boolean => leagueRulesOf(now.settings).stops.count > 1 || pivotsAtStop(now) > 0;

export const stopsLeft = (now: Now): number =>
  areStopsCounted(now) ? leagueRulesOf(now.settings).stops.count - (now.position.play?.stopsUsed ?? 0) : 0;

/** Whether the side with the ball holds the switch, so that letting go makes one of its stops. */
export const mayStop = (now: Now): boolean => isIn(now, "snap") || (isIn(now, "carry") && stopsLeft(now) > 0);

/** The change to a play that uses a stop, or with -1 gives one back. */
export const countingStop = (now: Now, count: 1 | -1): Partial<LivePlay> =>
  areStopsCounted(now) ? { stopsUsed: Math.max(0, (now.position.play?.stopsUsed ?? 0) + count) } : {};

/** The position once the side with the ball has made a stop. */
export function stopped(now: Now): Position {
  const changes = { ...rolesOf(now), snapped: true, ...countingStop(now, 1) };
  // A keeper's headway is not measured across a stop.
  const position = isIn(now, "snap")
    ? entering(now, "decide", changes)
    : entering(now, "stop", { ...changes, keptSpot: null });
  return { ...position, stills: stillsOf(now) };
}

/** The phase in which the ball is next carried. A quarterback who has yet to choose is still in the snap. */
export const carryingPhase = (by: LivePlay["by"] | undefined): "snap" | "carry" => (by === "snap" ? "snap" : "carry");

/** The phase that follows the quarterback's choice at his stop. */
export const phaseAfterChoice = (now: Now, by: LivePlay["by"]): "stop" | "snap" | "carry" =>
  isIn(now, "decide") && pivotsAtStop(now) > 0 ? "stop" : carryingPhase(by);
