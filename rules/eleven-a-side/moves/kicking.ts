/** Kickoffs, onside kicks, punts, field goals and tries. */
import { anyone, asItIs, EITHER, when } from "../../core/move-table.js";
import type { Move } from "../../core/move.js";
import { placeOf } from "../../core/players.js";
import type { Advance } from "../../core/rulebook.js";
import { exactly, tenths } from "../../core/scrimmage.js";
import { boardOf, holdersJerseyOf, playerOf, standingIn } from "../roles.js";
import { afterKickoff, ended, granted } from "../ending.js";
import { afterDeclaredTouchback, afterFieldGoal, afterPunt, afterTryKick, fieldGoalYards } from "../game/kicks.js";
import { isOnsideInRange, mayKickOnside, ONSIDE } from "../game/kicks.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { due, entering, isIn, withHuddle, withPlay, type Now, type Position } from "../position.js";
import { sheetLineOf } from "../score-sheet.js";
import { defenseOf, fromOwnGoal, holderOf, offenseOf, termsOf } from "../sides.js";
import { isUnreturnedKickoff } from "./getting-set.js";
import { tap, type MoveRule, type MoveRules } from "./move-rule.js";
import { isBeforePlay } from "./periods.js";
import { isPuntDown, punting } from "./punt-return.js";

const isDownDue = (now: Now): boolean =>
  isBeforePlay(now) && now.position.standing.next.kind === "down" && !now.position.practice;

const isReturnDue = (now: Now): boolean =>
  isBeforePlay(now) && now.position.standing.next.kind === "kickoff" && !now.position.huddle.onside;

function isLastDown({ position: { standing }, settings }: Now): boolean {
  return standing.next.kind === "down" && standing.next.down >= settings.downs.count;
}

function kickYards(now: Now): number {
  const { next } = now.position.standing;
  return "ballOn" in next ? tenths(fieldGoalYards(next.ballOn, termsOf(now))) : 0;
}

const EXTRA_POINT_YARDS = 20;

/** house.kicking */
const isAutomaticKick = (now: Now): boolean =>
  (isIn(now, "try") ? EXTRA_POINT_YARDS : kickYards(now)) <= leagueRulesOf(now.settings).kicking.automaticYards;

/** try.kick, fg.range, fg.miss */
const kickAtGoal = (good: boolean): MoveRule => ({
  offers: (now) =>
    when(isIn(now, "try", "fieldgoal") && (good || !isAutomaticKick(now)), {
      label: isAutomaticKick(now) ? "Good without a kick" : good ? "Kick is good" : "Kick is no good",
      rule: isIn(now, "try") ? "try.kick" : "fg.range",
      by: EITHER,
      place: good ? "main" : "plain",
    }),
  claim: asItIs,
  make(now, { kind: result }) {
    const isTry = isIn(now, "try");
    const after = granted((isTry ? afterTryKick : afterFieldGoal)(now.position.standing, good, termsOf(now)));
    const kick = isTry ? "extra point" : `field goal of ${kickYards(now)} yards`;
    const words = `${now.teams[offenseOf(now)]} ${kick}: ${good ? "good" : "no good"}.`;
    return {
      position: due(now, after),
      report: sheetLineOf(now, after, words, { type: isTry ? "try" : "field-goal", result }),
    };
  },
});

const isKickingOnside = (now: Now): boolean => isIn(now, "onside") && now.position.play?.looseSpot === null;

/** The kickers' 40, in yards from the receivers' goal line. */
const onsideFromYards = ({ field }: Now): number => field.lengthYards - ONSIDE.fromYards;

/** onside.range, onside.hit, onside.live */
const onsideKick = (label: string, hitReceiver: boolean): MoveRule => ({
  offers: (now) =>
    when(isKickingOnside(now), {
      label,
      rule: "onside.range",
      by: EITHER,
      asks: { spot: fromOwnGoal(now, onsideFromYards(now) - (ONSIDE.leastYards + ONSIDE.mostYards) / 2) },
    }),
  claim(now, { spot }): Move | { reasons: string[] } {
    if (spot === undefined) return { reasons: ["Say where the ball was."] };
    const traveledYards = exactly(onsideFromYards(now) - fromOwnGoal(now, spot));
    if (!isOnsideInRange(traveledYards)) return { kind: "onside-failed" };
    return { kind: hitReceiver ? "recovered" : "onside-live", spot };
  },
});

const recovery = (label: string, turnover: boolean): MoveRule => ({
  offers: (now) =>
    when(isIn(now, "scramble") && now.position.play?.type === "onside", {
      label,
      rule: "onside.live",
      by: EITHER,
      asks: { spot: now.position.play?.looseSpot ?? now.field.lengthYards / 2 },
    }),
  claim: (now, move) => ({ ...move, spot: move.spot ?? now.position.play?.looseSpot ?? 0 }),
  make: (now, { kind, spot = 0 }) => ended(now, kind, { spot: fromOwnGoal(now, spot), turnover }),
});

function touchback(now: Now): Advance<Position> {
  const after = granted(afterDeclaredTouchback(now.position.standing, termsOf(now)));
  const words = `${now.teams[offenseOf(now)]} took a touchback.`;
  return afterKickoff(now, after, (end) => sheetLineOf(now, end, words, { type: "kickoff", result: "touchback" }));
}

export const KICKING: MoveRules = {
  /** kick.touchback */
  touchback: {
    offers(now) {
      const { set, huddle } = now.position;
      const mayDeclare = isIn(now, "kickoff") && !huddle.onside && !set.includes(offenseOf(now));
      if (isUnreturnedKickoff(now))
        return [{ label: "Kick off: touchback", rule: "returns.kickoff", by: [defenseOf(now)], place: "main" }];
      return when(mayDeclare, { label: "Touchback", rule: "kick.touchback", by: [offenseOf(now)] });
    },
    make: touchback,
  },

  returner: {
    offers: (now) =>
      when(boardOf(now) !== null && ((isReturnDue(now) && !isUnreturnedKickoff(now)) || isPuntDown(now)), {
        label: "Choose the returner",
        rule: "kick.returner",
        by: [holderOf(now)],
        place: { menu: "Players" },
        asks: tap(now, "Tap the returner", standingIn(now, holdersJerseyOf(now)), anyone),
      }),
    make(now, move) {
      const player = playerOf(now, move.player);
      return { position: withHuddle(now.position, { carrierAt: player ? placeOf(player) : null }) };
    },
  },

  /** onside.setup: choosing this again goes back to an ordinary kickoff. */
  onside: {
    offers: (now) =>
      when(isIn(now, "kickoff") && mayKickOnside(now.position.standing, termsOf(now)), {
        label: now.position.huddle.onside ? "Kick deep after all" : "Onside kick",
        rule: "onside.setup",
        by: [defenseOf(now)],
      }),
    make: ({ position }) => ({ position: withHuddle({ ...position, set: [] }, { onside: !position.huddle.onside }) }),
  },

  "onside-rests": onsideKick("Came to rest", false),
  "onside-hits": onsideKick("Hit a receiver", true),

  "onside-failed": {
    offers: (now) => when(isKickingOnside(now), { label: "Short, long or out", rule: "onside.range", by: EITHER }),
    claim: asItIs,
    make: (now, { kind }) => ended(now, kind, { spot: now.field.lengthYards / 2 }),
  },

  "onside-live": { make: (now, { spot = 0 }) => ({ position: withPlay(now.position, { looseSpot: spot }) }) },
  recovered: recovery("Receivers' ball", false),
  "kickers-recover": recovery("Kickers' ball", true),

  /** punt.net */
  punt: {
    offers: (now) =>
      when(isDownDue(now), {
        label: "Punt",
        rule: "punt.net",
        by: [offenseOf(now)],
        place: isLastDown(now) ? "plain" : { menu: "Kick" },
      }),
    make(now) {
      if (leagueRulesOf(now.settings).returns.punts) return { position: punting(now) };
      const after = granted(afterPunt(now.position.standing, termsOf(now)));
      const report = sheetLineOf(now, after, `${now.teams[offenseOf(now)]} punted.`, { type: "punt", result: "punt" });
      return { position: due(now, after), report };
    },
  },

  /** fg.range */
  "field-goal": {
    offers: (now) =>
      when(isDownDue(now) && "standing" in afterFieldGoal(now.position.standing, true, termsOf(now)), {
        label: `Field goal, ${kickYards(now)} yards`,
        rule: "fg.range",
        by: [offenseOf(now)],
        place: isLastDown(now) ? "plain" : { menu: "Kick" },
      }),
    make: (now) => ({ position: { ...entering(now, "fieldgoal"), play: null, stills: [] } }),
  },

  good: kickAtGoal(true),
  missed: kickAtGoal(false),

  /** try.two */
  "go-for-two": {
    offers: (now) => when(isIn(now, "try"), { label: "Go for two", rule: "try.two", by: [offenseOf(now)] }),
    make: (now) => ({ position: { ...due(now, now.position.standing), phase: "setup" } }),
  },
};
