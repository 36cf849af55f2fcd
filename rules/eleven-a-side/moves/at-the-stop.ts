/** The quarterback's one stop, and what he does there. */
import type { Track } from "../../../geometry/track.js";
import { asItIs, BOTH, EITHER, objections, RARE, when, type Objection } from "../../core/move-table.js";
import type { Advance } from "../../core/rulebook.js";
import { boardOf, rolesOf, frontOf, playerOf, standingIn, stillsOf } from "../roles.js";
import { ended } from "../ending.js";
import { KITS } from "../kits.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { whyNoPitchOrWrap } from "../options.js";
import { isAutomatic, stickFor, whyIneligible, type Passer } from "../passing/receivers.js";
import { entering, isIn, isSnapped, type LivePlay, type Now, type Position } from "../position.js";
import { offenseOf, scrimmageYards } from "../sides.js";
import { countingStop, phaseAfterChoice, stopped } from "../stops.js";
import { thrownTo } from "./catching.js";
import { tap, type MoveRule, type MoveRules } from "./move-rule.js";

/** push.late */
const LATE_PUSH_YARDS = 5;

const isDeciding = (now: Now, type: LivePlay["type"]): boolean =>
  isIn(now, "decide") && now.position.play?.type === type;

/**
 * Whether the quarterback has had the ball since the snap, and the board has run or may have run without Buzzref's
 * knowledge.
 */
const hasDroppedBack = (now: Now): boolean =>
  isIn(now, "decide") || (isIn(now, "snap") && (isSnapped(now) || !now.hasRelay));

/** house.strict: whether the push, spin and headway rules apply. */
const hasQuarterbackRules = (now: Now): boolean => leagueRulesOf(now.settings).strict.quarterback;

/** push.stop, house.push-handoff */
function canPush(now: Now): boolean {
  const isHandedOff = isIn(now, "carry") && now.position.play?.by === "handoff" && (isSnapped(now) || !now.hasRelay);
  const applies = hasDroppedBack(now) || (isHandedOff && now.settings["push-handoff"].applies);
  return hasQuarterbackRules(now) && applies && !now.position.immobile.includes(offenseOf(now));
}

const others = (now: Now): Track[] =>
  standingIn(now, KITS.offense(now)).filter(({ id }) => id !== rolesOf(now).quarterback);

/** pass.window, pitch.legal */
const whyHeMustKeep = ({ position: { play } }: Now): Objection[] =>
  objections("pass.window", {
    "The quarterback has touched the line of scrimmage, so he must keep the ball.": play?.touchedLine === true,
  });

/** qb.keep: it ends all passes, pitches and handoffs. */
function kept(now: Now, by: "keep" | "forced-keep"): Position {
  const { quarterback } = rolesOf(now);
  const keeper = playerOf(now, quarterback);
  // house.qb-run: only a keep that he chose must make headway.
  const keptSpot = by === "keep" && keeper !== undefined ? frontOf(now, keeper) : null;
  const changes = { ...rolesOf(now), by, carrier: quarterback, keptSpot, snapped: true };
  return { ...entering(now, phaseAfterChoice(now, by), changes), stills: stillsOf(now) };
}

function passerOf(now: Now): Passer | null {
  const { play } = now.position;
  const quarterback = playerOf(now, play?.quarterback);
  return play === null || quarterback === undefined ? null : { ...play, quarterback };
}

function whyNoPitch(now: Now, target: Track | undefined): Objection[] {
  const [board, passer] = [boardOf(now), passerOf(now)];
  if (board === null || passer === null || target === undefined) return whyHeMustKeep(now);
  const lineman = objections("house.ineligible", { "He is a lineman.": passer.linemen.includes(target.id) });
  return [...whyHeMustKeep(now), ...lineman, ...whyNoPitchOrWrap(passer.quarterback, target, board)];
}

function whyNoPass(now: Now, target: Track | undefined): Objection[] {
  const [board, passer] = [boardOf(now), passerOf(now)];
  if (board === null || passer === null || target === undefined) return whyHeMustKeep(now);
  return [...whyHeMustKeep(now), ...whyIneligible(target, passer, board)];
}

function isAutomaticTo(now: Now, target: Track): boolean {
  const [board, passer] = [boardOf(now), passerOf(now)];
  return board !== null && passer !== null && whyHeMustKeep(now).length === 0 && isAutomatic(target, passer, board);
}

/** This is empty except at the stop, since judging each player's lane is most of the work of a view. */
const takers = (now: Now, type: LivePlay["type"]): Track[] => (isDeciding(now, type) ? others(now) : []);

/** house.passing */
const PASSES_WITH = { place: "sticks", throw: "the passer" } as const;

/** pass.method: naming the receiver commits the offense to that method. */
const passing = (phase: "throw" | "place", label: string, rule: string): MoveRule => ({
  offers: (now) =>
    when(isDeciding(now, "pass") && ["either", PASSES_WITH[phase]].includes(leagueRulesOf(now.settings).passing.with), {
      label,
      rule,
      by: [offenseOf(now)],
      asks: tap(now, "Tap the receiver", takers(now, "pass"), (each) => whyNoPass(now, each).length === 0),
    }),
  objections: (now, { player }) => whyNoPass(now, playerOf(now, player)),
  make(now, { player }) {
    const [board, passer, receiver] = [boardOf(now), passerOf(now), playerOf(now, player)];
    const stick = board && passer && receiver ? stickFor(passer.quarterback, receiver, board).color : null;
    const target = receiver && stick ? { id: receiver.id, spot: frontOf(now, receiver), stick } : null;
    return { position: { ...entering(now, phase, { by: "throw", carrier: null, target }), stills: stillsOf(now) } };
  },
});

/** qb.spin, house.progress: no gain on a run, and incomplete on a pass. */
const gotNowhere = (now: Now, kind: string): Advance<Position> =>
  ended(now, now.position.play?.type === "pass" ? "incomplete" : kind, { spot: scrimmageYards(now) });

export const AT_THE_STOP: MoveRules = {
  /** This move is for a table with no relay, or after an unintended stop. */
  "take-stop": {
    offers: (now) =>
      when(isIn(now, "snap") && hasDroppedBack(now), {
        label: now.hasRelay ? "Take his stop here" : "He has stopped the board",
        rule: "switch.offense",
        by: [offenseOf(now)],
      }),
    make: (now) => ({ position: stopped(now) }),
  },

  /** house.cap: the coach let go for a claim that was then overruled, or by a slip of the thumb. */
  "give-back-stop": {
    offers: (now) =>
      when(isIn(now, "decide"), {
        label: "That was not his stop",
        rule: "house.cap",
        by: BOTH,
        place: RARE,
      }),
    make: (now) => ({ position: entering(now, "snap", countingStop(now, -1)) }),
  },

  keep: {
    offers: (now) => when(isIn(now, "decide"), { label: "Keep", rule: "qb.keep", by: [offenseOf(now)] }),
    make: (now) => ({ position: kept(now, now.position.play?.touchedLine === true ? "forced-keep" : "keep") }),
  },

  /** run.option, run.wrap, pitch.legal, pitch.auto, pass.call-binds */
  pitch: {
    offers(now) {
      const asks = tap(
        now,
        "Tap who takes the pitch",
        takers(now, "run"),
        (each) => whyNoPitch(now, each).length === 0,
      );
      const offer = { label: "Pitch or wrap", rule: "run.option", by: [offenseOf(now)], asks };
      return when(isDeciding(now, "run"), { ...offer, ...(asks.player && { onTap: true }) });
    },
    objections: (now, { player }) => whyNoPitch(now, playerOf(now, player)),
    make(now, { player }) {
      const taker = playerOf(now, player);
      const carrierSpot = taker === undefined ? (now.position.play?.carrierSpot ?? null) : frontOf(now, taker);
      const changes = { by: "pitch", carrier: taker?.id ?? null, carrierSpot } as const;
      return { position: entering(now, phaseAfterChoice(now, "pitch"), changes) };
    },
  },

  place: passing("place", "Pass with a stick", "ps.stick"),
  throw: passing("throw", "Pass with the TTQB", "ttqb.place"),

  /** pass.auto. With no camera to measure it, it is entered as a TTQB's catch. */
  automatic: {
    offers(now) {
      const near = isDeciding(now, "pass") ? others(now).filter((each) => isAutomaticTo(now, each)) : [];
      const asks = tap(now, "Tap the receiver", near, () => true);
      return when(near.length > 0, { label: "Automatic completion", rule: "pass.auto", by: [offenseOf(now)], asks });
    },
    claim(now, { player = "" }) {
      const receiver = playerOf(now, player);
      return thrownTo(now, { id: player, role: "intended", engaged: false }, receiver ? frontOf(now, receiver) : 0);
    },
  },

  /** pass.throwaway */
  "throw-away": {
    offers: (now) =>
      when(isDeciding(now, "pass"), { label: "Throw it away", rule: "pass.throwaway", by: [offenseOf(now)] }),
    objections: whyHeMustKeep,
    make: (now, { kind }) => ended(now, kind, { spot: scrimmageYards(now) }),
  },

  busted: {
    offers: (now) =>
      when(isDeciding(now, "run") && hasQuarterbackRules(now), {
        label: "Spinning: down at the line",
        rule: "qb.spin",
        by: [offenseOf(now)],
      }),
    claim: asItIs,
    make: (now, { kind }) => gotNowhere(now, kind),
  },

  stalled: {
    offers: (now) =>
      when(isIn(now, "carry") && now.position.play?.by === "keep" && hasQuarterbackRules(now), {
        label: "Keeper made no headway",
        rule: "qb.progress",
        by: EITHER,
        place: RARE,
      }),
    claim: asItIs,
    make: (now, { kind }) => gotNowhere(now, kind),
  },

  "touched-line": {
    offers: (now) =>
      when(hasDroppedBack(now), {
        label: "Quarterback touched the line",
        rule: "pass.window",
        by: EITHER,
        place: RARE,
      }),
    claim: asItIs,
    make: (now) => ({ position: kept(now, "forced-keep"), keepsLaterCalls: true }),
  },

  /** push.stop, house.push-again, house.push-time */
  push: {
    offers: (now) =>
      when(canPush(now), {
        label: "Push",
        rule: "push.stop",
        by: EITHER,
        place: RARE,
      }),
    claim: asItIs,
    make(now, { ranOnSeconds = 0 }) {
      const isLate = ranOnSeconds > now.settings["push-time"].seconds;
      const claims = isLate ? [{ move: { kind: "late-push" }, call: null }] : [];
      return { position: kept(now, "forced-keep"), claims, keepsLaterCalls: true };
    },
  },

  /** push.late */
  "late-push": {
    offers: (now) =>
      when(isIn(now, "carry") && now.position.play?.by === "forced-keep" && hasQuarterbackRules(now), {
        label: "Late stop after a push",
        rule: "push.late",
        by: EITHER,
        place: RARE,
      }),
    claim: asItIs,
    make: (now, { kind }) => ended(now, kind, { spot: scrimmageYards(now) - LATE_PUSH_YARDS }),
  },
};
