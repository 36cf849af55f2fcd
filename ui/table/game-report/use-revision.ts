import { useState } from "react";
import type { TableState } from "../../../controller/messages/table-state.js";

/**
 * Returns a key that changes whenever the current game's report would. It is frozen while the board runs, so that no
 * report is requested from the server during a play.
 */
export function useRevision({ game, view, playByPlay, lastRuling, undo, creditsGiven }: TableState): string {
  const latest = JSON.stringify([
    game.id,
    game.teams,
    game.rosters,
    creditsGiven,
    view.scoreboard,
    playByPlay.at(-1),
    lastRuling,
    undo?.backTo,
  ]);
  const [revision, setRevision] = useState(latest);
  if (!game.running && revision !== latest) setRevision(latest);
  return revision;
}
