import { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { mayMake } from "../../rules/core/move.js";
import { COACHES, type Coach } from "../../rules/core/seats.js";
import { lineUpDue } from "../../simulator/line-up-due.js";
import { refuse, type Reply } from "../messages/commands.js";
import { Replies } from "../messages/replies.js";
import type { SimulatedAction, SimulatedRequest, SimulatedState } from "../messages/simulated.js";
import type { TableState } from "../messages/table-state.js";
import type { Actor } from "../table/actor.js";
import { Hands, type HandsOptions } from "./hands.js";
import { darkOf, LineUps } from "./line-ups.js";

/** pivot.how: the stops at which somebody may be pivoted. */
const PIVOTING_PHASES = ["place", "pivots"];

const OK: Reply = { ok: true };
const WATCHING = refuse("You are only watching. Ask the referee for a seat link.");
const OWN_SIDE = refuse("A coach can do that only for his own side.");
const STALE = refuse("The table changed just before that. Look again, then try again.");
const RUNNING = refuse("Hands stay off the board while it runs.");
const NOT_NOW = refuse("Players are moved before the snap, and pivoted only where the rules say so.");

const isMoving = ({ game, switch: { motor, heldBy, testing } }: TableState): boolean =>
  game.running || testing || motor !== "off" || heldBy !== null;

function handsMay(state: TableState): SimulatedState["handsMay"] {
  const { view, game } = state;
  if (isMoving(state) || game.questions.length > 0) return null;
  if (PIVOTING_PHASES.includes(view.phase)) return "pivot";
  return lineUpDue(view) === null ? null : "move";
}

/** The people's part at a simulated table: hands that follow the game, and what a page may ask of them. */
export class SimulatedGame extends EventEmitter<{ state: [SimulatedState] }> {
  private readonly hands: Hands;
  private readonly lineUps = new LineUps();
  private readonly replies = new Replies<Promise<Reply>>();
  private computer: readonly Coach[] = [];
  private isPaused = false;
  private published: SimulatedState;

  constructor(private readonly options: Omit<HandsOptions, "onChange">) {
    super();
    this.hands = new Hands({ ...options, onChange: () => this.publish() });
    this.published = this.stateNow();
    // Hands change the table's state, and its other listeners must hear of this one first.
    options.loop.on("state", () => queueMicrotask(() => this.follow()));
    this.follow();
  }

  get state(): SimulatedState {
    return this.published;
  }

  request(actor: Actor, { id, version, action }: SimulatedRequest): Promise<Reply> {
    if (actor.seats.length === 0) return Promise.resolve(WATCHING);
    return this.replies.once(id, async () => {
      const reply = await this.carryOut(actor, version, action);
      this.publish();
      return reply;
    });
  }

  /** A person has asked for the board to stop. */
  stop({ seats }: Actor): void {
    if (seats.length === 0 || this.computer.length === 0) return;
    this.isPaused = true;
    this.publish();
  }

  private async carryOut({ seats }: Actor, version: number, action: SimulatedAction): Promise<Reply> {
    const { state } = this.options.loop;
    if (action.type === "go-on") {
      this.isPaused = false;
      return OK;
    }
    const sides =
      action.type === "computer"
        ? COACHES.filter((coach) => action.coaches.includes(coach) !== this.computer.includes(coach))
        : [action.coach];
    if (!sides.every((coach) => mayMake(seats, { by: [coach] }))) return OWN_SIDE;
    if (isMoving(state)) return RUNNING;
    if (action.type === "computer") {
      this.computer = COACHES.filter((coach) => action.coaches.includes(coach));
      this.isPaused = false;
      return OK;
    }
    return version < state.step || version > state.version ? STALE : this.handle(state, action);
  }

  private async handle(state: TableState, action: Extract<SimulatedAction, { coach: Coach }>): Promise<Reply> {
    const { view } = state;
    const { coach } = action;
    const may = handsMay(state);
    const only = coach === darkOf(view) ? "dark" : "light";
    const work =
      action.type === "place"
        ? ({ kind: "place", from: action.from, pose: action.pose, only, onTheSpot: may === "pivot" } as const)
        : this.lineUps.again(coach, action.name, view);
    if (may === null || work === null) return NOT_NOW;
    const refusal = await this.hands.do(work);
    if (refusal !== null) return refuse(refusal);
    if (action.type === "formation") this.lineUps.keep(coach, action.name, view);
    return OK;
  }

  private follow(): void {
    const lineUp = this.lineUps.next(this.options.loop.state);
    if (lineUp !== null) void this.hands.do(lineUp);
    this.publish();
  }

  private stateNow(): SimulatedState {
    const { state } = this.options.loop;
    const { lineUps, computer, isPaused } = this;
    const may = handsMay(state);
    const [home, visitor] = COACHES.map((coach) => lineUps.choiceOf(coach, state.view));
    return {
      dark: darkOf(state.view),
      handsMay: may,
      isLiningUp: this.hands.areLiningUp,
      formations: may === "move" ? { home, visitor } : null,
      computer,
      isPaused,
    };
  }

  private publish(): void {
    const state = this.stateNow();
    if (isDeepStrictEqual(state, this.published)) return;
    this.published = state;
    this.emit("state", state);
  }
}
