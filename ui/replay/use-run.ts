import { useEffect, useState } from "react";
import { runPath, type Footage, type RunStory } from "../../controller/messages/replay.js";

const NO_ANSWER = "The table did not answer. Check that Buzzref is running.";
const NOT_NAMED = "This address names no run. Open a replay from the box score.";

/** Null while it loads, and a sentence if it cannot. */
type Loaded<Value> = Value | string | null;

async function load<Value>(path: string, signal: AbortSignal): Promise<Value | string> {
  const response = await fetch(path, { signal });
  const body = (await response.json()) as unknown;
  return response.ok ? (body as Value) : ((body as { message?: string }).message ?? NO_ANSWER);
}

/** What was last loaded stays in view while `version` has it loaded again. */
function useLoaded<Value>(path: string | null, version: string): Loaded<Value> {
  const [loaded, setLoaded] = useState<{ path: string; value: Value | string } | null>(null);
  useEffect(() => {
    const loading = new AbortController();
    if (path === null) return undefined;
    void load<Value>(path, loading.signal)
      .catch(() => NO_ANSWER)
      .then((value) => loading.signal.aborted || setLoaded({ path, value }));
    return () => loading.abort();
  }, [path, version]);
  return path === null ? NOT_NAMED : loaded?.path === path ? loaded.value : null;
}

export interface LoadedRun {
  readonly story: Loaded<RunStory>;
  readonly footage: Loaded<Footage>;
  readonly retry: () => void;
}

/** A run's story, which is read again whenever `version` changes, and its footage. */
export function useRun(game: string, run: string, version: string): LoadedRun {
  const [attempt, setAttempt] = useState(0);
  const path = game === "" || run === "" ? null : runPath(game, run);
  return {
    story: useLoaded(path, `${attempt} ${version}`),
    footage: useLoaded(path && `${path}/footage`, String(attempt)),
    retry: () => setAttempt(attempt + 1),
  };
}
