/** Makes a season's report from its schedule and the summaries of a table's games. */
import { standings, type PlayedGame, type Side } from "../../../competition/standings.js";
import { buzzballTieBreaks, DEFAULT_SEEDING_POINTS } from "../../../competition/tie-breaks.js";
import { fixtureIdOf, SEASON_FORMAT } from "../../messages/season-report.js";
import type { SeasonFixture, SeasonReport, SeasonStanding, TeamLabel } from "../../messages/season-report.js";
import type { SeasonGameSummary, SummarySide } from "./game-summary.js";
import { byTeamName, labelOfTeam, seasonLeadersOf, seasonTotalsOf } from "./season-totals.js";
import type { SavedTeams, Schedule } from "./team-facts.js";

export interface SummarizedGame extends SeasonGameSummary {
  readonly id: string;
  readonly isPresent: boolean;
}

function playedGameOf({ score, result, sides }: SeasonGameSummary): PlayedGame[] {
  if (result === null || sides.length < 2) return [];
  // A forfeit has a winner whatever its score.
  const sideOf = ({ coach, team }: SummarySide): Side => ({
    team: team.id,
    score: score[coach],
    touchdowns: null,
    outcome: result.winner === null ? "tie" : result.winner === coach ? "win" : "loss",
  });
  return [[sideOf(sides[0]), sideOf(sides[1])]];
}

function standingsOf(teams: readonly TeamLabel[], games: readonly SeasonGameSummary[]): SeasonStanding[] {
  const ordered = teams.toSorted(byTeamName);
  const ids = ordered.map(({ id }) => id);
  return standings(ids, games.flatMap(playedGameOf), buzzballTieBreaks(DEFAULT_SEEDING_POINTS, "name")).map(
    ({ team, rank, played, wins, ties, losses, points, scored, allowed, decidedBy }) => {
      return { rank, team: ordered[ids.indexOf(team)], played, wins, ties, losses, points, scored, allowed, decidedBy };
    },
  );
}

/** A fixture that was started more than once counts by its last game alone. */
function lastGamesOf({ id, fixtures }: Schedule, games: readonly SummarizedGame[]): (SummarizedGame | undefined)[] {
  const last = new Map(games.map((game) => [game.scheduled, game]));
  return fixtures.map((_, index) => last.get(fixtureIdOf(id, index + 1)));
}

function fixturesOf(
  schedule: Schedule,
  teams: readonly TeamLabel[],
  games: readonly SummarizedGame[],
): SeasonFixture[] {
  const labelOf = (id: string): TeamLabel => teams[schedule.teams.indexOf(id)];
  return lastGamesOf(schedule, games).map((game, index) => {
    const { round, home, visitor } = schedule.fixtures[index];
    const fixture = { number: index + 1, round, home: labelOf(home), visitor: labelOf(visitor) };
    if (game === undefined) return { ...fixture, game: null };
    const status = game.result !== null ? "final" : game.isPresent ? "live" : "left";
    return { ...fixture, game: { id: game.id, status, score: game.score } };
  });
}

/** `all` is oldest first. With no schedule, the report covers every game in which something has happened. */
export function seasonReportOf(
  saved: SavedTeams,
  schedule: Schedule | undefined,
  all: readonly SummarizedGame[],
  about: Pick<SeasonReport, "simulated" | "unreadableGames">,
): SeasonReport {
  const own = new Set(schedule === undefined ? all : lastGamesOf(schedule, all));
  const games = all.filter(
    (game) => own.has(game) && (game.result !== null || game.sides.some(({ lines }) => lines.length > 0)),
  );
  const totals = seasonTotalsOf(
    games.flatMap(({ sides }) => sides),
    saved.teams,
  );
  // A team cannot be removed while it is in a season.
  const teams = schedule?.teams.flatMap((id) => saved.teams.get(id) ?? []).map(labelOfTeam);
  return {
    ...SEASON_FORMAT,
    ...about,
    season: schedule === undefined ? null : { id: schedule.id, name: schedule.name },
    games: games.length,
    fixtures: schedule === undefined ? [] : fixturesOf(schedule, teams ?? [], all),
    standings: standingsOf(teams ?? totals.map(({ team }) => team), games),
    leaders: seasonLeadersOf(totals),
    totals,
  };
}
