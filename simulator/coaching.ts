/** What the simulated hands and the computer coach know of each rulebook. */
import type { Game } from "../rules/core/game.js";
import type { View } from "../rules/core/view.js";
import { BuzzballTactics } from "./coach/buzzball-tactics.js";
import { FiveASideTactics } from "./coach/five-a-side-tactics.js";
import type { Tactics } from "./coach/tactics.js";
import type { LineUpWork } from "./hand-work.js";
import { fivesDue, lineUpDue, openLineUpDue } from "./line-up-due.js";

type Playing = Pick<Game, "rulebook" | "field">;

interface Coaching {
  readonly lineUpDue: (view: View, field: Game["field"]) => LineUpWork | null;
  readonly tactics: () => Tactics;
}

const COACHING: Readonly<Partial<Record<string, Coaching>>> = {
  buzzball: { lineUpDue, tactics: () => new BuzzballTactics() },
  open: { lineUpDue: openLineUpDue, tactics: () => new BuzzballTactics() },
  "five-a-side": { lineUpDue: fivesDue, tactics: () => new FiveASideTactics() },
};

export function coachingOf(rulebook: string): Coaching {
  const coaching = COACHING[rulebook];
  if (coaching === undefined) throw new Error(`The simulator cannot play by the rules called "${rulebook}".`);
  return coaching;
}

/**
 * The line-up that is due, which the caller sets down whenever it changes. It is null during a play, or if none is due.
 */
export const lineUpFor = ({ game, view }: { readonly game: Playing; readonly view: View }): LineUpWork | null =>
  coachingOf(game.rulebook).lineUpDue(view, game.field);
