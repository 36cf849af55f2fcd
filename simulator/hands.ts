import { gapBetween, type Footprint } from "../geometry/outline.js";
import { distanceMm, type Pose } from "../geometry/pose.js";
import { otherJersey } from "../geometry/track.js";
import { isInsideRim } from "./equipment.js";
import { fivesLineUp } from "./formations/fives.js";
import { kickoffLineUp } from "./formations/kickoff.js";
import { lineUp } from "./formations/line-up.js";
import { FORMATION_NAMES } from "./formations/names.js";
import { benchLineUp } from "./formations/test-bench.js";
import type { HandWork, LineUpWork, PlaceWork, SetOutWork } from "./hand-work.js";
import type { Player } from "./player.js";
import { BALL_OUTLINE } from "./props.js";
import type { Simulation } from "./simulation.js";

/** Bases that the board has pressed together overlap by a little already, and may still be turned. */
const MAX_OVERLAP_MM = 0.3;

const OFF_THE_BOARD = "That is off the board.";

const isOnBoard = ({ equipment }: Simulation, thing: Footprint): boolean =>
  isInsideRim(equipment.field, thing, MAX_OVERLAP_MM);

const isClear = (thing: Footprint, others: readonly Footprint[]): boolean =>
  others.every((other) => gapBetween(thing, other).gapMm > -MAX_OVERLAP_MM);

function whyUnknown(side: string, names: readonly string[], name: string | undefined): string | null {
  return name === undefined || names.length === 0 || names.includes(name)
    ? null
    : `The ${side} must be one of: ${names.join(", ")}.`;
}

function teamsFor(simulation: Simulation, work: LineUpWork): readonly Player[] {
  const { play, lineOfScrimmage, attacking, offense, defense } = work;
  const [{ equipment }, random] = [simulation, simulation.drawLots()];
  // The rules take a quarterback's base to be mobile until told otherwise, and nobody can tell by looking.
  const choices = { offense, defense, mobileBase: true } as const;
  if (play === "fives") return fivesLineUp(equipment, work.field ?? equipment.field, work, random, choices);
  const played = { ...equipment, field: work.field ?? equipment.field };
  return play === "scrimmage"
    ? lineUp(played, lineOfScrimmage, attacking, random, choices).players
    : kickoffLineUp(played, play === "onside", attacking, random, work.kickoffLines);
}

function setDownTeams(simulation: Simulation, work: LineUpWork): string | null {
  const { play, lineOfScrimmage, offense, defense, only } = work;
  const names = FORMATION_NAMES[play];
  const refusal = whyUnknown("offense", names.offense, offense) ?? whyUnknown("defense", names.defense, defense);
  if (refusal !== null) return refusal;
  if (!Number.isFinite(lineOfScrimmage)) return "The line of scrimmage must be a number of yards.";
  // Formations are made with the offense in dark.
  const fresh = teamsFor(simulation, work).map((player) =>
    work.offenseJersey === "light" ? { ...player, jersey: otherJersey(player.jersey) } : player,
  );
  const kept = simulation.players.filter(({ jersey }) => only !== undefined && jersey !== only);
  const setDown = fresh.filter(({ jersey }) => jersey === (only ?? jersey));
  if (!setDown.every((player) => isClear(player, kept))) return "One of the other side is in the way.";
  simulation.place([...setDown, ...kept]);
  simulation.placeBall(null);
  return null;
}

function movePlayer(simulation: Simulation, work: PlaceWork): string | null {
  const { from, only, onTheSpot } = work;
  const [player, ...others] = simulation.players.toSorted(
    (a, b) => distanceMm(a.pose, from) - distanceMm(b.pose, from),
  );
  if (simulation.players.length === 0 || !(distanceMm(player.pose, from) <= player.outline.lengthMm))
    return "No player stands there.";
  if (player.jersey !== (only ?? player.jersey)) return "That player is the other side's.";
  if (onTheSpot === true && player.fall !== null) return "A fallen player lies where he is until the play is over.";
  const pose = onTheSpot === true ? { ...player.pose, headingDeg: work.pose.headingDeg } : work.pose;
  const moved = { outline: player.outline, pose };
  if (!isOnBoard(simulation, moved)) return OFF_THE_BOARD;
  if (!isClear(moved, others)) return "Another player is in the way.";
  simulation.lift(player.id);
  simulation.putBack(pose);
  return null;
}

function layBall(simulation: Simulation, pose: Pose | null): string | null {
  if (pose !== null) {
    const ball = { pose, outline: BALL_OUTLINE };
    if (!isOnBoard(simulation, ball)) return OFF_THE_BOARD;
    if (!isClear(ball, simulation.players)) return "The ball cannot lie on a player.";
  }
  simulation.placeBall(pose && { pose });
  return null;
}

function setOutBases(simulation: Simulation, work: SetOutWork): null {
  simulation.place(benchLineUp(simulation.equipment, work, simulation.drawLots()));
  simulation.placeBall(null);
  return null;
}

/** Does the work and returns null, or leaves the board unchanged and returns the reason. */
export function doHandWork(simulation: Simulation, work: HandWork): string | null {
  if (simulation.motorOn) return "Hands stay off the board while it runs.";
  switch (work.kind) {
    case "line-up":
      return setDownTeams(simulation, work);
    case "place":
      return movePlayer(simulation, work);
    case "set-out":
      return setOutBases(simulation, work);
    case "ball":
      return layBall(simulation, work.pose);
  }
}
