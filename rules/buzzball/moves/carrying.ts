/** The ways in which a carrier's run ends. */
import type { Move } from "../../core/move.js";
import type { Advance } from "../../core/rulebook.js";
import { castOf, playerOf } from "../cast.js";
import { ended } from "../ending.js";
import { isIn, isSnapped, type Now, type Position } from "../position.js";
import { ballOf, fromOwnGoal, frontOf, holderOf, offenseOf } from "../sides.js";
import { asItIs, EITHER, when, type MoveRule, type MoveRules, type Proffer } from "./move-rule.js";

const RARE = { menu: "Result" };

/** Where a kick return is first shown to have ended, with no camera to say. */
const USUAL_RETURN_YARDS = 20;

/** Whether someone has the ball, and the board has run or can have run unknown to Buzzref. */
const isCarried = (now: Now): boolean =>
  isIn(now, "decide", "pivots") || (isIn(now, "snap", "carry") && (isSnapped(now) || !now.hasRelay));

const isPassing = (now: Now): boolean => now.position.play?.type === "pass" && now.position.play.by === "snap";

function lastSpot(now: Now): number {
  const { play } = now.position;
  const unseen = play?.type === "kickoff" ? fromOwnGoal(now, USUAL_RETURN_YARDS) : ballOf(now).lineOfScrimmage;
  return play?.carrierSpot ?? unseen;
}

function withSpot(now: Now, move: Move): Move {
  const carrier = playerOf(now, castOf(now).carrier);
  return { ...move, spot: move.spot ?? (carrier ? frontOf(now, carrier) : lastSpot(now)) };
}

/** house.spot, house.td, house.safety. `yards` are from the offense's goal line. */
function deadAt(now: Now, kind: string, yards: number, neverGotOut: boolean): Advance<Position> {
  const turnover = holderOf(now) !== offenseOf(now);
  const scored = turnover ? yards <= 0 : yards >= now.field.lengthYards;
  const backedUp = turnover ? yards >= now.field.lengthYards : yards <= 0;
  const result = scored ? "touchdown" : !backedUp ? kind : neverGotOut ? "touchback" : "safety";
  return ended(now, result, { spot: yards, turnover, neverGotOut });
}

const spotted: MoveRule = {
  claim: withSpot,
  make: (now, { kind, spot = 0 }) =>
    deadAt(now, kind, fromOwnGoal(now, spot), now.position.play?.inOwnEndZone === true),
};

const down = (label: string, rule: string, holds: (now: Now) => boolean, place?: Proffer["place"]): MoveRule => ({
  ...spotted,
  offers: (now) =>
    when(isCarried(now) && holds(now), { label, rule, by: EITHER, place, asks: { spot: lastSpot(now) } }),
});

const inEndZone = (label: string, rule: string, own: boolean, place?: Proffer["place"]): MoveRule => ({
  offers: (now) => when(isCarried(now), { label, rule, by: EITHER, place }),
  claim: asItIs,
  make: (now, { kind }) =>
    deadAt(now, kind, (holderOf(now) === offenseOf(now)) === own ? 0 : now.field.lengthYards, false),
});

export const CARRYING: MoveRules = {
  tackle: down("Tackle", "tackle.contact", (now) => !isPassing(now)),
  sack: down("Sack", "pass.sack", isPassing),
  unseen: spotted,
  "out-of-bounds": down("Out of bounds", "house.ob", () => true),
  touchdown: inEndZone("Touchdown", "house.td", false),

  /** ball.downed, push.stop: a quarterback who was made to keep the ball must first run with it. */
  downed: {
    ...spotted,
    offers(now) {
      const { play } = now.position;
      const mustRun = play?.by === "forced-keep" && play.ranSeconds === 0 && now.hasRelay;
      const offer = { label: "Down the ball", rule: "ball.downed", by: [holderOf(now)], asks: { spot: lastSpot(now) } };
      return when(isCarried(now) && !mustRun, offer);
    },
  },

  fallen: down("Carrier fell", "fallen.carrier", () => true, RARE),
  dropback: down("Too deep", "dropback.limit", (now) => isIn(now, "snap", "decide"), RARE),
  safety: inEndZone("Safety", "house.safety", true, RARE),
};
