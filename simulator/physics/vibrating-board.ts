import type { World } from "@dimforge/rapier2d-deterministic-compat";
import { clamp } from "../../geometry/statistics.js";
import { insideRim, type Equipment } from "../equipment.js";
import type { Player, TruePlayer } from "../player.js";
import type { Ball } from "../props.js";
import type { Random } from "../random.js";
import { FeltBall } from "./felt-ball.js";
import { ProngedBase, STEP_SECONDS } from "./pronged-base.js";
import { RAPIER } from "./rapier.js";
import { rimShapes } from "./shapes.js";
import { EVEN_SURFACE, type Surface } from "./surface.js";

const SPIN_UP_SECONDS = 0.08;
const SPIN_DOWN_SECONDS = 0.05;
/** By this long after the motor stops, coasting and toppling are over. */
const SETTLING_SECONDS = 0.4;

/** The physics keeps touching shells within this of each other. */
export const TOUCHING_MM = 0.1;

/** Rapier's tolerances suit bodies a meter long. These keep touching shells within a few hundredths of a millimeter. */
function createWorld(stepSeconds: number): World {
  const world = new RAPIER.World({ x: 0, y: 0 });
  const tuning = world.integrationParameters;
  tuning.dt = stepSeconds;
  // The worst overlap grows with this unit: it is about 0.1 mm at 10.
  tuning.lengthUnit = 2;
  tuning.normalizedAllowedLinearError = 0.0025;
  // Two of the fastest bases, head on, close 2.2 mm in the usual step. Two of a line-up's close 4.4 mm in a coarse one.
  tuning.normalizedPredictionDistance = stepSeconds > STEP_SECONDS ? 2.5 : 1.25;
  tuning.contact_natural_frequency = 240;
  return world;
}

/** The board with one set of players on it, stepped in virtual time. Call `free` when done with it. */
export class VibratingBoard {
  readonly #world: World;
  readonly #stepSeconds: number;
  readonly #deckHeightMm: number;
  readonly #surface: Surface;
  readonly #random: Random;
  readonly #bases: ProngedBase[];
  #ball: FeltBall | null = null;
  #vibration = 0;
  #wasOn = false;
  #motorSeconds = 0;
  #quietSeconds = SETTLING_SECONDS;

  constructor(equipment: Equipment, players: readonly Player[], random: Random, stepSeconds = STEP_SECONDS) {
    this.#world = createWorld(stepSeconds);
    this.#stepSeconds = stepSeconds;
    for (const wall of rimShapes(insideRim(equipment.field))) this.#world.createCollider(wall);
    this.#deckHeightMm = equipment.base.heightMm;
    this.#surface = equipment.surface ?? EVEN_SURFACE;
    this.#random = random;
    this.#bases = players.map((player) => this.#baseFor(player));
  }

  get ball(): Ball | null {
    return this.#ball?.truth() ?? null;
  }

  set ball(ball: Ball | null) {
    this.#ball?.remove();
    this.#ball = ball && new FeltBall(this.#world, ball);
  }

  /** Takes off the player at an index of `truth`. */
  remove(index: number): void {
    for (const base of this.#bases.splice(index, 1)) base.remove();
  }

  /** Stands a player on the board, at an index of `truth`. */
  insert(index: number, player: Player): void {
    this.#bases.splice(index, 0, this.#baseFor(player));
  }

  /** How hard the board shakes, from 0 to 1. */
  get vibration(): number {
    return this.#vibration;
  }

  /** Whether nothing will move until the motor next starts. */
  get isSettled(): boolean {
    return this.#quietSeconds >= SETTLING_SECONDS;
  }

  /** Takes one step, which ends at the virtual time `seconds`. */
  step(motorOn: boolean, seconds: number): void {
    if (motorOn && !this.#wasOn) for (const base of this.#bases) base.jump();
    this.#wasOn = motorOn;
    this.#quietSeconds = motorOn ? 0 : this.#quietSeconds + this.#stepSeconds;
    if (this.isSettled) return;

    const change = motorOn ? this.#stepSeconds / SPIN_UP_SECONDS : -this.#stepSeconds / SPIN_DOWN_SECONDS;
    this.#vibration = clamp(this.#vibration + change, 0, 1);
    for (const base of this.#bases) base.drive(this.#vibration, this.#surface);
    this.#ball?.drive(this.#vibration);
    this.#world.step();
    if (!motorOn) return;
    this.#motorSeconds += this.#stepSeconds;
    for (const base of this.#bases) base.keepBalance(seconds, this.#motorSeconds);
  }

  truth(seconds: number): TruePlayer[] {
    return this.#bases.map((base) => base.truth(seconds));
  }

  free(): void {
    this.#world.free();
  }

  #baseFor(player: Player): ProngedBase {
    return new ProngedBase(this.#world, player, this.#deckHeightMm, this.#random.fork(), this.#stepSeconds);
  }
}
