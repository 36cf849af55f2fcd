import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { isDeepStrictEqual } from "node:util";
import type { HandSwitch } from "../../../firmware-protocol/commands.js";
import type { Field } from "../../../geometry/field.js";
import type { HostSeconds } from "../../../geometry/time.js";
import type { Scene } from "../../../geometry/track.js";
import type { GameEvent } from "../../../rules/core/events.js";
import type { RosteredTeam } from "../../../rules/core/rosters.js";
import type { Rulebook, TableContext } from "../../../rules/core/rulebook.js";
import { hasLastWord, type Coach } from "../../../rules/core/seats.js";
import { RULEBOOKS } from "../../../rules/rulebooks.js";
import { refuse, STALE, type Command, type Fix, type FixRequest, type Reply } from "../../messages/commands.js";
import type { DeskStatus } from "../../messages/hall-wire.js";
import { Replies } from "../../messages/replies.js";
import type { Rig, TableState } from "../../messages/table-state.js";
import type { Motor } from "../../motor/motor.js";
import type { GameLog } from "../storage/game-log.js";
import type { WriteQueue } from "../storage/write-queue.js";
import { forbidden, ONLY_WATCHING, type Actor } from "./actor.js";
import { BoardSwitch } from "./board-switch.js";
import type { SceneInfo, TableCamera } from "./camera.js";
import { DEADLINES } from "./deadlines.js";
import { CallEvidence } from "./evidence.js";
import { whyNotFixed } from "./fixes.js";
import type { HazardStore } from "./hazard.js";
import { PlayerIdentifier } from "./player-identifier.js";
import { Scorekeeper, type NextGame, type RosteredGame } from "./scorekeeper.js";
import { shownGameOf, type ShownGame } from "./shown-game.js";
import { SwitchAuthority } from "./switch-authority.js";
import { Versions } from "./versions.js";

const OK: Reply = { ok: true };
const RUNNING = refuse("The board is still running.");
const NOT_SAVED = "The board was stopped because the game could not be saved.";
/** These actions concern the rig, and leave the game as it is. */
const WHILE_SUSPENDED: readonly Command["action"]["type"][] = ["clear-alarm", "referee-holds", "find-players"];
const RULEBOOK_CHOICES = RULEBOOKS.map(({ id, vocabulary }) => [id, vocabulary.name] as const);

export interface PlayLoopOptions {
  /** The rulebook of the log's current game. */
  readonly rulebook: Rulebook;
  readonly log: GameLog;
  readonly motor: Motor;
  readonly camera: TableCamera | null;
  readonly rig: Rig;
  readonly now: () => HostSeconds;
  /** Added to `now`, this gives the seconds since 1970. The default follows the computer's clock. */
  readonly wallOffsetSeconds?: number;
  readonly newGameId?: () => string;
  /** The queue through which the log is saved. Play is halted while it cannot save. */
  readonly saves?: WriteQueue;
  /** Stores an alarm across restarts. */
  readonly hazards?: HazardStore;
  /** This must be higher than any version that a page saw before a restart. */
  readonly firstVersion?: number;
  /** The rulebook and settings for the next new game, if they differ from this game's. */
  readonly next?: NextGame;
  /** Only a simulated table has a seed. */
  readonly seed?: number;
}

/**
 * Runs one table's game: it takes commands from the pages and publishes the state that they show. Its owner must call
 * `tick` every `DEADLINES.tick` seconds.
 */
export class PlayLoop extends EventEmitter<{ state: [TableState] }> {
  readonly evidence: CallEvidence;
  readonly authority: SwitchAuthority;
  private readonly scorekeeper: Scorekeeper;
  private readonly identifier: PlayerIdentifier;
  private readonly board: BoardSwitch;
  private readonly versions: Versions;
  private readonly replies = new Replies();
  private readonly fixReplies = new Replies<Promise<Reply>>();
  private readonly wallOffsetSeconds: number;
  private fixing = false;
  private halted: string | null = null;
  private rig: Rig;
  private deskStatus: DeskStatus | null = null;
  private refreshedAt: HostSeconds;
  /** When the newest scene arrived, if it was a live picture of an idle table. */
  private idleAt = -Infinity;
  private shownGame: ShownGame;
  private published: TableState;
  /** Whether the camera was last told that hands are free to move the players. */
  private settingUp = true;

  constructor(private readonly options: PlayLoopOptions) {
    super();
    const { rulebook, log, camera, motor, now, newGameId = randomUUID, saves, firstVersion = 0 } = options;
    this.rig = options.rig;
    this.wallOffsetSeconds = options.wallOffsetSeconds ?? Date.now() / 1000 - now();
    this.evidence = new CallEvidence(camera);
    const surroundings = (): TableContext => this.surroundings;
    const identifier = (this.identifier = new PlayerIdentifier(log, camera));
    const onRecord = (events: readonly GameEvent[]): void => this.onRecord(events);
    const scorekeeper = new Scorekeeper({ ...options, newGameId, identifier, surroundings, onRecord });
    this.scorekeeper = scorekeeper;
    this.refreshedAt = now();
    const onChange = (): void => this.publish();
    this.board = new BoardSwitch({ ...options, scorekeeper, evidence: this.evidence, onChange });
    this.authority = new SwitchAuthority({
      motor,
      now,
      scorekeeper,
      board: this.board,
      camera: () => this.camera,
      isRecorded: () => this.rig.checksMotor === false,
      onChange,
    });
    this.shownGame = shownGameOf(log, rulebook, this.surroundings);
    this.versions = new Versions(firstVersion, this.stepName);
    this.published = this.currentState;
    for (const { command } of log.entries) if (command !== null) this.replies.once(command, () => OK);
    saves?.on("change", () => this.halt(saves.fault));
    saves?.on("failure", () => this.board.run?.stop({ why: "stopped", message: NOT_SAVED }));
    motor.onHandSwitch((which, down) => this.onHandSwitch(which, down));
    camera?.on("scene", (scene, info) => this.onScene(scene, info));
    camera?.on("opening", () => scorekeeper.losePlayers());
  }

  get rulebook(): Rulebook {
    return this.scorekeeper.rulebook;
  }

  get state(): TableState {
    return this.published;
  }

  /** Whether a press, a blip or a test is under way. */
  get busy(): boolean {
    return this.board.busy;
  }

  /** Whether the next play has yet to start, with no press under way. */
  get betweenPlays(): boolean {
    return !this.board.busy && this.scorekeeper.view.betweenPlays;
  }

  private get camera(): TableCamera | null {
    return this.rig.hasCamera ? this.options.camera : null;
  }

  private get surroundings(): TableContext {
    const { camera } = this;
    const { motor, now, seed } = this.options;
    const scene = camera === null ? null : (camera.scene ?? { tracks: [] });
    return { scene, hasRelay: motor.relay.kind !== "none", wallSeconds: this.wallOffsetSeconds + now(), seed };
  }

  /**
   * Changes the camera between plays, or removes it whenever the board is off. With no camera, the game keeps its
   * field.
   */
  setRig(rig: Rig, field: Field): void {
    this.rig = rig;
    this.board.watch.forgetScenes();
    if (rig.hasCamera) this.scorekeeper.setPaintedField(field);
    else this.scorekeeper.losePlayers();
    this.redeclare();
  }

  /** Gives a side of the present game this team's roster and name, or takes its roster away. */
  pickTeam(coach: Coach, team: RosteredTeam | null): Reply {
    return this.whileOff(() => {
      this.scorekeeper.pickTeam(coach, team);
      return OK;
    });
  }

  /** Leaves the present game as it stands, and starts one between saved teams. */
  startRostered(game: RosteredGame, commandId: string): Reply {
    return this.whileOff(() => this.scorekeeper.startNew(game, commandId));
  }

  /**
   * Makes the game wait, with this reason, until null is passed. Call it only between plays. Other bases may be put on
   * the board meanwhile, so the camera's players are forgotten.
   */
  suspend(reason: string | null): void {
    this.authority.suspension = reason;
    this.scorekeeper.losePlayers();
    this.redeclare();
  }

  setDeskStatus(status: DeskStatus): void {
    if (isDeepStrictEqual(status, this.deskStatus)) return;
    this.deskStatus = status;
    this.publish();
  }

  tick(): void {
    this.board.tick();
    const now = this.options.now();
    // A camera that goes quiet, repeats itself or falls behind ends the rest, so that its trouble is shown without delay.
    const isResting = now - this.idleAt < DEADLINES.formation && !this.board.busy;
    if (isResting && now - this.refreshedAt < DEADLINES.idleRefresh) return;
    if (now - this.refreshedAt >= DEADLINES.formation) this.refresh();
    this.publish();
  }

  command(actor: Actor, command: Command): Reply {
    const reason = forbidden(actor, command.action);
    if (reason !== null) return refuse(reason);
    const reply = this.replies.once(command.id, () => this.execute(actor, command));
    this.publish();
    return reply;
  }

  fix(actor: Actor, { id, version, fix }: FixRequest): Promise<Reply> {
    if (actor.seats.length === 0) return Promise.resolve(refuse(ONLY_WATCHING));
    return this.fixReplies.once(id, async () => (this.versions.isStale(version) ? STALE : this.makeFix(fix)));
  }

  hold(actor: Actor, pressId: string): void {
    this.board.runOf(actor, pressId)?.heartbeat();
  }

  release(actor: Actor, pressId: string): void {
    this.board.runOf(actor, pressId)?.release();
  }

  stop(actor: Actor): void {
    this.board.stop(actor);
  }

  /** A page has connected. */
  join(actor: Actor): void {
    this.authority.seating.join(actor);
    this.publish();
  }

  /** A page has closed, lost its connection or had its seat revoked. */
  leave(actor: Actor): void {
    this.board.leave(actor);
    this.authority.seating.leave(actor);
  }

  private whileOff(change: () => Reply): Reply {
    const saveFault = this.options.saves?.fault ?? null;
    if (saveFault !== null) return refuse(saveFault);
    if (this.board.busy) return RUNNING;
    const reply = change();
    this.publish();
    return reply;
  }

  private halt(reason: string | null): void {
    if (reason === this.halted) return;
    this.halted = reason;
    this.authority.occupy(this, reason);
  }

  private async makeFix(fix: Fix): Promise<Reply> {
    const { camera } = this;
    if (camera === null) return refuse("This table has no camera.");
    if (this.board.busy) return RUNNING;
    if (this.fixing) return refuse("Another fix is still being made. Try again.");
    const reason = whyNotFixed(fix, this.scorekeeper.view);
    if (reason !== null) return refuse(reason);
    this.fixing = true;
    const refusal = await camera.correct(fix).finally(() => (this.fixing = false));
    if (refusal !== null) return refuse(refusal);
    this.redeclare();
    return OK;
  }

  /** Publishes a changed play, so that any press made without seeing the change is refused. */
  private redeclare(): void {
    this.refresh();
    this.publish();
    this.versions.declareIn(this.versions.latest);
  }

  private execute(actor: Actor, { id, version, action }: Command): Reply {
    const { authority } = this;
    const saveFault = this.options.saves?.fault ?? null;
    if (saveFault !== null && action.type !== "clear-alarm") return refuse(saveFault);
    if (this.versions.isStale(version)) return STALE;
    if (action.type === "press" || action.type === "blip") {
      if (this.fixing || (action.type === "press" && this.versions.missedDeclaration(version))) return STALE;
      this.refresh();
      return action.type === "press" ? authority.press(actor, id, action.pulse) : authority.blip(actor, action.pulse);
    }
    if (this.board.busy) return RUNNING;
    if (authority.suspension !== null && !WHILE_SUSPENDED.includes(action.type)) return refuse(authority.suspension);
    switch (action.type) {
      case "clear-alarm":
        this.board.watch.clear();
        return OK;
      case "referee-holds":
        authority.seating.refereeHolds = action.holds;
        return OK;
      case "find-players":
        if (!this.betweenPlays) return refuse("The players can be found again only before the snap.");
        this.options.camera?.findBases();
        return OK;
      case "next-game":
        return this.startNext(actor, action.ticket, id);
      default:
        return this.scorekeeper.act(actor.seats, action, id);
    }
  }

  private startNext({ seats }: Actor, ticket: string, commandId: string): Reply {
    const next = this.deskStatus?.next;
    if (next?.ticket !== ticket || ticket === this.options.log.game.fixture?.ticket) return STALE;
    const isOver = this.scorekeeper.view.scoreboard.result !== null;
    if (!isOver && !hasLastWord(seats))
      return refuse("Only the referee, or both coaches, can leave a game that is not over.");
    return this.scorekeeper.begin(next, commandId);
  }

  private onHandSwitch(which: HandSwitch, down: boolean): void {
    if (down && this.fixing) return;
    if (down) this.refresh();
    this.authority.onHandSwitch(which, down);
    if (down) this.publish();
  }

  private onScene(scene: Scene, { repeated, isIdle }: SceneInfo): void {
    this.identifier.onScene(scene, { betweenPlays: this.scorekeeper.view.betweenPlays, isIdle });
    // A press wakes the camera, so an idle scene is from before any run, and no call may rest on it.
    if (!repeated && !isIdle) this.board.onScene(scene, this.rig.checksMotor === true);
    const isPrompt = (this.camera?.lateSeconds ?? 0) < DEADLINES.formation;
    this.idleAt = isIdle && !repeated && isPrompt ? this.options.now() : -Infinity;
    const advice = this.board.run?.advice ?? null;
    if (advice !== null && advice.kind !== this.published.switch.advice) this.publish();
  }

  /** Two coaches who each say "set" at the same moment are in one step, so neither is refused. */
  private get stepName(): string {
    const { id, game } = this.options.log;
    const { phase } = this.scorekeeper.view;
    return [id, phase, game.sheet.length, game.runs.length, game.running, game.questions.at(0)?.id].join();
  }

  private onRecord(events: readonly GameEvent[]): void {
    const { log, camera } = this.options;
    const { rulebook, versions } = this;
    const has = (type: GameEvent["type"]): boolean => events.some((event) => event.type === type);
    versions.enter(this.stepName, has("undone"));
    if (has("moved")) versions.declareIn(versions.latest + 1);
    if (has("game-started")) this.evidence.clear();
    this.identifier.onRecord();
    this.shownGame = shownGameOf(log, rulebook, this.surroundings);
    const { betweenPlays } = this.scorekeeper.view;
    if (betweenPlays === this.settingUp) return;
    this.settingUp = betweenPlays;
    if (betweenPlays) this.board.failure = null;
    if (!log.game.running) camera?.cue(betweenPlays ? "setup" : "stopped");
  }

  private refresh(): void {
    if (this.board.run === null) this.scorekeeper.refresh();
    this.refreshedAt = this.options.now();
  }

  private get currentState(): TableState {
    const { rig, camera, wallOffsetSeconds } = this;
    const { view, amendable, challengeable } = this.scorekeeper;
    return {
      version: this.versions.latest,
      step: this.versions.step,
      halted: this.halted,
      rig,
      posting: this.deskStatus,
      vocabulary: this.rulebook.vocabulary,
      rulebooks: { choices: RULEBOOK_CHOICES, next: this.scorekeeper.nextRulebook.id },
      ...this.shownGame,
      view,
      challengeable,
      amendable,
      wallOffsetSeconds,
      camera: camera?.state ?? null,
      switch: this.authority.state,
    };
  }

  private publish(): void {
    const state = this.currentState;
    if (isDeepStrictEqual(state, this.published)) return;
    this.published = { ...state, version: ++this.versions.latest };
    this.emit("state", this.published);
  }
}
