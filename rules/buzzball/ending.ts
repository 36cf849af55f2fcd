/** The `dead` phase: a play's result and its fouls are recorded, and the next play falls due. */
import { termFor, type Advance } from "../core/rulebook.js";
import { tenths } from "../core/scrimmage.js";
import { afterDeadBall, type DeadBall } from "./game/dead-ball.js";
import { afterFouls, type Foul } from "./game/penalties.js";
import { firstDown, TOUCHBACK_YARDS, type Ruling, type Standing } from "./game/standing.js";
import { due, type Ending, type Now, type Position } from "./position.js";
import { deadBallReport, reportOf } from "./score-sheet.js";
import { defenseOf, offenseOf, termsOf } from "./sides.js";
import { vocabulary } from "./vocabulary.js";

/** For a move that was offered, and so cannot be refused. */
export function granted(ruling: Ruling): Standing {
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

/** A kickoff has no line of scrimmage, so its fouls are walked off from wherever the next play would start. */
function withKickoffFouls(now: Now, after: Standing): Standing {
  const { next } = after;
  if (next.kind !== "down" && next.kind !== "try") return after;
  const turned = (by: Foul["by"]): Foul["by"] =>
    (by === "offense") === (next.offense === offenseOf(now)) ? "offense" : "defense";
  const fouls = now.position.fouls.map((foul) => ({ ...foul, by: turned(foul.by) }) as Foul);
  const walked = granted(afterFouls(after, fouls, false, termsOf(now)));
  if (walked.next.kind !== "down") return walked;
  return { ...walked, next: firstDown(walked.next.offense, walked.next.ballOn, termsOf(now)) };
}

/** Records what a kickoff came to, with its fouls. */
export function afterKickoff(
  now: Now,
  after: Standing,
  report: (after: Standing) => Advance["report"],
): Advance<Position> {
  const fouled = now.position.fouls.length > 0;
  const standing = fouled ? withKickoffFouls(now, after) : after;
  const line = report(standing);
  const summary = `${line?.summary ?? ""}${fouled ? ` ${foulsInWords(now)}.` : ""}`;
  return { position: due(now, standing), report: line && { ...line, summary } };
}

/** The play's own result stands. */
export function recorded(now: Now, { kind, dead }: Ending): Advance<Position> {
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
export function penalized(now: Now, { dead }: Ending): Advance<Position> {
  const { standing, fouls } = now.position;
  const [{ kind, by }] = fouls;
  const after = granted(afterFouls(standing, fouls, dead !== null, termsOf(now)));
  const offset = fouls.some((foul) => foul.by !== by);
  // The period may have ended with this play, so the yards are read from a penalty that uses none.
  const ballOn = ({ next }: Standing): number => ("ballOn" in next ? next.ballOn : 0);
  const toYards = ballOn(granted(afterFouls(standing, fouls, false, termsOf(now))));
  const yards = Math.abs(toYards - ballOn(standing));
  const penalty = offset ? null : { coach: by === "offense" ? offenseOf(now) : defenseOf(now), kind, yards };
  const words = `${foulsInWords(now)}${offset ? ". They offset" : `, ${tenths(yards)} yards`}.`;
  return {
    position: due(now, after),
    report: reportOf(now, after, words, { type: "penalty", result: kind, toYards, penalty }),
  };
}

/** Ends the play, or with no `dead` ball calls it off before the snap. A foul waits for the other side's answer. */
export function ended(now: Now, kind: string, dead: DeadBall | null): Advance<Position> {
  const { fouls, standing } = now.position;
  const ending = { kind, dead };
  if (fouls.length === 0 || standing.next.kind === "kickoff") return recorded(now, ending);
  if (!now.settings.penalty.declinable || fouls.some(({ by }) => by !== fouls[0].by)) return penalized(now, ending);
  return { position: { ...now.position, phase: "dead", ending } };
}
