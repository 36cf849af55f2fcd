import type { CameraModel } from "../../calibration/camera-model.js";
import { planesOf, type Picture } from "../../geometry/frame.js";
import type { Equipment } from "../equipment.js";
import { PLAYER_HEIGHT_MM, type TruePlayer } from "../player.js";
import type { Ball, Prop } from "../props.js";
import type { Random } from "../random.js";
import { ArmDrawing } from "./arm-drawing.js";
import { USUAL_ARM, type Arm } from "./arm.js";
import { BaseDrawing } from "./base-drawing.js";
import { Canvas } from "./canvas.js";
import { rgbOf } from "./color.js";
import type { Disturbance } from "./disturbance.js";
import { CODING, expose } from "./exposure.js";
import { paintBoard } from "./field-art.js";
import { limbsOf } from "./figure.js";
import { addGrain, throughLens } from "./lens-faults.js";
import { LimbDrawing } from "./limb-drawing.js";
import type { Light, Look } from "./look.js";
import { slabOfBall, slabsOf } from "./prop-shapes.js";
import { SensorNoise } from "./sensor-noise.js";
import { Sight } from "./sight.js";
import { SlabDrawing } from "./slab-drawing.js";

/** All that is on the board. It is drawn again only when it is a new object. */
export interface Cast {
  readonly players: readonly TruePlayer[];
  /** Off the board, and seen only in the hand of an arm. */
  readonly lifted: TruePlayer | null;
  readonly ball: Ball | null;
  readonly props: readonly Prop[];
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
  readonly #random: Random;
  readonly #noise: SensorNoise;
  readonly #canvas: Canvas;
  /** The last picture before noise, which serves again while nothing moves. */
  readonly #clean: Uint8Array;
  #drawn: Cast | null = null;
  #backdrop: Backdrop | null = null;

  constructor(equipment: Equipment, look: Look, camera: CameraModel, random: Random) {
    if (![look.widthPx, look.heightPx].every((sidePx) => sidePx > 0 && sidePx % 2 === 0)) {
      throw new RangeError("The simulated camera's width and height must be even numbers of pixels.");
    }
    this.#camera = camera;
    this.#equipment = equipment;
    this.#look = look;
    this.#random = random;
    this.#noise = new SensorNoise(look.noiseLevels, random);
    this.#canvas = new Canvas(look);
    this.#clean = new Uint8Array(planesOf({ ...look, coding: CODING }).totalBytes);
  }

  picture(cast: Cast, disturbance: Disturbance = {}): Picture {
    const { camera = this.#camera, light = this.#look.light, arm, extraNoiseLevels } = disturbance;
    const backdrop = this.#backdropFor(camera, light);
    if (backdrop !== this.#backdrop || cast !== this.#drawn || arm) {
      this.#draw(cast, arm, backdrop);
      this.#clean.set(backdrop.planes);
      expose(this.#canvas.rgb, this.#canvas.tiles, backdrop.sight, light, this.#clean);
    }
    this.#backdrop = backdrop;
    this.#drawn = arm ? null : cast;
    const data = this.#noise.addedTo(throughLens(this.#clean, backdrop.sight, disturbance));
    if (extraNoiseLevels) addGrain(data, extraNoiseLevels, this.#random);
    const { widthPx, heightPx } = this.#look;
    return { widthPx, heightPx, coding: CODING, data };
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

  #draw({ players, lifted, ball, props }: Cast, arm: Arm | undefined, { sight, rgb }: Backdrop): void {
    const deckHeightMm = this.#equipment.base.heightMm;
    const bases: BaseDrawing[] = [];
    const limbs: LimbDrawing[] = [];
    const addPlayer = (player: TruePlayer, raisedMm: number): void => {
      const kit = { ...this.#look.kits[player.jersey], ...player.kit };
      if (player.fall === null && raisedMm === 0) {
        bases.push(new BaseDrawing(sight, player, deckHeightMm, rgbOf(kit.shell), rgbOf(kit.plate)));
      }
      for (const limb of limbsOf(player, deckHeightMm, raisedMm)) {
        limbs.push(new LimbDrawing(sight, limb, rgbOf(kit[limb.part])));
      }
    };
    for (const player of players) addPlayer(player, 0);
    if (arm && lifted) {
      const raisedMm = Math.max(0, (arm.heightMm ?? USUAL_ARM.heightMm) - PLAYER_HEIGHT_MM);
      addPlayer({ ...lifted, fall: null, pose: { ...arm.hand, headingDeg: lifted.pose.headingDeg } }, raisedMm);
    }
    limbs.sort((a, b) => b.depthMm - a.depthMm);
    const pieces = props.flatMap((prop) => slabsOf(prop, this.#equipment.field.yardMm));
    const slabs = [...pieces, ...(ball ? [slabOfBall(ball)] : [])].map((slab) => new SlabDrawing(sight, slab));
    const armDrawing = arm && new ArmDrawing(sight, arm);

    const canvas = this.#canvas;
    canvas.clear();
    armDrawing?.open(canvas);
    for (const base of bases) canvas.open(base.box);
    for (const base of bases) base.drawDeck(canvas);
    for (const base of bases) base.drawWallAndHalo(canvas);
    for (const part of [...slabs, ...limbs]) part.drawShadow(canvas);
    canvas.layBoard(rgb);
    for (const part of [...slabs, ...limbs]) part.draw(canvas);
    armDrawing?.draw(canvas);
  }
}
