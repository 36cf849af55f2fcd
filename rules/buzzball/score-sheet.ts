/** A finished play as a line of the score sheet: its words and its figures. */
import { PERIOD_NAMES, scoresBetween, type PlayFigures, type Report } from "../core/report.js";
import { termFor } from "../core/rulebook.js";
import { downAndDistance, exactly, gainName, yardLineName } from "../core/scrimmage.js";
import type { DeadBall } from "./game/dead-ball.js";
import type { Standing } from "./game/standing.js";
import type { Now } from "./position.js";
import { offenseOf } from "./sides.js";
import { vocabulary } from "./vocabulary.js";

const TYPE_NAMES = { run: "run", pass: "pass", kickoff: "kick return", onside: "faced an onside kick" } as const;

const SACKS = ["sack", "dropback", "late-push"];

/** Results that put the ball somewhere by rule, so that no spot is worth telling. */
const UNSPOTTED = ["incomplete", "throw-away", "touchdown", "safety", "touchback"];

/** Yards from a side's own goal line, as that side would say it. */
export const yardsName = ({ field }: Now, yards: number): string => yardLineName(yards, "right", field);

/** Such as "2nd & 7". Null where no down is due. */
export const downName = ({ next }: Standing, { field }: Now): string | null =>
  next.kind === "down" ? downAndDistance(next, field) : null;

function sequelOf(now: Now, after: Standing, figures: PlayFigures): string {
  const { teams } = now;
  const { next } = after;
  if (figures.scores !== null) return `${teams[figures.scores.coach]} scored ${figures.scores.points}.`;
  if (next.kind !== "down") return "";
  if (figures.down === null || next.offense !== figures.offense)
    return `${teams[next.offense]} ball at ${yardsName(now, next.ballOn)}.`;
  return figures.firstDown ? "First down." : "";
}

/** `words` tell what happened. What that led to is added here. */
export function reportOf(
  now: Now,
  after: Standing,
  words: string,
  given: Pick<PlayFigures, "type" | "result"> & Partial<PlayFigures>,
): Report {
  const { standing, practice } = now.position;
  if (practice) return { summary: words, play: null, endsPlay: true };
  const { next } = standing;
  const offense = offenseOf(now);
  const down = next.kind === "down" ? next : null;
  const scores = scoresBetween(standing.score, after.score);
  const newSeries =
    after.next.kind === "down" &&
    after.next.offense === offense &&
    (after.next.lineToGain !== down?.lineToGain || after.next.down < down.down);
  const play: PlayFigures = {
    period: PERIOD_NAMES[standing.period],
    offense,
    down: down?.down ?? null,
    toGoYards: down && exactly(down.lineToGain - down.ballOn),
    fromYards: "ballOn" in next ? next.ballOn : null,
    toYards: null,
    gainYards: 0,
    pass: null,
    firstDown: down !== null && newSeries,
    nextOffense: after.next.kind === "down" ? after.next.offense : null,
    scores,
    penalty: null,
    counts: (after.period !== standing.period && next.kind !== "try") || after.playsUsed > standing.playsUsed,
    score: after.score,
    ...given,
  };
  const situation = down === null ? "" : `${downName(standing, now) ?? ""} at ${yardsName(now, down.ballOn)}.`;
  return { summary: [situation, words, sequelOf(now, after, play)].join(" ").trim(), play, endsPlay: true };
}

function passOf({ position: { play } }: Now, kind: string, { turnover }: DeadBall): PlayFigures["pass"] {
  if (play?.type !== "pass") return null;
  if (turnover === true) return "intercepted";
  if (play.by === "catch" || kind === "catch") return "complete";
  if (play.by === "throw" || kind === "throw-away" || kind === "incomplete") return "incomplete";
  return SACKS.includes(kind) || play.by === "snap" ? "sacked" : "kept";
}

/** A run, a pass or a return. */
export function deadBallReport(now: Now, after: Standing, kind: string, dead: DeadBall): Report {
  const { position, teams, field } = now;
  const { next } = position.standing;
  const type = position.play?.type ?? "run";
  const pass = passOf(now, kind, dead);
  const toYards = Math.min(Math.max(dead.spot, 0), field.lengthYards);
  const gained = "ballOn" in next && dead.turnover !== true;
  const gainYards = gained ? exactly(toYards - next.ballOn) : 0;
  const way =
    kind === "catch" || kind === "pick" ? "" : pass === "complete" || pass === "intercepted" ? `, ${pass}` : "";
  const start = position.practice && "ballOn" in next ? ` from ${yardsName(now, next.ballOn)}` : "";
  const what = `${teams[offenseOf(now)]} ${TYPE_NAMES[type]}${next.kind === "try" ? " for two" : ""}${start}${way}.`;
  const where = UNSPOTTED.includes(kind) || dead.turnover === true ? "" : ` at ${yardsName(now, dead.spot)}`;
  const gain = gained && pass !== "incomplete" ? `, ${gainName(gainYards)}` : "";
  const words = `${what} ${termFor(vocabulary, kind).name}${where}${gain}.`;
  if (next.kind === "try") return reportOf(now, after, words, { type: "try", result: kind });
  const firstDown = next.kind === "down" && gained && dead.spot >= next.lineToGain;
  return reportOf(now, after, words, { type, result: kind, toYards, gainYards, pass, firstDown });
}
