/** A finished play as a line of the score sheet: its words and its figures. */
import { scoresBetween, type PlayFigures, type SheetLine } from "../core/report.js";
import { termFor } from "../core/rulebook.js";
import { downAndDistance, exactly, gainName, isInchesShort, tenths, yardLineName } from "../core/scrimmage.js";
import type { DeadBall } from "./game/dead-ball.js";
import { periodNameOf, type Standing } from "./game/standing.js";
import { beforeLostFumble, openPlayFigures, openPlayWords } from "./play-figures.js";
import type { Now } from "./position.js";
import { offenseOf, scrimmageYards } from "./sides.js";
import { vocabulary } from "./vocabulary.js";

const TYPE_NAMES = {
  run: "run",
  pass: "pass",
  kickoff: "kick return",
  onside: "faced an onside kick",
  punt: "punt",
} as const;

const SACKS = ["sack", "dropback", "late-push"];

/** These results put the ball somewhere by rule, so the summary gives no spot. */
const UNSPOTTED = ["incomplete", "throw-away", "touchdown", "safety", "touchback"];

/** The fumble's own sentence has already told these results. */
const RECOVERIES = ["own-recovery", "lost-fumble", "nobody-recovers"];

/** Yards from a side's own goal line, as that side would say it. */
export const yardsName = ({ field }: Now, yards: number): string => yardLineName(yards, "right", field);

/** Returns a phrase such as "2nd & 7", or null if no down is due. */
export const downName = ({ next }: Standing, { field }: Now): string | null =>
  next.kind === "down" ? downAndDistance(next, field) : null;

function sequelOf(now: Now, after: Standing, figures: PlayFigures): string {
  const { teams } = now;
  const { next } = after;
  if (figures.scores !== null) return `${teams[figures.scores.coach]} scored ${figures.scores.points}.`;
  if (next.kind !== "down") return "";
  if (figures.down === null || next.offense !== figures.offense)
    return `${teams[next.offense]} ball at ${yardsName(now, next.ballOn)}.`;
  if (figures.firstDown) return "First down.";
  return isInchesShort(next) && figures.gainYards > 0 ? "Inches short." : "";
}

/** `words` say what happened, and this adds the situation before the play and what the play led to. */
export function sheetLineOf(
  now: Now,
  after: Standing,
  words: string,
  given: Pick<PlayFigures, "type" | "result"> & Partial<PlayFigures>,
): SheetLine {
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
    period: periodNameOf(standing),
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
    counts:
      (periodNameOf(after) !== periodNameOf(standing) && next.kind !== "try") || after.playsUsed > standing.playsUsed,
    score: after.score,
    ...given,
  };
  const situation = down === null ? "" : `${downName(standing, now) ?? ""} at ${yardsName(now, down.ballOn)}.`;
  const ends = after.quarter === standing.quarter ? "" : ` End of the ${play.period}: change ends.`;
  return { summary: `${[situation, words, sequelOf(now, after, play)].join(" ").trim()}${ends}`, play, endsPlay: true };
}

const isBeyondLine = (now: Now, { spot }: DeadBall): boolean => tenths(spot - scrimmageYards(now)) > 0;

/** house.td, house.safety: what a play that ended in this way is called, given where the ball was. */
export function resultOf(now: Now, kind: string, dead: DeadBall): string {
  const { spot, turnover = false, neverGotOut = false } = dead;
  const yards = turnover ? exactly(now.field.lengthYards - spot) : exactly(spot);
  const isTry = now.position.standing.next.kind === "try";
  if (yards >= now.field.lengthYards && !(turnover && isTry && now.settings.try.returnPoints === 0)) return "touchdown";
  if (yards <= 0 && !isTry) return neverGotOut ? "touchback" : "safety";
  // house.try: a try has no safety.
  if (kind === "safety") return "downed";
  return SACKS.includes(kind) && isBeyondLine(now, dead) ? "tackle" : kind;
}

function passOf(now: Now, kind: string, dead: DeadBall): PlayFigures["pass"] {
  const { play } = now.position;
  const isPass = play?.type === "pass";
  if (isPass && dead.turnover === true) return "intercepted";
  if (isPass && play.by === "catch") return "complete";
  if (isPass && (play.by === "throw" || kind === "throw-away" || kind === "incomplete")) return "incomplete";
  const isSack = (SACKS.includes(kind) || (isPass && play.by === "snap")) && !isBeyondLine(now, dead);
  return isSack ? "sacked" : isPass ? "kept" : null;
}

/** Says what became of a pass call, unless the result's own name already does. */
function wayOf(pass: PlayFigures["pass"], result: string): string {
  if (pass === null || pass === "incomplete" || ["catch", "pick", "sack", "dropback"].includes(result)) return "";
  return `, ${pass === "kept" ? "kept by the quarterback" : pass}`;
}

/** Makes the score sheet's line for a run, a pass or a return. */
export function deadBallReport(now: Now, after: Standing, kind: string, dead: DeadBall): SheetLine {
  const { position, teams, field } = now;
  const { next } = position.standing;
  const type = position.play?.type ?? "run";
  const { then, ball } = beforeLostFumble(now, dead);
  const [result, pass] = [resultOf(now, kind, dead), passOf(then, kind, ball)];
  const toYards = Math.min(Math.max(ball.spot, 0), field.lengthYards);
  const gained = "ballOn" in next && ball.turnover !== true;
  const isKept = dead.turnover !== true && dead.regained !== true;
  const more = openPlayFigures(now, kind, toYards);
  const gainYards = gained ? exactly(toYards - next.ballOn) : 0;
  const way = wayOf(pass, result);
  const start = position.practice && "ballOn" in next ? ` from ${yardsName(now, next.ballOn)}` : "";
  const what = `${teams[offenseOf(now)]} ${TYPE_NAMES[type]}${next.kind === "try" ? " for two" : ""}${start}${way}.`;
  const where = UNSPOTTED.includes(result) || dead.turnover === true ? "" : ` at ${yardsName(now, dead.spot)}`;
  const gain = gained && isKept && pass !== "incomplete" ? `, ${gainName(gainYards)}` : "";
  const name = RECOVERIES.includes(result) ? "Down" : termFor(vocabulary, result).name;
  const ending = name === "Down" && where === "" ? "" : ` ${name}${where}${gain}.`;
  const words = `${what}${openPlayWords(now, kind, more)}${ending}`;
  if (next.kind === "try") return sheetLineOf(now, after, words, { type: "try", result, ...more });
  const firstDown = next.kind === "down" && gained && isKept && dead.spot >= next.lineToGain;
  return sheetLineOf(now, after, words, { type, result, toYards, gainYards, pass, firstDown, ...more });
}
