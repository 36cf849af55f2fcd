/** What follows from where a run, a pass or a return ended. */
import { exactly } from "../../core/scrimmage.js";
import { opponentOf, type Coach } from "../../core/seats.js";
import { changedStanding, type StandingChange } from "./scoring.js";
import { firstDown, type Down, type RequestOutcome, type Standing, type Terms } from "./standing.js";

/** try.two */
const TWO_POINT_TRY = { yards: 2, points: 2 };

/** On a kickoff, the receivers are the side that starts with the ball. */
export interface DeadBall {
  /** house.spot: the carrier's front at first contact. */
  readonly spot: number;
  readonly turnover?: boolean;
  /** Whether a returner or an interceptor took the ball in his own end zone, and never left it. */
  readonly neverGotOut?: boolean;
  /** Whether the side that started with the ball lost it and got it back, which begins a new series. */
  readonly regained?: true;
}

/** house.td, house.safety. `ballOn` is from the goal line of the side that has the ball now. */
function inEndZone(
  coach: Coach,
  ballOn: number,
  neverGotOut: boolean,
  terms: Terms,
): Omit<StandingChange, "counts"> | null {
  const { field, house } = terms;
  if (ballOn >= field.lengthYards) {
    const next = { kind: "try", offense: coach, ballOn: field.lengthYards - TWO_POINT_TRY.yards } as const;
    return { next, scores: { coach, points: house.td.points } };
  }
  if (ballOn > 0) return null;
  if (neverGotOut) return { next: firstDown(coach, house.safety.touchbackYards, terms) };
  return {
    next: { kind: "kickoff", kicker: coach },
    scores: { coach: opponentOf(coach), points: house.safety.points },
  };
}

/** house.downs */
function nextDown(down: Down, ballOn: number, terms: Terms): Down {
  if (ballOn >= down.lineToGain) return firstDown(down.offense, ballOn, terms);
  if (down.down < terms.house.downs.count) return { ...down, ballOn, down: down.down + 1 };
  return firstDown(opponentOf(down.offense), terms.field.lengthYards - ballOn, terms);
}

export function afterDeadBall(standing: Standing, dead: DeadBall, terms: Terms): RequestOutcome {
  const { next } = standing;
  const { turnover = false, neverGotOut = false } = dead;
  const spot = exactly(dead.spot);
  if (next.kind === "try") {
    // house.try
    const scores = turnover
      ? { coach: opponentOf(next.offense), points: spot <= 0 ? terms.house.try.returnPoints : 0 }
      : { coach: next.offense, points: spot >= terms.field.lengthYards ? TWO_POINT_TRY.points : 0 };
    return changedStanding(standing, { next: { kind: "kickoff", kicker: next.offense }, scores, counts: false }, terms);
  }
  if (next.kind !== "down" && next.kind !== "kickoff") return { rule: "play.record", refusal: "No play is due." };
  const starter = next.kind === "down" ? next.offense : opponentOf(next.kicker);
  const holder = turnover ? opponentOf(starter) : starter;
  const ballOn = turnover ? exactly(terms.field.lengthYards - spot) : spot;
  const keepsSeries = next.kind === "down" && !turnover && dead.regained !== true;
  const change = inEndZone(holder, ballOn, neverGotOut && !keepsSeries, terms) ?? {
    next: keepsSeries ? nextDown(next, ballOn, terms) : firstDown(holder, ballOn, terms),
  };
  return changedStanding(standing, { ...change, counts: true }, terms);
}
