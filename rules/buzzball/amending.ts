/** What can be corrected on the score sheet, one thing at a time. */
import { tenths } from "../core/scrimmage.js";
import { COACHES, opponentOf, type Coach } from "../core/seats.js";
import type { Amendable } from "../core/view.js";
import { withPeriodEnded } from "./game/periods.js";
import { exactly, firstDown, type Standing } from "./game/standing.js";
import { isBeforePlay } from "./moves/periods.js";
import { due, isIn, withHuddle, type Now, type Position } from "./position.js";
import { offenseOf, termsOf } from "./sides.js";

const MOST_POINTS = 999;
const MOST_PLAYS = 99;
const MOST_TIMEOUTS = 9;
const LEAST_YARDS = 0.1;

type Amendment = readonly [field: Amendable, change: (value: number | string) => Partial<Standing>];

const figure = (
  [key, label]: readonly [string, string],
  [value, least, most]: readonly [number, number, number],
  whole: boolean,
  change: (value: number) => Partial<Standing>,
): Amendment => [{ key, label, value, least, most, whole }, (given) => change(Number(given))];

function ofScore({ position: { standing }, teams }: Now): Amendment[] {
  const { score } = standing;
  return COACHES.map((coach) =>
    figure([`score.${coach}`, `${teams[coach]} score`], [score[coach], 0, MOST_POINTS], true, (points) => ({
      score: { ...score, [coach]: points },
    })),
  );
}

function ofCounts({ position: { standing }, teams }: Now): Amendment[] {
  const { playsUsed, playsAllowed, timeouts } = standing;
  const left = COACHES.map((coach) =>
    figure(
      [`timeouts.${coach}`, `${teams[coach]} timeouts left`],
      [timeouts[coach], 0, MOST_TIMEOUTS],
      true,
      (count) => ({
        timeouts: { ...timeouts, [coach]: count },
      }),
    ),
  );
  if (playsAllowed === null) return left;
  return [
    figure(["plays-used", "Plays used"], [playsUsed, 0, playsAllowed], true, (count) => ({ playsUsed: count })),
    figure(["plays-allowed", "Plays in the half"], [playsAllowed, playsUsed, MOST_PLAYS], true, (count) => ({
      playsAllowed: count,
    })),
    ...left,
  ];
}

function ofDown(now: Now): Amendment[] {
  const { next } = now.position.standing;
  if (next.kind !== "down") return [];
  const { lengthYards } = now.field;
  const toGoYards = next.lineToGain - next.ballOn;
  const spot = figure(
    ["ball-on", "Ball, in yards from the offense's goal"],
    [tenths(next.ballOn), LEAST_YARDS, lengthYards - LEAST_YARDS],
    false,
    (ballOn) => {
      const fresh = firstDown(next.offense, ballOn, termsOf(now));
      // The chains go with the ball only if they were set from it, and not after a penalty.
      const isNewSeries =
        next.down === 1 && next.lineToGain === firstDown(next.offense, next.ballOn, termsOf(now)).lineToGain;
      return { next: isNewSeries || ballOn >= next.lineToGain ? fresh : { ...next, ballOn } };
    },
  );
  if (now.position.practice) return [spot];
  return [
    spot,
    figure(["down", "Down"], [next.down, 1, now.settings.downs.count], true, (down) => ({ next: { ...next, down } })),
    figure(
      ["to-go", "Yards to go"],
      [tenths(toGoYards), LEAST_YARDS, tenths(lengthYards - next.ballOn)],
      false,
      (yards) => ({
        next: { ...next, lineToGain: Math.min(lengthYards, exactly(next.ballOn + yards)) },
      }),
    ),
  ];
}

function ofSides(now: Now): Amendment[] {
  const { next, homeAttacks } = now.position.standing;
  const { teams, field } = now;
  const handedTo = (coach: Coach): Standing["next"] => {
    if (next.kind === "down") return firstDown(coach, field.lengthYards - next.ballOn, termsOf(now));
    return next.kind === "try" ? { ...next, offense: coach } : { kind: "kickoff", kicker: opponentOf(coach) };
  };
  const sides = COACHES.map((coach) => [coach, teams[coach]] as const);
  const ways = [["left", "Left"] as const, ["right", "Right"] as const];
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
    [
      { key: "direction", label: `${teams.home} goes`, value: homeAttacks, choices: ways },
      (way) => ({ homeAttacks: way === "left" ? "left" : "right" }),
    ],
  ];
}

export function amendmentsOf(now: Now): Amendment[] {
  const isOvertimeToss = isIn(now, "toss") && now.position.standing.period === "overtime";
  if (isOvertimeToss || isIn(now, "break", "final")) return ofScore(now);
  if (!isBeforePlay(now)) return [];
  const ofBall = [...ofDown(now), ...ofSides(now)];
  return now.position.practice ? ofBall : [...ofScore(now), ...ofBall, ...ofCounts(now)];
}

export function amended(now: Now, key: string, value: number | string): Position {
  const { standing, practice, fouls } = now.position;
  const change = amendmentsOf(now).find(([field]) => field.key === key)?.[1];
  const after = { ...standing, ...change?.(value) };
  if (practice) return withHuddle(due(now, after), { ballPlaced: true });
  // A game that was never level has no overtime.
  if (isIn(now, "toss")) {
    const regulation: Standing = { ...after, period: "second", playsUsed: 0, playsAllowed: 0 };
    return due(now, withPeriodEnded(regulation, termsOf(now)));
  }
  // A game whose score is amended level in overtime goes back to a toss.
  const isReopened = after.next.kind === "final" && after.period === "overtime";
  const reopened: Standing = isReopened ? { ...after, next: { kind: "toss" } } : after;
  return { ...due(now, withPeriodEnded(reopened, termsOf(now))), fouls };
}
