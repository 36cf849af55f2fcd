import type { ReactNode } from "react";
import { arrangementOf } from "../../../controller/messages/test-bench-lanes.js";
import { NOT_YOUR_BENCH } from "../../../controller/messages/test-bench-terms.js";
import type { BenchPlan, BenchState } from "../../../controller/messages/test-bench.js";
import { hasLastWord } from "../../../rules/core/seats.js";
import { useSignal } from "../../shared/client/signal.js";
import { Loading } from "../../shared/loading.js";
import { counted } from "../../shared/words.js";
import type { TableProps } from "../client/table-props.js";
import { StopButton } from "../switch/big-switch.js";
import { useBenchRun } from "./use-bench-run.js";

type Props = TableProps & { readonly plan: BenchPlan };

function useRunBlockers({ client, seats, plan }: Props, bench: BenchState | null): readonly string[] {
  const { bases, fault } = arrangementOf(useSignal(client.tracks).tracks, plan.kind);
  if (!hasLastWord(seats)) return [NOT_YOUR_BENCH];
  if (bench !== null && bench.blockers.length > 0) return bench.blockers;
  if (fault !== null) return [fault];
  if (bases.length === plan.names.length) return [];
  return [`This run is for ${counted(plan.names.length, "base")}, but the camera sees ${bases.length}.`];
}

/** The button that runs a plan. Stop has a place of its own, so that a double tap does not spoil the run. */
export function RunControls(props: Props): ReactNode {
  const { client, state, seats, plan } = props;
  const bench = useSignal(client.bench);
  const blockers = useRunBlockers(props, bench);
  const run = useBenchRun(client);
  if (bench === null) return <Loading>Opening the bench…</Loading>;
  const { running, failure, isOpen } = bench;
  const { motor, warnings, alarm } = state.switch;
  const isSimulated = state.rig.simulated === true && hasLastWord(seats);
  const setOut = (): void => void client.askBench({ type: "set-out", kind: plan.kind, names: plan.names });
  if (isSimulated && !isOpen)
    return (
      <div className="run-controls">
        <button className="giant" onClick={setOut}>
          <strong>Set the bases out</strong>
          <span>The game waits, and then lines up again</span>
        </button>
      </div>
    );
  const mayRun = running === null && blockers.length === 0;
  const doing = running?.isMotorOn === true ? "Running" : "Measuring";
  const reasons = running === null ? new Set([failure ?? [], blockers, warnings].flat()) : [];
  return (
    <div className="run-controls">
      <button
        className="giant giant-switch"
        data-bench={running === null ? "off" : "running"}
        aria-disabled={!mayRun}
        aria-describedby="bench-reasons"
        onClick={() => mayRun && run(plan)}
      >
        <strong>{running === null ? `Run for ${plan.seconds} s` : doing}</strong>
        <span>{running === null ? "The board stops by itself" : "Keep hands off the field"}</span>
      </button>
      {seats.length > 0 && motor !== "off" && <StopButton {...props} />}
      {isSimulated && running === null && <button onClick={setOut}>Set the bases out</button>}
      <ul id="bench-reasons" className="reasons" aria-live="polite">
        {[...reasons].map((reason) => reason !== alarm?.message && <li key={reason}>{reason}</li>)}
      </ul>
      {typeof state.camera?.trouble === "string" && state.rig.simulated !== true && seats.length > 0 && (
        <button onClick={() => client.setUp({ type: "reopen" })}>Reopen the camera</button>
      )}
    </div>
  );
}
