import type { HandSwitch } from "../../../firmware-protocol/commands.js";
import { motorSeconds, type CaptureSeconds, type HostSeconds, type MotorSeconds } from "../../../geometry/time.js";
import type { Scene } from "../../../geometry/track.js";
import type { Call, Judge } from "../../../rules/core/call.js";
import type { Proposal, Stoppage } from "../../../rules/core/events.js";
import { LONGEST_BRIDGED_SECONDS } from "../../../rules/core/judging/thresholds.js";
import { inReviewOrder } from "../../../rules/core/plef.js";
import type { FinishedRun } from "../../../rules/core/rulebook.js";
import { TAP_SECONDS, type Turn } from "../../../rules/core/turn.js";
import type { Motor, RunEnd } from "../../motor/motor.js";
import type { Actor } from "./actor.js";
import type { TableCamera } from "./camera.js";
import { DEADLINES } from "./deadlines.js";
import type { CallEvidence } from "./evidence.js";
import { callsNearStop } from "./calls-near-stop.js";
import { RunFindings } from "./findings.js";
import { RunWindow } from "./run-window.js";

export type Cause = Pick<Stoppage, "why" | "message">;

const CARRIER_LOST = "The camera lost track of the carrier.";

const CLOCK_WENT_BACK = "The camera's clock jumped back, so its pictures could no longer be timed.";

const released = (heldSeconds: number): Cause => ({
  why: "released",
  message:
    heldSeconds < TAP_SECONDS
      ? "That was a tap. The board runs only while you hold the switch."
      : "The switch was let go.",
});

export interface RunOptions {
  /** Makes this run's call ids unique within the game. */
  readonly name: string;
  readonly pressId: string;
  readonly holder: Actor;
  /** The wired switch that the holder is pressing, if he is not using a page. The board itself watches that switch. */
  readonly hand?: HandSwitch;
  readonly turn: Turn;
  /** How long the motor had already run in this play. */
  readonly earlierSeconds: MotorSeconds;
  readonly motor: Motor;
  readonly watching: {
    readonly camera: TableCamera;
    readonly judge: Judge | null;
    readonly evidence: CallEvidence;
  } | null;
  readonly now: () => HostSeconds;
}

/** One press of the switch, from RUN until the last frame captured before the stop has been judged. */
export class Run {
  private startedAt: HostSeconds | null = null;
  private heartbeatAt: HostSeconds;
  /**
   * The newest scene at the press. The motor cannot have started before it, whereas ON may arrive long after the start.
   */
  private readonly atPress: Scene | null;
  private window: RunWindow | null = null;
  private cause: Cause | null = null;
  private ending: { readonly end: RunEnd; readonly at: HostSeconds } | null = null;
  private readonly findings = new RunFindings();

  constructor(readonly options: RunOptions) {
    this.heartbeatAt = options.now();
    this.atPress = options.watching?.camera.scene ?? null;
  }

  /** Whether the board said ON while the switch was still held. */
  get started(): boolean {
    return this.startedAt !== null;
  }

  get held(): boolean {
    return this.cause === null && this.ending === null;
  }

  /** The first clear call of a camera that only advises, while the board runs on past it. */
  get advice(): Call | null {
    return this.held
      ? (inReviewOrder(this.findings.calls).find(({ certainty }) => certainty === "clear") ?? null)
      : null;
  }

  start(): void {
    this.startedAt = this.options.now();
    const camera = this.options.watching?.camera;
    if (camera?.scene) this.window = new RunWindow(this.atPress ?? camera.scene, camera.timings, camera.isLive);
  }

  heartbeat(): void {
    this.heartbeatAt = this.options.now();
  }

  /** Writes STOP before anything else. The first cause is the one that is recorded. */
  stop(cause: Cause): void {
    if (!this.held) return;
    void this.options.motor.stop();
    this.cause = cause;
    this.window?.stopping();
  }

  release(): void {
    this.stop(released(this.startedAt === null ? 0 : this.options.now() - this.startedAt));
  }

  watch(scene: Scene): void {
    // A board that has stopped answering may already have cut the motor.
    if (this.options.motor.status.state !== "on") this.window?.stopping();
    for (const admitted of this.window?.admit(scene) ?? []) this.judge(admitted);
    if (this.window?.clockWentBack === true) this.stop({ why: "camera", message: CLOCK_WENT_BACK });
  }

  checkDeadlines(): void {
    const { now, watching, hand } = this.options;
    if (hand === undefined && now() - this.heartbeatAt > DEADLINES.holderSilent) {
      this.stop({ why: "holder-lost", message: "The page that held the switch went quiet." });
    }
    if (watching === null || this.startedAt === null) return;
    const stall = watching.camera.stalledSince(this.startedAt);
    if (stall !== null) this.stop({ why: "camera", message: stall });
  }

  motorStopped(end: RunEnd): void {
    this.ending = { end, at: this.options.now() };
    const { window } = this;
    if (window === null) return;
    for (const scene of window.stopped(motorSeconds(end.ranMs / 1000))) this.judge(scene);
    // A board that received STOP was running in every frame judged before then. A board that stopped by itself may have
    // been off for several frames before the host knew.
    const discarded = end.why !== "stop" && this.findings.discard((seconds) => window.isAfterStop(seconds));
    if (discarded && this.cause?.why === "call") this.cause = null;
  }

  /** How the run ended, or null while the motor is on or frames from before the stop may still arrive. */
  outcome(): Stoppage | null {
    const { now, watching, turn } = this.options;
    if (this.ending === null) return null;
    const { end, at } = this.ending;
    const { window } = this;
    // After a clear call, or with the camera stalled, the frames around the stop have nothing to add.
    const doubtSeconds = this.cause?.why === "call" || this.cause?.why === "camera" ? 0 : (window?.doubtSeconds ?? 0);
    const isComplete = window === null || (doubtSeconds > 0 ? window.isPastDoubt : window.complete);
    const moreMayCome = !isComplete && watching?.camera.blind === false;
    const delaySeconds = watching?.camera.timings?.delaySeconds ?? doubtSeconds;
    if (moreMayCome && now() - at < DEADLINES.lateFrames + delaySeconds) return null;
    const ranSeconds = motorSeconds(end.ranMs / 1000);
    if (this.cause !== null) return { ...this.cause, ranSeconds };
    if (end.why === "switch") return { ...released(ranSeconds), ranSeconds };
    if (end.why !== "timer") return { why: "motor", message: end.message, ranSeconds };
    if (turn.timed !== null) return { why: "time", message: `${turn.timed}: time is up.`, ranSeconds };
    return { why: "cap", message: `The board has run for its limit of ${ranSeconds.toFixed(0)} seconds.`, ranSeconds };
  }

  /** When the motor stopped, by the camera's clock. It is valid once there is an outcome. */
  get stopSeconds(): CaptureSeconds | undefined {
    return this.window?.ending.stopSeconds ?? undefined;
  }

  /** Returns the run for the rules to review. Call it once there is an outcome. */
  finished(stoppage: Stoppage): FinishedRun {
    const { findings } = this;
    const { earlierSeconds: startSeconds } = this.options;
    const latest = new Map([...findings.calls, ...this.leftOpen()].map((call) => [call.id, call]));
    const calls = [...latest.values()].map((call): Proposal => ({
      ...call,
      id: this.idInGame(call.id),
      dependsOn: call.dependsOn.map((id) => this.idInGame(id)),
      sinceSnapSeconds: motorSeconds(startSeconds + (this.window?.motorTimeOf(call.seconds) ?? 0)),
    }));
    return {
      stoppage,
      startSeconds,
      calls,
      lastScene: findings.lastScene,
      sceneAt: (seconds) => findings.sceneAt(seconds),
    };
  }

  /** If the run's first frames are missing, the judge must know where the players stood before them. */
  private opening(firstSeconds: number): Call[] {
    const rest = this.window?.rest;
    const isLate = rest !== undefined && firstSeconds - rest.seconds > LONGEST_BRIDGED_SECONDS;
    return isLate && this.findings.lastScene === null ? (this.options.watching?.judge?.watch(rest) ?? []) : [];
  }

  /**
   * Returns the calls for whatever could have happened between the last judged frame and the stop, and any calls that
   * were waiting for another frame.
   */
  private leftOpen(): Call[] {
    const { watching } = this.options;
    if (!watching?.judge || this.window === null) return [];
    const { ending } = this.window;
    this.opening(ending.stopSeconds ?? -Infinity);
    const atEnd = watching.judge.end?.(ending) ?? [];
    const calls = [...atEnd, ...callsNearStop(watching.judge, this.window, [...this.findings.calls, ...atEnd])];
    for (const call of calls) watching.evidence.capture(this.idInGame(call.id), call);
    return calls;
  }

  private judge(scene: Scene): void {
    const { watching, turn } = this.options;
    if (!watching?.judge) return;
    const stops = [...this.opening(scene.seconds), ...watching.judge.watch(scene)].filter((call) => call.stopsBoard);
    if (watching.camera.advising === null && stops.some((call) => call.certainty === "clear")) {
      this.stop({ why: "call", message: "The camera stopped the board." });
    }
    if (turn.carrier !== null && !scene.tracks.some(({ id }) => id === turn.carrier))
      this.stop({ why: "camera", message: CARRIER_LOST });
    this.findings.add({ scene, calls: watching.judge.calls() });
    for (const call of stops) watching.evidence.capture(this.idInGame(call.id), call, scene.seconds);
  }

  private idInGame(callId: string): string {
    return `${this.options.name}-${callId}`;
  }
}
