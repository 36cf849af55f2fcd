/** The toss, the break, timeouts, and practice outside any game. */
import type { Attacking } from "../../../geometry/field.js";
import { EITHER, noted, when, type OfferDraft } from "../../core/move-table.js";
import type { Advance } from "../../core/rulebook.js";
import { COACHES, opponentOf, type Coach } from "../../core/seats.js";
import { granted } from "../ending.js";
import { afterBreak, afterTimeout, afterToss, type Toss } from "../game/periods.js";
import { firstDown, periodNounOf } from "../game/standing.js";
import { TOUCHBACK_YARDS } from "../house.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { due, isIn, isSnapped, opening, withHuddle, type Now, type Position } from "../position.js";
import { defenseOf, termsOf } from "../sides.js";
import type { MoveRule, MoveRules } from "./move-rule.js";

const PRACTICE = { menu: "Practice" };

/** house.toss: the coach who has won the opening toss and deferred. */
const deferrerOf = ({ position: { standing } }: Now): Coach | undefined =>
  standing.period === "first" ? standing.chooser : undefined;

const isTossOpen = (now: Now): boolean => isIn(now, "toss") && now.position.huddle.toss === null;

function tossed(now: Now, toss: Toss): Advance<Position> {
  const who = deferrerOf(now) === undefined ? " won the toss, and" : "";
  const words = `${now.teams[toss.winner]}${who} will ${toss.chooses}.`;
  return { position: due(now, granted(afterToss(now.position.standing, toss, termsOf(now)))), report: noted(words) };
}

/** toss.call */
const choosing = (chooses: Toss["chooses"]): MoveRule => ({
  offers: (now) =>
    when(
      isTossOpen(now),
      ...COACHES.filter((coach) => coach !== deferrerOf(now)).map((coach) => ({
        with: { coach },
        label: `${now.teams[coach]} ${deferrerOf(now) === undefined ? "won:" : "to"} ${chooses}`,
        rule: "toss.call",
        by: [coach],
      })),
    ),
  make: (now, { coach: winner = "home" }) =>
    // house.overtime: the ends stay as they were.
    now.position.standing.period === "overtime"
      ? tossed(now, { winner, chooses, kickerDefends: "left" })
      : { position: withHuddle(now.position, { toss: { winner, chooses } }) },
});

const defending = (kickerDefends: Attacking): MoveRule => ({
  offers({ position: { phase, huddle }, teams }) {
    if (phase !== "toss" || huddle.toss === null) return [];
    const kicker = huddle.toss.chooses === "kick" ? huddle.toss.winner : opponentOf(huddle.toss.winner);
    return [{ label: `${teams[kicker]} to defend the ${kickerDefends}`, rule: "toss.call", by: [kicker] }];
  },
  make: (now) => tossed(now, { winner: "home", chooses: "kick", ...now.position.huddle.toss, kickerDefends }),
});

/** toss.half, house.toss. A move's `coach` is the side that kicks off. */
function secondHalfOffers({ position: { standing }, teams }: Now): OfferDraft[] {
  const { chooser } = standing;
  if (chooser === undefined) return [{ label: "Start the second half", rule: "toss.half", by: EITHER, place: "main" }];
  return [opponentOf(chooser), chooser].map((coach) => ({
    with: { coach },
    label: `${teams[chooser]} to ${coach === chooser ? "kick" : "receive"}`,
    rule: "house.toss",
    by: [chooser],
  }));
}

/** Whether the next play has yet to start. A kick that is being taken counts as started. */
export const isBeforePlay = (now: Now): boolean =>
  isIn(now, "kickoff", "setup", "audibles", "call", "try") ||
  (isIn(now, "snap", "carry") && !isSnapped(now) && now.position.play?.type !== "punt");

const inPractice = (now: Now): boolean => now.position.practice && isBeforePlay(now);

export const PERIODS: MoveRules = {
  receive: choosing("receive"),
  kick: choosing("kick"),

  defer: {
    offers(now) {
      const isFirstChoice = now.position.standing.period === "first" && deferrerOf(now) === undefined;
      return when(
        isTossOpen(now) && isFirstChoice && leagueRulesOf(now.settings).toss.mayDefer,
        ...COACHES.map((coach) => ({
          with: { coach },
          label: `${now.teams[coach]} won: defer`,
          rule: "house.toss",
          by: [coach],
        })),
      );
    },
    make: ({ position, teams }, { coach = "home" }) => ({
      position: { ...position, standing: { ...position.standing, chooser: coach } },
      report: noted(`${teams[coach]} won the toss, and deferred.`),
    }),
  },

  "defend-left": defending("left"),
  "defend-right": defending("right"),

  "second-half": {
    offers: (now) => (isIn(now, "break") ? secondHalfOffers(now) : []),
    make: (now, { coach }) => ({ position: due(now, granted(afterBreak(now.position.standing, termsOf(now), coach))) }),
  },

  /** timeout.add, timeout.last, timeout.none, house.timeout */
  timeout: {
    offers: (now) =>
      when(
        isBeforePlay(now) && !now.position.practice,
        ...COACHES.filter((coach) => now.position.standing.timeouts[coach] > 0).map((coach) => ({
          with: { coach },
          label: `Timeout: ${now.teams[coach]}`,
          rule: "timeout.add",
          by: [coach],
          place: { menu: "Timeout" },
        })),
      ),
    make(now, { coach = "home" }) {
      const { standing, set, fouls, huddle } = now.position;
      const hasSaidSet = isIn(now, "kickoff", "setup", "try") ? set.includes(coach) : true;
      const after = granted(afterTimeout(standing, coach, { hasSaidSet, house: now.settings }));
      const added =
        after.playsAllowed === standing.playsAllowed
          ? ""
          : ` The ${periodNounOf(after)} has ${after.playsAllowed ?? 0} plays.`;
      const position = withHuddle({ ...due(now, after), fouls }, { onside: huddle.onside });
      return { position, report: noted(`Timeout: ${now.teams[coach]}.${added}`) };
    },
  },

  practice: {
    offers: (now) =>
      when(isIn(now, "toss") && now.position.standing.period === "first", {
        label: "Practice single plays",
        rule: "play.record",
        by: EITHER,
      }),
    make(now) {
      const next = firstDown("home", TOUCHBACK_YARDS, termsOf(now));
      return { position: { ...due(now, { ...now.position.standing, next }), practice: true } };
    },
  },

  "change-sides": {
    offers: (now) =>
      when(inPractice(now), {
        label: `${now.teams[defenseOf(now)]} on offense`,
        rule: "play.record",
        by: EITHER,
        place: PRACTICE,
      }),
    make(now) {
      const next = firstDown(defenseOf(now), TOUCHBACK_YARDS, termsOf(now));
      return { position: due(now, { ...now.position.standing, next }) };
    },
  },

  "end-practice": {
    offers: (now) => when(inPractice(now), { label: "Start the game", rule: "toss.call", by: EITHER, place: PRACTICE }),
    make: ({ settings, position: { immobile, warnings } }) => ({
      position: { ...opening(settings, warnings), immobile },
    }),
  },
};
