import { useSyncExternalStore } from "react";
import { BENCH_QUERY } from "../../../controller/messages/test-bench-terms.js";

function subscribe(listener: () => void): () => void {
  addEventListener("popstate", listener);
  return () => removeEventListener("popstate", listener);
}

/** The bench is a view of the table's page, since loading another page would interrupt this computer's camera. */
export const useBenchView = (): boolean => useSyncExternalStore(subscribe, () => location.search === BENCH_QUERY);

export function showBench(isShown: boolean): void {
  history.pushState(null, "", location.pathname + (isShown ? BENCH_QUERY : "") + location.hash);
  dispatchEvent(new PopStateEvent("popstate"));
}
