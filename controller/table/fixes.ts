import type { Track } from "../../geometry/track.js";
import type { Game } from "../../rules/core/game.js";
import type { Snap } from "../../rules/core/scrimmage.js";
import type { Fix } from "../messages/commands.js";

/** Why a correction cannot be made now, or null if it can be tried. */
export function whyNotFixed(fix: Fix, { phase }: Game, snap: Snap, tracks: readonly Track[]): string | null {
  if (phase !== "setup" && phase !== "paused")
    return "Bases can be fixed only before the snap, or while a play is stopped.";
  if (fix.type === "swap" && fix.ids[0] === fix.ids[1]) return "Tap two different players to swap them.";
  if (fix.type === "remove" && phase === "paused" && fix.id === snap.carrier) {
    return "That one is marked as the carrier. Swap it with the real carrier first, or end the play by hand.";
  }
  if (fix.type !== "lineman" || !fix.lineman) return null;
  const player = tracks.find(({ id }) => id === fix.id);
  if (player === undefined) return "The camera no longer sees that player. Tap him again.";
  if (player.jersey === "light") return "That is a defender. Only the offense's linemen are marked.";
  return fix.id === snap.quarterback ? "The quarterback cannot be a lineman." : null;
}

export function linemenAfter({ id, lineman }: Extract<Fix, { type: "lineman" }>, { linemen }: Snap): string[] {
  const others = linemen.filter((other) => other !== id);
  return lineman ? [...others, id] : others;
}
