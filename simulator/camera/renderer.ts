import type { CameraModel } from "../../calibration/camera-model.js";
import { planesOf, type Picture } from "../../geometry/frame.js";
import type { Equipment } from "../equipment.js";
import type { TruePlayer } from "../player.js";
import type { Random } from "../random.js";
import { BaseDrawing } from "./base-drawing.js";
import { Canvas } from "./canvas.js";
import { rgbOf } from "./color.js";
import { CODING, expose } from "./exposure.js";
import { paintBoard } from "./field-art.js";
import { limbsOf } from "./figure.js";
import { LimbDrawing } from "./limb-drawing.js";
import type { Light, Look } from "./look.js";
import { SensorNoise } from "./sensor-noise.js";
import { Sight } from "./sight.js";

/** What differs from the look for one picture. The whole board is drawn again whenever either object is a new one. */
export interface Disturbance {
  /** A bumped or swaying camera. */
  readonly camera?: CameraModel;
  readonly light?: Light;
}

/** The empty board through one camera in one light. */
interface Backdrop {
  readonly sight: Sight;
  readonly rgb: Float32Array;
  readonly light: Light;
  readonly planes: Uint8Array;
}

/** The simulated camera. It draws the empty board once, and for each picture only the tiles around the players. */
export class Renderer {
  readonly #camera: CameraModel;
  readonly #equipment: Equipment;
  readonly #look: Look;
  readonly #noise: SensorNoise;
  readonly #canvas: Canvas;
  /** The last picture before noise, which serves again while nothing moves. */
  readonly #clean: Uint8Array;
  #drawn: readonly TruePlayer[] | null = null;
  #backdrop: Backdrop | null = null;

  constructor(equipment: Equipment, look: Look, camera: CameraModel, random: Random) {
    if (![look.widthPx, look.heightPx].every((sidePx) => sidePx > 0 && sidePx % 2 === 0)) {
      throw new RangeError("The simulated camera's width and height must be even numbers of pixels.");
    }
    this.#camera = camera;
    this.#equipment = equipment;
    this.#look = look;
    this.#noise = new SensorNoise(look.noiseLevels, random);
    this.#canvas = new Canvas(look);
    this.#clean = new Uint8Array(planesOf({ ...look, coding: CODING }).totalBytes);
  }

  picture(
    players: readonly TruePlayer[],
    { camera = this.#camera, light = this.#look.light }: Disturbance = {},
  ): Picture {
    const backdrop = this.#backdropFor(camera, light);
    if (backdrop !== this.#backdrop || players !== this.#drawn) {
      this.#drawPlayers(players, backdrop);
      this.#clean.set(backdrop.planes);
      expose(this.#canvas.rgb, this.#canvas.tiles, backdrop.sight, light, this.#clean);
    }
    this.#backdrop = backdrop;
    this.#drawn = players;
    const { widthPx, heightPx } = this.#look;
    return { widthPx, heightPx, coding: CODING, data: this.#noise.addedTo(this.#clean) };
  }

  #backdropFor(camera: CameraModel, light: Light): Backdrop {
    const last = this.#backdrop?.sight.camera === camera ? this.#backdrop : null;
    if (last?.light === light) return last;
    const sight = last?.sight ?? new Sight(camera, this.#look.widthPx, this.#look.heightPx);
    const rgb = last?.rgb ?? paintBoard(sight, this.#equipment.field, this.#look.art);
    const planes = new Uint8Array(this.#clean.length);
    expose(rgb, [sight.whole], sight, light, planes);
    return { sight, rgb, light, planes };
  }

  #drawPlayers(players: readonly TruePlayer[], { sight, rgb }: Backdrop): void {
    const deckHeightMm = this.#equipment.base.heightMm;
    const bases: BaseDrawing[] = [];
    const limbs: LimbDrawing[] = [];
    for (const player of players) {
      const kit = { ...this.#look.kits[player.jersey], ...player.kit };
      if (player.fall === null) {
        bases.push(new BaseDrawing(sight, player, deckHeightMm, rgbOf(kit.shell), rgbOf(kit.plate)));
      }
      for (const limb of limbsOf(player, deckHeightMm)) limbs.push(new LimbDrawing(sight, limb, rgbOf(kit[limb.part])));
    }
    limbs.sort((a, b) => b.depthMm - a.depthMm);

    const canvas = this.#canvas;
    canvas.clear();
    for (const base of bases) canvas.open(base.box);
    for (const base of bases) base.drawDeck(canvas);
    for (const base of bases) base.drawWallAndHalo(canvas);
    for (const limb of limbs) limb.drawShadow(canvas);
    canvas.layBoard(rgb);
    for (const limb of limbs) limb.draw(canvas);
  }
}
