import { standings, type PlayedGame, type Ranked, type Side } from "../standings.js";
import { buzzballTieBreaks } from "../tie-breaks.js";
import { ENDS, isEnteredIn, UNPLAYED, type BracketStage, type EventSettings } from "./facts.js";
import { isPlaying, known, type Entrant, type TournamentMatch, type Tournament } from "./tournament.js";

export const prelimsOf = ({ matches }: Tournament): TournamentMatch[] =>
  [...matches.values()].filter(({ stage }) => stage === "prelim");

/**
 * The preliminary games that are kept when the bracket is drawn. A bye in a round that nobody played is dropped, since
 * it would give free points.
 */
export function keptPrelimsOf(event: Tournament): TournamentMatch[] {
  const all = prelimsOf(event);
  const roundsWith = (is: (match: TournamentMatch) => boolean): Set<number> =>
    new Set(all.filter(is).map(({ round }) => round));
  const open = roundsWith(({ result }) => result === null);
  const begun = roundsWith(({ result }) => result?.how === "played" || result?.how === "forfeit");
  return all.filter(({ round, result }) => result !== null && (begun.has(round) || !open.has(round)));
}

/** The coaches who have passed inspection, in the order in which they passed. */
export const passedOf = ({ coaches }: Tournament): Entrant[] =>
  [...coaches.values()].filter(({ passed }) => passed !== null).sort((a, b) => (a.passed ?? 0) - (b.passed ?? 0));

type Game = Pick<TournamentMatch, "sides" | "result">;

function playedIn({ sides, result }: Game): PlayedGame[] {
  if (result === null) return [];
  const { winner, how } = result;
  // A game that was forfeited at a rig keeps the score at which it stopped, which may favor the loser.
  const { score, touchdowns } = how === "played" ? result : UNPLAYED;
  const both = ENDS.flatMap((end): Side[] => {
    const outcome = winner === end ? "win" : winner === null && how === "played" ? "tie" : "loss";
    const side = {
      team: String(sides[end]),
      score: score[end],
      touchdowns: touchdowns?.[end] ?? null,
      outcome,
    } as const;
    return typeof sides[end] === "number" ? [side] : [];
  });
  return [both.length === 2 ? [both[0], both[1]] : [both[0]]];
}

export type CoachStanding = Omit<Ranked, "team"> & { readonly coach: number };

/** house.seeding. `coaches` are ids, in the order in which they passed inspection. */
export function standingsAmong(
  { points }: EventSettings,
  coaches: readonly number[],
  prelims: readonly Game[],
): CoachStanding[] {
  const criteria = buzzballTieBreaks(points, "inspection order");
  const ranked = standings(coaches.map(String), prelims.flatMap(playedIn), criteria);
  return ranked.map(({ team, ...rest }) => ({ coach: Number(team), ...rest }));
}

/** The ids of the coaches in these games, in the order in which they passed inspection. */
export function drawnIn(event: Tournament, prelims: readonly Game[]): number[] {
  const drawn = new Set(prelims.flatMap(({ sides }) => sides));
  return passedOf(event).flatMap(({ id }) => (drawn.has(id) ? id : []));
}

/** seed.order: those who played preliminary games, by their standings, and then the rest as they passed inspection. */
export function seedsOf(event: Tournament, stage: BracketStage): number[] {
  const kept = keptPrelimsOf(event);
  const first = standingsAmong(event.settings, drawnIn(event, kept), kept).map(({ coach }) => coach);
  const all = new Set([...first, ...passedOf(event).map(({ id }) => id)]);
  return [...all].filter((id) => {
    const coach = known(event.coaches, id);
    return isPlaying(coach) && isEnteredIn(coach.entry, stage);
  });
}
