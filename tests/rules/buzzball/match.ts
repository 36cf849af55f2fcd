/**
 * A game kept by the real scorekeeper, rulebook and judge, with players who go where a test sends them. Spots are in yards
 * from the offense's goal line and places in yards from the ball, so that a test reads the same whichever way the teams go.
 */
import type { Reply } from "../../../controller/messages/commands.js";
import { GameLog } from "../../../controller/table/storage/game-log.js";
import { Scorekeeper, type GameAction } from "../../../controller/table/play/scorekeeper.js";
import { shownGameOf } from "../../../controller/table/play/shown-game.js";
import { downfield, yardLineXMm, type Attacking } from "../../../geometry/field.js";
import { captureSeconds, motorSeconds } from "../../../geometry/time.js";
import { otherJersey, type BallTrack, type Jersey, type Scene, type Track } from "../../../geometry/track.js";
import { buzzball } from "../../../rules/eleven-a-side/rulebook.js";
import type { GameEvent, Stoppage } from "../../../rules/core/events.js";
import { contextOf, ranSecondsOf, startOf } from "../../../rules/core/game.js";
import type { Move } from "../../../rules/core/move.js";
import type { Answer } from "../../../rules/core/plef.js";
import type { PlayerMatches } from "../../../rules/core/rosters.js";
import type { Rulebook } from "../../../rules/core/rulebook.js";
import { yardsFromOwnGoal } from "../../../rules/core/scrimmage.js";
import { COACHES, UNNAMED_TEAMS, type Seat } from "../../../rules/core/seats.js";
import { base } from "../core/examples.js";
import { TERMS } from "./cases/setting.js";

export const { field: FIELD } = TERMS;
export const WAYS = ["right", "left"] as const;

const FRAMES_PER_SECOND = 30;

/** A base's downfield end in yards past the ball, and its center in millimeters from the middle. */
export type Place = readonly [yards: number, yMm: number, more?: Partial<Track> & { headingDeg?: number }];
export type Places = Readonly<Record<string, Place>>;

/** So many seconds of a run, at the end of which these players have got to these places. */
export type Leg = readonly [seconds: number, to?: Places];

/** Ids of `d` and a number are the defense. */
const rank = (letter: string, count: number, yards: number): Places =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${letter}${index}`, [yards, 30 * index - 150]]));

export const SCRIMMAGE: Places = {
  ...{ rt: [0, -50], guard: [0, -25], center: [0, 0], lg: [0, 25], lt: [0, 50] },
  ...{ end: [0, -150], tight: [0, 80], slot: [-2, 140], qb: [-5, 0], back: [-13, 42], full: [-13, -42] },
  ...rank("d", 11, 10),
};

export const KICKOFF: Places = { ...rank("r", 10, 30), returner: [0, 0], ...rank("d", 11, 54) };

export interface Rigging {
  /** The default is BuzzBall. */
  readonly rulebook?: Rulebook;
  readonly settings?: unknown;
  readonly camera?: boolean;
  readonly relay?: boolean;
  /** The way that the home side goes in the first half. */
  readonly going?: Attacking;
  /** What the offense is set out in. */
  readonly offense?: Jersey;
}

const throughJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export class Match {
  scorekeeper: Scorekeeper;
  wallSeconds = 1000;
  /** The pass ball's center, in the same terms as a place. */
  ball: Place | null = null;
  /** The last run's name, and when it began by the camera's clock. */
  lastRun = { name: "", fromSeconds: 0 };
  /** Who the camera takes the bases to be. */
  matches: PlayerMatches = {};
  private offense: Jersey = "dark";
  private places: Places = {};
  private from = { lineOfScrimmage: 0, attacking: "right" as Attacking };
  private captured = 0;
  private commands = 0;

  constructor(readonly rigging: Rigging = {}) {
    this.scorekeeper = this.scorekeeperOf(
      new GameLog("test", startOf(rigging.rulebook ?? buzzball, FIELD, UNNAMED_TEAMS, rigging.settings)),
    );
  }

  get game() {
    return this.scorekeeper.log.game;
  }

  get context() {
    return contextOf(this.game, this.surroundings);
  }

  get view() {
    return this.scorekeeper.view;
  }

  get board() {
    return this.view.scoreboard;
  }

  /** As the pages are told it. */
  get shown() {
    return shownGameOf(this.scorekeeper.log, this.scorekeeper.rulebook, this.surroundings);
  }

  /** Such as "home 2nd & 7 at own 33", "visitor Kickoff" or "Halftime". */
  get due() {
    const { possession, situation, ballOn, period } = this.board;
    return possession === null ? period : `${possession} ${situation}${ballOn === null ? "" : ` at ${ballOn}`}`;
  }

  get score() {
    return `${this.board.score.home}-${this.board.score.visitor}`;
  }

  get lastLine() {
    return this.game.sheet[this.game.sheet.length - 1];
  }

  get offered() {
    return this.view.offers.map(({ move }) => move.kind);
  }

  /** What waits to be settled, in order. */
  get asked() {
    return this.game.questions.map(({ claim, call }) => ({
      ...(claim && this.turned(claim)),
      certainty: call?.certainty,
    }));
  }

  get aboutCall() {
    return { callId: this.game.questions[0].id, callVersion: this.game.questions[0].version };
  }

  send(action: GameAction, seats: readonly Seat[] = COACHES): Reply {
    return this.scorekeeper.act(seats, action, `command ${++this.commands}`);
  }

  /** Throws the reasons if it is refused. */
  act(action: GameAction, seats?: readonly Seat[]): this {
    const reply = this.send(action, seats);
    if (!reply.ok) throw new Error(reply.reasons.join(" "));
    return this;
  }

  /** Moves made at the screen that both coaches share. */
  play(...moves: (Move | string)[]): this {
    for (const move of moves) this.act({ type: "move", move: this.turned(move) });
    return this;
  }

  by(seat: Seat, move: Move | string): this {
    return this.act({ type: "move", move: this.turned(move) }, [seat]);
  }

  answer(answer: Answer, seats?: readonly Seat[]): this {
    return this.act({ type: "answer", ...this.aboutCall, answer }, seats);
  }

  counter(move: Move | string, seats?: readonly Seat[]): this {
    return this.act({ type: "counter", ...this.aboutCall, move: this.turned(move) }, seats);
  }

  amend(changes: Record<string, number | string | undefined>): this {
    for (const [key, value] of Object.entries(changes))
      if (value !== undefined) this.act({ type: "amend", key, value });
    return this;
  }

  undo(): this {
    return this.act({ type: "undo", backTo: this.shown.undo?.backTo ?? 0 });
  }

  /** Sets everyone out afresh from the ball. */
  lineUp(places: Places, offense = this.rigging.offense ?? "dark"): this {
    this.offense = offense;
    [this.from, this.places, this.ball] = [this.view.ball, {}, null];
    return this.put(places);
  }

  /** Moves players by hand, or with null lifts them. */
  put(places: Readonly<Record<string, Place | null>>): this {
    const all = Object.entries({ ...this.places, ...places });
    this.places = Object.fromEntries(all.filter((entry): entry is [string, Place] => entry[1] !== null));
    this.scorekeeper.refresh();
    return this;
  }

  layBall(yards: number, yMm: number): this {
    this.ball = [yards, yMm];
    return this.put({});
  }

  /** Holds the switch until a clear call, the turn's limit or the last leg's end. */
  run(...legs: Leg[]): this {
    return this.runWith({}, ...legs);
  }

  runWith({ advising = false, why = "released" as Stoppage["why"] }, ...legs: Leg[]): this {
    const { turn } = this.scorekeeper;
    if (turn === null || turn.blockers.length > 0)
      throw new Error(`The board is locked off. ${turn?.blockers.join(" ") ?? ""}`);
    const startSeconds = ranSecondsOf(this.game);
    const { name, judge, begin } = this.scorekeeper.prepareRun(turn);
    begin();
    const fromSeconds = this.captured;
    const scenes: Scene[] = [];
    for (const places of this.framesOf(legs)) {
      this.places = places;
      scenes.push({
        ...this.scene,
        seconds: captureSeconds(fromSeconds + scenes.length / FRAMES_PER_SECOND),
        doubt: null,
      });
      const calls = judge?.watch(scenes[scenes.length - 1]) ?? [];
      if (!advising && calls.some(({ stopsBoard, certainty }) => stopsBoard && certainty === "clear")) why = "call";
      else if (scenes.length / FRAMES_PER_SECOND > turn.longestSeconds + 1e-9)
        why = turn.timed === null ? "cap" : "time";
      else continue;
      break;
    }
    const ranSeconds = motorSeconds((scenes.length - 1) / FRAMES_PER_SECOND);
    const lastScene = judge === null ? null : scenes[scenes.length - 1];
    const calls = (judge?.calls() ?? []).map((call) => ({
      ...call,
      id: `${name}-${call.id}`,
      dependsOn: call.dependsOn.map((id) => `${name}-${id}`),
      sinceSnapSeconds: motorSeconds(startSeconds + call.seconds - fromSeconds),
    }));
    const sceneAt = (seconds: number) => scenes.find((scene) => scene.seconds >= seconds) ?? lastScene;
    this.captured += ranSeconds + 10;
    this.lastRun = { name, fromSeconds };
    this.scorekeeper.finishRun(name, {
      stoppage: { why, message: "", ranSeconds },
      startSeconds,
      calls,
      lastScene,
      sceneAt,
    });
    return this;
  }

  /** Takes the game up from its stored events, as after a crash. */
  restart(): this {
    const [started, ...rest] = throughJson<GameEvent[]>(this.scorekeeper.log.events);
    if (started.type !== "game-started") throw new Error("The log has no start.");
    const log = new GameLog("test", started);
    log.append(rest);
    this.scorekeeper = this.scorekeeperOf(log);
    return this;
  }

  /** A copy that can be played on apart from this one, with the camera still knowing who is who. */
  fork(): Match {
    const copy = Object.assign(new Match(this.rigging), this);
    const [started, ...rest] = this.scorekeeper.log.events;
    if (started.type !== "game-started") throw new Error("The log has no start.");
    copy.scorekeeper = copy.scorekeeperOf(new GameLog("test", started));
    copy.scorekeeper.record(rest);
    return copy;
  }

  private scorekeeperOf(log: GameLog) {
    const surroundings = () => this.surroundings;
    const { rulebook = buzzball } = this.rigging;
    return new Scorekeeper({ rulebook, log, surroundings, identifier: this, newGameId: () => "next", onRecord() {} });
  }

  /** A test says who the bases are by setting `matches`. */
  noteLineUp() {}

  private get surroundings() {
    const { camera = false, relay = camera } = this.rigging;
    return { scene: camera ? this.scene : null, hasRelay: relay, wallSeconds: this.wallSeconds };
  }

  private get scene() {
    const { x } = downfield(this.from.attacking);
    const poseOf = (yards: number, yMm: number, backMm: number, headingDeg: number) => ({
      xMm: yardLineXMm(FIELD, this.from.lineOfScrimmage) + x * (yards * FIELD.yardMm - backMm),
      yMm: x * yMm,
      headingDeg: x > 0 ? headingDeg : headingDeg - 180,
    });
    const tracks = Object.entries(this.places).map(([id, [yards, yMm, more = {}]]): Track => {
      const isDefender = /^d\d/.test(id);
      const jersey = isDefender ? otherJersey(this.offense) : this.offense;
      const { headingDeg = isDefender ? 180 : 0, ...rest } = more;
      return { ...base(id, jersey, 0, 0), pose: poseOf(yards, yMm, 15, headingDeg), ...rest };
    });
    const { uncertainty } = base("", "dark", 0, 0);
    const ball: BallTrack | null = this.ball && {
      ...{ lengthMm: 15, widthMm: 8, uncertainty, state: "seen" },
      pose: { ...poseOf(this.ball[0], this.ball[1], 0, 0), headingDeg: 0 },
    };
    return { tracks, ball };
  }

  private *framesOf(legs: readonly Leg[]): Generator<Places> {
    yield this.places;
    for (const [seconds, to = {}] of legs) {
      const from = this.places;
      const frames = Math.round(seconds * FRAMES_PER_SECOND);
      for (let frame = 1; frame <= frames; frame++) {
        const part = (start: number, end: number) => start + ((end - start) * frame) / frames;
        const moved = Object.entries(to).map(([id, [yards, yMm, more = from[id][2]]]) => [
          id,
          [part(from[id][0], yards), part(from[id][1], yMm), more],
        ]);
        yield { ...from, ...Object.fromEntries(moved) };
      }
    }
  }

  /** Turns a spot from the offense's yards into a yard line, or back. */
  private turned(given: Move | string): Move {
    const move = typeof given === "string" ? { kind: given } : given;
    return move.spot === undefined
      ? move
      : { ...move, spot: yardsFromOwnGoal(move.spot, this.view.ball.attacking, FIELD) };
  }
}

/** The opening kickoff, which the home side receives. */
export function kickoff(rigging: Rigging = {}): Match {
  const defends = `defend-${rigging.going ?? "right"}`;
  return new Match(rigging).play({ kind: "receive", coach: "home" }, defends).lineUp(KICKOFF);
}

export interface Situation extends Rigging {
  readonly down?: number;
  readonly toGo?: number;
  readonly played?: number;
  readonly secondHalf?: boolean;
}

/** The home side's ball, lined up so many yards from its own goal. */
export function ballOn(yards: number, { down, toGo, played, secondHalf, ...rigging }: Situation = {}): Match {
  const match = kickoff(rigging);
  if (secondHalf) match.amend({ "plays-used": 16 }).play("second-half").amend({ possession: "home" });
  match.play("touchback").amend({ "ball-on": yards, down, "to-go": toGo, "plays-used": played });
  return match.lineUp(SCRIMMAGE);
}

/** With a camera: a pass is called, and the quarterback's stop finds the players in these places. */
export function atTheStop(yards: number, places: Places, situation: Situation = {}, call = "pass"): Match {
  return ballOn(yards, { camera: true, ...situation })
    .play(call)
    .run([0.5])
    .put(places);
}

/** A stick's pass to `end`, who is 20 yards downfield. The ball's near end is 4 yards ahead of him. */
export function inFlight(yards: number, places: Places = {}, situation: Situation = {}): Match {
  const match = atTheStop(yards, { end: [20, -100], ...places }, situation);
  return match.play({ kind: "place", player: "end" }).layBall(25, -100).play("both-set");
}

/** With no camera: a handoff that ends with a tackle there. */
export const runTo = (spot: number): Move[] => [{ kind: "handoff" }, { kind: "tackle", spot }];
