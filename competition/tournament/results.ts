/** Results, and all that follows from one. */
import { applyTournamentFact } from "./apply.js";
import { ENDS, UNPLAYED, type TournamentFact, type MatchResult, type TableReport } from "./facts.js";
import {
  arePrelimsOver,
  areSameSides,
  isPlaying,
  isSameResult,
  known,
  MAX_WARNINGS,
  nextOf,
  winnerOf,
} from "./tournament.js";
import type { Entrant, TournamentMatch, Tournament } from "./tournament.js";

/** game.length */
export const isBarredTie = ({ stage }: TournamentMatch, { how, winner }: MatchResult): boolean =>
  stage !== "prelim" && how === "played" && winner === null;

/** Gives a match another result, or none. Every later game that the old winner went on to is first taken back. */
export function replaceResultFacts(
  event: Tournament,
  match: TournamentMatch,
  result: MatchResult | null,
): TournamentFact[] {
  const own: TournamentFact =
    result === null ? { type: "cleared", match: match.id } : { type: "decided", match: match.id, result };
  const next = nextOf(event, match);
  if (next === undefined || winnerOf(match, result) === winnerOf(match, match.result)) return [own];
  return next.result === null && next.ticket === null ? [own] : [...replaceResultFacts(event, next, null), own];
}

/**
 * Undoes the forfeits that only a coach's absence caused. Forfeits in prelims stand once there is a bracket, since
 * prelims can no longer be played.
 */
export const reinstatementFacts = (event: Tournament, { id }: Entrant): TournamentFact[] =>
  [...event.matches.values()]
    .filter(({ stage }) => stage !== "prelim" || !arePrelimsOver(event))
    .filter(
      ({ sides, result }) => result?.how === "absence" && sides.includes(id) && sides.indexOf(id) !== result.winner,
    )
    .flatMap((match) => replaceResultFacts(event, match, null));

/** The result of a game that cannot be played, since a side is empty or its coach has left. */
function walkover(event: Tournament, { sides }: TournamentMatch): MatchResult | null {
  const present = ENDS.filter((end) => typeof sides[end] === "number" && isPlaying(known(event.coaches, sides[end])));
  if (present.length === ENDS.length) return null;
  const isBye = sides.filter((side) => side === "bye").length + present.length === ENDS.length;
  return { how: isBye ? "bye" : "absence", winner: present.at(0) ?? null, ...UNPLAYED };
}

/** Applies these facts, and then the byes and forfeits that they lead to. Returns every fact that it applied. */
export function applyWithWalkovers(event: Tournament, facts: readonly TournamentFact[]): TournamentFact[] {
  const applied = [...facts];
  for (const fact of facts) applyTournamentFact(event, fact);
  // A game that falls due along the way joins the end of the set, and so is reached too.
  for (const id of event.due) {
    const result = walkover(event, known(event.matches, id));
    if (result === null) continue;
    const fact = { type: "decided", match: id, result } as const;
    applyTournamentFact(event, fact);
    applied.push(fact);
  }
  return applied;
}

/** The match that a ticket was for, if the same two coaches are still in it. */
export function matchOn(event: Tournament, ticket: string): TournamentMatch | undefined {
  const { match: id, coaches } = known(event.tickets, ticket);
  const match = event.matches.get(id);
  return match !== undefined && areSameSides(match.sides, coaches) ? match : undefined;
}

/**
 * Brings back a coach who was removed by a flag that his table has since undone. Once there is a bracket the forfeits
 * stand, since later games may depend on them.
 */
function undoRemovalFacts(event: Tournament, { game, ticket, warnings }: TableReport): TournamentFact[] {
  if (arePrelimsOver(event)) return [];
  return known(event.tickets, ticket).coaches.flatMap((id, end) => {
    if (event.seeds.custom.includes(id)) return [];
    const coach = known(event.coaches, id);
    const remaining = coach.warnings.filter((warning) => warning.game !== game).length + warnings[end];
    const comesBack = coach.left === null && coach.warnings.length > MAX_WARNINGS && remaining <= MAX_WARNINGS;
    return comesBack ? reinstatementFacts(event, coach) : [];
  });
}

/**
 * Returns the facts for a table's report, which may be repeated or late. The first result for a game counts. Any other
 * that differs is kept for the organizer, since later games may rest on the first.
 */
export function reportFacts(event: Tournament, table: number, report: TableReport): TournamentFact[] {
  const { game, sequence, ticket, result, warnings } = report;
  if (event.tickets.get(ticket)?.table !== table) return [];
  const earlier = event.reports.get(game);
  if (earlier !== undefined && (earlier.ticket !== ticket || earlier.sequence >= sequence)) return [];
  const isOldResult = isSameResult(earlier?.result ?? null, result);
  if (isOldResult && warnings.join() === (earlier?.warnings ?? [0, 0]).join()) return [];
  const reported = (differs: boolean): TournamentFact[] => [
    { type: "reported", report, differs },
    ...undoRemovalFacts(event, report),
  ];
  if (result === null || isOldResult) return reported(result !== null && event.differing.has(game));
  const match = matchOn(event, ticket);
  if (match?.result === null && !isBarredTie(match, result))
    return [...reported(false), ...replaceResultFacts(event, match, result)];
  return reported(!isSameResult(match?.result ?? null, result));
}
