import type { HandSwitch } from "../../../firmware-protocol/commands.js";
import type { HostSeconds } from "../../../geometry/time.js";
import { ownersOf } from "../../../rules/core/turn.js";
import { refuse, type Reply } from "../../messages/commands.js";
import { whyNotOwner } from "../../messages/switch-owner.js";
import type { SwitchState } from "../../messages/table-state.js";
import type { Motor, RunEnd } from "../../motor/motor.js";
import type { Actor } from "./actor.js";
import { blipBlockersOf, blockersOf, lendingBlockersOf, testBlockersOf, timedRunBlockersOf } from "./blockers.js";
import type { TableSituation } from "./blockers.js";
import type { BoardSwitch, TimedPress } from "./board-switch.js";
import type { TableCamera } from "./camera.js";
import { DEADLINES } from "./deadlines.js";
import type { Scorekeeper } from "./scorekeeper.js";
import { Seating } from "./seating.js";

/** A blip is long enough to show which way a base goes, and short enough that the base stays near its place. */
const BLIP_SECONDS = 0.5;

const HELD_UP = "That press was held up on the network, so it did not start the board. Press again.";

/** A hand switch has one press at a time, so all of its presses can share an id. */
const HAND_PRESS = "down";

export interface SwitchAuthorityOptions {
  readonly scorekeeper: Scorekeeper;
  readonly motor: Motor;
  readonly board: BoardSwitch;
  readonly now: () => HostSeconds;
  /** The table's camera, if it has one now. */
  readonly camera: () => TableCamera | null;
  /** Whether the camera shows a recording, and not the board that the motor shakes. */
  readonly isRecorded: () => boolean;
  readonly onChange: () => void;
}

/** Decides who may start the board, and on what terms. Nothing else starts it. */
export class SwitchAuthority {
  readonly seating = new Seating();
  /** What set-up found wrong with the rig. */
  warnings: readonly string[] = [];
  /** Why the game is waiting for timed runs to be over, or null if it is not. It blocks every run but those. */
  suspension: string | null = null;
  private readonly occupations = new Map<object, string>();
  /** What was wrong with the camera when a hand switch was last refused. */
  private cameraErrorAtRefusal: string | null = null;

  constructor(private readonly options: SwitchAuthorityOptions) {}

  get state(): SwitchState {
    const { motor, board } = this.options;
    const { status, relay } = motor;
    const { situation } = this;
    const { turn } = situation;
    const ifLost = status.state === "lost" && status.mayBeOn ? "unknown" : "off";
    return {
      motor: status.state === "off" || status.state === "lost" ? ifLost : "on",
      relay,
      relayTrouble: status.state === "lost" ? status.message : null,
      turn,
      owners: turn === null ? [] : ownersOf(turn, this.seating.present(relay.hasControls)),
      refereeHolds: this.seating.refereeHolds,
      heldBy: board.run?.held === true ? board.run.options.holder.seats : null,
      testing: board.tester !== null || board.timed !== null,
      occupation: situation.occupations.at(0) ?? null,
      blockers: blockersOf(situation),
      mayBlip: blipBlockersOf(situation).length === 0,
      failure: this.failureIn(situation),
      advice: board.run?.advice?.kind ?? null,
      warnings: this.warnings,
      alarm: board.watch.alarm,
    };
  }

  /** Every reason that the game cannot be suspended now. */
  get whyNotFree(): string[] {
    return lendingBlockersOf(this.situation);
  }

  get timedRunBlockers(): string[] {
    const { situation } = this;
    const camera = this.options.isRecorded() ? null : situation.camera;
    return timedRunBlockersOf({ ...situation, camera, occupations: [...this.occupations.values()].slice(-1) });
  }

  /** Blocks play with this reason until the same occupant passes null. Call it only between plays. */
  occupy(occupant: object, reason: string | null): void {
    if (reason === null) this.occupations.delete(occupant);
    else this.occupations.set(occupant, reason);
    this.options.onChange();
  }

  /** Call this when a person has seen the board keep running after a stop. */
  reportStuck(): void {
    this.options.board.watch.reportStuck();
    this.options.onChange();
  }

  press(holder: Actor, pressId: string, pulse: number): Reply {
    return this.isFresh(pulse) ? this.start(holder, pressId) : refuse(HELD_UP);
  }

  blip(actor: Actor, pulse: number): Reply {
    const { board, onChange } = this.options;
    this.options.camera()?.checkBeforeStart();
    const reasons = this.isFresh(pulse) ? blipBlockersOf(this.situation) : [HELD_UP];
    if (reasons.length > 0) return refuse(...reasons);
    void board.test(actor, BLIP_SECONDS).then(({ why, message }) => {
      if (why !== "timer" && why !== "stop") board.failure = message;
      onChange();
    });
    return { ok: true };
  }

  /** Runs the motor for a set-up test. Rejects with every reason if the run is refused. */
  async test(actor: Actor, pulse: number, seconds: number): Promise<RunEnd> {
    const reasons = this.isFresh(pulse) ? testBlockersOf(this.situation) : [HELD_UP];
    if (reasons.length > 0) throw new Error(reasons.join(" "));
    return this.options.board.test(actor, seconds);
  }

  /** Starts a run of a set length outside play. Its holder must send heartbeats, as in a play. */
  timedRun(press: TimedPress, pulse: number): Reply {
    const camera = this.options.camera();
    if (!this.options.board.busy) camera?.checkBeforeStart();
    const reasons = this.isFresh(pulse) ? this.timedRunBlockers : [HELD_UP];
    if (reasons.length > 0 || camera === null) return refuse(...reasons);
    this.options.board.pressTimed(press, camera);
    return { ok: true };
  }

  /** While the board runs, the other hand switch is a stop button. */
  onHandSwitch(which: HandSwitch, down: boolean): void {
    const { board, motor } = this.options;
    const actor = this.seating.actorOf(which);
    const running = motor.status.state === "on" || motor.status.state === "starting";
    // A lost link is also reported as a release, so this only stops the motor, and the board reports the cause.
    if (!down && running && board.runOf(actor, HAND_PRESS) !== null) void motor.stop();
    if (!down) return;
    if (running) board.stop(actor);
    else if (actor.seats.length > 0 && this.situation.occupations.length === 0) {
      const reply = this.start(actor, HAND_PRESS, which);
      if (reply.ok) return;
      board.failure = `Hand switch ${which} did not start the board. ${reply.reasons.join(" ")}`;
      this.cameraErrorAtRefusal = this.options.camera()?.state.trouble ?? null;
    }
  }

  private get situation(): TableSituation {
    const { scorekeeper, motor, board, camera } = this.options;
    const { log, view } = scorekeeper;
    const turn = (board.timed === null ? board.run?.options.turn : null) ?? scorekeeper.turn;
    const occupations = [this.suspension ?? [], ...this.occupations.values()].flat().slice(-1);
    const { alarm } = board.watch;
    return { camera: camera(), game: log.game, view, turn, motor, runUnderWay: board.busy, occupations, alarm };
  }

  private isFresh(pulse: number): boolean {
    const waitedSeconds = this.options.now() - pulse;
    return waitedSeconds >= 0 && waitedSeconds <= DEADLINES.freshPress;
  }

  /** A hand switch's refusal is hidden once the camera problem that caused it is over. */
  private failureIn({ camera }: TableSituation): string | null {
    const { failure } = this.options.board;
    const { cameraErrorAtRefusal: blamed } = this;
    return blamed !== null && blamed !== camera?.state.trouble && failure?.includes(blamed) === true ? null : failure;
  }

  private start(holder: Actor, pressId: string, hand?: HandSwitch): Reply {
    if (!this.options.board.busy) this.options.camera()?.checkBeforeStart();
    const { state } = this;
    const { turn, blockers } = state;
    const notOwner = this.options.board.busy ? null : whyNotOwner(holder.seats, state);
    const reasons = notOwner === null ? blockers : [...blockers, notOwner];
    if (reasons.length > 0 || turn === null) return refuse(...reasons);
    this.options.board.press({ holder, pressId, hand, turn, camera: this.options.camera() });
    return { ok: true };
  }
}
