/** What the camera sees wrong with the players' places. It only points these out: coaches decide (plef.setup). */
import { ballIn, type Track } from "../../../geometry/track.js";
import type { Fault } from "../../core/view.js";
import { boardOf, holdersJerseyOf, rolesOf, playerOf } from "../roles.js";
import { KITS } from "../kits.js";
import { defenseFaults } from "../lineup/defense.js";
import { kickoffFaults } from "../lineup/kickoff.js";
import { offenseFaults } from "../lineup/offense.js";
import { pivotsBetween, type Pivot } from "../lineup/pivots.js";
import { placedBallFaults } from "../lineup/placed-ball.js";
import { MAX_AUDIBLES } from "../moves/getting-set.js";
import { isBeforePlay } from "../moves/periods.js";
import { isIn, type PlayRoles, type Now } from "../position.js";
import { isEngaged, type StillBoard } from "../stance.js";
import { pivotsAtStop } from "../stops.js";
import { otherKitAdvice } from "../turn.js";

/** The bases are still coasting when their poses at a stop are recorded, so only a large turn counts there. */
const PLAIN_TURN_DEG = 30;

const faultOn = (rule: string, message: string, pivots: readonly Pivot[]): Fault[] =>
  pivots.length === 0 ? [] : [{ rule, message, bases: pivots.map(({ player }) => player.id) }];

/** audible.offense, audible.defense */
function audibleFaults(now: Now, pivots: readonly Pivot[], { linemen }: PlayRoles): Fault[] {
  const [offense, defense] = [KITS.offense(now), KITS.defense(now)].map((jersey) =>
    pivots.filter(({ player }) => player.jersey === jersey),
  );
  const allowed = now.position.huddle.audibles ?? Math.min(offense.length, MAX_AUDIBLES);
  return [
    ...faultOn(
      "audible.offense",
      "A lineman may not be pivoted.",
      offense.filter(({ player }) => linemen.includes(player.id)),
    ),
    ...faultOn(
      "audible.offense",
      `The offense may pivot ${MAX_AUDIBLES} at most.`,
      offense.length > MAX_AUDIBLES ? offense : [],
    ),
    ...faultOn(
      "audible.defense",
      `The defense may pivot ${allowed}, as the offense did.`,
      defense.length > allowed ? defense : [],
    ),
  ];
}

/**
 * ps.place, ps.run, ttqb.after, pick.return: only the receiver or the carrier may pivot, and his unengaged opponents.
 */
function whoMayNotPivot(now: Now, board: StillBoard, pivots: readonly Pivot[]): Pivot[] {
  const { play } = now.position;
  const hasChangedHands = play?.by === "interception" || play?.by === "recovery";
  const [chosen, jersey] = [hasChangedHands ? play.carrier : (play?.target?.id ?? play?.carrier), holdersJerseyOf(now)];
  const may = (player: Track): boolean => (player.jersey === jersey ? player.id === chosen : !isEngaged(player, board));
  return pivots.filter(({ player }) => !may(player));
}

/** stops.pivots */
function stopFaults(now: Now, board: StillBoard, pivots: readonly Pivot[], { carrier }: PlayRoles): Fault[] {
  const most = pivotsAtStop(now);
  const engaged = pivots.filter(({ player }) => player.id !== carrier && isEngaged(player, board));
  const tooMany = [KITS.offense(now), KITS.defense(now)]
    .map((jersey) => pivots.filter(({ player }) => player.jersey === jersey))
    .flatMap((side) => (side.length > most ? side : []));
  return [
    ...faultOn("stops.pivots", "An engaged player may not be pivoted.", engaged),
    ...faultOn(
      "stops.pivots",
      most === 0 ? "Nobody may be pivoted now." : `A side may pivot ${most} at most.`,
      tooMany,
    ),
  ];
}

function pivotFaults(now: Now, board: StillBoard, roles: PlayRoles): Fault[] {
  const pivots = pivotsBetween(now.position.stills, board.tracks, now.settings);
  const shifted = faultOn(
    "pivot.how",
    "He is off the spot where he stood.",
    pivots.filter(({ onTheSpot }) => !onTheSpot),
  );
  if (isBeforePlay(now)) return [...audibleFaults(now, pivots, roles), ...shifted];
  if (isIn(now, "place", "pivots"))
    return [...faultOn("pen.pivot", "He may not be pivoted now.", whoMayNotPivot(now, board, pivots)), ...shifted];
  if (isIn(now, "stop") || (isIn(now, "decide") && pivotsAtStop(now) > 0))
    return [...stopFaults(now, board, pivots, roles), ...shifted];
  const turned = isIn(now, "decide", "carry") ? pivots.filter(({ turnedDeg }) => turnedDeg > PLAIN_TURN_DEG) : [];
  return faultOn("run.no-pivot", "Nobody may be pivoted now.", turned);
}

function lineUpFaults(now: Now, board: StillBoard, roles: PlayRoles): Fault[] {
  const { standing, huddle } = now.position;
  if (!isBeforePlay(now) || isIn(now, "try")) return [];
  const fallen = board.tracks.filter(({ state }) => state === "fallen").map(({ id }) => id);
  const lying = fallen.length > 0 ? [{ rule: "fallen.what", message: "Everyone starts upright.", bases: fallen }] : [];
  if (standing.next.kind !== "kickoff") return [...lying, ...offenseFaults(board, roles), ...defenseFaults(board)];
  return [
    ...lying,
    ...kickoffFaults(board, huddle.onside ? { onside: true } : { onside: false, returner: roles.carrier }),
  ];
}

function ballFaults(now: Now, board: StillBoard): Fault[] {
  const { target } = now.position.play ?? {};
  if (!isIn(now, "place") || !target) return [];
  const stickMm = now.settings.sticks[`${target.stick}Mm`];
  return ballIn(now.scene ?? {}).flatMap((ball) => placedBallFaults(ball, playerOf(now, target.id), stickMm, board));
}

export function faultsOf(now: Now): Fault[] {
  const board = boardOf(now);
  if (board === null || board.tracks.length === 0) return [];
  const roles = rolesOf(now);
  const otherKit = KITS.whyOtherKit(now);
  // With the wrong kit on offense, every other fault would name the wrong team.
  if (otherKit !== null) return [{ rule: "house.markers", message: `${otherKit} ${otherKitAdvice(now)}`, bases: [] }];
  return [
    ...KITS.unknownTeamFaults(now),
    ...lineUpFaults(now, board, roles),
    ...pivotFaults(now, board, roles),
    ...ballFaults(now, board),
  ];
}
