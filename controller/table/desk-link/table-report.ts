import type { TableReport } from "../../../competition/tournament/facts.js";
import { contextOf, type Game } from "../../../rules/core/game.js";
import type { Coach } from "../../../rules/core/seats.js";
import { rulebookOf } from "../../../rules/rulebooks.js";
import { scoreKindOf } from "../../../rules/statistics/sheet.js";

export const bothOf = <T>(of: (coach: Coach) => T): [T, T] => [of("home"), of("visitor")];

/** What the desk is told of a game, or null if the game is not part of an event. */
export function tableReportOf(id: string, sequence: number, game: Game): TableReport | null {
  const { fixture, sheet } = game;
  const rulebook = rulebookOf(game.rulebook);
  if (fixture === undefined || rulebook === undefined) return null;
  const { scoreboard, warnings } = rulebook.view(contextOf(game, { scene: null, hasRelay: false, wallSeconds: 0 }));
  const { score, result } = scoreboard;
  const touchdownsOf = (coach: Coach): number =>
    sheet.filter(({ play }) => play?.scores?.coach === coach && scoreKindOf(play) === "touchdown").length;
  return {
    game: id,
    sequence,
    ticket: fixture.ticket,
    result: result && {
      how: result.isForfeit === true ? "forfeit" : "played",
      score: bothOf((coach) => score[coach]),
      touchdowns: bothOf(touchdownsOf),
      winner: result.winner === null ? null : result.winner === "home" ? 0 : 1,
    },
    warnings: bothOf((coach) => warnings[coach] - Number(fixture.warned.includes(coach))),
  };
}
