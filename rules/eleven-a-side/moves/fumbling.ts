/** A fumble, from the moment that the ball comes loose until somebody has it. */
import { anyone, asItIs, EITHER, when, type OfferDraft } from "../../core/move-table.js";
import type { Move } from "../../core/move.js";
import type { Advance } from "../../core/rulebook.js";
import { exactly } from "../../core/scrimmage.js";
import { deadAt } from "../ending.js";
import { KITS } from "../kits.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { entering, isIn, withPlay, type Now, type Position } from "../position.js";
import { looseFumbleOf, otherSide, sideWithBall, type PlaySide } from "../possession.js";
import { boardOf, frontOf, playerOf, rolesOf, standingIn, stillsOf } from "../roles.js";
import { coachOf, fromOwnGoal } from "../sides.js";
import { fromHoldersGoal, isScoringSpot } from "../spots.js";
import { tap, type MoveRule, type MoveRules } from "./move-rule.js";

/** fumbles.loose: the carrier loses the ball at this yard line. */
export function fumbledAt(now: Now, spot: number): Advance<Position> {
  const { play } = now.position;
  const fumble = { side: sideWithBall(play), by: play?.by ?? "snap", spot, fumbler: rolesOf(now).carrier };
  const fumbles = [...(play?.fumbles ?? []), { ...fumble, recoveredBy: null, recoverer: null }];
  // Whoever recovers is a runner, even if he is the quarterback.
  const changes = { snapped: true, carrier: null, quarterback: null, looseSpot: spot, beaten: [], fumbles };
  return { position: { ...entering(now, "fumble", changes), stills: stillsOf(now) } };
}

const isLoose = (now: Now): boolean => isIn(now, "fumble", "scramble") && looseFumbleOf(now.position.play) !== null;

const looseSpotOf = (now: Now): number => now.position.play?.looseSpot ?? 0;

/** house.try: the defense runs with the ball on a try only if it can score. */
function mayAdvance({ settings, position }: Now, side: PlaySide): boolean {
  const endsTry = side === "defense" && position.standing.next.kind === "try" && settings.try.returnPoints === 0;
  return leagueRulesOf(settings).fumbles.advance && !endsTry;
}

/** fumbles.recovery, house.safety */
function recovered(before: Now, { kind, spot = looseSpotOf(before), player }: Move, side: PlaySide): Advance<Position> {
  const { play } = before.position;
  const recoverer = playerOf(before, player);
  const fumbles = play?.fumbles?.map((fumble, index, all) =>
    index === all.length - 1 ? { ...fumble, recoveredBy: side, recoverer: player ?? null } : fumble,
  );
  const now = { ...before, position: withPlay(before.position, { fumbles, by: "recovery", carrier: player ?? null }) };
  // A side that takes the ball over in its own end zone may have a touchback. The side that put it there may not.
  const mayBeTouchback = side !== sideWithBall(play) || play?.inOwnEndZone === true;
  if (kind === "nobody-recovers" || !mayAdvance(now, side) || isScoringSpot(now, spot))
    return deadAt(now, kind, fromOwnGoal(now, spot), mayBeTouchback);
  const carrierSpot = recoverer === undefined ? spot : frontOf(now, recoverer);
  const isInEndZone = [spot, carrierSpot].some((each) => exactly(fromHoldersGoal(now, each)) <= 0);
  const changes = { carrierSpot, inOwnEndZone: mayBeTouchback && isInEndZone, looseSpot: null };
  return { position: { ...entering(now, "pivots", changes), stills: stillsOf(now) } };
}

function recovery(isLost: boolean): MoveRule {
  const sideOf = ({ position: { play } }: Now): PlaySide =>
    isLost ? otherSide(sideWithBall(play)) : sideWithBall(play);
  function offerOf(now: Now): OfferDraft {
    const players = standingIn(now, sideOf(now) === "offense" ? KITS.offense(now) : KITS.defense(now));
    const isNamed = boardOf(now) !== null && mayAdvance(now, sideOf(now));
    return {
      label: `Recovered by ${now.teams[coachOf(now, sideOf(now))]}`,
      rule: "fumbles.recovery",
      by: EITHER,
      asks: isNamed ? tap(now, "Tap who recovered it", players, anyone) : { spot: looseSpotOf(now) },
    };
  }
  return {
    offers: (now) => (isLoose(now) ? [offerOf(now)] : []),
    claim: (now, move) => ({ ...move, spot: move.spot ?? looseSpotOf(now) }),
    make: (now, move) => recovered(now, move, sideOf(now)),
  };
}

export const FUMBLING: MoveRules = {
  "own-recovery": recovery(false),
  "lost-fumble": recovery(true),

  /** fumbles.recovery: a ball that nobody reaches, or that goes out of bounds, is dead where it came loose. */
  "nobody-recovers": {
    offers: (now) => when(isLoose(now), { label: "Not recovered, or out", rule: "fumbles.recovery", by: EITHER }),
    claim: asItIs,
    make: (now, move) => recovered(now, move, sideWithBall(now.position.play)),
  },
};
