import type { Coach } from "../../core/seats.js";
import { withPeriodEnded } from "./periods.js";
import type { Next, RequestOutcome, Standing, Terms } from "./standing.js";

/** What one play changes. */
export interface StandingChange {
  readonly next: Next;
  readonly scores?: { readonly coach: Coach; readonly points: number };
  /** game.count: false for a try, a declared touchback and a foul before the snap. */
  readonly counts: boolean;
}

export function changedStanding(
  standing: Standing,
  { next, scores, counts }: StandingChange,
  terms: Terms,
): RequestOutcome {
  const { score, playsUsed } = standing;
  const scored = scores === undefined ? score : { ...score, [scores.coach]: score[scores.coach] + scores.points };
  return {
    standing: withPeriodEnded({ ...standing, next, score: scored, playsUsed: playsUsed + Number(counts) }, terms),
  };
}
