import type { ReactNode } from "react";
import { hasLastWord } from "../../../rules/core/seats.js";
import { useSignal } from "../../shared/client/signal.js";
import { DraftScope } from "../../shared/drafts/draft-scope.js";
import { useStep } from "../../shared/drafts/use-step.js";
import { Wordmark } from "../../shared/wordmark.js";
import type { TableProps } from "../client/table-props.js";
import { MotorBug } from "../layout/masthead.js";
import { BENCH_TABS } from "./tabs.js";
import { showBench } from "./use-bench-view.js";

const TAB_IDS = BENCH_TABS.map(({ id }) => id);

export function BenchPage(table: TableProps): ReactNode {
  const { client, state, seats } = table;
  const bench = useSignal(client.bench);
  const { step, go } = useStep(TAB_IDS);
  const shown = BENCH_TABS.find(({ id }) => id === step) ?? BENCH_TABS[0];
  const leave = async (): Promise<void> => {
    const mustClose = bench?.isOpen === true && hasLastWord(seats);
    if (!mustClose || (await client.askBench({ type: "close" }))) showBench(false);
  };
  return (
    <DraftScope kind="bench">
      <div className="bench">
        <header className="masthead">
          <Wordmark />
          <div className="bug">
            <span className="bug-ball">Test bench</span>
            <MotorBug state={state} />
          </div>
          <div className="tags">
            {state.rig.labels.map((label) => (
              <span key={label} className="tag tag-label">
                {label}
              </span>
            ))}
            <button className="tag" onClick={() => void leave()}>
              Back to the game
            </button>
          </div>
        </header>
        <nav className="bench-tabs" aria-label="The test bench">
          {BENCH_TABS.map(({ id, label }) => (
            <button key={id} aria-current={id === shown.id ? "page" : undefined} onClick={() => go(id)}>
              {label}
            </button>
          ))}
        </nav>
        <main>
          <shown.Tab key={shown.id} {...table} />
        </main>
      </div>
    </DraftScope>
  );
}
