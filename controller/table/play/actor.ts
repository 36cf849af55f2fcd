import { hasLastWord, type Seat } from "../../../rules/core/seats.js";
import type { Action } from "../../messages/commands.js";

/** One connected page, or a wired hand switch. A shared screen holds two seats, and a viewer none. */
export interface Actor {
  readonly id: string;
  readonly seats: readonly Seat[];
}

export const ONLY_WATCHING = "You are only watching. Ask the referee for a seat link.";
export const NEEDS_LAST_WORD = "That is for the referee, or for the screen that both coaches share.";

/** Why this page may not take an action, or null if it may. */
export function forbidden({ seats }: Actor, action: Action): string | null {
  if (seats.length === 0) return ONLY_WATCHING;
  if (action.type === "referee-holds" && !seats.includes("referee")) return "Only the referee can give up the switch.";
  const needsLastWord = ["amend", "undo", "settings", "new-game"].includes(action.type);
  if (needsLastWord && !hasLastWord(seats)) return NEEDS_LAST_WORD;
  return null;
}
