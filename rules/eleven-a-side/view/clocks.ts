/** The clocks between runs of the board. A clock that runs out changes nothing by itself (house.repeat). */
import type { Coach } from "../../core/seats.js";
import type { PlayClockView } from "../../core/view.js";
import { isIn, type Now } from "../position.js";
import { defenseOf, offenseOf } from "../sides.js";

const DELAY = "may be flagged as delay of game";
const INCOMPLETE = "the pass may be called incomplete";

/** Both set-up clocks run from the moment that the sides have been separated. */
const CLOCKS = {
  "setup.offense": { name: "Offense set", seconds: 60, ifLate: DELAY },
  "setup.defense": { name: "Defense set", seconds: 90, ifLate: DELAY },
  "audible.offense": { name: "Audibles", seconds: 10, ifLate: DELAY },
  "audible.defense": { name: "Audibles", seconds: 10, ifLate: DELAY },
  "call.play": { name: "Call", seconds: 10, ifLate: DELAY },
  "ttqb.place": { name: "Name the receiver", seconds: 10, ifLate: INCOMPLETE },
  "ttqb.throw": { name: "Throw", seconds: 10, ifLate: INCOMPLETE },
} as const;

export function clocksOf(now: Now): PlayClockView[] {
  const { clockSeconds, set, huddle, play, practice } = now.position;
  const [offense, defense] = [offenseOf(now), defenseOf(now)];
  const clock = (rule: keyof typeof CLOCKS, coach: Coach, afterSeconds = 0): PlayClockView => {
    const { name, seconds, ifLate } = CLOCKS[rule];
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
  if (isIn(now, "audibles"))
    return [clock("audible.offense", offense), clock("call.play", offense, CLOCKS["audible.offense"].seconds)];
  if (isIn(now, "call")) return [clock("call.play", offense)];
  if (isIn(now, "decide") && play?.type === "pass") return [clock("ttqb.place", offense)];
  return isIn(now, "throw") && set.length > 0 ? [clock("ttqb.throw", offense)] : [];
}
