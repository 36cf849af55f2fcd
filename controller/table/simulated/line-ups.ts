import { isDeepStrictEqual } from "node:util";
import { otherJersey, type Jersey } from "../../../geometry/track.js";
import { opponentOf, type Coach } from "../../../rules/core/seats.js";
import type { View } from "../../../rules/core/view.js";
import { lineUpFor } from "../../../simulator/coaching.js";
import { FORMATION_NAMES } from "../../../simulator/formations/names.js";
import type { LineUpWork } from "../../../simulator/hand-work.js";
import type { FormationChoice } from "../../messages/simulated.js";
import type { TableState } from "../../messages/table-state.js";

type Unit = "offense" | "defense";

/** A coach keeps to one formation for each unit in each kind of line-up. */
const keyOf = (coach: Coach, unit: Unit, { play }: LineUpWork): string => [coach, unit, play].join();

/** The side that starts the play with the ball. An interception does not change that. */
export const coachWithBall = ({ ball, scoreboard }: View): Coach =>
  ball.attacking === scoreboard.homeAttacks ? "home" : "visitor";

export const jerseyOf = (coach: Coach, view: View): Jersey =>
  coach === coachWithBall(view) ? view.offenseJersey : otherJersey(view.offenseJersey);

export const isMoving = ({ game, switch: { motor, heldBy, testing } }: TableState): boolean =>
  game.running || testing || motor !== "off" || heldBy !== null;

const unitOf = (coach: Coach, view: View): Unit => (coach === coachWithBall(view) ? "offense" : "defense");

/** The players' poses are not saved, so a play that a restart cut short is shown as it began. */
function startingLineUpOf({ game, view }: TableState): LineUpWork | null {
  const lines = [{ kind: "scrimmage", name: "", yardLine: view.ball.lineOfScrimmage }] as const;
  return lineUpFor({ game, view: { ...view, betweenPlays: true, lines } });
}

/** Knows which line-up is on the board, and so when the game needs another. */
export class LineUps {
  /**
   * The game, side and line-up that the players on the board were placed for. It is null once the motor has moved them.
   */
  private placedFor: unknown = null;
  private isFirstCall = true;
  private readonly chosen = new Map<string, string | undefined>();

  /** Gives the line-up to place now, if any, and assumes from then on that it is on the board. */
  next(state: TableState): LineUpWork | null {
    const { game, view } = state;
    const { isFirstCall } = this;
    this.isFirstCall = false;
    if (game.running || state.switch.testing) this.placedFor = null;
    if (isMoving(state)) return null;
    const due = isFirstCall && !view.betweenPlays ? startingLineUpOf(state) : lineUpFor(state);
    const purpose = [game.id, coachWithBall(view), due];
    if (due === null || isDeepStrictEqual(purpose, this.placedFor)) return null;
    this.placedFor = view.betweenPlays ? purpose : null;
    const coach = coachWithBall(view);
    const [offense, defense] = [keyOf(coach, "offense", due), keyOf(opponentOf(coach), "defense", due)];
    return { ...due, offense: this.chosen.get(offense), defense: this.chosen.get(defense) };
  }

  /** Call this when something other than the game has used the board. */
  forget(): void {
    this.placedFor = null;
  }

  choiceOf(coach: Coach, state: TableState): FormationChoice {
    const [due, unit] = [lineUpFor(state), unitOf(coach, state.view)];
    if (due === null) return { names: [], chosen: null };
    return { names: FORMATION_NAMES[due.play][unit], chosen: this.chosen.get(keyOf(coach, unit, due)) ?? null };
  }

  /** Gives the work that lines up one side again, in the named formation. */
  redoSide(coach: Coach, name: string | null, state: TableState): LineUpWork | null {
    const [due, unit] = [lineUpFor(state), unitOf(coach, state.view)];
    return due && { ...due, [unit]: name ?? undefined, only: jerseyOf(coach, state.view) };
  }

  saveChoice(coach: Coach, name: string | null, state: TableState): void {
    const due = lineUpFor(state);
    if (due !== null && this.choiceOf(coach, state).names.length > 0)
      this.chosen.set(keyOf(coach, unitOf(coach, state.view), due), name ?? undefined);
  }
}
