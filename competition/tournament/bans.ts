/**
 * conduct.warn, conduct.cheat: a coach who is removed from an event is banned from later ones. His ban is recorded when
 * he leaves the list or the event closes, since until then the removal can be taken back.
 */
import { nameKey } from "../names.js";
import { STALE_DECISION, tournamentRefusal, type BanCommand, type TournamentDecision } from "./commands.js";
import type { Ban, TournamentFact } from "./facts.js";
import { coachStatusOf, type Entrant, type Tournament } from "./tournament.js";

export const BAN_REASONS: Readonly<Record<Ban["rule"], string>> = {
  "conduct.warn": "a second offense",
  "conduct.cheat": "cheating",
};

/** The end of a sentence that says why this name cannot be entered, or null if it is not banned. */
export function whyBanned({ bans }: Pick<Tournament, "bans">, name: string): string | null {
  const ban = bans.get(nameKey(name));
  return ban ? `is banned since ${ban.event} for ${BAN_REASONS[ban.rule]}, until that is lifted under Event` : null;
}

/** Bans those of these coaches who have been removed. */
export function bansOf(event: Tournament, coaches: Iterable<Entrant>): { facts: TournamentFact[]; cautions: string[] } {
  const bans = [...coaches]
    .filter((coach) => coachStatusOf(coach) === "removed")
    .map(({ entry: { name }, left, warnings }): Ban => {
      const hasCheated = left?.why === "cheated";
      const note = hasCheated ? left.note : (warnings.at(-1)?.note ?? "");
      return { name, rule: hasCheated ? "conduct.cheat" : "conduct.warn", event: event.settings.name, note };
    });
  return {
    facts: bans.map((ban) => ({ type: "banned", ban })),
    cautions: bans.map(({ name, rule }) => `${name} is banned from later events for ${BAN_REASONS[rule]}.`),
  };
}

export function decideBan(event: Tournament, command: BanCommand): TournamentDecision {
  const key = nameKey(command.name);
  const ban = event.bans.get(key);
  if (command.type === "lift-ban") {
    if (ban === undefined) return STALE_DECISION;
    const forLife = ban.rule === "conduct.cheat" ? ["BuzzBall's rules ban a cheat for life."] : [];
    return { facts: [{ type: "ban-lifted", name: ban.name }], cautions: [...forLife, `${ban.name} may enter again.`] };
  }
  const { name, rule, note } = command;
  if (ban !== undefined) return tournamentRefusal(`${ban.name} is already banned.`);
  if ([...event.coaches.values()].some(({ entry }) => nameKey(entry.name) === key))
    return tournamentRefusal(`${name} is entered in this event. Remove him under Check-in, or take him off the list.`);
  return { facts: [{ type: "banned", ban: { name, rule, event: event.settings.name, note } }] };
}
