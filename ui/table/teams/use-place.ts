import { useSyncExternalStore } from "react";

/** What the page shows. It is kept in the address, so that a reload stays there and Back returns. */
export interface Place {
  /** This is a team's id, or `NEW_TEAM`. */
  readonly team?: string;
  /** This is a season's id, or `ALL_GAMES`. An empty one is the newest season. */
  readonly season?: string;
}

export const NEW_TEAM = "new";
export const ALL_GAMES = "all";

function subscribe(listener: () => void): () => void {
  addEventListener("popstate", listener);
  return () => removeEventListener("popstate", listener);
}

export function usePlace(): Place {
  return Object.fromEntries(new URLSearchParams(useSyncExternalStore(subscribe, () => location.search)));
}

export function goToPlace(place: Place): void {
  history.pushState(null, "", `?${new URLSearchParams({ ...place })}${location.hash}`);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}
