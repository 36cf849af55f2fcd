import type { Coach } from "../../core/seats.js";
import { clockAfterPlay } from "./clock.js";
import { withPeriodEnded } from "./periods.js";
import type { Next, RequestOutcome, Standing, Terms } from "./standing.js";

/** What one play changes. */
export interface StandingChange {
  readonly next: Next;
  readonly scores?: { readonly coach: Coach; readonly points: number };
  /** game.count: false for a try, a declared touchback and a foul before the snap. */
  readonly counts: boolean;
  /** house.penalty: whether a timed period has another play, even if its time is up. */
  readonly addsPlay?: boolean;
}

export function changedStanding(
  standing: Standing,
  { next, scores, counts, addsPlay = false }: StandingChange,
  terms: Terms,
): RequestOutcome {
  const { score, playsUsed, clock } = standing;
  const scored = scores === undefined ? score : { ...score, [scores.coach]: score[scores.coach] + scores.points };
  const after = { ...standing, next, score: scored, playsUsed: playsUsed + Number(counts) };
  if (clock === undefined) return { standing: withPeriodEnded(after, terms) };
  const timed = counts ? { ...after, clock: clockAfterPlay(clock, terms.house) } : after;
  // house.clock: a period whose time is up still has the play that was due.
  const mayEnd = (counts && !addsPlay) || standing.next.kind === "try";
  return { standing: mayEnd ? withPeriodEnded(timed, terms) : timed };
}
