/** The `dead` phase: a play's result and its fouls are recorded, and the next play falls due. */
import type { PlayFigures, SheetLine } from "../core/report.js";
import { termFor, type Advance } from "../core/rulebook.js";
import { exactly, tenths } from "../core/scrimmage.js";
import { opponentOf, type Coach } from "../core/seats.js";
import { afterDeadBall, type DeadBall } from "./game/dead-ball.js";
import { afterFouls, walkOff, type Foul } from "./game/penalties.js";
import { firstDown, type RequestOutcome, type Standing } from "./game/standing.js";
import { TOUCHBACK_YARDS } from "./house.js";
import { due, type PlayEnding, type Now, type Position } from "./position.js";
import { lostFumbleOf } from "./possession.js";
import { deadBallReport, sheetLineOf } from "./score-sheet.js";
import { defenseOf, holderOf, offenseOf, termsOf } from "./sides.js";
import { vocabulary } from "./vocabulary.js";

/** Unwraps the outcome of a move that was offered, and so cannot be refused. */
export function granted(ruling: RequestOutcome): Standing {
  if ("refusal" in ruling) throw new Error(`${ruling.rule}: ${ruling.refusal}`);
  return ruling.standing;
}

export const foulsInWords = (now: Now): string =>
  now.position.fouls
    .map(({ kind, by }) => {
      const coach = by === "offense" ? offenseOf(now) : defenseOf(now);
      return `${termFor(vocabulary, kind).name} against ${now.teams[coach]}`;
    })
    .join(". ");

function afterPractice(now: Now, { spot, turnover }: DeadBall): Standing {
  const ballOn = turnover !== true && spot > 0 && spot < now.field.lengthYards ? spot : TOUCHBACK_YARDS;
  return { ...now.position.standing, next: firstDown(offenseOf(now), ballOn, termsOf(now)) };
}

/** Returns the penalty for the fouls when `offense` has the ball at `ballOn`, or null if the fouls offset. */
function penaltyOf(
  now: Now,
  { offense, ballOn }: { offense: Coach; ballOn: number },
  fouls: readonly Foul[],
): PlayFigures["penalty"] {
  const walked = walkOff(ballOn, fouls, termsOf(now));
  if (walked === null) return null;
  const { kind, by } = walked.foul;
  return {
    coach: by === "offense" ? offense : opponentOf(offense),
    kind,
    yards: exactly(Math.abs(walked.ballOn - ballOn)),
  };
}

const costInWords = (now: Now, penalty: PlayFigures["penalty"]): string =>
  `${foulsInWords(now)}${penalty === null ? ". They offset" : `, ${tenths(penalty.yards)} yards`}.`;

/** A kickoff has no line of scrimmage, so its fouls are walked off from wherever the next play would start. */
export function afterKickoff(now: Now, after: Standing, report: (after: Standing) => SheetLine): Advance<Position> {
  const { next } = after;
  if (now.position.fouls.length === 0) return { position: due(now, after), report: report(after) };
  if (next.kind !== "down" && next.kind !== "try") {
    const line = report(after);
    return {
      position: due(now, after),
      report: { ...line, summary: `${line.summary} ${foulsInWords(now)}, not enforced.` },
    };
  }
  const turned = (by: Foul["by"]): Foul["by"] =>
    (by === "offense") === (next.offense === offenseOf(now)) ? "offense" : "defense";
  const fouls = now.position.fouls.map((foul) => ({ ...foul, by: turned(foul.by) }) as Foul);
  const { ballOn } = walkOff(next.ballOn, fouls, termsOf(now)) ?? next;
  const standing = {
    ...after,
    next: next.kind === "try" ? { ...next, ballOn } : firstDown(next.offense, ballOn, termsOf(now)),
  };
  const penalty = penaltyOf(now, next, fouls);
  const line = report(standing);
  return {
    position: due(now, standing),
    report: {
      ...line,
      summary: `${line.summary} ${costInWords(now, penalty)}`,
      play: line.play && { ...line.play, penalty },
    },
  };
}

/** Records the play's own result, with any fouls declined. */
export function recorded(now: Now, { kind, dead }: PlayEnding): Advance<Position> {
  const { standing, practice, fouls } = now.position;
  const declined = fouls.length > 0 ? `${foulsInWords(now)}, declined.` : "";
  if (dead === null)
    return { position: due(now, standing), report: { summary: declined, play: null, endsPlay: false } };
  const after = practice ? afterPractice(now, dead) : granted(afterDeadBall(standing, dead, termsOf(now)));
  if (standing.next.kind === "kickoff") return afterKickoff(now, after, (end) => deadBallReport(now, end, kind, dead));
  const report = deadBallReport(now, after, kind, dead);
  return { position: due(now, after), report: { ...report, summary: `${report.summary} ${declined}`.trim() } };
}

/** house.penalty: the fouls stand in place of the play's result. */
export function penalized(now: Now, { dead }: PlayEnding): Advance<Position> {
  const { standing, fouls } = now.position;
  const after = granted(afterFouls(standing, fouls, dead !== null, termsOf(now)));
  const ballOn = "ballOn" in standing.next ? standing.next.ballOn : 0;
  const penalty = penaltyOf(now, { offense: offenseOf(now), ballOn }, fouls);
  const toYards = walkOff(ballOn, fouls, termsOf(now))?.ballOn ?? ballOn;
  const figures = { type: "penalty", result: (penalty ?? fouls[0]).kind, toYards, penalty } as const;
  return { position: due(now, after), report: sheetLineOf(now, after, costInWords(now, penalty), figures) };
}

/** Ends the play, or with no `dead` ball calls it off before the snap. A foul waits for the other side's answer. */
export function ended(now: Now, kind: string, dead: DeadBall | null): Advance<Position> {
  const { fouls, standing } = now.position;
  const ending = { kind, dead };
  if (fouls.length === 0 || standing.next.kind === "kickoff") return recorded(now, ending);
  if (!now.settings.penalty.declinable || fouls.some(({ by }) => by !== fouls[0].by)) return penalized(now, ending);
  return { position: { ...now.position, phase: "dead", ending } };
}

/** house.spot: whoever has the ball is down at `yards` from the offense's goal line. */
export function deadAt(now: Now, kind: string, yards: number, neverGotOut: boolean): Advance<Position> {
  const turnover = holderOf(now) !== offenseOf(now);
  const isRegained = !turnover && lostFumbleOf(now.position.play) !== null;
  return ended(now, kind, { spot: exactly(yards), turnover, neverGotOut, ...(isRegained && { regained: true }) });
}
