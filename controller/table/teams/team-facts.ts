/** A table's teams and seasons, as a fold over what is stored. */
import type { RosteredTeam, RosterPlayer } from "../../../rules/core/rosters.js";

interface ScheduledGame {
  /** Rounds count from 1. */
  readonly round: number;
  /** The ids of the two teams. */
  readonly home: string;
  readonly visitor: string;
}

export interface Schedule {
  readonly id: string;
  readonly name: string;
  readonly teams: readonly string[];
  /** A fixture's number is its place here, counted from 1. */
  readonly fixtures: readonly ScheduledGame[];
}

export type TeamFact =
  | { readonly type: "team-saved"; readonly team: RosteredTeam }
  | { readonly type: "team-removed"; readonly team: string }
  | { readonly type: "season-scheduled"; readonly season: Schedule }
  | { readonly type: "season-removed"; readonly season: string };

export class SavedTeams {
  readonly teams = new Map<string, RosteredTeam>();
  readonly seasons = new Map<string, Schedule>();
  private readonly everyPlayer = new Map<string, Map<string, RosterPlayer>>();

  /** Gives everyone who has been on a team, as he was last saved. */
  playersEverOn(team: string): RosterPlayer[] {
    return [...(this.everyPlayer.get(team)?.values() ?? [])];
  }

  apply(fact: TeamFact): void {
    switch (fact.type) {
      case "team-saved": {
        const { team } = fact;
        const players = [...this.playersEverOn(team.id), ...team.players];
        this.everyPlayer.set(team.id, new Map(players.map((player) => [player.id, player])));
        this.teams.set(team.id, team);
        break;
      }
      case "team-removed":
        this.teams.delete(fact.team);
        break;
      case "season-scheduled":
        this.seasons.set(fact.season.id, fact.season);
        break;
      case "season-removed":
        this.seasons.delete(fact.season);
    }
  }
}
