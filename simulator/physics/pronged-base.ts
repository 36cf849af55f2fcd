import type { ColliderDesc, RigidBody, Vector, World } from "@dimforge/rapier2d-deterministic-compat";
import { toDegrees, toRadians } from "../../geometry/pose.js";
import type { Fall, Player, TruePlayer } from "../player.js";
import type { Random } from "../random.js";
import { RAPIER } from "./rapier.js";
import { fallenShapes, uprightShape } from "./shapes.js";
import { vibrationGainAt, type Surface } from "./surface.js";

/** This gives eight steps to a frame at 30 frames a second, and four at 60. */
export const STEP_SECONDS = 1 / 240;
/**
 * The step for games in bulk, which draw nothing between two frames. A step must stay shorter than `TURN_GRIP_SECONDS`.
 */
export const COARSE_STEP_SECONDS = 1 / 60;

/** How quickly prongs bring a base to their own speed, or to rest. */
const GRIP_SECONDS = 0.04;
/** Prongs stand near the corners, so they resist turning more than sliding. */
const TURN_GRIP_SECONDS = 0.025;
const SHELL_FRICTION = 0.15;
/** A figure on its side drags far more than prongs do. */
const FALLEN_STRENGTH = 3;

/** Speed and turn vary at random about the gait's own, by these deviations. A variation decays in `seconds`. */
const WANDER = { speedShare: 0.12, turnDegPerS: 9, seconds: 0.5 };
const JUMP_MM_PER_S = 7;
const JUMP_DEG_PER_S = 15;

const TOPPLE_SECONDS = 0.15;
/** A hit that changes a base's speed by more than this in one step may topple it. */
const HARD_HIT_MM_PER_S = 50;
const TOPPLES_PER_HARD_HIT = 0.06;
const TOPPLES_PER_SECOND = 0.0008;

/** Sines can differ in their last bit from one Node to another, which must not change a replay. */
const portable = (value: number): number => Math.round(value * 65536) / 65536;

/** One player's body in the world: what the vibration does to it, and whether it stays up. */
export class ProngedBase {
  readonly #world: World;
  readonly #player: TruePlayer;
  readonly #deckHeightMm: number;
  readonly #random: Random;
  readonly #stepSeconds: number;
  readonly #body: RigidBody;
  /** The body's velocity before the last step. Only collisions make its velocity after the step differ. */
  #driven: Vector = { x: 0, y: 0 };
  #speedNoise = 0;
  #turnNoise = 0;
  #fall: Omit<Fall, "progress"> | null = null;

  constructor(world: World, player: Player, deckHeightMm: number, random: Random, stepSeconds: number) {
    this.#stepSeconds = stepSeconds;
    this.#world = world;
    this.#player = { ...player, fall: null };
    this.#deckHeightMm = deckHeightMm;
    this.#random = random;
    const { xMm, yMm, headingDeg } = player.pose;
    this.#body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic().setTranslation(xMm, yMm).setRotation(toRadians(headingDeg)).setCanSleep(false),
    );
    if (player.gait.isGuided === true) {
      this.#body.setEnabledTranslations(true, false, true);
      this.#body.lockRotations(true, true);
    }
    this.#attach(uprightShape(player.outline), player.gait.strength);
  }

  /** The jolt of the motor starting. */
  jump(): void {
    const scale = this.#fall === null ? this.#player.gait.unsteadiness : 0;
    const { x, y } = this.#body.linvel();
    const kick = (deviation: number): number => this.#random.spread(deviation * scale);
    this.#body.setLinvel({ x: x + kick(JUMP_MM_PER_S), y: y + kick(JUMP_MM_PER_S) }, true);
    this.#body.setAngvel(this.#body.angvel() + toRadians(kick(JUMP_DEG_PER_S)), true);
  }

  /** Pulls the body's motion toward its gait for one step. `vibration` runs from 0, still, to 1. */
  drive(vibration: number, surface: Surface): void {
    const { gait } = this.#player;
    const power = this.#fall === null ? vibration * this.#gainOn(surface) : 0;
    if (power > 0) {
      this.#speedNoise = this.#wandered(this.#speedNoise);
      this.#turnNoise = this.#wandered(this.#turnNoise);
    }
    const speedMmPerS = power * gait.speedMmPerS * (1 + WANDER.speedShare * this.#speedNoise);
    const turnDegPerS = power * (gait.turnDegPerS + WANDER.turnDegPerS * this.#turnNoise);
    const course = this.#body.rotation() + toRadians(gait.driftDeg);
    const { x, y } = this.#body.linvel();
    const spin = this.#body.angvel();
    const { slopeMmPerS: slope } = surface;
    this.#driven = {
      x: x + ((speedMmPerS * portable(Math.cos(course)) + power * slope.x - x) * this.#stepSeconds) / GRIP_SECONDS,
      y: y + ((speedMmPerS * portable(Math.sin(course)) + power * slope.y - y) * this.#stepSeconds) / GRIP_SECONDS,
    };
    this.#body.setLinvel(this.#driven, true);
    this.#body.setAngvel(spin + ((toRadians(turnDegPerS) - spin) * this.#stepSeconds) / TURN_GRIP_SECONDS, true);
    if (gait.isGuided !== true) return;
    // A locked body is safe only from forces, and still moves at any velocity that it is given.
    this.#driven = { x: this.#driven.x, y: 0 };
    this.#body.setLinvel(this.#driven, true);
    this.#body.setAngvel(0, true);
  }

  /** Decides, after a step with the motor on, whether he goes over. A crowd on both sides holds him up. */
  keepBalance(seconds: number, motorSeconds: number): void {
    if (this.#fall !== null) return;
    const { fallsAtSeconds = Infinity, unsteadiness } = this.#player.gait;
    const isDue = motorSeconds >= fallsAtSeconds - TOPPLE_SECONDS;
    if (!isDue && !this.#random.chance(unsteadiness * this.#riskOfToppling())) return;
    const sides: Fall["side"][] = isDue || this.#random.chance(0.5) ? [1, -1] : [-1, 1];
    const side = sides.find((tried) => this.#hasRoomToFall(tried)) ?? (isDue ? sides[0] : null);
    if (side === null) return;
    this.#fall = { side, fellSeconds: seconds + TOPPLE_SECONDS };
    this.#world.removeCollider(this.#body.collider(0), true);
    const { base, figure } = fallenShapes(this.#player.outline, this.#deckHeightMm, side);
    this.#attach(base, FALLEN_STRENGTH / 2);
    this.#attach(figure, FALLEN_STRENGTH / 2);
  }

  truth(seconds: number): TruePlayer {
    const { x, y } = this.#body.translation();
    const pose = { xMm: x, yMm: y, headingDeg: toDegrees(this.#body.rotation()) };
    const fall = this.#fall && {
      ...this.#fall,
      progress: Math.min(1, 1 - (this.#fall.fellSeconds - seconds) / TOPPLE_SECONDS),
    };
    return { ...this.#player, pose, fall };
  }

  remove(): void {
    this.#world.removeRigidBody(this.#body);
  }

  /** Grip is the same for all, so mass stands for strength: the heavier body wins a shove. */
  #attach(shape: ColliderDesc, strength: number): void {
    this.#world.createCollider(shape.setMass(strength).setFriction(SHELL_FRICTION), this.#body);
  }

  #gainOn(surface: Surface): number {
    if (surface.patches.length === 0) return 1;
    const { x, y } = this.#body.translation();
    return vibrationGainAt(surface, { xMm: x, yMm: y });
  }

  /** One step of a random walk that is drawn back to zero, and whose deviation is the gait's unsteadiness. */
  #wandered(noise: number): number {
    const decay = this.#stepSeconds / WANDER.seconds;
    const reach = Math.sqrt(6 * decay) * this.#player.gait.unsteadiness;
    return noise * (1 - decay) + this.#random.between(-reach, reach);
  }

  #riskOfToppling(): number {
    const { x, y } = this.#body.linvel();
    const [dx, dy] = [x - this.#driven.x, y - this.#driven.y];
    const isHardHit = dx * dx + dy * dy > HARD_HIT_MM_PER_S * HARD_HIT_MM_PER_S;
    return isHardHit ? TOPPLES_PER_HARD_HIT : TOPPLES_PER_SECOND * this.#stepSeconds;
  }

  #hasRoomToFall(side: Fall["side"]): boolean {
    const { x, y } = this.#body.translation();
    const heading = this.#body.rotation();
    const [cos, sin] = [portable(Math.cos(heading)), portable(Math.sin(heading))];
    const { base, figure } = fallenShapes(this.#player.outline, this.#deckHeightMm, side);
    return [base, figure].every(({ shape, translation: { y: leftMm } }) => {
      const at = { x: x - leftMm * sin, y: y + leftMm * cos };
      return (
        this.#world.intersectionWithShape(at, heading, shape, undefined, undefined, undefined, this.#body) === null
      );
    });
  }
}
