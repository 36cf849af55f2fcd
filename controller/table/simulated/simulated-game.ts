import { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { mayMake } from "../../../rules/core/move.js";
import { COACHES, type Coach } from "../../../rules/core/seats.js";
import { lineUpFor } from "../../../simulator/coaching.js";
import type { HandWork } from "../../../simulator/hand-work.js";
import { refuse, STALE, type Reply } from "../../messages/commands.js";
import { Replies } from "../../messages/replies.js";
import type { SimulatedAction, SimulatedRequest, SimulatedState } from "../../messages/simulated.js";
import type { TableState } from "../../messages/table-state.js";
import type { GameLog } from "../storage/game-log.js";
import type { Actor } from "../play/actor.js";
import { BallPlacer } from "./ball-placer.js";
import { ComputerOpponent, type ComputerOptions } from "./computer-opponent.js";
import { SimulatedHands, type HandsOptions } from "./hands.js";
import { isMoving, jerseyOf, LineUps } from "./line-ups.js";

/** pivot.how: the stops at which somebody may be pivoted. */
const PIVOTING_PHASES = ["place", "pivots", "onside", "stop", "fumble"];

const OK: Reply = { ok: true };
const WATCHING = refuse("You are only watching. Ask the referee for a seat link.");
const OWN_SIDE = refuse("A coach can do that only for his own side.");
const RUNNING = refuse("Hands stay off the board while it runs.");
const NOT_NOW = refuse("Players are moved before the snap, and pivoted only where the rules say so.");

function handsMay(state: TableState): SimulatedState["handsMay"] {
  const { view, game } = state;
  if (isMoving(state) || game.questions.length > 0) return null;
  if (PIVOTING_PHASES.includes(view.phase)) return "pivot";
  return lineUpFor(state) === null ? null : "move";
}

export interface SimulatedGameOptions extends Omit<ComputerOptions, "hands">, Pick<HandsOptions, "handle"> {
  readonly log: Pick<GameLog, "game" | "entries">;
}

/**
 * Does what people do at a simulated table. It has hands that follow the game and a computer coach, and takes pages'
 * requests for both. Only a simulated table can supply `handle`, so the computer cannot reach a real motor. The owner
 * must call `tick` ten times a second or more.
 */
export class SimulatedGame extends EventEmitter<{ state: [SimulatedState] }> {
  readonly hands: SimulatedHands;
  private readonly lineUps = new LineUps();
  private readonly replies = new Replies<Promise<Reply>>();
  private readonly ballPlacer = new BallPlacer();
  private readonly computer: ComputerOpponent;
  private entriesSeen: number;
  private published: SimulatedState;

  constructor(private readonly options: SimulatedGameOptions) {
    super();
    // The hands change the table's state, so they wait until its other listeners have received the last change.
    const followSoon = (): void => queueMicrotask(() => this.follow());
    this.hands = new SimulatedHands({ ...options, onChange: followSoon });
    this.computer = new ComputerOpponent({ ...options, hands: this.hands });
    this.entriesSeen = options.log.entries.length;
    this.published = this.stateNow();
    options.loop.on("state", followSoon);
    this.follow();
  }

  get state(): SimulatedState {
    return this.published;
  }

  tick(): void {
    if (!this.isSuspended) this.computer.tick();
  }

  request(actor: Actor, { id, version, action }: SimulatedRequest): Promise<Reply> {
    if (actor.seats.length === 0) return Promise.resolve(WATCHING);
    return this.replies.once(id, async () => {
      const reply = await this.carryOut(actor, version, action);
      this.follow();
      return reply;
    });
  }

  /** Pauses the computer when a seated person stops the board. */
  stop({ seats }: Actor): void {
    if (seats.length > 0) this.computer.pause();
    this.publish();
  }

  private get isSuspended(): boolean {
    return this.options.loop.authority.suspension !== null;
  }

  private async carryOut({ seats }: Actor, version: number, action: SimulatedAction): Promise<Reply> {
    const { state } = this.options.loop;
    if (action.type === "go-on") {
      this.computer.isPaused = false;
      return OK;
    }
    const sides =
      action.type === "computer"
        ? COACHES.filter((coach) => action.coaches.includes(coach) !== this.computer.coaches.includes(coach))
        : [action.coach];
    if (!sides.every((coach) => mayMake(seats, { by: [coach] }))) return OWN_SIDE;
    if (isMoving(state)) return RUNNING;
    const { suspension } = this.options.loop.authority;
    if (suspension !== null) return refuse(suspension);
    if (action.type === "computer") {
      this.computer.seat(COACHES.filter((coach) => action.coaches.includes(coach)));
      return OK;
    }
    return version < state.step || version > state.version ? STALE : this.handle(state, action);
  }

  private async handle(state: TableState, action: Extract<SimulatedAction, { coach: Coach }>): Promise<Reply> {
    const { view } = state;
    const { coach } = action;
    const may = handsMay(state);
    const only = jerseyOf(coach, view);
    const work =
      action.type === "place"
        ? ({ kind: "place", from: action.from, pose: action.pose, only, onTheSpot: may === "pivot" } as const)
        : this.lineUps.redoSide(coach, action.name, state);
    if (may === null || work === null) return NOT_NOW;
    const refusal = await this.hands.do(work);
    if (refusal !== null) return refuse(refusal);
    if (action.type === "formation") this.lineUps.saveChoice(coach, action.name, state);
    return OK;
  }

  private follow(): void {
    const { loop, log } = this.options;
    // An undo pauses the computer. Otherwise it would repeat its move at once, and nobody could undo the one before.
    if (log.entries.slice(this.entriesSeen).some(({ event }) => event.type === "undone")) this.computer.pause();
    this.entriesSeen = log.entries.length;
    if (this.isSuspended) this.lineUps.forget();
    const work = this.isSuspended ? null : (this.lineUps.next(loop.state) ?? this.ballWork());
    if (work !== null) void this.hands.do(work);
    this.hands.guardSwitch();
    this.publish();
  }

  private ballWork(): HandWork | null {
    const { loop, log, camera } = this.options;
    const { ballPlacer, hands } = this;
    if (log.game.running) ballPlacer.noteRun(loop.state.view);
    if (isMoving(loop.state) || hands.areBusy || camera.scene === null) return null;
    const [{ view }, { tracks }, { ballIsDown }] = [loop.state, camera.scene, hands];
    return ballPlacer.next({ game: log.game, view, tracks, computer: this.computer.coaches, ballIsDown });
  }

  private stateNow(): SimulatedState {
    const { state } = this.options.loop;
    const { lineUps, computer } = this;
    const may = handsMay(state);
    const [home, visitor] = COACHES.map((coach) => lineUps.choiceOf(coach, state));
    return {
      dark: jerseyOf("home", state.view) === "dark" ? "home" : "visitor",
      handsMay: may,
      isLiningUp: this.hands.areLiningUp,
      formations: may === "move" ? { home, visitor } : null,
      computer: computer.coaches,
      isPaused: computer.isPaused,
    };
  }

  private publish(): void {
    const state = this.stateNow();
    if (isDeepStrictEqual(state, this.published)) return;
    this.published = state;
    this.emit("state", state);
  }
}
