/** What the camera looks for in each run of the board. */
import type { Judge } from "../core/call.js";
import { TAP_SECONDS } from "../core/turn.js";
import { brokeFree } from "./detectors/beaten.js";
import type { Detector } from "./detectors/detector.js";
import { gotOut, touchedLine } from "./detectors/lines-reached.js";
import { obstruction, overrun } from "./detectors/loose-ball.js";
import { steppedOut } from "./detectors/out-of-bounds.js";
import { stalled } from "./detectors/stalled.js";
import { carriedBallJudge, looseBallJudge } from "./judge.js";
import { KITS } from "./kits.js";
import { leagueRulesOf } from "./open/league-rules.js";
import type { Play } from "./play.js";
import { isIn, type LivePlay, type Now } from "./position.js";
import { attackingOf, ballOf, holderOf, offenseOf } from "./sides.js";

function watchedWhileCarried(now: Now, { type, by, keptSpot, ranSeconds, inOwnEndZone }: LivePlay): Detector[] {
  if (by === "snap") return type === "pass" ? [touchedLine, steppedOut] : [touchedLine];
  if (inOwnEndZone) return [gotOut];
  // Once the board has stopped again, the camera no longer knows how far the keeper got.
  const hasRule = leagueRulesOf(now.settings).strict.quarterback && now.settings.progress.baseLengths > 0;
  const mustMakeHeadway = hasRule && by === "keep" && keptSpot !== null && ranSeconds < TAP_SECONDS;
  return mustMakeHeadway ? [stalled(keptSpot)] : [];
}

function liveOf({ position }: Now): LivePlay {
  if (position.play === null) throw new Error("No play is under way.");
  return position.play;
}

/** The play under way, as the detectors know it. */
export function playOf(now: Now): Play {
  const { position } = now;
  const { by, type, carrier, quarterback, linemen, beaten } = liveOf(now);
  return {
    offense: KITS.offense(now),
    call: type === "pass" && by === "snap" ? "pass" : "run",
    lineOfScrimmage: ballOf(now).lineOfScrimmage,
    attacking: attackingOf(position.standing, holderOf(now)),
    carrier: carrier ?? "",
    quarterback,
    linemen,
    mobileBase: !position.immobile.includes(offenseOf(now)),
    pushSpent: by !== "snap" && by !== "handoff",
    ...(beaten && { beaten }),
  };
}

export function judgeOf(now: Now): Judge {
  const { position, field, settings } = now;
  const [live, play] = [liveOf(now), playOf(now)];
  if (isIn(now, "scramble")) return looseBallJudge(play, field, settings, []);
  const parting = play.beaten === undefined ? [] : [brokeFree];
  if (!isIn(now, "flight"))
    return carriedBallJudge(play, field, settings, [...watchedWhileCarried(now, live), ...parting]);
  const fouls = position.practice ? [] : [obstruction(live.target?.id ?? null)];
  return looseBallJudge(play, field, settings, [overrun(), steppedOut, ...fouls]);
}
