import { useSignal } from "../../shared/client/signal.js";
import { useJson, type Fetched } from "../../shared/client/use-json.js";
import type { TableClient } from "../client/table-client.js";

/** Fetches one of the bench's routes, and again whenever anything stored changes. */
export function useBenchJson<Answer>(client: TableClient, route: string): Fetched<Answer> {
  return useJson<Answer>(`/api/bench/${route}`, { revision: useSignal(client.bench)?.revision });
}
