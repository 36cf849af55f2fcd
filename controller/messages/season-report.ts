/** A season's schedule, standings, leaders and totals, as a table gives them. */
import type { Ranked } from "../../competition/standings.js";
import type { RosteredTeam, RosterPlayer } from "../../rules/core/rosters.js";
import type { Coach } from "../../rules/core/seats.js";
import type { PlayerFigure, PlayerFigures } from "../../rules/statistics/player-figures.js";
import type { PlayerLine } from "../../rules/statistics/player-lines.js";

/** The version rises when a field is removed or changes its meaning, and not when one is added. */
export const SEASON_FORMAT = { format: "buzzref-season", version: 1 } as const;

export type TeamLabel = Omit<RosteredTeam, "players">;

export interface SeasonFixture extends Readonly<Record<Coach, TeamLabel>> {
  /** Fixtures and rounds count from 1. */
  readonly number: number;
  readonly round: number;
  /** The last game that was started for it. One that is `left` was not finished, and can be played again. */
  readonly game: {
    readonly id: string;
    readonly status: "live" | "left" | "final";
    readonly score: Readonly<Record<Coach, number>>;
  } | null;
}

export interface SeasonStanding extends Omit<Ranked, "team" | "touchdowns"> {
  readonly team: TeamLabel;
}

export interface TeamSeason {
  readonly team: TeamLabel;
  readonly games: number;
  /** The sum of the lines. */
  readonly figures: PlayerFigures;
  readonly lines: readonly PlayerLine[];
}

interface SeasonLeader {
  /** Players who are level have the same rank. */
  readonly rank: number;
  readonly player: RosterPlayer;
  readonly team: TeamLabel;
  readonly value: number;
}

export interface SeasonLeaders {
  readonly figure: PlayerFigure;
  readonly name: string;
  readonly leaders: readonly SeasonLeader[];
}

/** What `GET /api/seasons/season.json` gives. */
export interface SeasonReport {
  readonly format: typeof SEASON_FORMAT.format;
  readonly version: typeof SEASON_FORMAT.version;
  readonly simulated: boolean;
  /** This is null in the report on all of a table's games, which has no fixtures. */
  readonly season: { readonly id: string; readonly name: string } | null;
  /** How many games the totals come from. */
  readonly games: number;
  /** How many of the table's games are left out because they cannot be read. */
  readonly unreadableGames: number;
  readonly fixtures: readonly SeasonFixture[];
  /** Only finished games between two saved teams count here. */
  readonly standings: readonly SeasonStanding[];
  readonly leaders: readonly SeasonLeaders[];
  readonly totals: readonly TeamSeason[];
}

/** This is what a game's `scheduled` holds. */
export const fixtureIdOf = (season: string, fixture: number): string => `${season}/${fixture}`;

export const seasonOfFixture = (fixtureId: string): string => fixtureId.split("/")[0];

export const isUnplayed = ({ game }: SeasonFixture): boolean => game === null || game.status === "left";
