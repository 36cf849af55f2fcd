import type { CameraModel } from "../calibration/camera-model.js";
import type { Table } from "../calibration/table.js";
import type { Attacking } from "../geometry/field.js";
import type { Frame, Picture } from "../geometry/frame.js";
import { captureSeconds, type CaptureSeconds } from "../geometry/time.js";
import { aimCamera } from "./camera/aim.js";
import { lookOf, type Look, type LookOptions } from "./camera/look.js";
import { Renderer, type Disturbance } from "./camera/renderer.js";
import { STANDARD_EQUIPMENT, type Equipment } from "./equipment.js";
import { lineUp, type LineUp } from "./formations/line-up.js";
import { measureTable } from "./measured-table.js";
import { STEP_SECONDS } from "./physics/pronged-base.js";
import { VibratingBoard } from "./physics/vibrating-board.js";
import { scripted, type Player, type Script, type TruePlayer } from "./player.js";
import { Random } from "./random.js";

export interface SimulationOptions extends Partial<Equipment> {
  readonly seed: number;
  readonly look?: LookOptions;
}

/**
 * A board and its camera on virtual time, with the truth in plain view. It starts empty, with the motor off.
 *
 *     const simulation = new Simulation({ seed: 1, look: { mount: { rollDeg: 180 } } });
 *     const [table, empty] = [simulation.table, simulation.empty()];
 *     simulation.lineUp(35, "right"); // or script([{ id, jersey, pose, speedMmPerS }]), or place(players)
 *     simulation.motorOn = true;
 *     simulation.advance(1 / 30);
 *     const [frame, truth] = [simulation.frame(), simulation.players];
 *     simulation.close();
 */
export class Simulation {
  motorOn = false;
  readonly equipment: Equipment;
  /** The true camera. */
  readonly camera: CameraModel;
  /** The table as an owner would measure it. */
  readonly table: Table;
  readonly #look: Look;
  readonly #playRandom: Random;
  readonly #noiseRandom: Random;
  /** Made for the first picture, so that a run without pictures pays nothing for it. */
  #renderer: Renderer | null = null;
  #board: VibratingBoard | null = null;
  #players: readonly TruePlayer[] | null = null;
  #steps = 0;
  #askedSeconds = 0;

  constructor({
    seed,
    look = {},
    field = STANDARD_EQUIPMENT.field,
    base = STANDARD_EQUIPMENT.base,
  }: SimulationOptions) {
    const random = new Random(seed);
    this.#playRandom = random.fork();
    this.#noiseRandom = random.fork();
    this.#look = lookOf(look);
    this.equipment = { field, base };
    this.camera = aimCamera(this.#look, field);
    this.table = measureTable(this.equipment, this.camera, random);
  }

  get seconds(): CaptureSeconds {
    return captureSeconds(this.#steps * STEP_SECONDS);
  }

  /** Where everyone truly is, in the order they were placed. */
  get players(): readonly TruePlayer[] {
    return (this.#players ??= this.#board?.truth(this.seconds) ?? []);
  }

  /** Whether the motor is off and everything has come to rest. */
  get isStill(): boolean {
    return !this.motorOn && (this.#board?.isSettled ?? true);
  }

  /** Replaces everyone with the seed's next pair of legal formations. */
  lineUp(lineOfScrimmage: number, attacking: Attacking): LineUp {
    const teams = lineUp(this.equipment, lineOfScrimmage, attacking, this.#playRandom);
    this.place(teams.players);
    return teams;
  }

  /** Replaces everyone with players who do just as they are told. */
  script(scripts: readonly Script[]): void {
    const { lengthMm, widthMm, frontRadiusMm, rearRadiusMm } = this.equipment.base;
    this.place(scripts.map((script) => scripted(script, { lengthMm, widthMm, frontRadiusMm, rearRadiusMm })));
  }

  /** Replaces everyone; for example with a line-up's players, given other outlines or kits. */
  place(players: readonly Player[]): void {
    this.close();
    this.#board = new VibratingBoard(this.equipment, players, this.#playRandom.fork());
  }

  /** Moves time on, to the nearest step of the physics. What is left over counts toward the next call. */
  advance(seconds: number): void {
    this.#askedSeconds += seconds;
    while (this.#steps < Math.round(this.#askedSeconds / STEP_SECONDS)) {
      this.#steps++;
      if (!this.isStill) this.#players = null;
      this.#board?.step(this.motorOn, this.seconds);
    }
  }

  /** What the camera sees now. Each frame has its own buffer and its own noise. */
  frame(disturbance?: Disturbance): Frame {
    return { ...this.#picture(this.players, disturbance), seconds: this.seconds };
  }

  /** What the camera would see with everyone lifted off. */
  empty(): Picture {
    return this.#picture([]);
  }

  /** Lifts everyone off, which frees the physics' memory. */
  close(): void {
    this.#board?.free();
    this.#board = null;
    this.#players = null;
  }

  #picture(players: readonly TruePlayer[], disturbance?: Disturbance): Picture {
    this.#renderer ??= new Renderer(this.equipment, this.#look, this.camera, this.#noiseRandom);
    return this.#renderer.picture(players, disturbance);
  }
}
