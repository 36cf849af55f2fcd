import { isDeepStrictEqual } from "node:util";
import { opponentOf, type Coach } from "../../rules/core/seats.js";
import type { View } from "../../rules/core/view.js";
import { DEFENSE_NAMES, OFFENSE_NAMES } from "../../simulator/formations/names.js";
import type { LineUpWork } from "../../simulator/hand-work.js";
import { lineUpDue } from "../../simulator/line-up-due.js";
import type { FormationChoice } from "../messages/simulated.js";
import type { TableState } from "../messages/table-state.js";

const NAMES = { offense: OFFENSE_NAMES, defense: DEFENSE_NAMES };

type Unit = keyof typeof NAMES;

/** The side that starts the play with the ball. It keeps its jerseys through an interception. */
export const darkOf = ({ ball, scoreboard }: View): Coach =>
  ball.attacking === scoreboard.homeAttacks ? "home" : "visitor";

const unitOf = (coach: Coach, view: View): Unit => (coach === darkOf(view) ? "offense" : "defense");

/** Nothing remembers where the players stood, so a play that a restart cut short is shown as it began. */
function asItBegan(view: View): LineUpWork | null {
  const lines = [{ kind: "scrimmage", name: "", yardLine: view.ball.lineOfScrimmage }] as const;
  return lineUpDue({ ...view, betweenPlays: true, lines });
}

/** Knows which line-up is on the board, and so when the game needs another. */
export class LineUps {
  /** What the line-up on the board was set down for. Null once the motor has scattered it. */
  private standing: unknown = null;
  private isFirstLook = true;
  private readonly chosen: Record<Coach, Partial<Record<Unit, string>>> = { home: {}, visitor: {} };

  /** The line-up to set down now, if any. It is then taken to be on the board. */
  next({ game, view, switch: { motor, heldBy, testing } }: TableState): LineUpWork | null {
    const { isFirstLook } = this;
    this.isFirstLook = false;
    if (game.running || testing) this.standing = null;
    if (game.running || testing || motor !== "off" || heldBy !== null) return null;
    const due = isFirstLook && !view.betweenPlays ? asItBegan(view) : lineUpDue(view);
    const purpose = [game.id, darkOf(view), due];
    if (due === null || isDeepStrictEqual(purpose, this.standing)) return null;
    this.standing = view.betweenPlays ? purpose : null;
    const dark = darkOf(view);
    return { ...due, offense: this.chosen[dark].offense, defense: this.chosen[opponentOf(dark)].defense };
  }

  choiceOf(coach: Coach, view: View): FormationChoice {
    const unit = unitOf(coach, view);
    if (lineUpDue(view)?.play !== "scrimmage") return { names: [], chosen: null };
    return { names: NAMES[unit], chosen: this.chosen[coach][unit] ?? null };
  }

  /** One side of the line-up that is due, afresh. */
  again(coach: Coach, name: string | null, view: View): LineUpWork | null {
    const [due, unit] = [lineUpDue(view), unitOf(coach, view)];
    return due && { ...due, [unit]: name ?? undefined, only: unit === "offense" ? "dark" : "light" };
  }

  keep(coach: Coach, name: string | null, view: View): void {
    if (lineUpDue(view)?.play === "scrimmage") this.chosen[coach][unitOf(coach, view)] = name ?? undefined;
  }
}
