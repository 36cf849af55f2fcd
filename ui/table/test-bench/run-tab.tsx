import type { ReactNode } from "react";
import { arrangementOf } from "../../../controller/messages/test-bench-lanes.js";
import type { LatestRuns } from "../../../controller/messages/test-bench-records.js";
import { BENCH_LIMITS, USUAL_SECONDS } from "../../../controller/messages/test-bench-terms.js";
import type { BenchKind } from "../../../controller/messages/test-bench.js";
import { MAX_NAME_LETTERS } from "../../../controller/messages/setup-limits.js";
import { hasLastWord } from "../../../rules/core/seats.js";
import { Choice } from "../../shared/choice.js";
import { useSignal } from "../../shared/client/signal.js";
import { useDraft } from "../../shared/drafts/use-draft.js";
import { FormField } from "../../shared/form.js";
import { Loading } from "../../shared/loading.js";
import type { TableProps } from "../client/table-props.js";
import { BenchField } from "./bench-field.js";
import { RunControls } from "./run-controls.js";
import { KNOWN_BASES, RunResults } from "./run-results.js";
import { useBenchJson } from "./use-bench-json.js";

const SECONDS = [1, 2, 3, 5, 10].map((seconds) => [seconds, `${seconds} s`] as const);
const COUNTS = [2, 4, 6, 8, 12].map((count) => [count, String(count)] as const);
const USUAL_COUNT = { speed: 4, push: 2 };

const HOW_TO = {
  speed: "Stand up to a dozen bases side by side, with open field ahead and a base's width between them.",
  push: "Stand the bases in pairs, nose to nose. Push against your reference base to measure strength.",
};

type Props = TableProps & { readonly kind: BenchKind };

function Runner({ latest, ...props }: Props & { readonly latest: LatestRuns }): ReactNode {
  const { client, state, seats, kind } = props;
  const run = latest.runs[kind];
  const kept = latest.lanes[kind];
  const choices = useDraft(kind, {
    seconds: run?.seconds ?? USUAL_SECONDS[kind],
    count: run?.lanes.length ?? USUAL_COUNT[kind],
  });
  const typed = useDraft<Record<number, string>>(`${kind} lanes`, Object.fromEntries(kept.entries()));
  const seen = arrangementOf(useSignal(client.tracks).tracks, kind).bases.length;
  const running = useSignal(client.bench)?.running?.plan.names.length;
  const isSimulated = state.rig.simulated === true;
  const count = isSimulated ? choices.value.count : (running ?? (seen > BENCH_LIMITS.mostBases ? 0 : seen));
  const lanes = kept.slice(0, count);
  const names = lanes.map((name, lane) => typed.value[lane].trim() || name);
  const { seconds } = choices.value;
  return (
    <div className="bench-run">
      <BenchField {...props} run={run} />
      <RunControls {...props} plan={{ kind, seconds, names }} />
      {run !== null && <RunResults {...props} run={run} reference={latest.reference} />}
      {hasLastWord(seats) && (
        <section className="card bench-plan" aria-label="The next run">
          <h2 className="caption">The next run</h2>
          <p className="quiet">{HOW_TO[kind]}</p>
          <Choice
            label="Time"
            options={SECONDS}
            value={seconds}
            onChange={(value) => choices.set({ seconds: value })}
          />
          {isSimulated && (
            <Choice label="Bases" options={COUNTS} value={count} onChange={(value) => choices.set({ count: value })} />
          )}
          <div className="bench-lanes">
            {lanes.map((name, lane) => (
              <FormField
                key={lane}
                label={`Number ${lane + 1}`}
                list={KNOWN_BASES}
                maxLength={MAX_NAME_LETTERS}
                placeholder={name}
                value={typed.value[lane]}
                onFocus={({ target }) => target.select()}
                onChange={({ target }) => typed.set({ [lane]: target.value })}
              />
            ))}
          </div>
        </section>
      )}
      <datalist id={KNOWN_BASES}>
        {latest.names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}

/** Runs bases and shows what they did. Each lane keeps its name from run to run. */
export function RunTab(props: Props): ReactNode {
  const { value, fault } = useBenchJson<LatestRuns>(props.client, "latest");
  return value === null ? <Loading fault={fault}>Opening the bench…</Loading> : <Runner {...props} latest={value} />;
}
