/** Decides the commands about tables, and about the event as a whole. */
import { bansOf } from "./bans.js";
import {
  MAX_TABLES,
  tournamentRefusal,
  STALE_DECISION,
  type TournamentDecision,
  type HallCommand,
} from "./commands.js";
import type { TournamentFact } from "./facts.js";
import { NO_TIE, played } from "./play.js";
import { isBarredTie, matchOn, reportFacts } from "./results.js";
import { known, type HallTable, type Tournament } from "./tournament.js";

function decideForTable(
  event: Tournament,
  table: HallTable,
  command: Extract<HallCommand, { table: number }>,
  nowMs: number,
): TournamentDecision {
  switch (command.type) {
    case "change-table": {
      const { kind, isOpen } = command;
      const match = isOpen || table.ticket === null ? null : known(event.tickets, table.ticket).match;
      const recalled: TournamentFact[] = match === null ? [] : [{ type: "recalled", match }];
      return { facts: [...recalled, { type: "table-changed", table: table.id, kind, isOpen }] };
    }
    case "call-referee":
      if (command.isCalled === (table.calledAtMs !== null)) return { facts: [] };
      return { facts: [{ type: "referee-called", table: table.id, atMs: command.isCalled ? nowMs : null }] };
    case "report-score": {
      const { ticket } = command;
      if (event.tickets.get(ticket)?.table !== table.id) return STALE_DECISION;
      const [match, result] = [matchOn(event, ticket), played(command.score)];
      if (match !== undefined && isBarredTie(match, result)) return NO_TIE;
      const sequence = (event.reports.get(ticket)?.sequence ?? 0) + 1;
      return { facts: reportFacts(event, table.id, { game: ticket, sequence, ticket, result, warnings: [0, 0] }) };
    }
  }
}

export function decideHall(event: Tournament, command: HallCommand, nowMs: number): TournamentDecision {
  if ("table" in command) {
    const table = event.tables.get(command.table);
    return table === undefined ? STALE_DECISION : decideForTable(event, table, command, nowMs);
  }
  if (command.type === "add-tables") {
    const { count, kind } = command;
    const { size } = event.tables;
    if (size + count > MAX_TABLES) return tournamentRefusal(`A hall has ${MAX_TABLES} tables at most.`);
    return { facts: Array.from({ length: count }, (_, at) => ({ type: "table-added", table: size + 1 + at, kind })) };
  }
  const { settings } = command;
  if (command.type === "change-settings") return { facts: [{ type: "settings-changed", settings }] };
  const bans = bansOf(event, event.coaches.values());
  return {
    facts: [...bans.facts, { type: "opened", settings }],
    cautions: [
      `${event.settings.name} is closed for good. Its results can still be exported, and the tables stay.`,
      ...bans.cautions,
    ],
  };
}
