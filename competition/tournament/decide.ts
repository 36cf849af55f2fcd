import { decideBan } from "./bans.js";
import { decideEntry } from "./check-in.js";
import type { TournamentDecision, EventCommand } from "./commands.js";
import { decideConduct } from "./conduct.js";
import { decideHall } from "./hall.js";
import { decidePlay } from "./play.js";
import { effectsOf } from "./preview.js";
import type { Tournament } from "./tournament.js";

export interface TournamentContext {
  /** The desk's own id, with which its tickets begin. */
  readonly desk: string;
  readonly nowMs: number;
}

function decideByType(
  event: Tournament,
  command: EventCommand,
  { desk, nowMs }: TournamentContext,
): TournamentDecision {
  switch (command.type) {
    case "warn":
    case "withdraw":
    case "expel":
    case "withdraw-warning":
    case "reinstate":
      return decideConduct(event, command);
    case "ban":
    case "lift-ban":
      return decideBan(event, command);
    case "draw-round":
    case "seed":
    case "set-result":
    case "accept-report":
    case "dismiss-report":
    case "send":
      return decidePlay(event, desk, command);
    case "add-tables":
    case "change-table":
    case "report-score":
    case "call-referee":
    case "change-settings":
    case "new-event":
      return decideHall(event, command, nowMs);
    default:
      return decideEntry(event, command);
  }
}

/**
 * Decides a command without changing the event. The decision's cautions hold everything that the user should read
 * first.
 */
export function decideTournament(
  event: Tournament,
  command: EventCommand,
  context: TournamentContext,
): TournamentDecision {
  const decision = decideByType(event, command, context);
  // A table's own score is never a correction: one that differs goes to the organizer.
  if ("reasons" in decision || command.type === "report-score") return decision;
  const { facts, cautions = [] } = decision;
  return { facts, cautions: [...cautions, ...effectsOf(event, facts)] };
}
