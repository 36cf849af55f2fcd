/** Who is who on the board, as far as the camera knows. */
import { downfield, otherEnd } from "../../geometry/field.js";
import type { Point } from "../../geometry/pose.js";
import type { Jersey, Track } from "../../geometry/track.js";
import { frontYardLine } from "../core/judging/detectors.js";
import { hundredths, placeOf, playerAt } from "../core/players.js";
import type { Formation } from "../core/video-rules.js";
import { readFormation } from "./formation.js";
import { firstDown } from "./game/standing.js";
import { KITS } from "./kits.js";
import { isSnapped, type PlayRoles, type Now, type RestingPose } from "./position.js";
import { yardsFromOwnGoal } from "../core/scrimmage.js";
import { attackingOf, ballOf, defenseOf, fromOwnGoal, holderOf, offenseOf, termsOf } from "./sides.js";
import type { StillBoard } from "./stance.js";

const NOBODY: PlayRoles = { carrier: null, quarterback: null, linemen: [] };

/** Returns null with no camera, or with one that has lost who is who. */
export function boardOf(now: Now): StillBoard | null {
  const { scene, position, field, settings } = now;
  if (scene === null || position.play?.blind === true) return null;
  const { lineOfScrimmage, attacking } = ballOf(now);
  return { lineOfScrimmage, attacking, field, house: settings, offense: KITS.offense(now), tracks: scene.tracks };
}

export const playerOf = (now: Now, id: string | null | undefined): Track | undefined =>
  boardOf(now)?.tracks.find((track) => track.id === id);

export const standingIn = (now: Now, jersey?: Jersey): Track[] =>
  boardOf(now)?.tracks.filter((track) => track.state !== "fallen" && (jersey ?? track.jersey) === track.jersey) ?? [];

export const stillsOf = (now: Now): RestingPose[] =>
  standingIn(now)
    .filter(({ state }) => state === "seen")
    .map((track) => ({
      jersey: track.jersey,
      pose: { ...placeOf(track), headingDeg: hundredths(track.pose.headingDeg) },
    }));

const offenseAt = (now: Now, place: Point | null): string | undefined =>
  playerAt(standingIn(now, KITS.offense(now)), place)?.id;

/** The offense's formation, with the line and the direction that it shows by itself. */
export function formationOf(now: Now): Formation | null {
  const { quarterbackAt, linemenAt } = now.position.huddle;
  const known = {
    offense: KITS.offense(now),
    quarterback: offenseAt(now, quarterbackAt),
    linemen: linemenAt?.flatMap((place) => offenseAt(now, place) ?? []),
  };
  return readFormation(boardOf(now)?.tracks ?? [], now.field, known);
}

/** house.spot: the yard line of a player's front, in the way that his own side goes. */
export function frontOf(now: Now, player: Track): number {
  const coach = player.jersey === KITS.offense(now) ? offenseOf(now) : defenseOf(now);
  return frontYardLine(player, now.field, downfield(attackingOf(now.position.standing, coach)));
}

/** What the side that has the ball at this moment wears. */
export const holdersJerseyOf = (now: Now): Jersey =>
  holderOf(now) === offenseOf(now) ? KITS.offense(now) : KITS.defense(now);

/** kick.returner: whoever was tapped, or else the receiver who stands deepest. */
function returnerOf(now: Now): string | null {
  const depth = (player: Track): number => fromOwnGoal(now, frontOf(now, player));
  const deepest = standingIn(now, KITS.offense(now)).sort((a, b) => depth(a) - depth(b));
  return offenseAt(now, now.position.huddle.carrierAt) ?? deepest.at(0)?.id ?? null;
}

/** returns.punt: whoever was tapped, or else the receiver whose front is nearest to where the punt came down. */
function puntReturnerOf(now: Now, spot: number): string | null {
  const receivers = standingIn(now, KITS.defense(now));
  const awayYards = (player: Track): number => Math.abs(frontOf(now, player) - spot);
  const nearest = receivers.toSorted((a, b) => awayYards(a) - awayYards(b)).at(0);
  return (playerAt(receivers, now.position.huddle.carrierAt) ?? nearest)?.id ?? null;
}

/** This cache matters because one view asks a hundred times, on the thread that must stop the motor. */
const knownRoles = new WeakMap<Now, PlayRoles>();

/** The roles are read from the board until the play starts, and are fixed from then on. */
export function rolesOf(now: Now): PlayRoles {
  const roles = knownRoles.get(now) ?? readRoles(now);
  knownRoles.set(now, roles);
  return roles;
}

function readRoles(now: Now): PlayRoles {
  const { play, standing, huddle } = now.position;
  if (play?.snapped === true) return { carrier: play.carrier, quarterback: play.quarterback, linemen: play.linemen };
  if (play?.type === "punt")
    return play.puntSpot === undefined ? NOBODY : { ...NOBODY, carrier: puntReturnerOf(now, play.puntSpot) };
  if (standing.next.kind === "kickoff") return huddle.onside ? NOBODY : { ...NOBODY, carrier: returnerOf(now) };
  const formation = "ballOn" in standing.next ? formationOf(now) : null;
  if (formation === null) return NOBODY;
  const { quarterback, linemen } = formation;
  const carrier =
    play === null ? null : play.by === "handoff" ? (offenseAt(now, huddle.carrierAt) ?? null) : quarterback;
  return { carrier, quarterback, linemen };
}

/** In practice the ball lies wherever the offense has lined up, and goes the way that it faces. */
export function asLinedUp(now: Now): Now {
  const { position, field } = now;
  const formation = position.practice && !isSnapped(now) && !position.huddle.ballPlaced ? formationOf(now) : null;
  if (formation === null) return now;
  const { lineOfScrimmage, attacking } = formation;
  const offense = offenseOf(now);
  const standing = {
    ...position.standing,
    homeAttacks: offense === "home" ? attacking : otherEnd(attacking),
    next: firstDown(offense, yardsFromOwnGoal(lineOfScrimmage, attacking, field), termsOf(now)),
  };
  return { ...now, position: { ...position, standing } };
}
