/** What a table tells its pages of its contests. */
import type { Contest } from "../../competition/contest/contest.js";
import type { NextHeat } from "../../competition/contest/heats.js";
import type { BenchPlan, BenchRun } from "./test-bench.js";

export const LEADERBOARD_PAGE = "/leaderboard.html";

export interface ContestReport {
  /** Every contest of the table, newest first. */
  readonly contests: readonly Pick<Contest, "id" | "name">[];
  /** The contest that was asked for, or else the one that changed last. */
  readonly contest: Contest | null;
  /** The run of its heat under review, or else of its last heat. */
  readonly run: BenchRun | null;
}

/** The bench's run for a heat. In a push, the entrant stands on the left. */
export function heatPlanOf({ form }: Contest, { id, entrants }: NextHeat): BenchPlan {
  const names = entrants.map(({ name }) => name);
  return form.kind === "fastest"
    ? { kind: "speed", seconds: form.seconds, names, heat: id }
    : { kind: "push", seconds: form.seconds, names: [...names, form.opponent], heat: id };
}
