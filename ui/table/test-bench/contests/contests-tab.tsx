import type { ReactNode } from "react";
import { heatUnderReview, isContestOver, nextHeatOf } from "../../../../competition/contest/heats.js";
import { heatPlanOf, LEADERBOARD_PAGE, type ContestReport } from "../../../../controller/messages/contests.js";
import { hasLastWord } from "../../../../rules/core/seats.js";
import { DialogButton } from "../../../shared/dialog-button.js";
import { useDraftState } from "../../../shared/drafts/use-draft.js";
import { Loading } from "../../../shared/loading.js";
import type { TableProps } from "../../client/table-props.js";
import { BenchField } from "../bench-field.js";
import { RunControls } from "../run-controls.js";
import { useBenchJson } from "../use-bench-json.js";
import type { ContestProps } from "./contest-props.js";
import { EditContest } from "./edit-contest.js";
import { HeatReview } from "./heat-review.js";
import { Leaderboard } from "./leaderboard.js";
import { NewContest } from "./new-contest.js";

function NextHeatCard(props: ContestProps): ReactNode {
  const { contest } = props;
  const heat = nextHeatOf(contest);
  if (heat === null)
    return <p className="card">{isContestOver(contest) ? "The contest is over." : "Add some entrants."}</p>;
  const plan = heatPlanOf(contest, heat);
  return (
    <section className="card" aria-label="The next heat">
      <h2>Heat {heat.number}</h2>
      <p className="quiet">
        {plan.kind === "speed" ? "Stand them side by side" : "Stand them nose to nose"}, as the field numbers them.
      </p>
      <ol className="heat-lanes">
        {plan.names.map((name) => (
          <li key={name}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ol>
      <RunControls {...props} plan={plan} />
    </section>
  );
}

/** Fastest-player and strongest-player contests. */
export function ContestsTab(table: TableProps): ReactNode {
  const { client, seats } = table;
  const [chosen, choose] = useDraftState("contest", "");
  const { value, fault } = useBenchJson<ContestReport>(client, `contest?id=${chosen}`);
  if (value === null) return <Loading fault={fault}>Reading the contests…</Loading>;
  const { contests, contest, run } = value;
  const send: ContestProps["send"] = (command) => client.askBench({ type: "contest", command });
  const newContest = hasLastWord(seats) && (
    <DialogButton label="New contest">
      {(close) => (
        <NewContest
          send={send}
          onDone={() => {
            choose("");
            close();
          }}
        />
      )}
    </DialogButton>
  );
  if (contest === null)
    return (
      <div className="card">
        <p>Find the fastest or the strongest player. The table draws the heats, and a TV can show the leaders.</p>
        {newContest}
      </div>
    );
  const props = { ...table, contest, send };
  const heat = heatUnderReview(contest);
  return (
    <div className="bench-run">
      <BenchField {...table} kind={contest.form.kind === "fastest" ? "speed" : "push"} run={heat && run} />
      {heat === null ? <NextHeatCard {...props} /> : <HeatReview {...props} heat={heat} />}
      <section className="card bench-results" aria-label="The leaderboard">
        <Leaderboard contest={contest} />
      </section>
      <div className="card">
        {contests.length > 1 && (
          <label className="typed">
            Contest
            <select value={contest.id} onChange={({ target }) => choose(target.value)}>
              {contests.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        )}
        <div className="moves">
          <a className="button" href={LEADERBOARD_PAGE} target="_blank">
            For a TV
          </a>
          {hasLastWord(seats) && (
            <DialogButton label="Edit contest">{(close) => <EditContest {...props} close={close} />}</DialogButton>
          )}
          {newContest}
        </div>
      </div>
    </div>
  );
}
