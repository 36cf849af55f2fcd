/** Faults, fouls and the answer to them. */
import { asItIs, EITHER, noted, when, type OfferDraft } from "../../core/move-table.js";
import type { Move } from "../../core/move.js";
import { termFor, type Advance } from "../../core/rulebook.js";
import { opponentOf, type Coach } from "../../core/seats.js";
import { ended, penalized, recorded } from "../ending.js";
import { WALK_OFFS, type Foul } from "../game/penalties.js";
import { due, isIn, isSnapped, type Now, type Position } from "../position.js";
import { ballOf, defenseOf, fromOwnGoal, offenseOf } from "../sides.js";
import { vocabulary } from "../vocabulary.js";
import type { MoveRule, MoveRules } from "./move-rule.js";

const FLAG = { menu: "Flag" };

const USUAL_FOUL_YARDS = 5;

const canFlag = (now: Now): boolean => !now.position.practice && !isIn(now, "toss", "break", "final");

/** Interference can still be flagged once the pass has been caught, until the play is over. */
const canInterfere = (now: Now): boolean =>
  canFlag(now) &&
  (isIn(now, "flight") ||
    (isIn(now, "carry", "pivots") && ["catch", "interception"].includes(now.position.play?.by ?? "")));

const sideOf = (now: Now, coach: Coach = "home"): Foul["by"] => (coach === offenseOf(now) ? "offense" : "defense");

const flag = (kind: string, rule: string, asks: OfferDraft["asks"]): OfferDraft => ({
  label: termFor(vocabulary, kind).name,
  rule,
  by: EITHER,
  place: FLAG,
  asks,
});

/** house.penalty: a foul before the snap stops the play from starting. Any other waits for the play's end. */
function fouled(now: Now, foul: Foul, changes: Partial<Position> = {}): Advance<Position> {
  const position = { ...now.position, ...changes, fouls: [...now.position.fouls, foul] };
  if (position.ending !== null) return ended({ ...now, position }, position.ending.kind, position.ending.dead);
  const isKick = position.standing.next.kind === "kickoff" || position.play?.by === "punt";
  if (isSnapped(now) || isKick) return { position, keepsLaterCalls: true };
  return ended({ ...now, position }, foul.kind, null);
}

const walkOff = (kind: keyof typeof WALK_OFFS): MoveRule => ({
  offers: (now) => when(canFlag(now), flag(kind, WALK_OFFS[kind].rule, { coach: true })),
  claim: asItIs,
  make: (now, { coach }) => fouled(now, { kind, by: sideOf(now, coach) }),
});

export const timesListed = (list: readonly Coach[], coach: Coach): number =>
  list.filter((each) => each === coach).length;

/** pen.conduct, conduct.warn */
function conductFoul(now: Now, { coach = "home" }: Move): Advance<Position> {
  const { warnings, standing } = now.position;
  if (timesListed(warnings, coach) === 0)
    return fouled(now, { kind: "conduct", by: sideOf(now, coach) }, { warnings: [...warnings, coach] });
  const summary = `The ${now.teams[coach]} coach is ejected for a second offense, and forfeits the game.`;
  const position = due(now, { ...standing, next: { kind: "final", winner: opponentOf(coach) } });
  return { position: { ...position, warnings: [...warnings, coach] }, report: { summary, play: null, endsPlay: true } };
}

/** plef.setup, house.repeat */
function faulted(now: Now, { coach = "home" }: Move): Advance<Position> {
  const faults = [...now.position.faults, coach];
  const { freeFaults } = now.settings.repeat;
  const count = timesListed(faults, coach);
  if (count > freeFaults) return fouled(now, { kind: "illegal-formation", by: sideOf(now, coach) }, { faults });
  const report = noted(`${now.teams[coach]} fixed a fault without penalty, ${count} of ${freeFaults}.`);
  return { position: { ...now.position, faults }, report, keepsLaterCalls: true };
}

/** The side that was fouled answers. */
function answering(now: Now, label: string): readonly OfferDraft[] {
  const by = now.position.fouls.at(0)?.by === "offense" ? defenseOf(now) : offenseOf(now);
  return when(isIn(now, "dead"), { label, rule: "house.penalty", by: [by] });
}

const NO_PLAY = { kind: "", dead: null };

export const FLAGS: MoveRules = {
  accept: {
    offers: (now) => answering(now, "Accept the penalty"),
    make: (now) => penalized(now, now.position.ending ?? NO_PLAY),
  },
  decline: {
    offers: (now) => answering(now, "Decline it"),
    make: (now) => recorded(now, now.position.ending ?? NO_PLAY),
  },

  fault: {
    offers: (now) => when(canFlag(now) && !isIn(now, "dead"), flag("fault", "plef.setup", { coach: true })),
    claim: asItIs,
    make: faulted,
  },

  offside: walkOff("offside"),
  "delay-of-game": walkOff("delay-of-game"),
  "illegal-formation": walkOff("illegal-formation"),

  /** pen.pivot */
  "illegal-pivot": {
    offers: (now) => when(canFlag(now) && !isIn(now, "dead"), flag("illegal-pivot", "pen.pivot", { coach: true })),
    claim: asItIs,
    make: ({ position, teams }, { coach = "home" }) => ({
      position,
      report: noted(`Illegal pivot by ${teams[coach]}. Those players are lifted for the play.`),
      keepsLaterCalls: true,
    }),
  },

  /** ps.interference, pen.ten */
  "offensive-interference": {
    offers: (now) => when(canInterfere(now), flag("offensive-interference", "ps.interference", {})),
    claim: asItIs,
    make: (now) => fouled(now, { kind: "offensive-interference", by: "offense" }),
  },

  /** ps.interference, pen.dpi */
  "defensive-interference": {
    offers: (now) =>
      when(
        canInterfere(now),
        flag("defensive-interference", "pen.dpi", {
          spot: now.position.play?.target?.spot ?? ballOf(now).lineOfScrimmage,
        }),
      ),
    claim: (now, move) => ({
      ...move,
      spot: move.spot ?? now.position.play?.target?.spot ?? ballOf(now).lineOfScrimmage,
    }),
    make: (now, { spot = 0 }) =>
      fouled(now, { kind: "defensive-interference", by: "defense", spot: fromOwnGoal(now, spot) }),
  },

  conduct: { ...walkOff("conduct"), make: conductFoul },

  /** pen.other */
  other: {
    offers: (now) =>
      when(canFlag(now), {
        ...flag("other", "pen.other", { coach: true, yards: USUAL_FOUL_YARDS }),
        label: "Another foul",
      }),
    claim: asItIs,
    make: (now, { coach, yards = USUAL_FOUL_YARDS }) => fouled(now, { kind: "other", by: sideOf(now, coach), yards }),
  },
};
