/** Who has the ball, which way each side goes, and spots as each would count them. */
import { otherEnd, type Attacking } from "../../geometry/field.js";
import { yardsFromOwnGoal, type Scrimmage } from "../core/scrimmage.js";
import { opponentOf, type Coach } from "../core/seats.js";
import type { Standing, Terms } from "./game/standing.js";
import type { Now } from "./position.js";
import { sideWithBall, type PlaySide } from "./possession.js";

export const termsOf = ({ field, settings }: Now): Terms => ({ field, house: settings });

/** The side that starts this play with the ball. On a kickoff that is the receivers. */
export function offenseOf({ position: { standing } }: Now): Coach {
  const { next } = standing;
  return next.kind === "kickoff" ? opponentOf(next.kicker) : "offense" in next ? next.offense : "home";
}

export const defenseOf = (now: Now): Coach => opponentOf(offenseOf(now));

export const coachOf = (now: Now, side: PlaySide): Coach => (side === "offense" ? offenseOf : defenseOf)(now);

/** The side that has the ball at this moment. */
export const holderOf = (now: Now): Coach => coachOf(now, sideWithBall(now.position.play));

export const attackingOf = ({ homeAttacks }: Standing, coach: Coach): Attacking =>
  coach === "home" ? homeAttacks : otherEnd(homeAttacks);

/** Turns a yard line into yards from the offense's goal line, or those yards back into the yard line. */
export const fromOwnGoal = (now: Now, yards: number): number =>
  yardsFromOwnGoal(yards, attackingOf(now.position.standing, offenseOf(now)), now.field);

/** A kickoff is taken to start from the receivers' goal line. */
export function ballOf(now: Now): Scrimmage {
  const { standing } = now.position;
  const ballOn = "ballOn" in standing.next ? standing.next.ballOn : 0;
  return { lineOfScrimmage: fromOwnGoal(now, ballOn), attacking: attackingOf(standing, offenseOf(now)) };
}

/** The line of scrimmage, in yards from the offense's goal line. */
export const scrimmageYards = (now: Now): number => fromOwnGoal(now, ballOf(now).lineOfScrimmage);
