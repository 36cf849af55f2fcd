/** Checks whether a line-up agrees with its declared play. A legal formation always does, and so does a drill. */
import { downfield, otherEnd, yardLineXMm, type Attacking, type Field } from "../../geometry/field.js";
import { farthestPoint, gapBetween } from "../../geometry/outline.js";
import { headingOf } from "../../geometry/pose.js";
import { median } from "../../geometry/statistics.js";
import { otherJersey, type Jersey, type Track } from "../../geometry/track.js";
import { frontYardLine } from "../core/judging/detectors.js";
import { areMixed, directionOf, sidesOf, whyMiscounted, type Sides } from "../core/line-up.js";
import { tenths, yardsGained } from "../core/scrimmage.js";
import type { Implausibility } from "../core/video-rules.js";
import { DROPBACK_LIMIT_YARDS } from "./detectors/dropback.js";
import { lineOf, ON_THE_LINE_YARDS } from "./formation.js";
import { LINEMEN, MAX_BACKS, ON_THE_LINE } from "./lineup/offense.js";
import { offenseIn, type Play } from "./play.js";

/** house.line: the most on a side that any setting allows. */
export const MAX_PLAYERS = 11;

/** Careless placement and a base of unmeasured size can put a front this far across the line. */
const ACROSS_MM = 4;

/** One or two players across the line are offside. This many suggest that the line itself is wrong. */
const MANY_ACROSS = 3;

/** Opponents this near may be blocking each other. */
const BLOCKING_MM = 1;

/** Whether two or more of the offense are up against an opponent, as they are a moment after the snap. */
export function areBlocking(tracks: readonly Track[], play: Play, field: Field): boolean {
  const { offense, defense } = sidesOf(tracks, offenseIn(play), field);
  return offense.filter((one) => defense.some((other) => gapBetween(one, other).gapMm < BLOCKING_MM)).length >= 2;
}

/** form.line, form.backs: how many players a side would have to move to make an offense's formation. */
function stepsFromOffense(players: readonly Track[], attacking: Attacking, field: Field): number {
  const line = lineOf(players, attacking, field);
  const way = downfield(attacking).x;
  const rearMm = median(line.map(({ pose, outline }) => way * pose.xMm - outline.lengthMm)) - field.yardMm;
  const backs = players.filter(({ pose }) => way * pose.xMm < rearMm);
  return Math.max(0, ON_THE_LINE - line.length, backs.length - MAX_BACKS);
}

/** Whether these jerseys are lined up as a defense, and the others as an offense. */
export function isLinedUpAsDefense(tracks: readonly Track[], jersey: Jersey, field: Field): boolean {
  const { offense, defense } = sidesOf(tracks, jersey, field);
  const attacking = directionOf({ offense, defense });
  return (
    offense.length >= ON_THE_LINE &&
    stepsFromOffense(defense, otherEnd(attacking), field) === 0 &&
    stepsFromOffense(offense, attacking, field) >= 2
  );
}

const faces = (players: readonly Track[], attacking: Attacking): boolean =>
  players.reduce((sum, { pose }) => sum + headingOf(pose).x, 0) * downfield(attacking).x > 0;

function whyNotThatWay({ offense, defense }: Sides, { attacking }: Play, field: Field): string | null {
  const shown = directionOf({ offense, defense });
  const hasLine = lineOf(offense, shown, field).length >= LINEMEN;
  // In a drill a tackler may start behind the carrier.
  if (shown === attacking || !(hasLine || faces(offense, shown))) return null;
  return `The carrier's team is lined up to go ${shown}, but the play is said to go ${attacking}. Check the direction, and that the carrier is one of the offense.`;
}

function whyNotThatLine({ offense, defense }: Sides, play: Play, field: Field): string | null {
  const { attacking, lineOfScrimmage } = play;
  const lineXMm = yardLineXMm(field, lineOfScrimmage);
  const countAcross = (players: readonly Track[], going: Attacking): number => {
    const way = downfield(going);
    return players.filter((track) => way.x * (farthestPoint(track, way).xMm - lineXMm) > ACROSS_MM).length;
  };
  const front = (track: Track): number => frontYardLine(track, field, downfield(attacking));
  const said = `the line of scrimmage is said to be ${tenths(lineOfScrimmage)}. Yard lines count from the left goal line, 0 to ${field.lengthYards}.`;
  const line = lineOf(offense, attacking, field);
  const shown = median(line.map(front));
  const isFarBack = line.length >= LINEMEN && -yardsGained(play, shown) > ON_THE_LINE_YARDS;
  if (isFarBack || Math.max(countAcross(offense, attacking), countAcross(defense, otherEnd(attacking))) >= MANY_ACROSS)
    return `The offense is lined up at yard line ${Math.round(shown)}, but ${said}`;
  const passer = offense.find(({ id }) => id === play.quarterback);
  if (passer === undefined) return null;
  const depthYards = -yardsGained(play, front(passer));
  return depthYards < -ON_THE_LINE_YARDS || depthYards > DROPBACK_LIMIT_YARDS
    ? `The quarterback starts at yard line ${Math.round(front(passer))}, but ${said}`
    : null;
}

const doubt = (reason: string): Implausibility => ({ kind: "doubt", reason });
const contradiction = (reason: string): Implausibility => ({ kind: "contradiction", reason });

export const MID_PLAY =
  "The video seems to begin after the snap, so the play may already have been over. It must begin with the players lined up at rest.";

function whyWrongRoles({ offense }: Sides, play: Play, field: Field): string | null {
  if (play.call === "pass" && play.quarterback !== null && play.quarterback !== play.carrier)
    return "On a pass call the quarterback starts with the ball, but another player is said to be the carrier.";
  const line = lineOf(offense, play.attacking, field).map(({ id }) => id);
  if (line.length < ON_THE_LINE) return null;
  if (line.includes(play.quarterback ?? "")) return "The player who is said to be the quarterback is on the line.";
  return play.linemen.includes(play.carrier) ? "The player who is said to be the carrier is a lineman." : null;
}

/** Checks the first frame of a play from scrimmage. Returns null if it agrees with the play. */
export function implausibilityOf(tracks: readonly Track[], play: Play, field: Field): Implausibility | null {
  const jersey = offenseIn(play);
  const sides = sidesOf(tracks, jersey, field);
  // These three checks come first, since any other problem may follow from them.
  if (sides.offense.some(({ id, doubt }) => id === play.carrier && doubt === "team"))
    return doubt("The camera could not tell which team the carrier is on.");
  const miscounted = whyMiscounted(sides, MAX_PLAYERS);
  if (miscounted !== null) return doubt(miscounted);
  if (areMixed(sides))
    return doubt(
      "The teams are not lined up on two sides of a line. The video may begin after the snap, or some players may have the wrong team.",
    );

  if (tracks.some((track) => track.id === play.quarterback && track.jersey === otherJersey(jersey)))
    return contradiction("The carrier and the quarterback are on different teams. Check where each was tapped.");
  if (sides.offense.length === 0) return doubt("The carrier starts out of bounds.");
  const wrongWay = whyNotThatWay(sides, play, field);
  if (wrongWay !== null) return contradiction(wrongWay);
  if (isLinedUpAsDefense(tracks, jersey, field))
    return doubt(
      "The carrier's team is lined up as a defense, and the other team as an offense. Check who has the ball.",
    );
  const wrongLine = whyNotThatLine(sides, play, field);
  if (wrongLine !== null)
    return areBlocking(tracks, play, field)
      ? doubt(`${wrongLine} The video may also begin after the snap.`)
      : contradiction(wrongLine);
  const wrongRoles = whyWrongRoles(sides, play, field);
  return wrongRoles === null ? null : doubt(wrongRoles);
}
