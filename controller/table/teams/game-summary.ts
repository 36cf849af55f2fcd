/** What a season needs of one game. It is kept once the game has been left, so that no season reads a game twice. */
import { pickBy } from "es-toolkit";
import type { GameEvent } from "../../../rules/core/events.js";
import { fold } from "../../../rules/core/history.js";
import type { RosterPlayer } from "../../../rules/core/rosters.js";
import type { Rulebook } from "../../../rules/core/rulebook.js";
import { COACHES, type Coach } from "../../../rules/core/seats.js";
import type { Scoreboard } from "../../../rules/core/view.js";
import { scoreboardAfter } from "../../../rules/statistics/game-record.js";
import type { PlayerFigures } from "../../../rules/statistics/player-figures.js";
import { playerLinesOf } from "../../../rules/statistics/player-lines.js";
import type { TeamLabel } from "../../messages/season-report.js";

export interface SummarySide {
  readonly coach: Coach;
  readonly team: TeamLabel;
  /** A figure of 0 is left out. */
  readonly lines: readonly { readonly player: RosterPlayer | null; readonly figures: Partial<PlayerFigures> }[];
}

export interface SeasonGameSummary extends Pick<Scoreboard, "score" | "result"> {
  readonly scheduled?: string;
  /** The sides that have a saved team. */
  readonly sides: readonly SummarySide[];
}

/** Gives null for a game with no saved team, or one whose rules this table does not have. */
export function seasonGameSummaryOf(
  events: readonly GameEvent[],
  rules: Rulebook | undefined,
): SeasonGameSummary | null {
  const game = fold(events);
  const { rosters = {}, scheduled } = game;
  const lines = playerLinesOf(game);
  const sides = COACHES.flatMap((coach): SummarySide[] => {
    const roster = rosters[coach];
    if (roster === undefined) return [];
    const { id, name, colors } = roster;
    const own = (lines[coach] ?? []).map(({ player, figures }) => ({
      player,
      figures: pickBy(figures, (value) => value !== 0),
    }));
    return [{ coach, team: { id, name, colors }, lines: own }];
  });
  if (sides.length === 0 || rules === undefined) return null;
  const { score, result } = scoreboardAfter(events, rules);
  return { scheduled, score, result, sides };
}
