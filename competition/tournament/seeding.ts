import { standings, type Played, type Ranked, type Side } from "../standings.js";
import { buzzballTieBreaks } from "../tie-breaks.js";
import { ENDS } from "./facts.js";
import { isPlaying, known, type Entrant, type Match, type Tournament } from "./tournament.js";

export const prelimsOf = ({ matches }: Tournament): Match[] =>
  [...matches.values()].filter(({ stage }) => stage === "prelim");

/** Those who have passed inspection, in the order in which they did. */
export const passedOf = ({ coaches }: Tournament): Entrant[] =>
  [...coaches.values()].filter(({ passed }) => passed !== null).sort((a, b) => (a.passed ?? 0) - (b.passed ?? 0));

function playedIn({ sides, result }: Match): Played[] {
  if (result === null) return [];
  const { winner, score, touchdowns, how } = result;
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

export type Standing = Omit<Ranked, "team"> & { readonly coach: number };

/** house.seeding. `coaches` are in the order of their passing. */
export function standingsAmong(event: Tournament, coaches: readonly Entrant[]): Standing[] {
  const teams = coaches.map(({ id }) => String(id));
  const criteria = buzzballTieBreaks(event.settings.points, "inspection order");
  const ranked = standings(teams, prelimsOf(event).flatMap(playedIn), criteria);
  return ranked.map(({ team, ...rest }) => ({ coach: Number(team), ...rest }));
}

/** Of everyone who has been drawn in a preliminary round. */
export function prelimStandings(event: Tournament): Standing[] {
  const drawn = new Set(prelimsOf(event).flatMap(({ sides }) => sides));
  return standingsAmong(
    event,
    passedOf(event).filter(({ id }) => drawn.has(id)),
  );
}

/** seed.order: those who played preliminary games, by their standings, and then the rest as they passed inspection. */
export function seedsOf(event: Tournament): number[] {
  const first = prelimStandings(event).flatMap(({ coach, played }) => (played > 0 ? coach : []));
  const all = new Set([...first, ...passedOf(event).map(({ id }) => id)]);
  return [...all].filter((id) => isPlaying(known(event.coaches, id)));
}
