/** Results, and all that follows from one. */
import { apply } from "./apply.js";
import { ENDS, UNPLAYED, type Fact, type Result, type TableReport } from "./facts.js";
import { areSameSides, isPlaying, isSameResult, known, nextOf, winnerOf } from "./tournament.js";
import type { Match, Tournament } from "./tournament.js";

/** game.length */
export const isBarredTie = ({ stage }: Match, { how, winner }: Result): boolean =>
  stage === "bracket" && how === "played" && winner === null;

/** Gives a match another result, or none. Every later game that the old winner went on to is first taken back. */
export function replacing(event: Tournament, match: Match, result: Result | null): Fact[] {
  const own: Fact =
    result === null ? { type: "cleared", match: match.id } : { type: "decided", match: match.id, result };
  const next = nextOf(event, match);
  if (next === undefined || winnerOf(match, result) === winnerOf(match, match.result)) return [own];
  return next.result === null && next.ticket === null ? [own] : [...replacing(event, next, null), own];
}

/** The result of a game that cannot be played, since a side is empty or its coach has left. */
function walkover(event: Tournament, { sides }: Match): Result | null {
  const present = ENDS.filter((end) => typeof sides[end] === "number" && isPlaying(known(event.coaches, sides[end])));
  if (present.length === ENDS.length) return null;
  const isBye = sides.filter((side) => side === "bye").length + present.length === ENDS.length;
  return { how: isBye ? "bye" : "absence", winner: present.at(0) ?? null, ...UNPLAYED };
}

/** Applies these facts, and then the byes and forfeits that they lead to. Gives all that it applied. */
export function carryOut(event: Tournament, facts: readonly Fact[]): Fact[] {
  const applied = [...facts];
  for (const fact of facts) apply(event, fact);
  // A game that falls due along the way joins the end of the set, and so is reached too.
  for (const id of event.due) {
    const result = walkover(event, known(event.matches, id));
    if (result === null) continue;
    const fact = { type: "decided", match: id, result } as const;
    apply(event, fact);
    applied.push(fact);
  }
  return applied;
}

/** The match that a ticket was for, if the same two coaches are still in it. */
export function matchOn(event: Tournament, ticket: string): Match | undefined {
  const { match: id, coaches } = known(event.tickets, ticket);
  const match = event.matches.get(id);
  return match !== undefined && areSameSides(match.sides, coaches) ? match : undefined;
}

/**
 * What to make of a table's report, however often and however late it comes. The first result for a game counts. Any
 * other that differs is kept for the organizer, since later games may rest on the first.
 */
export function receiving(event: Tournament, table: number, report: TableReport): Fact[] {
  const { game, sequence, ticket, result, warnings } = report;
  if (event.tickets.get(ticket)?.table !== table) return [];
  const earlier = event.reports.get(game);
  if (earlier !== undefined && (earlier.ticket !== ticket || earlier.sequence >= sequence)) return [];
  const isOldResult = isSameResult(earlier?.result ?? null, result);
  if (isOldResult && warnings.join() === (earlier?.warnings ?? [0, 0]).join()) return [];
  if (result === null || isOldResult)
    return [{ type: "reported", report, differs: result !== null && event.differing.has(game) }];
  const match = matchOn(event, ticket);
  if (match?.result === null && !isBarredTie(match, result))
    return [{ type: "reported", report, differs: false }, ...replacing(event, match, result)];
  return [{ type: "reported", report, differs: !isSameResult(match?.result ?? null, result) }];
}
