/** The spots that Buzzref proposes by itself. None of them may contradict a ruling. */
import { JUST_SHORT_YARDS, yardsFromOwnGoal } from "../core/scrimmage.js";
import { rolesOf, frontOf, playerOf } from "./roles.js";
import type { Now } from "./position.js";
import { attackingOf, ballOf, fromOwnGoal, holderOf } from "./sides.js";

/** The spot that is first proposed for a kick return at a table with no camera. */
const USUAL_RETURN_YARDS = 20;

/** Turns a yard line into yards from the goal line of whoever has the ball, or those yards back into the yard line. */
export const fromHoldersGoal = (now: Now, yards: number): number =>
  yardsFromOwnGoal(yards, attackingOf(now.position.standing, holderOf(now)), now.field);

export const isScoringSpot = (now: Now, spot: number): boolean => fromHoldersGoal(now, spot) >= now.field.lengthYards;

/**
 * plef.agreed-final: a touchdown is a call of its own. Another call counts only if that one is overruled, so its spot
 * must not score.
 */
export const shortOfGoal = (now: Now, spot: number): number =>
  isScoringSpot(now, spot) ? fromHoldersGoal(now, now.field.lengthYards - JUST_SHORT_YARDS) : spot;

/** Where a carrier is taken to be once it has been ruled that he gave up no safety. */
export const justOutOfEndZone = (now: Now): number => fromHoldersGoal(now, JUST_SHORT_YARDS);

/** The best known spot of the carrier when the board last stopped. */
export function lastSpot(now: Now): number {
  const { play } = now.position;
  const unseen = play?.type === "kickoff" ? fromOwnGoal(now, USUAL_RETURN_YARDS) : ballOf(now).lineOfScrimmage;
  return shortOfGoal(now, play?.carrierSpot ?? unseen);
}

/** Returns the carrier's spot as the camera sees it, or else his last known spot. */
export function seenSpot(now: Now): number {
  const carrier = playerOf(now, rolesOf(now).carrier);
  if (carrier === undefined) return lastSpot(now);
  const spot = frontOf(now, carrier);
  const wasRuledOut = now.position.play?.carrierSpot === justOutOfEndZone(now);
  return wasRuledOut && fromHoldersGoal(now, spot) <= 0 ? lastSpot(now) : shortOfGoal(now, spot);
}
