import { carriesOver } from "../core/report.js";
import type { Coach } from "../core/seats.js";
import { rounded, scoreKindOf, type FinishedPlay } from "./sheet.js";

export const DRIVE_RESULTS = {
  touchdown: "Touchdown",
  "field-goal": "Field goal",
  "missed-field-goal": "Missed field goal",
  punt: "Punt",
  interception: "Interception",
  "interception-touchdown": "Intercepted for a touchdown",
  "lost-fumble": "Fumble lost",
  "dead-in-end-zone": "Loose in the end zone",
  cap: "Out of plays",
  downs: "Lost on downs",
  safety: "Safety",
  "end-of-period": "End of the half",
  "end-of-game": "End of the game",
  amended: "Possession amended",
  "in-progress": "In progress",
} as const;

type DriveResult = keyof typeof DRIVE_RESULTS;

/** A drive is one side's unbroken series of downs. Yards count from that side's own goal line. */
export interface Drive {
  readonly offense: Coach;
  readonly period: string;
  readonly fromYards: number;
  readonly toYards: number;
  /** The net yards include penalties. */
  readonly netYards: number;
  /** The number of plays that counted toward the period's length. */
  readonly plays: number;
  readonly result: DriveResult;
  readonly firstLine: number;
  readonly lastLine: number;
}

/** Returns how a play itself ended the drive, or null if it did not. */
function ownEnding(play: FinishedPlay): DriveResult | null {
  if (play.ends !== undefined) return play.ends;
  const scored = scoreKindOf(play);
  if (play.pass === "intercepted") return scored === "touchdown" ? "interception-touchdown" : "interception";
  if (play.type === "punt") return "punt";
  if (play.fumbles?.some(({ isLost }) => isLost) === true) return "lost-fumble";
  if (scored !== null && scored !== "try") return scored;
  if (play.type === "field-goal") return "missed-field-goal";
  return play.nextOffense === null || play.nextOffense === play.offense ? null : "downs";
}

/** Returns null if the drive goes on with the next play. */
function endingOf(play: FinishedPlay, next: FinishedPlay | undefined, isOver: boolean): DriveResult | null {
  const own = ownEnding(play);
  if (own !== null) return own;
  if (next === undefined && isOver) return "end-of-game";
  const isCutOff = next !== undefined && next.period !== play.period && !carriesOver(play.period);
  if (play.nextOffense === null || isCutOff) return "end-of-period";
  if (next === undefined) return "in-progress";
  return next.offense === play.offense && next.down !== null ? null : "amended";
}

function driveOf(plays: readonly FinishedPlay[], result: DriveResult): Drive {
  const [first, last] = [plays[0], plays[plays.length - 1]];
  const fromYards = first.fromYards ?? 0;
  const wasGivenUp = last.pass === "intercepted" || last.type === "punt" || last.type === "field-goal";
  const toYards = (wasGivenUp ? null : last.toYards) ?? last.fromYards ?? fromYards;
  return {
    offense: first.offense,
    period: first.period,
    fromYards,
    toYards,
    netYards: rounded(toYards - fromYards),
    plays: plays.filter(({ counts }) => counts).length,
    result,
    firstLine: first.line,
    lastLine: last.line,
  };
}

/** Kickoffs and tries have no down, and belong to no drive. */
export function drivesOf(plays: readonly FinishedPlay[], isOver: boolean): Drive[] {
  const drives: Drive[] = [];
  let open: FinishedPlay[] = [];
  for (const [index, play] of plays.entries()) {
    if (play.down === null) continue;
    open.push(play);
    const result = endingOf(play, plays.at(index + 1), isOver);
    if (result === null) continue;
    drives.push(driveOf(open, result));
    open = [];
  }
  return drives;
}
