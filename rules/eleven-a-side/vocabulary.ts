import { term, type Term, type Vocabulary } from "../core/rulebook.js";
import { CITATIONS } from "./citations.js";
import { STOP_RULES } from "./detectors/stop-rules.js";

const foul = (name: string): Term => term(name, "No foul");
const interception = (name: string): Term => ({ ...term(name, "No interception"), isTurnover: true });

export const vocabulary: Vocabulary = {
  name: "BuzzBall",
  citations: CITATIONS,
  terms: {
    ...Object.fromEntries(
      STOP_RULES.map(({ topic, name, denial, meaning }) => [topic.kind, term(name, denial, meaning)]),
    ),
    "late-push": term("Late stop", "Stopped in time", "The board ran on after the push, which is a sack for 5 yards."),
    safety: term("Safety", "No safety"),
    fallen: term("Fallen carrier", "Still standing"),
    unseen: term(
      "Unseen tackle",
      "No tackle",
      "The camera saw no tackle here, but could not have seen one. Agree only if you saw the carrier touched, and counter if you saw him reach a line.",
    ),
    downed: term("Downed", "Not downed"),
    stalled: term("No headway", "He made headway", "A keeper who gets nowhere has no gain, or an incomplete pass."),
    busted: term("Busted play", "Not spinning"),
    "touched-line": term("Touched the line", "Short of the line"),
    handoff: term("Legal handoff", "No handoff"),
    pitch: term("Legal pitch", "No pitch"),
    throw: term("Eligible receiver", "Not eligible"),
    place: term("Eligible receiver", "Not eligible"),
    "throw-away": term("Thrown away", "He must keep it"),
    incomplete: term("Incomplete", "Not incomplete"),
    catch: term("Complete", "No catch"),
    "catch-runs": term("Complete, running on", "No catch"),
    pick: interception("Intercepted"),
    "pick-runs": interception("Intercepted, with a return"),
    touchback: term("Touchback", "No touchback"),
    "never-out": term("Down in the end zone", "Not down", "He never got out of it, so this is a touchback."),
    good: term("Kick is good", "Not good"),
    missed: term("Kick is no good", "Not missed"),
    "onside-failed": term("Short, long or out", "A legal kick"),
    "onside-live": term("Live ball", "Not live"),
    recovered: term("Receivers' ball", "Not the receivers' ball"),
    "kickers-recover": term("Kickers' ball", "Not the kickers' ball"),
    "punt-lands": term("Punt came down", "Not there"),
    "punt-dead": term("Out of bounds or downed", "Still live"),
    "fair-catch": term("Fair catch", "No fair catch"),
    "broken-tackle": term("Broken tackle", "Not broken", "The carrier runs on from where he stands."),
    fumble: term("Fumble", "No fumble"),
    "own-recovery": term("Fumble kept", "Not recovered", "The side that fumbled has the ball again."),
    "lost-fumble": { ...term("Fumble lost", "Not recovered", "The other side has the ball."), isTurnover: true },
    "nobody-recovers": term("Not recovered", "Somebody reached it", "The side that fumbled keeps the ball."),
    fault: term("Set-up fault", "No fault"),
    offside: foul("Offside"),
    "delay-of-game": foul("Delay of game"),
    "illegal-formation": foul("Illegal formation"),
    "illegal-receiver": foul("Illegal receiver"),
    "illegal-pivot": foul("Illegal pivot"),
    "offensive-interference": foul("Offensive interference"),
    "defensive-interference": foul("Defensive interference"),
    conduct: foul("Unsportsmanlike conduct"),
    other: foul("Foul"),
  },
};
