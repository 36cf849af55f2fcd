/** The clocks between runs of the board. A clock that runs out changes nothing by itself (house.repeat). */
import type { Coach } from "../../core/seats.js";
import type { PlayClockView } from "../../core/view.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { isIn, type Now } from "../position.js";
import { defenseOf, offenseOf } from "../sides.js";

const DELAY = "may be flagged as delay of game";
const INCOMPLETE = "the pass may be called incomplete";

/** What BuzzBall allows for each step between the line-up and the pass. */
const STEP_SECONDS = 10;

type ClockRule = `${"setup" | "audible"}.${"offense" | "defense"}` | "call.play" | `ttqb.${"place" | "throw"}`;

/** Both set-up clocks run from the moment that the sides have been separated. A clock of no seconds is not kept. */
function allowancesOf({ settings }: Now): Record<ClockRule, { name: string; seconds: number; ifLate: string }> {
  const { strict, "play-clock": allowed } = leagueRulesOf(settings);
  const stepSeconds = strict.audibles ? STEP_SECONDS : 0;
  return {
    "setup.offense": { name: "Offense set", seconds: allowed.offenseSeconds, ifLate: DELAY },
    "setup.defense": { name: "Defense set", seconds: allowed.defenseSeconds, ifLate: DELAY },
    "audible.offense": { name: "Audibles", seconds: stepSeconds, ifLate: DELAY },
    "audible.defense": { name: "Audibles", seconds: stepSeconds, ifLate: DELAY },
    "call.play": { name: "Call", seconds: stepSeconds, ifLate: DELAY },
    "ttqb.place": { name: "Name the receiver", seconds: allowed.throwSeconds, ifLate: INCOMPLETE },
    "ttqb.throw": { name: "Throw", seconds: allowed.throwSeconds, ifLate: INCOMPLETE },
  };
}

export const clocksOf = (now: Now): PlayClockView[] =>
  clocksDue(now).filter(({ fromSeconds, untilSeconds }) => untilSeconds > fromSeconds);

function clocksDue(now: Now): PlayClockView[] {
  const { clockSeconds, set, huddle, play, practice } = now.position;
  const [offense, defense] = [offenseOf(now), defenseOf(now)];
  const clock = (rule: ClockRule, coach: Coach, afterSeconds = 0): PlayClockView => {
    const { name, seconds, ifLate } = allowancesOf(now)[rule];
    const fromSeconds = clockSeconds + afterSeconds;
    return { rule, name, coach, fromSeconds, untilSeconds: fromSeconds + seconds, ifLate };
  };
  if (practice) return [];
  if (isIn(now, "setup"))
    return [clock("setup.offense", offense), clock("setup.defense", defense)].filter(
      ({ coach }) => !set.includes(coach),
    );
  if (isIn(now, "audibles") && huddle.audibles !== null) return [clock("audible.defense", defense)];
  // An offense that takes no audibles goes straight on to its call.
  if (isIn(now, "audibles")) return [clock("audible.offense", offense), clock("call.play", offense, STEP_SECONDS)];
  if (isIn(now, "call")) return [clock("call.play", offense)];
  if (isIn(now, "decide") && play?.type === "pass") return [clock("ttqb.place", offense)];
  return isIn(now, "throw") && set.length > 0 ? [clock("ttqb.throw", offense)] : [];
}
