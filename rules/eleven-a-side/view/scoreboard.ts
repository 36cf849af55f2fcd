import { timeLeftName, type Scoreboard } from "../../core/view.js";
import { IDLE_SECONDS, isTicking, type GameClock } from "../game/clock.js";
import { periodNameOf, playsLeft } from "../game/standing.js";
import { isEjection, isIn, type Now } from "../position.js";
import { downName, yardsName } from "../score-sheet.js";
import { holderOf } from "../sides.js";

function periodOf(now: Now): string {
  const { practice, standing } = now.position;
  if (practice) return "Practice";
  if (isIn(now, "final")) return standing.period === "overtime" ? "Final, overtime" : "Final";
  return isIn(now, "break") ? "Halftime" : periodNameOf(standing);
}

function situationOf(now: Now): string | null {
  const { standing, huddle, practice } = now.position;
  const { kind } = standing.next;
  if (kind === "kickoff") return huddle.onside ? "Onside kick" : "Kickoff";
  if (kind === "try") return isIn(now, "try") ? "Try" : "Two-point try";
  return kind === "toss" ? "Toss" : practice ? null : downName(standing, now);
}

function timeOf(clock: GameClock): Pick<Scoreboard, "count" | "clock"> {
  const { leftSeconds, atSeconds } = clock;
  const running = isTicking(clock) ? { fromSeconds: atSeconds, untilSeconds: atSeconds + IDLE_SECONDS } : null;
  return { count: timeLeftName(leftSeconds), clock: { leftSeconds, running } };
}

export function scoreboardOf(now: Now): Scoreboard {
  const { standing, practice } = now.position;
  const { score, next, playsUsed, playsAllowed, clock, timeouts, homeAttacks } = standing;
  const inPlay = !isIn(now, "toss", "break", "final");
  const counted = inPlay && !practice && playsAllowed !== null;
  const number = next.kind === "try" ? playsUsed : playsUsed + 1;
  return {
    score,
    period: periodOf(now),
    count: counted ? `Play ${number} of ${playsAllowed}` : null,
    ...(inPlay && !practice && clock && timeOf(clock)),
    playsLeft: counted ? playsLeft(standing) : null,
    timeouts: practice || isIn(now, "final") ? null : timeouts,
    possession: inPlay ? holderOf(now) : null,
    situation: situationOf(now),
    ballOn: next.kind === "down" ? yardsName(now, next.ballOn) : null,
    homeAttacks,
    result: next.kind === "final" ? { winner: next.winner, ...(isEjection(now) && { isForfeit: true }) } : null,
  };
}
