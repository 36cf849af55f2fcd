/** Adds up the players' lines of many games, and ranks the leaders. */
import { groupBy } from "es-toolkit";
import type { RosteredTeam, RosterPlayer } from "../../../rules/core/rosters.js";
import { PLAYER_FIGURES, sumOfFigures } from "../../../rules/statistics/player-figures.js";
import type { PlayerFigure, PlayerFigures } from "../../../rules/statistics/player-figures.js";
import type { SeasonLeaders, TeamLabel, TeamSeason } from "../../messages/season-report.js";
import type { SummarySide } from "./game-summary.js";

const LEADING_FIGURES: readonly PlayerFigure[] = [
  "rushingYards",
  "passingYards",
  "receivingYards",
  "kickReturnYards",
  "fieldGoalsMade",
  "extraPointsMade",
  "tackles",
  "sacks",
  "interceptions",
];

const LEADERS_LISTED = 10;

export const labelOfTeam = ({ id, name, colors }: TeamLabel): TeamLabel => ({ id, name, colors });

export const byTeamName = (one: TeamLabel, other: TeamLabel): number => one.name.localeCompare(other.name, "en");

/** The line for whatever nobody is credited with comes last. */
const orderOf = (player: RosterPlayer | null): number => Number(player?.number ?? 100);

/** `sides` are oldest first. A player is named as the team now has him or, if he has left, as in his last game. */
function teamSeasonOf(sides: readonly SummarySide[], saved: RosteredTeam | undefined): TeamSeason {
  const sums = new Map<string | null, { player: RosterPlayer | null; sum: Record<PlayerFigure, number> }>();
  for (const { player, figures } of sides.flatMap(({ lines }) => lines)) {
    const id = player?.id ?? null;
    const sum = sums.get(id)?.sum ?? { ...sumOfFigures([]) };
    for (const [key, value] of Object.entries(figures)) sum[key as keyof PlayerFigures] += value;
    sums.set(id, { player, sum });
  }
  const lines = [...sums]
    .map(([id, { player, sum }]) => ({
      player: saved?.players.find((each) => each.id === id) ?? player,
      figures: sumOfFigures([sum]),
    }))
    .sort((a, b) => orderOf(a.player) - orderOf(b.player));
  return {
    team: labelOfTeam(saved ?? sides[sides.length - 1].team),
    games: sides.length,
    figures: sumOfFigures(lines.map(({ figures }) => figures)),
    lines,
  };
}

export function seasonTotalsOf(sides: readonly SummarySide[], saved: ReadonlyMap<string, RosteredTeam>): TeamSeason[] {
  return Object.entries(groupBy(sides, ({ team }) => team.id))
    .map(([id, own]) => teamSeasonOf(own, saved.get(id)))
    .sort((a, b) => byTeamName(a.team, b.team));
}

export function seasonLeadersOf(totals: readonly TeamSeason[]): SeasonLeaders[] {
  const players = totals.flatMap(({ team, lines }) =>
    lines.flatMap(({ player, figures }) => (player === null ? [] : [{ player, team, figures }])),
  );
  return LEADING_FIGURES.map((figure) => ({
    figure,
    name: PLAYER_FIGURES[figure].name,
    leaders: players
      .map(({ player, team, figures }) => ({ player, team, value: figures[figure] }))
      .filter(({ value }) => value !== 0)
      .sort((a, b) => b.value - a.value)
      .slice(0, LEADERS_LISTED)
      .map((leader, _, all) => ({ rank: all.findIndex(({ value }) => value === leader.value) + 1, ...leader })),
  }));
}
