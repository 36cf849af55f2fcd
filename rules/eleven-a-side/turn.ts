/** Who holds the switch in each phase, and for how long. */
import { directionOf, sidesOf, whyNoLineUp } from "../core/line-up.js";
import { opponentOf, type Seat } from "../core/seats.js";
import { CARRIER_LOST, MIN_REMAINDER_SECONDS, type Turn } from "../core/turn.js";
import { boardOf, rolesOf, formationOf, frontOf, holdersJerseyOf, playerOf } from "./roles.js";
import { KITS } from "./kits.js";
import { FLIGHT_SECONDS } from "./passing/catches.js";
import { MAX_PLAYERS } from "./plausibility.js";
import { isIn, isSnapped, type Now } from "./position.js";
import { looseFumbleOf } from "./possession.js";
import { attackingOf, ballOf, defenseOf, holderOf, offenseOf } from "./sides.js";
import { mayStop } from "./stops.js";
import { yardLineName } from "../core/scrimmage.js";

/** onside.live */
const SCRAMBLE_SECONDS = 10;

/** A line this far from the ball was not just placed carelessly, so the game and the board disagree about the play. */
const WRONG_PLACE_YARDS = 5;

/** What to do if the other kit is lined up on offense, and should not be. */
export function otherKitAdvice(now: Now): string {
  const { offense, defense } = sidesOf(now.scene?.tracks ?? [], KITS.offense(now), now.field);
  if (offense.length === 0) return `If not, set down the ${KITS.offense(now)} team.`;
  return directionOf({ offense, defense }) === ballOf(now).attacking
    ? `If not, choose the ${KITS.offense(now)} team's quarterback.`
    : `If not, the offense must go ${ballOf(now).attacking}: line up the other way, or amend the direction.`;
}

/** Why the camera would take some or all of the players for the wrong side. */
function whyWrongSides(now: Now): string[] {
  if (isSnapped(now)) return [];
  const sides = sidesOf(now.scene?.tracks ?? [], KITS.offense(now), now.field);
  const otherKit = KITS.whyOtherKit(now);
  const disorder = whyNoLineUp(sides, MAX_PLAYERS);
  return disorder.length > 0 || otherKit === null ? disorder : [`${otherKit} ${otherKitAdvice(now)}`];
}

/** Why the camera would measure the play from the wrong line, or toward the wrong goal. */
function whyMisplaced(now: Now): string[] {
  const formation = formationOf(now);
  const { lineOfScrimmage, attacking } = ballOf(now);
  if (formation === null) return [];
  if (formation.attacking !== attacking)
    return [`The offense must go ${attacking}. Line up the other way, or amend the direction.`];
  if (Math.abs(formation.lineOfScrimmage - lineOfScrimmage) <= WRONG_PLACE_YARDS) return [];
  const [shown, due] = [formation.lineOfScrimmage, lineOfScrimmage].map((line) =>
    yardLineName(line, attacking, now.field),
  );
  return [`The offense is lined up at ${shown}, but the ball is at ${due}. Move the players, or amend the spot.`];
}

/** returns.punt: why the camera would measure the return from the wrong place. */
function whyNoPuntReturner(now: Now, spot: number): string[] {
  const returner = playerOf(now, rolesOf(now).carrier);
  if (returner !== undefined && Math.abs(frontOf(now, returner) - spot) <= WRONG_PLACE_YARDS) return [];
  const where = yardLineName(spot, attackingOf(now.position.standing, defenseOf(now)), now.field);
  return [`Set the ${KITS.defense(now)} returner down with his front at ${where}, where the punt came down.`];
}

function blockersOf(now: Now): string[] {
  const { play, huddle } = now.position;
  const { carrier } = rolesOf(now);
  if (isSnapped(now)) {
    const player = playerOf(now, carrier);
    if (player === undefined) return [CARRIER_LOST];
    return player.jersey === holdersJerseyOf(now)
      ? []
      : ["The carrier is marked as one of the other team. Fix his team first."];
  }
  const wrongSides = whyWrongSides(now);
  if (wrongSides.length > 0) return wrongSides;
  if (play?.puntSpot !== undefined) return whyNoPuntReturner(now, play.puntSpot);
  if (play?.type === "kickoff")
    return carrier === null ? [`The camera sees no returner in a ${KITS.offense(now)} jersey.`] : [];
  const missing =
    play?.by === "handoff" ? "The carrier has been moved. Tap him again." : "Choose the quarterback first.";
  return [...(carrier === null ? [missing] : []), ...(huddle.ballPlaced ? [] : whyMisplaced(now))];
}

/** switch.offense, house.cap */
function carrying(now: Now): Turn {
  const judged = boardOf(now) !== null && (!isSnapped(now) || rolesOf(now).carrier !== null);
  const holding = mayStop(now)
    ? {
        holders: [holderOf(now)],
        withoutReferee: [holderOf(now)],
        occasion: isIn(now, "snap")
          ? "while the quarterback has his one stop to make"
          : "while the side with the ball has a stop to make",
      }
    : {
        holders: ["referee" as const],
        withoutReferee: [opponentOf(holderOf(now))],
        occasion: "while the ball is being carried",
      };
  const { type } = now.position.play ?? {};
  const firstVerb = type === "kickoff" ? "kick off" : type === "punt" ? "return" : "snap";
  return {
    ...holding,
    rule: now.position.play?.by === "interception" ? "pick.return" : "switch.offense",
    verb: isSnapped(now) ? (now.position.play?.ranSeconds === 0 ? "run" : "resume") : firstVerb,
    longestSeconds: now.settings.cap.seconds,
    timed: null,
    judged,
    carrier: judged ? rolesOf(now).carrier : null,
    blockers: judged ? blockersOf(now) : [],
  };
}

/** ps.run, onside.live. house.cap: after any other stop, a timed run goes on with what remains. */
function chasing(now: Now): Turn | null {
  const offense = offenseOf(now);
  const terms = isIn(now, "flight")
    ? {
        holders: ["referee", offense],
        withoutReferee: [offense],
        rule: "ps.run",
        occasion: "while a pass is in the air",
        timed: "Pass",
      }
    : {
        holders: ["referee"],
        withoutReferee: [offense, defenseOf(now)],
        ...(looseFumbleOf(now.position.play) === null
          ? { rule: "onside.live", occasion: "during an onside kick", timed: "Onside" }
          : { rule: "fumbles.recovery", occasion: "while a fumble is loose", timed: "Fumble" }),
      };
  const longestSeconds =
    (isIn(now, "flight") ? FLIGHT_SECONDS : SCRAMBLE_SECONDS) - (now.position.play?.ranSeconds ?? 0);
  if (longestSeconds < MIN_REMAINDER_SECONDS) return null;
  const judged = boardOf(now) !== null && Boolean(now.scene?.ball);
  return {
    ...terms,
    holders: terms.holders as Seat[],
    verb: "run",
    longestSeconds,
    judged,
    carrier: null,
    blockers: judged ? whyWrongSides(now) : [],
  };
}

export function turnOf(now: Now): Turn | null {
  if (isIn(now, "snap", "carry")) return carrying(now);
  return isIn(now, "flight", "scramble") ? chasing(now) : null;
}
