/** Judges a command that changes the saved teams or seasons. */
import { roundRobin } from "../../../competition/league/season.js";
import { nameKey, normalizeName } from "../../../competition/names.js";
import { refuse, type Refusal } from "../../messages/commands.js";
import { NO_SUCH_SEASON, NO_SUCH_TEAM, TEAM_LIMITS } from "../../messages/team-limits.js";
import type { TeamCommand, TeamEntry } from "../../messages/teams.js";
import { quoted } from "../../platform/sheets/sheet-error.js";
import { withPlayerIds } from "./player-ids.js";
import { faultsOfPlayers, normalizePlayer, whyNotTitle } from "./roster-check.js";
import type { SavedTeams, TeamFact } from "./team-facts.js";

/** The other commands change the present game. */
export type StoreCommand = Exclude<TeamCommand, { type: "pick" | "play" }>;

type Decision = TeamFact[] | Refusal;

const MAX_REASONS = 10;

const sentenceOf = (fault: string): string => `${fault[0].toUpperCase()}${fault.slice(1)}.`;

function reasonsAgainst(team: TeamEntry, others: readonly { readonly name: string }[]): string[] {
  const isTaken = others.some(({ name }) => nameKey(name) === nameKey(team.name));
  const badName = isTaken ? `there is already a team called ${quoted(team.name)}` : whyNotTitle(team.name, "team");
  const rows = team.players.map((player, index) => [index + 1, player] as const);
  return [
    ...(badName === null ? [] : [sentenceOf(badName)]),
    ...faultsOfPlayers(rows, (row) => `in row ${row}`).map(([row, fault]) => `Row ${row}: ${fault}.`),
  ];
}

function saveTeams(saved: SavedTeams, given: readonly TeamEntry[], newId: () => string): Decision {
  if (given.some(({ id }) => id !== undefined && !saved.teams.has(id))) return refuse(NO_SUCH_TEAM);
  const teams = given.map(({ id = newId(), name, colors, players }) => ({
    id,
    name: normalizeName(name),
    colors: { primary: colors.primary.toLowerCase(), secondary: colors.secondary.toLowerCase() },
    players: players.map(normalizePlayer),
  }));
  const after = [...new Map([...saved.teams.values(), ...teams].map((team) => [team.id, team])).values()];
  if (after.length > TEAM_LIMITS.teams) return refuse(`A table can keep ${TEAM_LIMITS.teams} teams at most.`);
  const reasons = teams.flatMap((team) =>
    reasonsAgainst(
      team,
      after.filter((other) => other !== team),
    ),
  );
  if (reasons.length > 0) return refuse(...[...new Set(reasons)].slice(0, MAX_REASONS));
  return teams.map((team) => ({
    type: "team-saved",
    team: { ...team, players: withPlayerIds(team.players, saved.playersEverOn(team.id), newId) },
  }));
}

function schedule(saved: SavedTeams, command: Extract<StoreCommand, { type: "schedule" }>, id: string): Decision {
  const { teams, meetings } = command;
  const { seasons, seasonGames } = TEAM_LIMITS;
  const name = normalizeName(command.name);
  const badName = whyNotTitle(name, "season");
  if (badName !== null) return refuse(sentenceOf(badName));
  if ([...saved.seasons.values()].some((season) => nameKey(season.name) === nameKey(name)))
    return refuse(`There is already a season called ${quoted(name)}.`);
  if (saved.seasons.size >= seasons) return refuse(`A table can keep ${seasons} seasons at most.`);
  if (!teams.every((team) => saved.teams.has(team))) return refuse(NO_SUCH_TEAM);
  if (new Set(teams).size < teams.length) return refuse("A team can be in a season only once.");
  const fixtures = roundRobin(teams, meetings).flatMap((pairs, index) =>
    pairs.map(([home, visitor]) => ({ round: index + 1, home, visitor })),
  );
  if (fixtures.length > seasonGames)
    return refuse(`A season can have ${seasonGames} games at most, and this one would have ${fixtures.length}.`);
  return [{ type: "season-scheduled", season: { id, name, teams, fixtures } }];
}

export function decideTeamCommand(saved: SavedTeams, command: StoreCommand, newId: () => string): Decision {
  switch (command.type) {
    case "save-teams":
      return saveTeams(saved, command.teams, newId);
    case "remove-team": {
      const { team } = command;
      const season = [...saved.seasons.values()].find(({ teams }) => teams.includes(team));
      if (season !== undefined) return refuse(`This team plays in ${quoted(season.name)}. Remove that season first.`);
      return saved.teams.has(team) ? [{ type: "team-removed", team }] : refuse(NO_SUCH_TEAM);
    }
    case "schedule":
      return schedule(saved, command, newId());
    case "remove-season": {
      const { season } = command;
      return saved.seasons.has(season) ? [{ type: "season-removed", season }] : refuse(NO_SUCH_SEASON);
    }
  }
}
