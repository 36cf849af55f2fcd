/** The real play loop, rulebook and judge, with a scripted motor and camera on a clock that the test advances. */
import { setImmediate } from "node:timers/promises";
import type { CameraModel } from "../../../../calibration/camera-model.js";
import type { Action, Fix, Reply } from "../../../../controller/messages/commands.js";
import type { Motor, MotorStatus, RunEnd } from "../../../../controller/motor/motor.js";
import { BUZZREF_BOARD } from "../../../../controller/messages/relay.js";
import { GameLog } from "../../../../controller/table/storage/game-log.js";
import type { Actor } from "../../../../controller/table/play/actor.js";
import { TableCamera } from "../../../../controller/table/play/camera.js";
import { buildTable } from "../../../../controller/table/build-table.js";
import type { PlayLoopOptions } from "../../../../controller/table/play/play-loop.js";
import { captureSeconds, hostSeconds } from "../../../../geometry/time.js";
import type { SceneDoubt, Track } from "../../../../geometry/track.js";
import { buzzball } from "../../../../rules/eleven-a-side/rulebook.js";
import type { Move } from "../../../../rules/core/move.js";
import type { Answer } from "../../../../rules/core/plef.js";
import type { Coach } from "../../../../rules/core/seats.js";
import type { VisionListener } from "../../../../vision/vision.js";
import { base, STARTED } from "../../../rules/core/examples.js";

export const HOME: Actor = { id: "home's phone", seats: ["home"] };
export const VISITOR: Actor = { id: "visitor's phone", seats: ["visitor"] };
export const REFEREE: Actor = { id: "referee's tablet", seats: ["referee"] };
export const BOTH: Actor = { id: "shared screen", seats: ["home", "visitor"] };
export const VIEWER: Actor = { id: "television", seats: [] };

const FRAME_SECONDS = 0.04;

/** The play loop never looks at where the camera was. */
export const ANY_CAMERA = {} as CameraModel;

/** A line on the left 40, with a safety `safetyGapMm` ahead of the back and the quarterback `pushGapMm` behind the center. */
export const formation = ({ safetyGapMm = 50, pushGapMm = 15 } = {}): Track[] => [
  ...[-50, -25, 0, 25, 50].map((yMm) => base(`line${yMm}`, "dark", -117, yMm)),
  base("qb", "dark", -147 - pushGapMm, 0),
  base("back", "dark", -200, 120),
  base("safety", "light", -170 + safetyGapMm, 120),
];

/** Says ON at once, but says OFF only when the test has it `end` the run. */
class ScriptedMotor implements Motor {
  status: MotorStatus = { state: "off" };
  relay = BUZZREF_BOARD;
  leases: number[] = [];
  heldBy?: 1 | 2;
  hand: (which: 1 | 2, down: boolean) => void = () => undefined;
  private readonly listeners: ((status: MotorStatus) => void)[] = [];
  private endRun?: (end: RunEnd) => void;

  constructor(private readonly events: string[]) {}

  onStatus(listener: (status: MotorStatus) => void) {
    this.listeners.push(listener);
    return () => undefined;
  }

  report(status: MotorStatus) {
    this.status = status;
    for (const listener of this.listeners) listener(status);
  }

  onHandSwitch(listener: ScriptedMotor["hand"]) {
    this.hand = listener;
    return () => undefined;
  }

  run(leaseMs: number, heldBy?: 1 | 2) {
    this.heldBy = heldBy;
    this.leases.push(leaseMs);
    const ended = new Promise<RunEnd>((resolve) => (this.endRun = resolve));
    this.report({ state: "starting" });
    return ended;
  }

  async stop() {
    this.events.push("STOP");
    if (this.status.state === "on" || this.status.state === "starting") this.report({ state: "stopping" });
  }

  async end(end: RunEnd) {
    this.endRun?.(end);
    this.report({ state: "off" });
    await Promise.resolve();
  }

  keepAlive() {}
  async close() {}
}

/** It opens in practice with the visitors on offense, unless `practice` is false: then it is as its log left it. */
export async function testTable({
  live = false,
  checksMotor = false,
  practice = true,
  log = new GameLog("test", STARTED),
  kept = {} as Pick<PlayLoopOptions, "saves" | "firstVersion" | "next" | "hazards">,
} = {}) {
  const clock = { host: 100, capture: 7, snap: 0 };
  const now = () => hostSeconds(clock.host);
  /** What the loop did to the outside, in order. */
  const events: string[] = [];
  const motor = new ScriptedMotor(events);
  let listener!: VisionListener;
  const camera = await TableCamera.start(
    async (given) => {
      listener = given;
      return {
        cue: (cue) => void events.push(`cue ${cue}`),
        findBases: () => void events.push("find"),
        async correct(correction) {
          events.push(`correct ${correction.type}`);
          return correction.type === "add" ? "No other base could be made out there." : null;
        },
        async closeUps(seconds) {
          events.push("close-ups");
          const area = { leftMm: 0, rightMm: 1, nearMm: 0, farMm: 1 };
          return [{ seconds, area, jpeg: Uint8Array.of(1, 2, 3), tracks: [] }];
        },
        reconnect: () => void events.push("reconnect"),
        async close() {},
      };
    },
    now,
    live,
  );
  const rig = { labels: [], hasCamera: true, checksMotor };
  const parts = { field: STARTED.field, motor, camera, rig, now, wallOffsetSeconds: 0, hazards: kept.hazards };
  const { loop } = buildTable(parts, { rulebook: buzzball, log, ...kept });
  loop.on("state", () => events.push("state"));

  let commands = 0;
  let pressId = "";
  let holder = HOME;
  let tracks = formation();
  const table = {
    loop,
    log,
    motor,
    camera,
    listener,
    events,
    now,
    clock,
    get pressId() {
      return pressId;
    },
    /** The camera's calls that wait to be settled. */
    get calls() {
      return loop.state.game.questions.flatMap(({ call }) => call ?? []);
    },
    /** How the last run of this play ended. */
    get stoppage() {
      return loop.state.game.runs.at(-1)?.stoppage;
    },
    /** What a command names the question under review by. */
    get aboutCall() {
      const question = loop.state.game.questions.at(0);
      return { callId: question?.id ?? "none", callVersion: question?.version ?? 1 };
    },
    send: (actor: Actor, action: Action, version = loop.state.version): Reply =>
      loop.command(actor, { id: `command ${++commands}`, version, action }),
    /** A move that must be allowed. */
    move(move: Move | string, actor = BOTH) {
      const reply = table.send(actor, { type: "move", move: typeof move === "string" ? { kind: move } : move });
      if (!reply.ok) throw new Error(reply.reasons.join(" "));
    },
    /** In practice, puts that coach on offense. */
    giveBallTo(coach: Coach) {
      if (loop.state.view.scoreboard.possession !== coach) table.move("change-sides");
    },
    /** Calls a run. */
    call: (player = "back") => table.move({ kind: "handoff", player }),
    /** A fix is made, and the frame that shows it arrives. */
    async fix(fix: Fix, after = tracks, actor = HOME): Promise<Reply> {
      const reply = loop.fix(actor, { id: `command ${++commands}`, version: loop.state.version, fix });
      await setImmediate();
      table.see(after);
      return reply;
    },
    /** One frame arrives. The host's clock stands still. */
    see(next = tracks, doubt: SceneDoubt | null = null) {
      tracks = next;
      clock.capture += FRAME_SECONDS;
      listener.onScene({ seconds: captureSeconds(clock.capture), tracks, doubt }, ANY_CAMERA);
    },
    /** Time passes on the host, with or without the frames and the heartbeats that should come meanwhile. */
    pass(seconds: number, { frames = true, heartbeats = true } = {}) {
      for (let step = 0; step < Math.round(seconds / FRAME_SECONDS); step++) {
        clock.host += FRAME_SECONDS;
        if (frames) table.see();
        if (heartbeats) loop.hold(holder, pressId);
        loop.tick();
      }
    },
    press(actor = HOME): Reply {
      const reply = table.send(actor, { type: "press", pulse: clock.host });
      if (reply.ok) [holder, pressId] = [actor, `command ${commands}`];
      return reply;
    },
    start(actor = HOME) {
      const reply = table.press(actor);
      if (!reply.ok) throw new Error(reply.reasons.join(" "));
      clock.snap = clock.capture;
      motor.report({ state: "on" });
    },
    /** The home coach is put on whichever side has the switch. */
    snap(carrier = "back") {
      table.giveBallTo(carrier === "qb" ? "home" : "visitor");
      table.call(carrier);
      table.start();
    },
    /** The board says OFF, having run until the newest frame, and the frames after that arrive. */
    async boardStops(end: Partial<RunEnd> = {}) {
      await motor.end({ why: "stop", ranMs: 1000 * (clock.capture - clock.snap) + 1, message: "", ...end });
      table.pass(0.6);
    },
    answer(home: Answer, visitor: Answer) {
      const { aboutCall } = table;
      const { version } = loop.state;
      table.send(HOME, { type: "answer", ...aboutCall, coach: "home", answer: home }, version);
      table.send(VISITOR, { type: "answer", ...aboutCall, coach: "visitor", answer: visitor }, version);
    },
  };
  if (practice) {
    table.move("practice");
    // Most tests hand off, and have the home coach hold the switch.
    table.giveBallTo("visitor");
  }
  table.pass(0.4);
  return table;
}

export type TestTable = Awaited<ReturnType<typeof testTable>>;
