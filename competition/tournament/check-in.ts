/** Entries, and the queue for inspection. */
import { findingsOf } from "../inspection.js";
import { nameKey } from "../names.js";
import { bansOf, whyBanned } from "./bans.js";
import {
  MAX_COACHES,
  tournamentRefusal,
  STALE_DECISION,
  type TournamentDecision,
  type EntryCommand,
} from "./commands.js";
import { BRACKET_STAGES, isEnteredIn, type CoachEntry, type TournamentFact } from "./facts.js";
import { MAX_FAILURES, coachStatusOf, type Entrant, type Tournament } from "./tournament.js";

/** inspect.queue */
function lateCautions({ isCheckInOpen, seeds }: Tournament, entry: CoachEntry): string[] {
  if (BRACKET_STAGES.some((stage) => seeds[stage].length > 0 && isEnteredIn(entry, stage)))
    return ["The bracket has been drawn. A late coach joins it only if it is drawn again."];
  return isCheckInOpen ? [] : ["Check-in has closed. The rules allow a late coach only in extreme cases."];
}

const banReasons = (event: Tournament, entries: readonly CoachEntry[]): string[] =>
  entries.flatMap(({ name }) => {
    const why = whyBanned(event, name);
    return why === null ? [] : `${name} ${why}.`;
  });

function decideEntering(event: Tournament, entries: readonly CoachEntry[]): TournamentDecision {
  if (event.coaches.size + entries.length > MAX_COACHES)
    return tournamentRefusal(`An event has ${MAX_COACHES} coaches at most.`);
  const taken = new Set([...event.coaches.values()].map(({ entry }) => nameKey(entry.name)));
  const twice = entries.filter(({ name }) => taken.size === taken.add(nameKey(name)).size);
  if (twice.length > 0) return tournamentRefusal(...twice.map(({ name }) => `${name} is already entered.`));
  const banned = banReasons(event, entries);
  if (banned.length > 0) return tournamentRefusal(...banned);
  const facts = entries.map((entry, index): TournamentFact => ({
    type: "entered",
    coach: event.last.coach + 1 + index,
    entry,
  }));
  return { facts };
}

const isDrawn = ({ matches }: Tournament, { id }: Entrant): boolean =>
  [...matches.values()].some(({ sides }) => sides.includes(id));

function decideChange(event: Tournament, coach: Entrant, entry: CoachEntry): TournamentDecision {
  const key = nameKey(entry.name);
  const isTaken = [...event.coaches.values()].some((other) => other !== coach && nameKey(other.entry.name) === key);
  if (isTaken) return tournamentRefusal(`${entry.name} is already entered.`);
  const banned = banReasons(event, [entry]);
  if (banned.length > 0) return tournamentRefusal(...banned);
  const leavesBracket = BRACKET_STAGES.some(
    (stage) => event.seeds[stage].includes(coach.id) && !isEnteredIn(entry, stage),
  );
  const cautions = leavesBracket
    ? [`${entry.name} stays in a bracket that has been drawn, unless it is drawn again.`]
    : [];
  return { facts: [{ type: "entry-changed", coach: coach.id, entry }], cautions };
}

function decideForCoach(
  event: Tournament,
  coach: Entrant,
  command: Extract<EntryCommand, { coach: number }>,
): TournamentDecision {
  const { id, entry, failures } = coach;
  const status = coachStatusOf(coach);
  const toTheBack: TournamentFact = { type: "queued", coach: id, number: event.last.number + 1 };
  const isHisTurn = status === "queued" && "number" in command && command.number === coach.number;
  switch (command.type) {
    case "change-entry":
      return decideChange(event, coach, command.entry);
    case "remove-entry": {
      if (isDrawn(event, coach) || [...event.tickets.values()].some(({ coaches }) => coaches.includes(id)))
        return tournamentRefusal(`${entry.name} has been drawn in a game. Withdraw him instead.`);
      const bans = bansOf(event, [coach]);
      return {
        facts: [...bans.facts, { type: "entry-removed", coach: id }],
        cautions: [`${entry.name} is taken off the list.`, ...bans.cautions],
      };
    }
    case "check-in":
      return status === "entered" ? { facts: [toTheBack], cautions: lateCautions(event, entry) } : STALE_DECISION;
    case "not-ready":
      return isHisTurn ? { facts: [toTheBack] } : STALE_DECISION;
    case "inspect": {
      if (!isHisTurn) return STALE_DECISION;
      const findings = findingsOf(command.sheet);
      const inspected: TournamentFact = { type: "inspected", coach: id, sheet: command.sheet, findings };
      if (findings.length === 0) return { facts: [inspected] };
      if (failures.length + 1 < MAX_FAILURES) return { facts: [inspected, toTheBack] };
      return { facts: [inspected], cautions: [`This is a second failure, so ${entry.name} is out of the event.`] };
    }
    case "undo-inspection":
      if (coach.passed === null && failures.length === 0) return STALE_DECISION;
      if (isDrawn(event, coach))
        return tournamentRefusal(`${entry.name} has been drawn in a game, so his inspection stands.`);
      return {
        facts: [{ type: "inspection-undone", coach: id }, ...(coach.number === null ? [toTheBack] : [])],
        cautions: [`The last inspection of ${entry.name} is taken back, and he waits for another.`],
      };
  }
}

export function decideEntry(event: Tournament, command: EntryCommand): TournamentDecision {
  if (command.type === "enter") return decideEntering(event, command.entries);
  if (command.type === "open-check-in") return { facts: [{ type: "check-in-changed", isOpen: command.isOpen }] };
  const coach = event.coaches.get(command.coach);
  return coach === undefined ? STALE_DECISION : decideForCoach(event, coach, command);
}
