import { useEffect, useRef } from "react";
import type { BenchPlan } from "../../../controller/messages/test-bench.js";
import { newId } from "../../shared/client/new-id.js";
import type { TableClient } from "../client/table-client.js";

/**
 * Gives the function that starts a run. The page then holds the switch for its user until the time is up, and lets go
 * as soon as it is hidden, loses the focus or shows something else.
 */
export function useBenchRun(client: TableClient): (plan: BenchPlan) => void {
  const held = useRef<AbortController | null>(null);
  useEffect(() => () => held.current?.abort(), []);
  return (plan) => {
    if (held.current?.signal.aborted === false) return;
    const id = newId();
    const holding = (held.current = new AbortController());
    const { signal } = holding;
    const letGo = (): void => holding.abort();
    const letGoIfOver = (): void => {
      const running = client.bench.get()?.running;
      if (running?.id !== id || !running.isMotorOn) letGo();
    };
    const started = client.askBench({ type: "run", pulse: client.pulse.get(), plan }, id);
    signal.addEventListener("abort", client.hold(id));
    for (const event of ["blur", "pagehide"]) addEventListener(event, letGo, { signal });
    document.addEventListener("visibilitychange", letGo, { signal });
    void started.then(() => {
      letGoIfOver();
      if (!signal.aborted) signal.addEventListener("abort", client.bench.subscribe(letGoIfOver));
    });
  };
}
