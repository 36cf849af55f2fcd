/** What can be corrected on the score sheet, one thing at a time. */
import { directionAmendment, downAmendments, figure, scoreAmendments, type AmendmentOf } from "../core/amendments.js";
import { COACHES, opponentOf, type Coach } from "../core/seats.js";
import { withPeriodEnded } from "./game/periods.js";
import { firstDown, periodNounOf, type Down, type Standing } from "./game/standing.js";
import { isBeforePlay } from "./moves/periods.js";
import { due, isEjection, isIn, withHuddle, type Now, type Position } from "./position.js";
import { offenseOf, termsOf } from "./sides.js";

const MAX_PLAYS = 99;
const MAX_TIMEOUTS = 9;
const MAX_MINUTES = 60;

type Amendment = AmendmentOf<Partial<Standing>>;

function ofClock({ clock }: Standing): Amendment[] {
  if (clock === undefined) return [];
  const whole = Math.ceil(clock.leftSeconds);
  const [minutes, seconds] = [Math.floor(whole / 60), whole % 60];
  const setTo = (leftSeconds: number): Partial<Standing> => ({ clock: { ...clock, leftSeconds } });
  return [
    figure(["clock-minutes", "Clock, minutes"], [minutes, 0, MAX_MINUTES], true, (to) => setTo(60 * to + seconds)),
    figure(["clock-seconds", "Clock, seconds"], [seconds, 0, 59], true, (to) => setTo(60 * minutes + to)),
  ];
}

function ofCounts({ position: { standing }, teams }: Now): Amendment[] {
  const { playsUsed, playsAllowed, timeouts } = standing;
  const left = COACHES.map((coach) =>
    figure(
      [`timeouts.${coach}`, `${teams[coach]} timeouts left`],
      [timeouts[coach], 0, MAX_TIMEOUTS],
      true,
      (count) => ({
        timeouts: { ...timeouts, [coach]: count },
      }),
    ),
  );
  if (playsAllowed === null) return [...ofClock(standing), ...left];
  return [
    figure(["plays-used", "Plays used"], [playsUsed, 0, playsAllowed], true, (count) => ({ playsUsed: count })),
    figure(
      ["plays-allowed", `Plays in the ${periodNounOf(standing)}`],
      [playsAllowed, playsUsed, MAX_PLAYS],
      true,
      (count) => ({
        playsAllowed: count,
      }),
    ),
    ...left,
  ];
}

function ofDown(now: Now): Amendment[] {
  const { next } = now.position.standing;
  if (next.kind !== "down") return [];
  const freshAt = (ballOn: number): Down => firstDown(next.offense, ballOn, termsOf(now));
  const amendments = downAmendments(next, freshAt, now.settings.downs.count, now.field);
  return now.position.practice ? amendments.slice(0, 1) : amendments;
}

function ofSides(now: Now): Amendment[] {
  const { next, homeAttacks } = now.position.standing;
  const { teams, field } = now;
  const handedTo = (coach: Coach): Standing["next"] => {
    if (next.kind === "down") return firstDown(coach, field.lengthYards - next.ballOn, termsOf(now));
    return next.kind === "try" ? { ...next, offense: coach } : { kind: "kickoff", kicker: opponentOf(coach) };
  };
  const sides = COACHES.map((coach) => [coach, teams[coach]] as const);
  return [
    [
      {
        key: "possession",
        label: next.kind === "kickoff" ? "Receiving" : "Possession",
        value: offenseOf(now),
        choices: sides,
      },
      (coach) => ({ next: handedTo(coach as Coach) }),
    ],
    directionAmendment(homeAttacks, teams),
  ];
}

export function amendmentsOf(now: Now): Amendment[] {
  const isOvertimeToss = isIn(now, "toss") && now.position.standing.period === "overtime";
  if (isOvertimeToss || isIn(now, "break", "final")) return scoreAmendments(now.position.standing.score, now.teams);
  if (!isBeforePlay(now)) return [];
  const ofBall = [...ofDown(now), ...ofSides(now)];
  return now.position.practice
    ? ofBall
    : [...scoreAmendments(now.position.standing.score, now.teams), ...ofBall, ...ofCounts(now)];
}

export function amended(now: Now, key: string, value: number | string): Position {
  const { standing, practice, fouls } = now.position;
  const change = amendmentsOf(now).find(([field]) => field.key === key)?.[1];
  const after = { ...standing, ...change?.(value) };
  if (practice) return withHuddle(due(now, after), { ballPlaced: true });
  if (isEjection(now)) return due(now, after);
  // A game that was never level has no overtime.
  if (isIn(now, "toss")) {
    const regulation: Standing = { ...after, period: "second", playsUsed: 0, playsAllowed: 0, clock: undefined };
    return due(now, withPeriodEnded(regulation, termsOf(now)));
  }
  // house.clock: the play that is due is still played, whatever the clock says.
  if (after.clock !== undefined && isBeforePlay(now)) return { ...due(now, after), fouls };
  // A game whose score is amended level in overtime goes back to a toss.
  const isReopened = after.next.kind === "final" && after.period === "overtime";
  const reopened: Standing = isReopened ? { ...after, next: { kind: "toss" } } : after;
  return { ...due(now, withPeriodEnded(reopened, termsOf(now))), fouls };
}
