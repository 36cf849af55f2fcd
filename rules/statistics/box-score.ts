import { isOwnScore, isPuntReturn, isReturn, isRush, isSack, isScrimmage, isThrown } from "../core/play-kinds.js";
import type { PlayFigures } from "../core/report.js";
import { COACHES, type Coach } from "../core/seats.js";
import { rounded, scoreKindOf } from "./sheet.js";

/** What one play adds to one of a team's figures. */
type Share = (play: PlayFigures, coach: Coach) => number | boolean;

const onOffense =
  (share: (play: PlayFigures) => number | boolean): Share =>
  (play, coach) =>
    play.offense === coach && share(play);

/** Each figure of a box score, in the order in which it is shown. */
const FIGURES = {
  touchdowns: (play, coach) => play.scores?.coach === coach && scoreKindOf(play) === "touchdown",
  safeties: (play, coach) => play.scores?.coach === coach && scoreKindOf(play) === "safety",
  firstDowns: onOffense(({ firstDown }) => firstDown),
  scrimmagePlays: onOffense(isScrimmage),
  totalYards: onOffense((play) => isScrimmage(play) && play.gainYards),
  rushes: onOffense(isRush),
  rushingYards: onOffense((play) => isRush(play) && play.gainYards),
  passes: onOffense(isThrown),
  completions: onOffense(({ pass }) => pass === "complete"),
  passingYards: onOffense(({ pass, gainYards }) => pass === "complete" && gainYards),
  interceptionsThrown: onOffense(({ pass }) => pass === "intercepted"),
  timesSacked: onOffense(isSack),
  sackYardsLost: onOffense((play) => isSack(play) && -play.gainYards),
  thirdDowns: onOffense((play) => isScrimmage(play) && play.down === 3),
  thirdDownsMade: onOffense((play) => isScrimmage(play) && play.down === 3 && play.firstDown),
  fourthDowns: onOffense((play) => isScrimmage(play) && play.down === 4),
  fourthDownsMade: onOffense((play) => isScrimmage(play) && play.down === 4 && play.firstDown),
  kickReturns: onOffense(isReturn),
  punts: onOffense(({ type }) => type === "punt"),
  puntReturns: (play, coach) => play.offense !== coach && isPuntReturn(play),
  puntReturnYards: ({ offense, puntReturnYards = 0 }, coach) => offense !== coach && puntReturnYards,
  fumbles: ({ fumbles = [] }, coach) => fumbles.filter((fumble) => fumble.coach === coach).length,
  fumblesLost: ({ fumbles = [] }, coach) => fumbles.filter((fumble) => fumble.coach === coach && fumble.isLost).length,
  fieldGoals: onOffense(({ type }) => type === "field-goal"),
  fieldGoalsMade: onOffense((play) => play.type === "field-goal" && isOwnScore(play)),
  tries: onOffense(({ type }) => type === "try"),
  triesMade: onOffense((play) => play.type === "try" && isOwnScore(play)),
  penalties: ({ penalty }, coach) => penalty?.coach === coach,
  penaltyYards: ({ penalty }, coach) => penalty?.coach === coach && penalty.yards,
  /** This stands for time of possession. */
  playsUsed: onOffense(({ counts }) => counts),
} satisfies Record<string, Share>;

export type TeamFigures = Readonly<Record<keyof typeof FIGURES, number>>;

type ByCoach<T> = Readonly<Record<Coach, T>>;

export interface BoxScore {
  readonly periods: readonly { readonly period: string; readonly points: ByCoach<number> }[];
  /** The points that amendments have added to those scored by plays. */
  readonly amendedPoints: ByCoach<number>;
  readonly teams: ByCoach<TeamFigures>;
}

const byCoach = <T>(of: (coach: Coach) => T): ByCoach<T> =>
  Object.fromEntries(COACHES.map((coach) => [coach, of(coach)])) as Record<Coach, T>;

const total = (plays: readonly PlayFigures[], coach: Coach, share: Share): number =>
  rounded(plays.reduce((sum, play) => sum + Number(share(play, coach)), 0));

const points: Share = ({ scores }, coach) => scores?.coach === coach && scores.points;

/** `score` is the game's current score. */
export function boxScoreOf(plays: readonly PlayFigures[], score: ByCoach<number>): BoxScore {
  const figuresOf = (coach: Coach): TeamFigures =>
    Object.fromEntries(
      Object.entries(FIGURES).map(([name, share]) => [name, total(plays, coach, share)]),
    ) as TeamFigures;
  const periods = [...new Set(plays.map(({ period }) => period))].map((period) => {
    const within = plays.filter((play) => play.period === period);
    return { period, points: byCoach((coach) => total(within, coach, points)) };
  });
  return {
    periods,
    amendedPoints: byCoach((coach) => score[coach] - total(plays, coach, points)),
    teams: byCoach(figuresOf),
  };
}
