import { useReducer } from "react";

/** They outlast a change of page, and the browser asks before it would drop them. */
const drafts = new Map<string, unknown>();

addEventListener("beforeunload", (event) => {
  if (drafts.size > 0) event.preventDefault();
});

export interface Draft<Value> {
  readonly value: Value;
  readonly isChanged: boolean;
  readonly set: (value: Value) => void;
  /** Forgets `value`. An edit that has been made since, as during a slow save, is kept. */
  readonly drop: () => void;
}

/** Changes to something saved, which are not yet saved themselves. */
export function useDraft<Value>(key: string, saved: Value): Draft<Value> {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const set = (value: Value): void => {
    if (JSON.stringify(value) === JSON.stringify(saved)) drafts.delete(key);
    else drafts.set(key, value);
    redraw();
  };
  const drafted = drafts.get(key) as Value | undefined;
  return {
    value: drafted ?? saved,
    isChanged: drafts.has(key),
    set,
    drop() {
      if (drafts.get(key) === drafted) set(saved);
    },
  };
}
