/** The public view of an event, as plain data. */
import { roundsFor } from "../bracket.js";
import type { Both, BracketStage, CoachEntry, EventSettings, MatchResult } from "./facts.js";
import { waitingOf } from "./schedule.js";
import { drawnIn, prelimsOf, standingsAmong, type CoachStanding } from "./seeding.js";
import { championOf, known, coachStatusOf, winnerOf } from "./tournament.js";
import type { TournamentMatch, Slot, Status, Tournament } from "./tournament.js";
import { labelOf } from "./words.js";

export interface ShownCoach extends CoachEntry {
  readonly id: number;
  /** Only officials may see why a coach is out. */
  readonly status: Exclude<Status, "failed" | "withdrew" | "removed"> | "out";
  readonly number: number | null;
  readonly seed: number | null;
  /** A coach has a place once he is out of the bracket or has won it. Those who lose in one round share a place. */
  readonly place: number | null;
  /** His seed and his place in the Custom Division, once he has been drawn in its bracket. */
  readonly custom?: { readonly seed: number; readonly place: number | null };
}

export interface ShownMatch extends Pick<TournamentMatch, "id" | "stage" | "round" | "index"> {
  readonly label: string;
  readonly sides: Both<Slot>;
  readonly result: MatchResult | null;
  readonly table: number | null;
}

export interface TournamentOverview {
  readonly number: number;
  readonly settings: EventSettings;
  readonly isCheckInOpen: boolean;
  readonly coaches: readonly ShownCoach[];
  readonly prelimRounds: number;
  /** This is 0 until the bracket is drawn. */
  readonly bracketRounds: number;
  readonly matches: readonly ShownMatch[];
  /** The ids of the games that wait for a table, in order. */
  readonly upNext: readonly string[];
  readonly standings: readonly CoachStanding[];
  readonly champion: number | null;
  /** The Custom Division's bracket, once it is drawn. */
  readonly custom?: { readonly rounds: number; readonly champion: number | null };
}

/** An overview with what is needed to work out its standings, in place of them. */
export interface UnrankedOverview extends Omit<TournamentOverview, "standings"> {
  /** The coaches who have been drawn in a preliminary round, in the order in which they passed inspection. */
  readonly drawn: readonly number[];
}

interface BracketPlaces {
  readonly rounds: number;
  readonly seedOf: ReadonlyMap<number, number>;
  readonly placeOf: ReadonlyMap<Slot, number>;
}

function placesIn({ matches, seeds }: Tournament, stage: BracketStage): BracketPlaces {
  const rounds = seeds[stage].length === 0 ? 0 : roundsFor(seeds[stage].length);
  const placeOf = new Map<Slot, number>();
  for (const match of matches.values()) {
    if (match.stage !== stage || match.result === null) continue;
    const winner = winnerOf(match, match.result);
    for (const side of match.sides) if (side !== winner) placeOf.set(side, 2 ** (rounds - match.round) + 1);
    if (match.round === rounds) placeOf.set(winner, 1);
  }
  return { rounds, seedOf: new Map(seeds[stage].map((coach, index) => [coach, index + 1])), placeOf };
}

export function unrankedOverviewOf(event: Tournament): UnrankedOverview {
  const { number, settings, isCheckInOpen, prelimRounds, tickets } = event;
  const [main, custom] = [placesIn(event, "bracket"), placesIn(event, "custom")];
  const coaches = [...event.coaches.values()].map((coach): ShownCoach => {
    const { id, entry } = coach;
    const status = coachStatusOf(coach);
    const isIn = status === "entered" || status === "queued" || status === "passed";
    const customSeed = custom.seedOf.get(id);
    return {
      id,
      ...entry,
      status: isIn ? status : "out",
      number: status === "queued" ? coach.number : null,
      seed: main.seedOf.get(id) ?? null,
      place: main.placeOf.get(id) ?? null,
      ...(customSeed && { custom: { seed: customSeed, place: custom.placeOf.get(id) ?? null } }),
    };
  });
  const matches = [...event.matches.values()].map((match): ShownMatch => {
    const { id, stage, round, index, sides, result, ticket } = match;
    const table = ticket === null ? null : known(tickets, ticket).table;
    return { id, stage, round, index, label: labelOf(event, match), sides, result, table };
  });
  return {
    number,
    settings,
    isCheckInOpen,
    coaches,
    prelimRounds,
    bracketRounds: main.rounds,
    matches,
    upNext: waitingOf(event).map(({ id }) => id),
    drawn: drawnIn(event, prelimsOf(event)),
    champion: championOf(event),
    ...(custom.rounds > 0 && { custom: { rounds: custom.rounds, champion: championOf(event, "custom") } }),
  };
}

export function withStandings({ drawn, ...overview }: UnrankedOverview): TournamentOverview {
  const prelims = overview.matches.filter(({ stage }) => stage === "prelim");
  return { ...overview, standings: standingsAmong(overview.settings, drawn, prelims) };
}

export const tournamentOverviewOf = (event: Tournament): TournamentOverview => withStandings(unrankedOverviewOf(event));
