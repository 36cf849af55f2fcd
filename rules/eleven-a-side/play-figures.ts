/** What punt returns, broken tackles and fumbles add to a play's line on the score sheet. */
import type { PlayFigures } from "../core/report.js";
import { exactly, tenths, yardLineName } from "../core/scrimmage.js";
import type { DeadBall } from "./game/dead-ball.js";
import { withPlay, type Now } from "./position.js";
import { lostFumbleOf } from "./possession.js";
import { coachOf, defenseOf, fromOwnGoal, scrimmageYards } from "./sides.js";

const NOT_RETURNED = ["punt-lands", "punt-dead", "fair-catch"];

/**
 * The play as it stood while its first carrier's side still had the ball. A run, a pass or a return is measured to
 * there, so what follows a lost fumble adds no yards to it.
 */
export function beforeLostFumble(now: Now, dead: DeadBall): { readonly then: Now; readonly ball: DeadBall } {
  const { play } = now.position;
  const first = play?.fumbles?.at(0);
  if (first === undefined) return { then: now, ball: dead };
  const lost = lostFumbleOf(play);
  const ball = lost === null ? dead : { spot: exactly(fromOwnGoal(now, lost.spot)), turnover: lost.side === "defense" };
  return { then: { ...now, position: withPlay(now.position, { by: first.by }) }, ball };
}

/** `toYards` is where the first carrier's side lost the ball or was down. A play of BuzzBall has none of these figures. */
export function openPlayFigures(now: Now, kind: string, toYards: number): Partial<PlayFigures> {
  const { play } = now.position;
  const { puntSpot, fumbles, brokenTackles } = play ?? {};
  const puntedTo = puntSpot === undefined ? null : Math.min(fromOwnGoal(now, puntSpot), now.field.lengthYards);
  return {
    ...(puntedTo !== null && { puntYards: exactly(puntedTo - scrimmageYards(now)) }),
    ...(puntedTo !== null && !NOT_RETURNED.includes(kind) && { puntReturnYards: exactly(puntedTo - toYards) }),
    ...(brokenTackles && { brokenTackles: brokenTackles.map(({ side }) => coachOf(now, side)) }),
    ...(fumbles && {
      fumbles: fumbles.map(({ side, recoveredBy }) => ({ coach: coachOf(now, side), isLost: recoveredBy !== side })),
    }),
  };
}

/** The sentences that go between what the play was and how it ended. Each begins with a space. */
export function openPlayWords(now: Now, kind: string, figures: Partial<PlayFigures>): string {
  const { puntYards, puntReturnYards, brokenTackles = [] } = figures;
  const { teams, field, position } = now;
  const returned =
    puntReturnYards === undefined ? "" : `, returned ${tenths(puntReturnYards)} by ${teams[defenseOf(now)]}`;
  const fumbles = (position.play?.fumbles ?? []).map(({ side, spot, recoveredBy }, index, all) => {
    const where = yardLineName(fromOwnGoal(now, spot), side === "offense" ? "right" : "left", field);
    const isUnrecovered = recoveredBy === null || (kind === "nobody-recovers" && index === all.length - 1);
    const fate = isUnrecovered ? "not recovered" : `recovered by ${teams[coachOf(now, recoveredBy)]}`;
    return ` Fumbled by ${teams[coachOf(now, side)]} at ${where}, and ${fate}.`;
  });
  return [
    puntYards === undefined ? "" : ` It went ${tenths(puntYards)} yards${returned}.`,
    brokenTackles.length === 0
      ? ""
      : ` ${brokenTackles.length === 1 ? "A tackle was" : `${brokenTackles.length} tackles were`} broken.`,
    ...fumbles,
  ].join("");
}
