/** The ways in which a carrier's run ends. */
import { anyone, asItIs, EITHER, RARE, when, type OfferDraft } from "../../core/move-table.js";
import type { Asks, Move } from "../../core/move.js";
import type { Advance } from "../../core/rulebook.js";
import { boardOf, rolesOf, holdersJerseyOf, playerOf, standingIn } from "../roles.js";
import type { StopRule } from "../detectors/detector.js";
import { deadAt } from "../ending.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { isIn, isSnapped, withPlay, type Now, type Position } from "../position.js";
import { fromOwnGoal, holderOf, offenseOf, scrimmageYards } from "../sides.js";
import { isScoringSpot, lastSpot, seenSpot } from "../spots.js";
import { breaksLeft, inContact, mayFumbleOnTackle } from "./after-contact.js";
import { fumbledAt } from "./fumbling.js";
import { tap, type MoveRule, type MoveRules } from "./move-rule.js";

/** Whether someone has the ball, and the board has run or may have run without Buzzref's knowledge. */
const isCarried = (now: Now): boolean =>
  isIn(now, "decide", "pivots", "stop") || (isIn(now, "snap", "carry") && (isSnapped(now) || !now.hasRelay));

const isPassing = (now: Now): boolean => now.position.play?.type === "pass" && now.position.play.by === "snap";

/** dropback.limit, house.run-depth: once he has kept the ball, it is a run. */
export function hasDropbackLimit({ position: { play }, settings }: Now): boolean {
  if (!leagueRulesOf(settings).strict.dropback) return false;
  if (play === null || (play.by === "snap" && play.type === "pass")) return true;
  return ["snap", "keep", "forced-keep"].includes(play.by) && settings["run-depth"].applies;
}

const isReturn = ({ position: { play } }: Now): boolean =>
  play?.by === "recovery" ? play.inOwnEndZone : play?.type === "kickoff" || play?.by === "interception";

/** The carrier can be lost after a TTQB's pass, for example, since the receiver was lifted off the board. */
function isCarrierLost(now: Now): boolean {
  const { carrier } = rolesOf(now);
  const isWatched = isSnapped(now) && boardOf(now) !== null && carrier !== null;
  return isWatched && isIn(now, "snap", "carry", "pivots", "stop") && playerOf(now, carrier) === undefined;
}

/** Only a camera that has watched the quarterback's every run knows that nobody has thrown the ball since. */
function mayHaveThrown(now: Now): boolean {
  const isWatched = boardOf(now) !== null && now.hasRelay && isIn(now, "snap");
  return isPassing(now) && !isWatched && now.position.play?.touchedLine === false;
}

const WHO_HAD_IT: Asks["thrown"] = {
  prompt: "Who had the ball?",
  answers: [
    { label: "A receiver", thrown: true },
    { label: "The quarterback", thrown: false },
  ],
};

const askingWho = (now: Now): Asks => (mayHaveThrown(now) ? { thrown: WHO_HAD_IT } : {});

/**
 * Pages always say who had the ball. If a program does not and there is no camera, a ball beyond the line counts as
 * thrown.
 */
function withWho(now: Now, { thrown, ...move }: Move, yards: number): Move {
  const isLikely = boardOf(now) === null && yards > scrimmageYards(now);
  return mayHaveThrown(now) && (thrown ?? isLikely) ? { ...move, thrown: true } : move;
}

const withHolder = (now: Now, { thrown }: Move): Now =>
  thrown === true ? { ...now, position: withPlay(now.position, { by: "catch" }) } : now;

/** Between two runs of a play, a camera has already called any ending, so the offer goes in a menu. */
function usualPlace(now: Now): OfferDraft["place"] {
  const isAboutToRun = isIn(now, "carry") && now.hasRelay && now.position.play?.ranSeconds === 0;
  return boardOf(now) !== null && (isIn(now, "decide", "pivots", "stop") || isAboutToRun) ? RARE : "plain";
}

const withSpot = (now: Now, move: Move): Move & { spot: number } => ({ ...move, spot: move.spot ?? seenSpot(now) });

const downAtSpot = (now: Now, move: Move): Advance<Position> =>
  deadAt(withHolder(now, move), move.kind, fromOwnGoal(now, move.spot ?? 0), now.position.play?.inOwnEndZone === true);

/** A tackle ends the play, unless the rules let it be broken or cause a fumble. */
function tackled(now: Now, move: Move): Advance<Position> {
  const isOpen = (breaksLeft(now) > 0 || mayFumbleOnTackle(now)) && !isScoringSpot(now, move.spot ?? 0);
  return isOpen ? { position: inContact(withHolder(now, move), move) } : downAtSpot(now, move);
}

/** fallen.carrier, fumbles.loose */
function fell(now: Now, move: Move): Advance<Position> {
  const isFumble = leagueRulesOf(now.settings).fumbles.onFall && !isScoringSpot(now, move.spot ?? 0);
  return isFumble ? fumbledAt(withHolder(now, move), move.spot ?? 0) : downAtSpot(now, move);
}

const spotted: MoveRule = {
  claim(now, given) {
    const move = withSpot(now, given);
    return withWho(now, move, fromOwnGoal(now, move.spot));
  },
  make: downAtSpot,
};

const down = (label: string, rule: string, holds: (now: Now) => boolean, place?: OfferDraft["place"]): MoveRule => ({
  ...spotted,
  offers: (now) =>
    when(isCarried(now) && holds(now), {
      label,
      rule,
      by: EITHER,
      place: place ?? usualPlace(now),
      asks: { spot: lastSpot(now), ...askingWho(now) },
    }),
});

/** Makes an ending apply only to the quarterback, so that there is no need to ask who had the ball. */
const ofQuarterback = (rule: MoveRule): MoveRule => ({
  ...rule,
  offers: (now) => (rule.offers?.(now) ?? []).map((offer) => ({ ...offer, asks: { spot: lastSpot(now) } })),
  claim: withSpot,
});

function inEndZone(label: string, rule: string, own: boolean, place?: OfferDraft["place"]): MoveRule {
  const yardsOf = (now: Now): number => ((holderOf(now) === offenseOf(now)) === own ? 0 : now.field.lengthYards);
  return {
    offers: (now) =>
      when(isCarried(now), {
        label,
        rule,
        by: EITHER,
        place: place ?? usualPlace(now),
        ...(mayHaveThrown(now) && { asks: askingWho(now) }),
      }),
    claim: (now, move) => withWho(now, move, yardsOf(now)),
    make: (now, move) => deadAt(withHolder(now, move), move.kind, yardsOf(now), false),
  };
}

/** The move for a stop rule that has none of its own. The carrier is down, and a coach may also claim that by hand. */
export const downByRule = ({ name, topic }: StopRule): MoveRule => down(name, topic.rule, () => true, RARE);

export const CARRYING: MoveRules = {
  tackle: { ...down("Tackle", "tackle.contact", (now) => !isPassing(now) || mayHaveThrown(now)), make: tackled },
  sack: { ...ofQuarterback(down("Sack", "pass.sack", isPassing)), make: tackled },
  unseen: { ...spotted, make: tackled },
  "out-of-bounds": down("Out of bounds", "house.ob", () => true),
  touchdown: inEndZone("Touchdown", "house.td", false),

  /** ball.downed, push.stop: a quarterback who was made to keep the ball must first run with it. */
  downed: {
    ...spotted,
    offers(now) {
      const { play } = now.position;
      const mustRun = play?.by === "forced-keep" && play.ranSeconds === 0 && now.hasRelay;
      const asks = { spot: lastSpot(now), ...askingWho(now) };
      const offer = { label: "Down the ball", rule: "ball.downed", by: [holderOf(now)], asks };
      return when(isCarried(now) && !mustRun, { ...offer, place: usualPlace(now) });
    },
  },

  fallen: { ...down("Carrier fell", "fallen.carrier", () => true, RARE), make: fell },
  dropback: ofQuarterback(down("Too deep", "dropback.limit", hasDropbackLimit, RARE)),
  safety: inEndZone("Safety", "house.safety", true, RARE),

  /** house.safety */
  "never-out": {
    offers: (now) =>
      when(isCarried(now) && isReturn(now), {
        label: "Touchback: never got out",
        rule: "house.safety",
        by: EITHER,
        place: RARE,
      }),
    claim: asItIs,
    make: (now) => deadAt(now, "touchback", holderOf(now) === offenseOf(now) ? 0 : now.field.lengthYards, true),
  },

  carrier: {
    offers(now) {
      const side = standingIn(now, holdersJerseyOf(now));
      const asks = tap(now, "Tap the carrier", side, anyone);
      return when(isCarrierLost(now), { label: "Point out the carrier", rule: "call.play", by: EITHER, asks });
    },
    make(now, { player = null }) {
      const { carrier, quarterback } = rolesOf(now);
      return {
        position: withPlay(now.position, {
          carrier: player,
          quarterback: carrier === quarterback ? player : quarterback,
        }),
      };
    },
  },

  "go-blind": {
    offers: (now) =>
      when(isCarrierLost(now), { label: "Finish the play without the camera", rule: "house.cap", by: EITHER }),
    make: (now) => ({ position: withPlay({ ...now.position, stills: [] }, { blind: true }) }),
  },
};
