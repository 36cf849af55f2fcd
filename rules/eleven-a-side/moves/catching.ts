/** What becomes of a thrown ball, by either method. */
import type { Track } from "../../../geometry/track.js";
import { anyone, asItIs, EITHER, RARE, when, type OfferDraft } from "../../core/move-table.js";
import type { Move } from "../../core/move.js";
import type { Advance } from "../../core/rulebook.js";
import { exactly, yardsGained } from "../../core/scrimmage.js";
import { boardOf, frontOf, playerOf, standingIn, stillsOf } from "../roles.js";
import { deadAt, ended } from "../ending.js";
import { KITS } from "../kits.js";
import { judgeSimulatedPass, judgeThrownPass, type Catch, type Toucher } from "../passing/catches.js";
import { entering, isIn, withPlay, type Now, type Position } from "../position.js";
import { ballOf, fromOwnGoal, offenseOf, scrimmageYards } from "../sides.js";
import { isEngaged } from "../stance.js";
import { tap, type MoveRule, type MoveRules } from "./move-rule.js";

const isThrown = (now: Now): boolean => isIn(now, "throw", "flight");

export function toucherOf(now: Now, player: Track): Toucher {
  const { play } = now.position;
  const { id, jersey } = player;
  const board = boardOf(now);
  const roleOf = (): Toucher["role"] => {
    if (jersey === KITS.defense(now)) return "defender";
    if (id === play?.target?.id) return "intended";
    return id === play?.quarterback ? "quarterback" : play?.linemen.includes(id) === true ? "lineman" : "receiver";
  };
  return {
    id,
    role: roleOf(),
    engaged: board !== null && isEngaged(player, board),
    steppedOut: play?.steppedOut.includes(id),
  };
}

/** If a coach has a choice of catchers, the first is proposed, and he can counter with another. */
export function claimOfCatch(outcome: Catch, spotOf: (id: string) => number): Move {
  if (outcome.kind === "incomplete") return { kind: outcome.kind };
  const [player] = outcome.by;
  if (outcome.kind === "illegal-receiver") return { kind: outcome.kind, spot: spotOf(player) };
  const kind = outcome.kind === "complete" ? "catch" : "pick";
  return outcome.live ? { kind: `${kind}-runs`, player, spot: spotOf(player) } : { kind, spot: spotOf(player) };
}

/** ttqb.touch, ttqb.after: the ball first hit this player, whose front is at `spot`. */
export const thrownTo = (now: Now, first: Toucher, spot: number): Move =>
  claimOfCatch(judgeThrownPass(first, exactly(yardsGained(ballOf(now), spot)), now.settings), () => spot);

/** With a camera, a tap on a player gives the result, so these offers go in a menu. */
function resultOffer(now: Now, label: string, rule: string, more: Partial<OfferDraft> = {}): readonly OfferDraft[] {
  return when(isThrown(now), {
    label,
    rule,
    by: EITHER,
    place: boardOf(now) === null ? "plain" : RARE,
    ...more,
  });
}

const usualSpot = (now: Now): number => now.position.play?.target?.spot ?? ballOf(now).lineOfScrimmage;

const withSpot = (now: Now, move: Move): Move => {
  const player = playerOf(now, move.player);
  return { ...move, spot: move.spot ?? (player ? frontOf(now, player) : usualSpot(now)) };
};

function deadCatch(now: Now, { kind, spot = 0 }: Move, turnover: boolean): Advance<Position> {
  const position = withPlay(now.position, { by: turnover ? "interception" : "catch" });
  return deadAt({ ...now, position }, kind, fromOwnGoal(now, spot), turnover);
}

const caughtDead = (label: string, rule: string, turnover: boolean): MoveRule => ({
  offers: (now) => resultOffer(now, label, rule, { asks: { spot: usualSpot(now) } }),
  claim: withSpot,
  make: (now, move) => deadCatch(now, move, turnover),
});

/** ps.catch, ttqb.after, pick.return */
const caughtLive = (label: string, rule: string, turnover: boolean): MoveRule => ({
  offers: (now) =>
    resultOffer(now, label, rule, {
      asks:
        boardOf(now) === null
          ? { spot: usualSpot(now) }
          : tap(now, "Tap who caught it", standingIn(now, turnover ? KITS.defense(now) : KITS.offense(now)), anyone),
    }),
  claim: (now, move) => (move.player === undefined ? move : withSpot(now, move)),
  make(now, move) {
    const { spot = null, player = null } = move;
    const { position, field, settings } = now;
    const yards = spot === null ? null : exactly(fromOwnGoal(now, spot));
    const isTry = position.standing.next.kind === "try";
    const hasScored = yards !== null && (turnover ? yards <= 0 : yards >= field.lengthYards);
    // house.td, house.try
    if (hasScored || (turnover && isTry && settings.try.returnPoints === 0))
      return deadCatch(now, { kind: turnover ? "pick" : "catch", spot: spot ?? usualSpot(now) }, turnover);
    const inOwnEndZone = turnover && (yards === null || yards >= field.lengthYards);
    const changes = {
      by: turnover ? "interception" : "catch",
      carrier: player,
      carrierSpot: spot,
      inOwnEndZone,
    } as const;
    if (isIn(now, "flight") && !turnover) return { position: entering(now, "carry", changes) };
    // A TTQB and its target replace two players, so only a stick's pass leaves poses to compare pivots with.
    return { position: { ...entering(now, "pivots", changes), stills: isIn(now, "flight") ? stillsOf(now) : [] } };
  },
});

export const CATCHING: MoveRules = {
  /** ttqb.throw: its clock runs from the TTQB's placement. */
  "ttqb-placed": {
    offers: (now) =>
      when(isIn(now, "throw") && now.position.set.length === 0 && !now.position.practice, {
        label: "TTQB placed: start the clock",
        rule: "ttqb.throw",
        by: EITHER,
        place: { menu: "Set-up" },
      }),
    make: (now) => ({ position: { ...entering(now, "throw"), set: [offenseOf(now)] } }),
  },

  "hit-target": {
    offers: (now) =>
      when(isIn(now, "throw") && boardOf(now) !== null && now.position.play?.target !== null, {
        label: "Hit the target",
        rule: "ttqb.touch",
        by: EITHER,
        place: "main",
      }),
    claim: (now) =>
      thrownTo(now, { id: now.position.play?.target?.id ?? "", role: "intended", engaged: false }, usualSpot(now)),
  },

  "first-touch": {
    offers: (now) =>
      when(isThrown(now) && boardOf(now) !== null, {
        label: isIn(now, "throw") ? "Hit another player" : "First to the ball",
        rule: isIn(now, "throw") ? "ttqb.touch" : "ps.catch",
        by: EITHER,
        asks: tap(now, "Tap who touched the ball first", standingIn(now), anyone),
      }),
    claim(now, move) {
      const player = playerOf(now, move.player);
      if (player === undefined) return { reasons: ["The camera no longer sees that player."] };
      const [toucher, spot] = [toucherOf(now, player), frontOf(now, player)];
      return isIn(now, "throw")
        ? thrownTo(now, toucher, spot)
        : claimOfCatch(judgeSimulatedPass([toucher], 0), () => spot);
    },
  },

  catch: caughtDead("Complete, dead there", "ps.other", false),
  "catch-runs": caughtLive("Complete, running on", "ps.catch", false),

  /** pass.unclear, pass.method, ttqb.throw, ps.miss */
  incomplete: {
    offers: (now) => [
      ...when(isThrown(now) || isIn(now, "place"), { label: "Incomplete", rule: "pass.unclear", by: EITHER }),
      ...when(isIn(now, "decide") && now.position.play?.type === "pass", {
        label: "Incomplete: late",
        rule: "ttqb.place",
        by: EITHER,
        place: RARE,
      }),
      ...when(isThrown(now) || isIn(now, "place"), {
        label: "Incomplete: late, or changed method",
        rule: "pass.method",
        by: EITHER,
        place: RARE,
      }),
    ],
    claim: asItIs,
    make: (now, { kind }) => ended(now, kind, { spot: scrimmageYards(now) }),
  },

  pick: caughtDead("Intercepted, down there", "pick.return", true),
  "pick-runs": caughtLive("Intercepted, with a return", "pick.return", true),

  /** pen.ten, ps.other: it is a catch all the same, which stands if the foul is declined. */
  "illegal-receiver": {
    offers: (now) =>
      resultOffer(now, "Illegal receiver", "pen.ten", {
        place: RARE,
        asks: { spot: ballOf(now).lineOfScrimmage },
      }),
    claim: (now, move) => ({ ...move, spot: move.spot ?? ballOf(now).lineOfScrimmage }),
    make(now, { kind, spot }) {
      if (now.position.practice) return deadCatch(now, { kind, spot }, false);
      const fouls = [...now.position.fouls, { kind: "illegal-receiver", by: "offense" } as const];
      return deadCatch({ ...now, position: { ...now.position, fouls } }, { kind: "catch", spot }, false);
    },
  },
};
