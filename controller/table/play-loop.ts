import { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import type { Field } from "../../geometry/field.js";
import { motorSeconds, type HostSeconds } from "../../geometry/time.js";
import type { Scene } from "../../geometry/track.js";
import type { Call, Judge } from "../../rules/core/call.js";
import { decide, type Decision } from "../../rules/core/decide.js";
import type { GameEvent } from "../../rules/core/events.js";
import { OverruledJudge } from "../../rules/core/overruled.js";
import { playByPlay, type PlayReport } from "../../rules/core/play-by-play.js";
import type { Rulebook } from "../../rules/core/rulebook.js";
import type { Scrimmage, Snap } from "../../rules/core/scrimmage.js";
import { SEAT_NAMES } from "../../rules/core/seats.js";
import { refuse, type Command, type Declare, type Fix, type FixRequest, type Reply } from "../messages/commands.js";
import type { Rig, SwitchState, TableState } from "../messages/table-state.js";
import type { Motor } from "../motor/motor.js";
import type { GameLog } from "../store/game-log.js";
import { forbidden, ONLY_WATCHING, type Actor } from "./actor.js";
import { blockersOf } from "./blockers.js";
import type { Camera } from "./camera.js";
import { DEADLINES } from "./deadlines.js";
import { Evidence } from "./evidence.js";
import { linemenAfter, whyNotFixed } from "./fixes.js";
import { Huddle } from "./huddle.js";
import { Replies } from "./replies.js";
import { Run } from "./run.js";

/** Two full halves, which keeps the whole state small enough to send on every change. */
const PLAYS_SHOWN = 40;

const OK: Reply = { ok: true };
const RUNNING = refuse("The board is still running.");
const STALE = refuse("The table changed just before that. Look again, then try again.");

export interface PlayLoopOptions {
  readonly rulebook: Rulebook;
  readonly log: GameLog;
  readonly motor: Motor;
  readonly camera: Camera | null;
  readonly rig: Rig;
  readonly now: () => HostSeconds;
  /** Told where the ball lies whenever a new play is to be set up. */
  readonly onNextPlay?: (ball: Scrimmage) => void;
}

/** One table's plays, from setup to result. Its owner must call `tick` every `DEADLINES.tick`. */
export class PlayLoop extends EventEmitter<{ state: [TableState] }> {
  readonly evidence: Evidence;
  private readonly huddle = new Huddle();
  private readonly replies = new Replies();
  private readonly fixReplies = new Replies<Promise<Reply>>();
  private fixing = false;
  private rig: Rig;
  private occupation: string | null = null;
  private run: Run | null = null;
  private failure: string | null = null;
  private snap: Snap;
  private formationReadAt: HostSeconds;
  private reports: PlayReport[] = [];
  private published: TableState;
  /** Commands that name an older version were sent from an earlier phase, or about an earlier call. */
  private stepVersion = 0;
  /** A press that names an older version was made without seeing the play that it would snap. */
  private declaredVersion = 0;

  constructor(private readonly options: PlayLoopOptions) {
    super();
    const { camera, motor, now } = options;
    this.rig = options.rig;
    this.evidence = new Evidence(camera);
    this.huddle.follow(camera?.scene?.tracks ?? []);
    this.snap = this.readFormation();
    this.formationReadAt = now();
    this.published = this.stateAt(0);
    motor.onStatus(({ state }) => {
      if (state === "on") this.onMotorOn();
      // Motor.stop() reports its status as it writes, and the sockets must not get ahead of that write.
      if (state !== "stopping") this.publish();
    });
    camera?.on("scene", (scene, { repeated }) => {
      this.onScene(scene, repeated);
    });
    camera?.on("blind", (message) => {
      this.run?.stop({ why: "camera", message });
    });
  }

  get state(): TableState {
    return this.published;
  }

  /** Whether the next play has yet to be snapped, with no press under way. */
  get betweenPlays(): boolean {
    return this.run === null && this.options.log.game.phase === "setup";
  }

  private get camera(): Camera | null {
    return this.rig.hasCamera ? this.options.camera : null;
  }

  /** Keeps the board off, giving this reason, until it is called with null. Only between plays. */
  occupy(reason: string | null): void {
    this.occupation = reason;
    this.publish();
  }

  /** Takes up another camera, or none. Only between plays. */
  refit(rig: Rig, field: Field): void {
    this.rig = rig;
    if (!isDeepStrictEqual(field, this.options.log.game.field)) this.record([{ type: "field-changed", field }]);
    this.huddle.clear();
    this.huddle.follow([]);
    this.redeclare();
  }

  tick(): void {
    const { motor, now } = this.options;
    this.run?.checkDeadlines();
    motor.keepAlive();
    this.finishRun();
    if (now() - this.formationReadAt >= DEADLINES.formation) this.refreshSnap();
    this.publish();
  }

  command(actor: Actor, command: Command): Reply {
    const reason = forbidden(actor, command.action);
    if (reason !== null) return refuse(reason);
    const reply = this.replies.once(command.id, () => this.carryOut(actor, command));
    this.publish();
    return reply;
  }

  fix(actor: Actor, { id, version, fix }: FixRequest): Promise<Reply> {
    if (actor.seats.length === 0) return Promise.resolve(refuse(ONLY_WATCHING));
    return this.fixReplies.once(id, async () => (this.isStale(version) ? STALE : this.makeFix(fix)));
  }

  hold(actor: Actor, pressId: string): void {
    this.runOf(actor, pressId)?.heartbeat();
  }

  release(actor: Actor, pressId: string): void {
    this.runOf(actor, pressId)?.release();
  }

  /** Anyone seated may stop the board, in any phase. */
  stop({ seats }: Actor): void {
    if (seats.length === 0) return;
    const { motor } = this.options;
    const who = seats.length > 1 ? "A coach" : `The ${SEAT_NAMES[seats[0]].toLowerCase()}`;
    if (this.run?.held === true) this.run.stop({ why: "stopped", message: `${who} stopped the board.` });
    else if (motor.status.state !== "stopping") void motor.stop();
  }

  /** A page has closed, lost its connection or had its seat revoked. */
  leave(actor: Actor): void {
    if (this.run?.options.holder.id !== actor.id) return;
    this.run.stop({ why: "holder-lost", message: "The page that held the switch was disconnected." });
  }

  private runOf(actor: Actor, pressId: string): Run | null {
    const { run } = this;
    return run?.options.holder.id === actor.id && run.options.pressId === pressId ? run : null;
  }

  private isStale(version: number): boolean {
    return version < this.stepVersion || version > this.published.version;
  }

  private async makeFix(fix: Fix): Promise<Reply> {
    const { camera, snap } = this;
    if (camera === null) return refuse("This table has no camera.");
    if (this.run !== null) return RUNNING;
    if (this.fixing) return refuse("Another fix is still being made. Try again.");
    const reason = whyNotFixed(fix, this.options.log.game, snap, camera.scene?.tracks ?? []);
    if (reason !== null) return refuse(reason);
    if (fix.type === "lineman") {
      const linemen = linemenAfter(fix, snap);
      if (this.betweenPlays) this.huddle.nameLinemen(linemen);
      else this.options.log.append([{ type: "linemen-corrected", linemen }]);
    } else {
      this.fixing = true;
      const refusal = await camera.correct(fix).finally(() => (this.fixing = false));
      if (refusal !== null) return refuse(refusal);
      if (fix.type === "swap" && this.betweenPlays) this.huddle.followIds(snap, fix.ids);
    }
    this.redeclare();
    return OK;
  }

  /** Shows a changed play, and refuses any press that was made without seeing it. */
  private redeclare(): void {
    this.refreshSnap();
    this.publish();
    this.declaredVersion = this.published.version;
  }

  private carryOut(actor: Actor, { id, version, action }: Command): Reply {
    if (this.isStale(version)) return STALE;
    if (action.type === "press") {
      const waitedSeconds = this.options.now() - action.pulse;
      if (waitedSeconds < 0 || waitedSeconds > DEADLINES.freshPress) {
        return refuse("That press was held up on the network, so it did not start the board. Press again.");
      }
      return version < this.declaredVersion || this.fixing ? STALE : this.press(actor, id);
    }
    if (this.run !== null) return RUNNING;
    if (action.type !== "declare" && action.type !== "find-players") return this.decide(action);
    if (this.options.log.game.phase !== "setup") return refuse("That can be changed only before the snap.");
    if (action.type === "declare") return this.declare(action);
    this.options.camera?.findBases();
    return OK;
  }

  private declare(change: Declare): Reply {
    const { lineOfScrimmage } = change;
    const { lengthYards } = this.options.log.game.field;
    if (typeof lineOfScrimmage === "number" && (lineOfScrimmage <= 0 || lineOfScrimmage >= lengthYards)) {
      return refuse("The line of scrimmage must lie between the goal lines.");
    }
    const reason = this.huddle.declare(change);
    if (reason !== null) return refuse(reason);
    this.redeclare();
    return OK;
  }

  private decide(decision: Decision): Reply {
    const { log, rulebook, camera, onNextPlay } = this.options;
    const outcome = decide(log.game, decision, rulebook);
    if ("refusal" in outcome) return refuse(outcome.refusal);
    this.record(outcome.events);
    if (decision.type !== "next-play") return OK;
    this.failure = null;
    this.huddle.clear();
    this.evidence.clear();
    this.refreshSnap();
    camera?.cue("setup");
    onNextPlay?.(log.game.ball);
    return OK;
  }

  private press(holder: Actor, pressId: string): Reply {
    const { log, motor, rulebook, now } = this.options;
    const { camera } = this;
    this.refreshSnap();
    const blockers = this.blockers();
    if (blockers.length > 0) return refuse(...blockers);
    const run = new Run({
      name: `e${log.entries.length + 1}`,
      pressId,
      holder,
      snap: this.snap,
      earlierSeconds: log.game.play?.ranSeconds ?? motorSeconds(0),
      watching: camera === null ? null : { camera, judge: this.newJudge(), evidence: this.evidence },
      motor,
      now,
    });
    this.run = run;
    this.failure = null;
    void motor.run(rulebook.longestRunSeconds * 1000).then((end) => {
      run.motorStopped(end);
      this.finishRun();
    });
    return OK;
  }

  private newJudge(): Judge {
    const { play, field } = this.options.log.game;
    const settled = (upheld: boolean): Call[] =>
      (play?.settled ?? []).filter((each) => each.upheld === upheld).map(({ call }) => call);
    return new OverruledJudge(this.options.rulebook.judge(this.snap, settled(true), field), settled(false));
  }

  private onMotorOn(): void {
    const { run } = this;
    if (run === null || run.started || !run.held) return;
    run.start();
    this.options.camera?.cue("running");
    const snapping = this.options.log.game.phase === "setup";
    this.record([snapping ? { type: "snapped", snap: run.options.snap } : { type: "resumed" }]);
  }

  private onScene(scene: Scene, repeated: boolean): void {
    if (!repeated) this.run?.watch(scene);
    this.finishRun();
    if (this.run?.advice?.kind !== (this.published.switch.advice ?? undefined) && this.run?.held === true)
      this.publish();
    if (this.options.log.game.phase !== "setup") return;
    if (this.huddle.follow(scene.tracks) === "other-players") this.refreshSnap();
  }

  private finishRun(): void {
    const { run } = this;
    const outcome = run?.outcome() ?? null;
    if (run === null || outcome === null) return;
    const { log, rulebook, camera } = this.options;
    this.run = null;
    if (run.started) {
      camera?.cue("stopped");
      const carrierSpot = run.carrier === null ? null : rulebook.spotOf(run.carrier, this.snap, log.game.field);
      this.record([{ type: "stopped", stoppage: { ...outcome, carrierSpot }, proposals: run.proposals() }]);
    } else {
      this.failure = outcome.message;
    }
    this.publish();
  }

  private record(events: readonly GameEvent[]): void {
    const { log, rulebook } = this.options;
    log.append(events);
    if (events.some(({ type }) => type !== "answered")) this.stepVersion = this.published.version + 1;
    if (!events.some(({ type }) => type === "play-ended")) return;
    const everything = log.entries.map(({ event }) => event);
    this.reports = playByPlay(everything, rulebook.vocabulary).slice(-PLAYS_SHOWN);
  }

  private readFormation(): Snap {
    const { log, rulebook, camera } = this.options;
    const { play, ball, field } = log.game;
    return play?.snap ?? rulebook.snapOf(this.huddle.declaration, camera?.scene?.tracks ?? [], ball, field);
  }

  private refreshSnap(): void {
    if (this.run === null) this.snap = this.readFormation();
    this.formationReadAt = this.options.now();
  }

  private blockers(): string[] {
    const { log, rulebook, motor } = this.options;
    const { camera, snap, occupation } = this;
    const runUnderWay = this.run !== null;
    return blockersOf({ game: log.game, snap, rulebook, motor: motor.status, runUnderWay, camera, occupation });
  }

  private switchState(): SwitchState {
    const { status } = this.options.motor;
    const ifLost = status.state === "lost" && status.mayBeOn ? "unknown" : "off";
    return {
      motor: status.state === "off" || status.state === "lost" ? ifLost : "on",
      heldBy: this.run?.held === true ? this.run.options.holder.seats : null,
      blockers: this.blockers(),
      failure: this.failure,
      advice: this.run?.advice?.kind ?? null,
    };
  }

  private stateAt(version: number): TableState {
    const { rulebook, log } = this.options;
    const { rig, camera } = this;
    return {
      version,
      rig,
      vocabulary: rulebook.vocabulary,
      game: log.game,
      snap: this.snap,
      declared: this.huddle.declaration,
      limits: rulebook.limitsOf(this.snap),
      camera: camera?.state ?? null,
      switch: this.switchState(),
      playByPlay: this.reports,
    };
  }

  private publish(): void {
    const state = this.stateAt(this.published.version);
    if (isDeepStrictEqual(state, this.published)) return;
    this.published = { ...state, version: state.version + 1 };
    this.emit("state", this.published);
  }
}
