import { useEffect, useState } from "react";
import type { CloseUpMessage } from "../../controller/messages/table-state.js";

/** The enlarged frames of a call: null while they load, and empty if there are none to be had. */
export function useCloseUps(callId: string): readonly CloseUpMessage[] | null {
  const [closeUps, setCloseUps] = useState<readonly CloseUpMessage[] | null>(null);
  useEffect(() => {
    const loading = new AbortController();
    fetch(`/api/calls/${encodeURIComponent(callId)}/close-ups`, { signal: loading.signal })
      .then(async (response) => (response.ok ? ((await response.json()) as CloseUpMessage[]) : []))
      .then(setCloseUps, () => {
        if (!loading.signal.aborted) setCloseUps([]);
      });
    return () => {
      loading.abort();
    };
  }, [callId]);
  return closeUps;
}
