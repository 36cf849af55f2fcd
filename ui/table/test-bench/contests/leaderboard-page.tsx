import type { ReactNode } from "react";
import type { Contest } from "../../../../competition/contest/contest.js";
import { heatUnderReview, isContestOver, nextHeatOf } from "../../../../competition/contest/heats.js";
import type { ContestReport } from "../../../../controller/messages/contests.js";
import { useSignal } from "../../../shared/client/signal.js";
import { Loading } from "../../../shared/loading.js";
import { Wordmark } from "../../../shared/wordmark.js";
import type { TableClient } from "../../client/table-client.js";
import { RigLabels } from "../../spectators/rig-labels.js";
import { useBenchJson } from "../use-bench-json.js";
import { Leaderboard } from "./leaderboard.js";

/** This many rows fit on a TV. */
const LEADERS = 8;

function newsOf(contest: Contest): string {
  const [reviewed, next] = [heatUnderReview(contest), nextHeatOf(contest)];
  if (reviewed !== null) return `Heat ${reviewed.number} is under review.`;
  if (next !== null) return `Heat ${next.number}: ${next.entrants.map(({ name }) => name).join(", ")}`;
  return isContestOver(contest) ? "Final" : "Taking entries";
}

/** The contest that changed last, to be read from across a hall. */
export function LeaderboardPage({ client }: { readonly client: TableClient }): ReactNode {
  const state = useSignal(client.state);
  const outage = useSignal(client.outage);
  const { value, fault } = useBenchJson<ContestReport>(client, "contest");
  const contest = value?.contest ?? null;
  return (
    <main className="leaderboard-page">
      <header>
        <Wordmark leadsHome={false} />
        {state !== null && <RigLabels rig={state.rig} />}
      </header>
      <div>
        {value === null && <Loading fault={fault}>Reading the contest…</Loading>}
        {contest !== null && <Leaderboard contest={contest} most={LEADERS} />}
      </div>
      <p className="contest-news" role="status" data-stale={outage !== null}>
        {outage ?? (contest === null ? "No contest has been opened." : newsOf(contest))}
      </p>
    </main>
  );
}
