/** A coach's word on who figured in a finished play. */
import type { DecisionContext, Outcome } from "../decide.js";
import { hasLastWord, type Coach, type Seat } from "../seats.js";
import { playCreditsOf } from "./credits.js";
import type { CreditRole } from "./roles.js";

export interface Crediting {
  readonly line: number;
  readonly role: CreditRole;
  /** A player's id, or null for nobody. */
  readonly player: string | null;
}

export const mayCredit = (seats: readonly Seat[], coach: Coach): boolean => hasLastWord(seats) || seats.includes(coach);

export function credit({ game, seats }: DecisionContext, { line, role, player }: Crediting): Outcome {
  const entry = game.sheet.at(line - 1);
  const coach = entry && playCreditsOf(game, entry).find((each) => each.role === role)?.coach;
  if (entry === undefined || coach === undefined)
    return { reasons: [`That play has no ${role} on a side with a roster.`] };
  if (!mayCredit(seats, coach)) return { reasons: [`That is for ${game.teams[coach]} to say.`] };
  if (player !== null && game.rosters?.[coach]?.players.some(({ id }) => id === player) !== true)
    return { reasons: [`That player is not on the roster of ${game.teams[coach]}.`] };
  if (entry.credited?.[role] === player) return { events: [] };
  return { events: [{ type: "credited", line, role, coach, player, by: seats }] };
}
