import type { HandSwitch } from "../../../firmware-protocol/commands.js";
import { motorSeconds, type HostSeconds } from "../../../geometry/time.js";
import type { Scene } from "../../../geometry/track.js";
import type { Stoppage } from "../../../rules/core/events.js";
import { ranSecondsOf } from "../../../rules/core/game.js";
import { SEAT_NAMES } from "../../../rules/core/seats.js";
import { TAP_SECONDS, type Turn } from "../../../rules/core/turn.js";
import type { Motor, RunEnd } from "../../motor/motor.js";
import type { Actor } from "./actor.js";
import type { TableCamera } from "./camera.js";
import type { CallEvidence } from "./evidence.js";
import type { HazardStore } from "./hazard.js";
import { MotorWatch, NO_POWER } from "./motor-watch.js";
import { Run, type RunOptions } from "./run.js";
import type { Scorekeeper } from "./scorekeeper.js";

export interface BoardSwitchOptions {
  readonly scorekeeper: Scorekeeper;
  readonly motor: Motor;
  readonly camera: TableCamera | null;
  readonly evidence: CallEvidence;
  readonly hazards?: HazardStore;
  readonly now: () => HostSeconds;
  readonly onChange: () => void;
}

/** A press that has been allowed. */
export interface Press {
  readonly holder: Actor;
  readonly pressId: string;
  readonly hand?: HandSwitch;
  readonly turn: Turn;
  readonly camera: TableCamera | null;
}

/** A run of a set length outside any play. It makes no calls, and the game's log never hears of it. */
export interface TimedPress extends Pick<Press, "holder" | "pressId"> {
  readonly seconds: number;
  /** The stoppage is `time` only if the run lasted its whole length. The camera is left cued for a running board. */
  readonly onEnd: (stoppage: Stoppage) => void;
}

const TIMED_TURN: Omit<Turn, "longestSeconds"> = {
  holders: [],
  withoutReferee: [],
  rule: "",
  occasion: "",
  verb: "run",
  timed: "The timed run",
  judged: false,
  carrier: null,
  blockers: [],
};

/** Manages each run of a table's motor, from the press that starts it to its entry in the log. */
export class BoardSwitch {
  readonly watch: MotorWatch;
  run: Run | null = null;
  /** Who started the blip or test that is under way. */
  tester: Actor | null = null;
  /** Why the last press did not move the board. */
  failure: string | null = null;
  /** This is set while `run` is a timed run, and not a part of a play. */
  timed: TimedPress | null = null;
  /** Logs the start of the run that has been asked for. */
  private begin: (() => void) | null = null;

  constructor(private readonly options: BoardSwitchOptions) {
    const { motor, camera, hazards, onChange } = options;
    this.watch = new MotorWatch(motor, camera, hazards);
    motor.onStatus(({ state }) => {
      if (state === "starting") camera?.wake();
      if (state === "on") this.onMotorOn();
      // Motor.stop() reports its status while it writes STOP, and no socket message may be sent before that write.
      if (state !== "stopping") onChange();
    });
    camera?.on("blind", (message) => {
      this.run?.stop({ why: "camera", message });
    });
  }

  get busy(): boolean {
    return this.run !== null || this.tester !== null;
  }

  press({ holder, pressId, hand, turn, camera }: Press): void {
    const { scorekeeper, evidence } = this.options;
    const { name, judge, begin } = scorekeeper.prepareRun(turn);
    const earlierSeconds = ranSecondsOf(scorekeeper.log.game);
    const watching = camera === null ? null : { camera, judge, evidence };
    this.begin = begin;
    this.startRun({ name, pressId, holder, hand, turn, earlierSeconds, watching });
  }

  /** Starts a run that has every watcher and deadline of a play's. */
  pressTimed(timed: TimedPress, camera: TableCamera): void {
    const { holder, pressId, seconds } = timed;
    const watching = { camera, judge: null, evidence: this.options.evidence };
    const turn = { ...TIMED_TURN, longestSeconds: seconds };
    this.timed = timed;
    this.startRun({ name: pressId, pressId, holder, turn, earlierSeconds: motorSeconds(0), watching });
  }

  /**
   * Runs the motor briefly outside any play. One press starts the run, the relay times it, and it produces no calls.
   */
  async test(tester: Actor, seconds: number): Promise<RunEnd> {
    this.tester = tester;
    this.failure = null;
    const end = await this.options.motor.run(seconds * 1000);
    this.tester = null;
    this.options.onChange();
    return end;
  }

  runOf(actor: Actor, pressId: string): Run | null {
    const { run } = this;
    return run?.options.holder.id === actor.id && run.options.pressId === pressId ? run : null;
  }

  /** Anyone seated may stop the board, in any phase. */
  stop({ seats }: Actor): void {
    if (seats.length === 0) return;
    const { motor } = this.options;
    const who = seats.length > 1 ? "A coach" : `The ${SEAT_NAMES[seats[0]].toLowerCase()}`;
    if (this.run?.held === true) this.run.stop({ why: "stopped", message: `${who} stopped the board.` });
    else if (motor.status.state !== "stopping") void motor.stop();
  }

  leave(actor: Actor): void {
    if (this.tester?.id === actor.id) void this.options.motor.stop();
    if (this.run?.options.holder.id !== actor.id) return;
    this.run.stop({ why: "holder-lost", message: "The page that held the switch was disconnected." });
  }

  tick(): void {
    this.run?.checkDeadlines();
    this.options.motor.keepAlive();
    this.finishRun();
  }

  onScene(scene: Scene, checksMotor: boolean): void {
    this.run?.watch(scene);
    if (checksMotor && this.watch.onScene(scene)) {
      if (this.run?.held === true) this.run.stop({ why: "no-power", message: NO_POWER });
      else this.failure = NO_POWER;
    }
    if (this.failure === NO_POWER && this.watch.alarm !== null) this.failure = null;
    this.finishRun();
  }

  private startRun(options: Omit<RunOptions, "motor" | "now">): void {
    const { motor, now } = this.options;
    const run = new Run({ ...options, motor, now });
    this.run = run;
    this.failure = null;
    void motor.run(Math.round(options.turn.longestSeconds * 1000), options.hand).then((end) => {
      run.motorStopped(end);
      this.finishRun();
    });
  }

  private onMotorOn(): void {
    const { run } = this;
    if (run === null || run.started || !run.held) return;
    run.start();
    this.options.camera?.cue("running");
    if (this.timed !== null) return;
    this.begin?.();
    const { name, watching, turn } = run.options;
    watching?.evidence.emit("started", name, watching.judge !== null, turn.carrier);
  }

  private finishRun(): void {
    const { run } = this;
    const outcome = run?.outcome() ?? null;
    if (run === null || outcome === null) return;
    const { scorekeeper, camera, onChange } = this.options;
    const { timed } = this;
    this.run = this.timed = null;
    if (timed !== null) {
      if (outcome.ranSeconds < TAP_SECONDS) camera?.expectNoMotion();
      timed.onEnd(outcome);
    } else if (run.started) {
      camera?.cue("stopped");
      if (outcome.ranSeconds < TAP_SECONDS) camera?.expectNoMotion();
      const finished = run.finished(outcome);
      this.options.evidence.runStopped(finished, run.stopSeconds);
      scorekeeper.finishRun(run.options.name, finished);
    } else {
      this.failure = outcome.message;
    }
    onChange();
  }
}
