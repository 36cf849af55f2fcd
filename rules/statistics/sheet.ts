/** The score sheet as the statistics read it. */
import type { CreditedReport } from "../core/credits/credited-lines.js";
import type { SheetEntry } from "../core/game.js";
import { playByPlay } from "../core/play-by-play.js";
import { lastHolderOf } from "../core/play-kinds.js";
import type { PlayFigures } from "../core/report.js";
import type { Rulebook } from "../core/rulebook.js";
import { tenths } from "../core/scrimmage.js";

export interface NumberedLine extends CreditedReport {
  readonly isAmendment: boolean;
  /** The names of the board's runs on this line. */
  readonly runs: readonly string[];
  /** Yards are rounded to tenths, as in the summary, so that every total is the sum of what a reader sees. */
  readonly play: PlayFigures | null;
}

/** A finished play, and its line on the sheet. */
export interface FinishedPlay extends PlayFigures {
  readonly line: number;
}

export type ScoreKind = "touchdown" | "field-goal" | "try" | "safety";

/** Adding 0 turns a negative zero into a plain one. */
export const rounded = (yards: number): number => tenths(yards) + 0;

const roundedIfAny = (yards: number | null): number | null => (yards === null ? null : rounded(yards));

const inTenths = (play: PlayFigures): PlayFigures => ({
  ...play,
  toGoYards: roundedIfAny(play.toGoYards),
  fromYards: roundedIfAny(play.fromYards),
  toYards: roundedIfAny(play.toYards),
  gainYards: rounded(play.gainYards),
  ...(play.puntReturnYards !== undefined && { puntReturnYards: rounded(play.puntReturnYards) }),
  penalty: play.penalty && { ...play.penalty, yards: rounded(play.penalty.yards) },
});

/** A passer who got beyond the line has run. Some stored games have him as sacked. */
const passOf = ({ pass, gainYards }: PlayFigures): PlayFigures["pass"] =>
  pass === "sacked" && rounded(gainYards) > 0 ? "kept" : pass;

/** A play's figures as every statistic counts them. */
export const asCounted = (play: PlayFigures): PlayFigures => inTenths({ ...play, pass: passOf(play) });

export function sheetLines(
  sheet: readonly SheetEntry[],
  amended: ReadonlySet<number>,
  rules: Rulebook,
): NumberedLine[] {
  return playByPlay(sheet, rules).map((report, index) => {
    const { runs, play } = sheet[index];
    return {
      ...report,
      isAmendment: amended.has(report.line),
      runs: runs.map(({ name }) => name),
      play: play && asCounted(play),
    };
  });
}

export const playsIn = (lines: readonly NumberedLine[]): FinishedPlay[] =>
  lines.flatMap(({ line, play }) => (play === null ? [] : [{ ...play, line }]));

/** Points for the side that ended the play without the ball are a safety. */
export function scoreKindOf(play: PlayFigures): ScoreKind | null {
  const { scores, type, ends, result } = play;
  if (scores === null) return null;
  if (ends === "safety" || result === "safety") return "safety";
  if (type === "try" || type === "field-goal") return type;
  return scores.coach === lastHolderOf(play) || type === "onside" ? "touchdown" : "safety";
}
