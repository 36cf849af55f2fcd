import { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import type { Field } from "../../../geometry/field.js";
import type { Scene } from "../../../geometry/track.js";
import type { Stoppage } from "../../../rules/core/events.js";
import { hasLastWord } from "../../../rules/core/seats.js";
import { refuse, type Reply } from "../../messages/commands.js";
import { Replies } from "../../messages/replies.js";
import { arrangementOf } from "../../messages/test-bench-lanes.js";
import { BENCH_IS_OPEN, NOT_YOUR_BENCH } from "../../messages/test-bench-terms.js";
import type { BenchAction, BenchPlan, BenchRequest, BenchState } from "../../messages/test-bench.js";
import type { Actor } from "../play/actor.js";
import type { TableCamera } from "../play/camera.js";
import type { PlayLoop } from "../play/play-loop.js";
import type { BenchEdit } from "./bench-book.js";
import type { BenchQuery, BenchStore } from "./bench-store.js";
import { RunScenes } from "./run-scenes.js";
import type { SimulatedSquad } from "./simulated-squad.js";

const OK: Reply = { ok: true };
const UNDER_WAY = "The last run is still being measured.";
const PAGE_LEFT = "The board runs only while the page that started it stays in front.";
const NOT_SIMULATED = refuse("Only a simulated table can do that.");

export interface TestBenchOptions {
  readonly loop: PlayLoop;
  readonly camera: TableCamera;
  readonly store: Pick<BenchStore, "write" | "revision" | "on">;
  /** The field that is painted on the board. */
  readonly field: () => Field;
  readonly simulated?: SimulatedSquad;
}

interface RunUnderWay {
  readonly id: string;
  readonly plan: BenchPlan;
  /** This is null once the run is being saved. */
  filming: RunScenes | null;
  /** This is null until the motor has stopped. */
  motorSeconds: number | null;
}

/**
 * Borrows a table between plays, and measures the bases on it. The motor is run by the play loop's own switch, so
 * everything that stops a play stops the bench.
 */
export class TestBench extends EventEmitter<{ state: [BenchState] }> {
  private readonly replies = new Replies<Promise<Reply>>();
  private isOpen = false;
  private running: RunUnderWay | null = null;
  private failure: string | null = null;
  private published: BenchState;

  constructor(private readonly options: TestBenchOptions) {
    super();
    this.published = this.currentState;
    options.loop.on("state", () => this.onTableChange());
    options.store.on("change", () => this.publish());
    options.camera.on("scene", (scene) => this.onScene(scene));
  }

  get state(): BenchState {
    return this.published;
  }

  /** A run is started before this returns. The reply to an edit waits until the edit has been saved. */
  request(actor: Actor, { id, action }: BenchRequest): Promise<Reply> {
    const isSeated = action.type === "contest" ? actor.seats.length > 0 : hasLastWord(actor.seats);
    if (!isSeated) return Promise.resolve(refuse(NOT_YOUR_BENCH));
    return this.replies.once(id, async () => {
      const reply = await this.carryOut(actor, id, action);
      this.publish();
      return reply;
    });
  }

  private async carryOut(actor: Actor, id: string, action: BenchAction): Promise<Reply> {
    const { simulated, loop } = this.options;
    switch (action.type) {
      case "run":
        return this.run(actor, id, action);
      case "close":
        if (this.running !== null) return refuse(UNDER_WAY);
        this.setOpen(false);
        return OK;
      case "contest":
        if (this.running !== null) return refuse(UNDER_WAY);
        return this.write((database) => database.contest(id, action.command, actor.seats));
      case "set-out": {
        if (simulated === undefined) return NOT_SIMULATED;
        const reasons = this.running === null ? loop.authority.whyNotFree : [UNDER_WAY];
        if (reasons.length > 0) return refuse(...reasons);
        this.setOpen(true);
        return simulated.setOut(action.kind, action.names);
      }
      case "tweak": {
        if (simulated === undefined) return NOT_SIMULATED;
        const { base, tweak } = action;
        const reply = await this.edit(id, { type: "note", base, text: simulated.noteOf(tweak), isTweak: true });
        if (reply.ok) simulated.tweak(base, tweak);
        return reply;
      }
      default:
        return this.edit(id, action);
    }
  }

  private async edit(id: string, edit: BenchEdit): Promise<Reply> {
    const reply = await this.write((database) => database.edit(id, edit));
    if (reply.ok && edit.type === "rename") this.options.simulated?.rename(edit.base, edit.name);
    return reply;
  }

  private write(change: BenchQuery<Reply>): Promise<Reply> {
    return this.options.store.write(change).catch((error: unknown) => refuse((error as Error).message));
  }

  private run(holder: Actor, id: string, { pulse, plan }: Extract<BenchAction, { type: "run" }>): Reply {
    const { loop, camera } = this.options;
    const { scene } = camera;
    const { blockers } = this;
    if (blockers.length > 0 || scene === null) return refuse(...blockers);
    const { bases, fault } = arrangementOf(scene.tracks, plan.kind);
    if (fault !== null) return refuse(fault);
    if (bases.length !== plan.names.length) return refuse("The bases on the board have changed. Look, then run again.");
    const running: RunUnderWay = { id, plan, filming: new RunScenes(scene), motorSeconds: null };
    const onEnd = (stoppage: Stoppage): void => this.onMotorStopped(running, stoppage);
    const reply = loop.authority.timedRun({ holder, pressId: id, seconds: plan.seconds, onEnd }, pulse);
    if (!reply.ok) return reply;
    [this.running, this.failure] = [running, null];
    this.setOpen(true);
    return OK;
  }

  private setOpen(isOpen: boolean): void {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    this.options.loop.suspend(isOpen ? BENCH_IS_OPEN : null);
  }

  private onMotorStopped(running: RunUnderWay, { why, message, ranSeconds }: Stoppage): void {
    running.motorSeconds = ranSeconds;
    if (why === "time") running.filming?.motorStopped(this.options.camera);
    else this.abandon(why === "released" ? PAGE_LEFT : message);
  }

  private onScene(scene: Scene): void {
    const { running } = this;
    const { store, camera, field } = this.options;
    if (!running?.filming) return;
    const { id, plan, filming, motorSeconds } = running;
    const isInOrder = filming.add(scene);
    if (motorSeconds === null) return;
    if (!isInOrder) this.abandon("The camera's clock jumped back.");
    if (!isInOrder || !filming.isComplete) return;
    running.filming = null;
    camera.cue("setup");
    void store
      .write((database) => database.addRun(id, { plan, scenes: filming.scenes, motorSeconds, field: field() }))
      .catch((error: unknown) => (this.failure = `The run was not kept. ${(error as Error).message}`))
      .then(() => {
        this.running = null;
        this.publish();
      });
  }

  /** While the motor runs, the switch watches the camera. This watches it from then until the bases are at rest. */
  private onTableChange(): void {
    const { running } = this;
    const { camera, switch: board } = this.options.loop.state;
    if (running?.filming && running.motorSeconds !== null) {
      const trouble = camera === null ? "The camera was closed." : (camera.trouble ?? board.alarm?.message ?? null);
      if (trouble !== null) this.abandon(trouble);
    }
    this.publish();
  }

  private abandon(why: string): void {
    this.running = null;
    this.failure = `The run was not kept. ${why}`;
    this.options.camera.cue("setup");
    this.publish();
  }

  private get blockers(): string[] {
    return this.running === null ? this.options.loop.authority.timedRunBlockers : [UNDER_WAY];
  }

  private get currentState(): BenchState {
    const { isOpen, running, blockers, failure } = this;
    return {
      isOpen,
      running: running && { id: running.id, plan: running.plan, isMotorOn: running.motorSeconds === null },
      blockers,
      failure,
      revision: this.options.store.revision,
    };
  }

  private publish(): void {
    const state = this.currentState;
    if (isDeepStrictEqual(state, this.published)) return;
    this.published = state;
    this.emit("state", state);
  }
}
