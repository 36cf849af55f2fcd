/**
 * The files that an event can be exported as. They hold what the hall's display shows, and nothing that is for
 * officials alone.
 */
import type { TournamentOverview, ShownCoach, ShownMatch } from "../../competition/tournament/overview.js";
import type { Slot } from "../../competition/tournament/tournament.js";
import type { EventFile } from "../messages/desk-state.js";
import { writeSheet } from "../platform/sheets/write-sheet.js";

/** The version rises when a field is removed or changes its meaning, and not when one is added. */
const EVENT_FORMAT = { format: "buzzref-event", version: 1 } as const;

type Exported = TournamentOverview & { readonly isSimulated: boolean };

export type EventJson = Exported & typeof EVENT_FORMAT;

function coachesOf({ coaches }: TournamentOverview): (slot: Slot) => ShownCoach | undefined {
  const byId = new Map<Slot, ShownCoach>(coaches.map((coach) => [coach.id, coach]));
  return (slot) => byId.get(slot);
}

function forfeitOf({ result }: ShownMatch): string {
  if (result === null || result.how === "played") return "";
  return result.winner === null ? "both" : ["away", "home"][result.winner];
}

/** The results have the columns that `buzzref standings` reads. */
function results(event: TournamentOverview): string {
  const coach = coachesOf(event);
  const games = event.matches.filter(({ result, sides }) => result !== null && !sides.includes("bye"));
  return writeSheet(games, {
    stage: ({ stage }) => stage,
    round: ({ round }) => round,
    game: ({ label }) => label,
    home: ({ sides }) => coach(sides[0])?.name,
    away: ({ sides }) => coach(sides[1])?.name,
    home_score: ({ result }) => result?.score[0],
    away_score: ({ result }) => result?.score[1],
    home_touchdowns: ({ result }) => result?.touchdowns?.[0],
    away_touchdowns: ({ result }) => result?.touchdowns?.[1],
    forfeit: forfeitOf,
  });
}

function standings(event: TournamentOverview): string {
  const coach = coachesOf(event);
  return writeSheet(event.standings, {
    rank: ({ rank }) => rank,
    name: (row) => coach(row.coach)?.name,
    team: (row) => coach(row.coach)?.team,
    played: ({ played }) => played,
    wins: ({ wins }) => wins,
    ties: ({ ties }) => ties,
    losses: ({ losses }) => losses,
    points: ({ points }) => points,
    scored: ({ scored }) => scored,
    allowed: ({ allowed }) => allowed,
    decided_by: ({ decidedBy }) => decidedBy,
  });
}

const DIVISION_COLUMNS = {
  division: ({ division = "main" }: ShownCoach) => division,
  custom_seed: ({ custom }: ShownCoach) => custom?.seed,
  custom_place: ({ custom }: ShownCoach) => custom?.place,
};

/** The coaches' file can be read back as an entry list. */
const coaches = (event: TournamentOverview): string =>
  writeSheet(event.coaches, {
    name: ({ name }) => name,
    team: ({ team }) => team,
    prelims: ({ prelims }) => (prelims ? "yes" : "no"),
    status: ({ status }) => status,
    seed: ({ seed }) => seed,
    place: ({ place }) => place,
    ...(event.coaches.some(({ division = "main" }) => division !== "main") && DIVISION_COLUMNS),
  });

export const EXPORTS: Readonly<Record<EventFile, (event: Exported) => string>> = {
  "results.csv": results,
  "standings.csv": standings,
  "coaches.csv": coaches,
  "event.json": (event) => JSON.stringify({ ...EVENT_FORMAT, ...event }),
};
