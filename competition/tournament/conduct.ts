/** Warnings, removals and withdrawals. A coach who has left keeps his results, and forfeits each game as it falls due. */
import { STALE_DECISION, type ConductCommand, type TournamentDecision } from "./commands.js";
import { BRACKET_STAGES } from "./facts.js";
import { reinstatementFacts } from "./results.js";
import { championOf, MAX_WARNINGS, coachStatusOf, type Entrant, type Tournament } from "./tournament.js";

function championCautions(event: Tournament, { id, entry }: Entrant): string[] {
  const isChampion = BRACKET_STAGES.some((stage) => championOf(event, stage) === id);
  return isChampion ? [`${entry.name} stays champion unless the final is corrected to a forfeit.`] : [];
}

export function decideConduct(event: Tournament, command: ConductCommand): TournamentDecision {
  const coach = event.coaches.get(command.coach);
  if (coach === undefined) return STALE_DECISION;
  const { id, warnings, left } = coach;
  const { name } = coach.entry;
  const isRemoved = coachStatusOf(coach) === "removed";
  switch (command.type) {
    /** conduct.warn */
    case "warn": {
      if (isRemoved) return STALE_DECISION;
      const cautions =
        warnings.length < MAX_WARNINGS
          ? []
          : [`This is a second offense, so ${name} is removed from the event.`, ...championCautions(event, coach)];
      return { facts: [{ type: "warned", coach: id, note: command.note }], cautions };
    }
    /** conduct.cheat */
    case "expel":
      if (left?.why === "cheated") return STALE_DECISION;
      return {
        facts: [{ type: "left", coach: id, why: "cheated", note: command.note }],
        cautions: [`${name} is removed for cheating, with no warning.`, ...championCautions(event, coach)],
      };
    case "withdraw":
      if (isRemoved || left !== null) return STALE_DECISION;
      return {
        facts: [{ type: "left", coach: id, why: "withdrew", note: command.note }],
        cautions: [`${name} leaves the event.`],
      };
    case "withdraw-warning": {
      if (warnings.length === 0) return STALE_DECISION;
      const comesBack = left === null && warnings.length === MAX_WARNINGS + 1;
      return {
        facts: [{ type: "warning-withdrawn", coach: id }, ...(comesBack ? reinstatementFacts(event, coach) : [])],
      };
    }
    case "reinstate":
      if (left === null) return STALE_DECISION;
      return {
        facts: [
          { type: "reinstated", coach: id },
          ...(warnings.length > MAX_WARNINGS ? [] : reinstatementFacts(event, coach)),
        ],
      };
  }
}
