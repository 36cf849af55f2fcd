import { isDeepStrictEqual } from "node:util";
import { applyContestFact, type Contest, type ContestFact } from "../../../competition/contest/contest.js";
import { heatUnderReview, nextHeatOf } from "../../../competition/contest/heats.js";
import { heatPlanOf, type ContestReport } from "../../messages/contests.js";
import type { BenchPlan, BenchRun } from "../../messages/test-bench.js";

/** A heat's run is stored with its fact, and is in no base's history, since most entrants are other people's. */
export interface ContestEvent {
  readonly type: "contest";
  readonly fact: ContestFact;
  readonly run?: BenchRun;
}

/** A table's contests, as a fold over their events. */
export class ContestBook {
  contests: readonly Contest[] = [];
  private readonly runs = new Map<string, BenchRun>();
  private changedLast: string | null = null;

  apply({ fact, run }: ContestEvent): void {
    this.contests = applyContestFact(this.contests, fact);
    this.changedLast = fact.contest;
    if (run !== undefined) this.runs.set(run.id, run);
  }

  /** Throws if the plan is not that of a contest's next heat. */
  eventFor(plan: BenchPlan, run: BenchRun): ContestEvent {
    for (const contest of this.contests) {
      const heat = nextHeatOf(contest);
      if (heat === null || !isDeepStrictEqual(heatPlanOf(contest, heat), plan)) continue;
      const lanes = heat.entrants.map(({ id }, lane) => {
        const { flaws, figures } = run.lanes[lane];
        const figure = figures.distanceMm ?? figures.pushMm;
        return {
          entrant: id,
          lane,
          flaws,
          measured: figure ? { mm: figure.value, uncertaintyMm: figure.error } : null,
        };
      });
      return { type: "contest", fact: { type: "measured", contest: contest.id, run: run.id, lanes }, run };
    }
    throw new Error("The contest changed while its heat was run.");
  }

  reportOn(asked: string | undefined): ContestReport {
    const withId = (id: string | null | undefined): Contest | undefined => this.contests.find((each) => each.id === id);
    const contest = withId(asked) ?? withId(this.changedLast) ?? this.contests.at(-1) ?? null;
    const heat = contest && (heatUnderReview(contest) ?? contest.heats.at(-1));
    return {
      contests: this.contests.map(({ id, name }) => ({ id, name })).reverse(),
      contest,
      run: this.runs.get(heat?.run ?? "") ?? null,
    };
  }
}
