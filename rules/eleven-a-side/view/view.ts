import { BALL_LINES, scrimmageLine, type Line, type Mark, type View } from "../../core/view.js";
import { boardOf, rolesOf } from "../roles.js";
import { DROPBACK_LIMIT_YARDS } from "../detectors/dropback.js";
import { KITS } from "../kits.js";
import { kickoffLinesOf } from "../lineup/kickoff.js";
import { MOVES } from "../moves/all-moves.js";
import { hasDropbackLimit } from "../moves/carrying.js";
import { timesListed } from "../moves/flags.js";
import { isPuntDown } from "../moves/punt-return.js";
import { isIn, isSnapped, type PlayRoles, type Now } from "../position.js";
import { looseFumbleOf, sideWithBall } from "../possession.js";
import { ballOf, fromOwnGoal, termsOf } from "../sides.js";
import { clocksOf } from "./clocks.js";
import { faultsOf } from "./faults.js";
import { scoreboardOf } from "./scoreboard.js";
import { wordsOf } from "./words.js";

function linesOf(now: Now): Line[] {
  const { standing, huddle, practice } = now.position;
  const { next } = standing;
  const { lengthYards } = now.field;
  const line = (kind: Line["kind"], name: string, yards: number): Line => ({
    kind,
    name,
    yardLine: fromOwnGoal(now, yards),
  });
  if (next.kind === "kickoff" && !isSnapped(now)) {
    const { receivers, kickers } = kickoffLinesOf(termsOf(now), huddle.onside);
    return [line("scrimmage", "Receivers", receivers), line("limit", "Kickers", lengthYards - kickers)];
  }
  if (!("ballOn" in next) || isIn(now, "try")) return [];
  const hasLineToGain = next.kind === "down" && next.lineToGain < lengthYards && !practice;
  const mayDropBack = !isIn(now, "fieldgoal") && hasDropbackLimit(now);
  return [
    ...(mayDropBack ? [line("limit", "Drop-back limit", next.ballOn - DROPBACK_LIMIT_YARDS)] : []),
    ...(hasLineToGain ? [line("gain", "First down", next.lineToGain)] : []),
    scrimmageLine(ballOf(now)),
  ];
}

/** Where a fumble's ball, or a punt's returner, is to be set down. */
function ballLinesOf(now: Now): Line[] {
  const { play } = now.position;
  const fumble = looseFumbleOf(play);
  if (fumble !== null) return [{ kind: "limit", name: BALL_LINES.fumble, yardLine: fumble.spot }];
  const spot = isPuntDown(now) ? play?.puntSpot : undefined;
  return spot === undefined ? [] : [{ kind: "limit", name: BALL_LINES.punt, yardLine: spot }];
}

function marksOf({ position: { play } }: Now, { quarterback, linemen }: PlayRoles): Mark[] {
  const fumbler = looseFumbleOf(play)?.fumbler ?? null;
  return [
    ...(fumbler === null ? [] : [{ id: fumbler, short: "F", name: "Fumbler" }]),
    ...(quarterback === null ? [] : [{ id: quarterback, short: "QB", name: "Quarterback" }]),
    ...linemen.map((id) => ({ id, short: "OL", name: "Lineman" })),
    ...(play?.target && play.by === "throw" ? [{ id: play.target.id, short: "R", name: "Intended receiver" }] : []),
  ];
}

export function viewOf(now: Now): View {
  const [headline, detail] = wordsOf(now);
  const roles = boardOf(now) === null ? null : rolesOf(now);
  return {
    phase: now.position.phase,
    betweenPlays: !isSnapped(now),
    headline,
    detail,
    scoreboard: scoreboardOf(now),
    ball: ballOf(now),
    offenseJersey: KITS.offense(now),
    measuresGain: "ballOn" in now.position.standing.next && sideWithBall(now.position.play) === "offense",
    lines: [...linesOf(now), ...ballLinesOf(now)],
    carrier: roles?.carrier ?? null,
    marks: roles === null ? [] : marksOf(now, roles),
    faults: faultsOf(now),
    warnings: {
      home: timesListed(now.position.warnings, "home"),
      visitor: timesListed(now.position.warnings, "visitor"),
    },
    clocks: clocksOf(now),
    offers: MOVES.offers(now),
  };
}
