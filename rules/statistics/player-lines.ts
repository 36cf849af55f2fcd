/** The players' part of a box score. */
import { playCreditsOf } from "../core/credits/credits.js";
import type { Game } from "../core/game.js";
import type { RosterPlayer } from "../core/rosters.js";
import { COACHES, type Coach } from "../core/seats.js";
import { figuresInRole, sumOfFigures, type PlayerFigures } from "./player-figures.js";
import { asCounted } from "./sheet.js";

export const NOT_CREDITED = "Not credited";

export interface PlayerLine {
  /** This is null on the line for whatever nobody is credited with. */
  readonly player: RosterPlayer | null;
  readonly figures: PlayerFigures;
}

/** The lines of each side that has a roster, in the roster's order. Only a player who has some figure has a line. */
export type PlayerLines = Readonly<Partial<Record<Coach, readonly PlayerLine[]>>>;

export function playerLinesOf(game: Pick<Game, "rosters" | "sheet">): PlayerLines {
  const shares = game.sheet.flatMap((entry) => {
    if (entry.play === null) return [];
    const play = asCounted(entry.play);
    return playCreditsOf(game, { ...entry, play }).map(({ role, coach, player }) => ({
      coach,
      player,
      figures: figuresInRole(play, role, player !== null),
    }));
  });
  const lineOf = (coach: Coach, player: RosterPlayer | null): PlayerLine[] => {
    const own = shares.filter((share) => share.coach === coach && share.player === player);
    const figures = sumOfFigures(own.map((share) => share.figures));
    return Object.values(figures).some((value) => value !== 0) ? [{ player, figures }] : [];
  };
  return Object.fromEntries(
    COACHES.flatMap((coach) => {
      const team = game.rosters?.[coach];
      return team === undefined ? [] : [[coach, [...team.players, null].flatMap((player) => lineOf(coach, player))]];
    }),
  );
}
