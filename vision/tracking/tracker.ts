import type { Calibration } from "../../calibration/calibration.js";
import type { Frame } from "../../geometry/frame.js";
import { distanceMm } from "../../geometry/pose.js";
import { Sampler } from "../../geometry/sampler.js";
import type { Scene, SceneDoubt } from "../../geometry/track.js";
import { Kernel } from "../kernel/kernel.js";
import { BallTracker } from "../ball/ball-tracker.js";
import { Foreground } from "../board/foreground.js";
import { Registration, type View } from "../board/registration.js";
import { findBases } from "../finding/find-bases.js";
import type { Still } from "../finding/find.js";
import { MOST_BASES } from "../finding/choose.js";
import { findNear } from "../finding/near.js";
import { teamsOf, uniformOf } from "../finding/teams.js";
import type { Correction } from "../vision.js";
import { Fitter } from "../fitting/fitter.js";
import { Base, isSighting } from "./base.js";
import { Falls } from "./falls.js";
import { Hands } from "./hands.js";
import { recover } from "./recovery.js";
import { separate } from "./separation.js";
import { sizeAll } from "./sizes.js";

/** The light over the board is measured again when it is needed and older than this. */
const LIGHT_KEEPS_SECONDS = 0.5;

const REVIEWS_PER_FRAME = 2;

/** A base found again this near its old place keeps its id, and so stays the carrier or the quarterback. */
const SAME_PLACE_MM = 10;

/** A frame's tracks, with the frame as it was registered. */
export interface Tracked {
  readonly scene: Scene;
  readonly view: View;
}

/** Turns frames into scenes. It finds the bases in the first frame, and follows them from then on. */
export class Tracker {
  /** While this is set, the bases are found again whenever hands have moved them. */
  settingUp = false;
  private readonly foreground: Foreground;
  private readonly registration: Registration;
  private readonly fitter: Fitter;
  private readonly hands: Hands;
  private readonly ball: BallTracker;
  private readonly falls = new Falls();
  private bases: Base[] = [];
  private litSeconds = -Infinity;
  private latest: Tracked | null = null;
  private mustFind = true;
  private frames = 0;
  private issuedIds = 0;

  constructor(private readonly calibration: Calibration) {
    const kernel = new Kernel(calibration);
    this.foreground = new Foreground(kernel);
    this.registration = new Registration(calibration);
    this.fitter = new Fitter(calibration.table, kernel);
    this.hands = new Hands(calibration.table.field);
    this.ball = new BallTracker(calibration.table.field);
  }

  /** Has the next frame searched for bases afresh. */
  findAgain(): void {
    this.mustFind = true;
  }

  /** Takes a coach's word. Returns null, or why it cannot be so. */
  correct(correction: Correction): string | null {
    const { latest } = this;
    if (latest === null) return "The camera has not seen the board yet.";
    if (correction.type === "add") {
      if (this.bases.length >= MOST_BASES) return `The camera follows at most ${MOST_BASES} bases.`;
      const still = this.stillOf(latest.view, latest.scene.seconds);
      const find = findNear(
        still,
        correction.at,
        this.bases.filter((base) => base.state === "seen"),
      );
      if (find === null) return "No other base could be made out there. Tap the middle of it.";
      const uniforms = [...this.bases, find].map(({ pose }) => uniformOf(still, pose, find.shell.color));
      const team = teamsOf(uniforms)[this.bases.length];
      this.bases.push(
        new Base(`b${++this.issuedIds}`, this.fitter, latest.view, { ...find, team }, latest.scene.seconds),
      );
      return null;
    }
    const ids = correction.type === "swap" ? correction.ids : [correction.id];
    const named = ids.flatMap((id) => this.bases.filter((base) => base.id === id));
    if (named.length < ids.length) return "The camera no longer sees that player. Tap him again.";
    const [base, other] = named;
    if (correction.type === "remove") this.bases = this.bases.filter((each) => each !== base);
    if (correction.type === "swap") [base.id, other.id] = [other.id, base.id];
    if (correction.type === "jersey") base.team = { jersey: correction.jersey, sure: true };
    if (correction.type === "turn") base.turnAbout(latest.view);
    return null;
  }

  track(frame: Frame): Tracked {
    const { seconds } = frame;
    const standing = this.bases.filter((base) => base.state === "seen").map(({ pose }) => pose);
    const view = { ...this.registration.register(new Sampler(frame)), standing: this.mustFind ? [] : standing };
    const rough = this.calibration.fit.method === "corners";
    const still = (): Still => this.stillOf(view, seconds);
    let doubt: SceneDoubt | null = rough ? "rough-calibration" : null;
    this.frames++;

    if (!rough && !view.registered) {
      doubt = "unregistered";
      for (const base of this.bases) base.coast(seconds);
    } else {
      if (this.mustFind) this.find(view, seconds);
      this.follow(view, seconds);
      this.falls.check(still, this.bases, seconds);
      const hands = this.settingUp ? this.hands.watch(still, this.bases, seconds) : "in-order";
      if (hands !== "in-order") doubt = "finding";
      this.mustFind = hands === "settled";
    }
    const ball = this.ball.watch(view, still, this.bases, seconds);
    return (this.latest = { scene: { seconds, tracks: this.bases.map((base) => base.track), doubt, ball }, view });
  }

  private find(view: View, seconds: number): void {
    this.litSeconds = -Infinity;
    this.ball.findAgain();
    const still = this.stillOf(view, seconds);
    const before = new Set(this.bases);
    this.bases = findBases(still, this.calibration.table.field).map((find) => {
      const same = [...before].find(
        (base) => base.state === "seen" && distanceMm(base.pose, find.pose) < SAME_PLACE_MM,
      );
      if (same !== undefined) before.delete(same);
      return new Base(same?.id ?? `b${String(++this.issuedIds)}`, this.fitter, view, find, seconds);
    });
    this.resize();
    if (this.settingUp) this.hands.accept(still, this.bases);
  }

  private follow(view: View, seconds: number): void {
    const { bases } = this;
    const from = bases.map((base) => (base.wellFitted ? base.pose : null));
    for (const base of bases) {
      const attempt = base.state === "seen" ? base.follow(view, seconds) : null;
      if (attempt !== null && isSighting(attempt)) base.accept(view, attempt, seconds);
      else base.coast(seconds);
    }
    // A fallen player is looked for now and then, in case he has been stood up.
    const missing = bases.filter(
      (base, i) => base.state === "hidden" || (base.state === "fallen" && (this.frames + i) % 8 === 0),
    );
    recover(
      view,
      missing,
      bases.filter((base) => base.state === "seen"),
      seconds,
      this.frames,
    );

    for (let turn = 0; turn < REVIEWS_PER_FRAME && bases.length > 0; turn++) {
      const base = bases[(this.frames * REVIEWS_PER_FRAME + turn) % bases.length];
      if (base.state === "seen" && base.wellFitted) base.review(view);
    }
    if (this.frames % 4 === 0) this.resize();
    const jostled = separate(bases);
    from.forEach((pose, i) => {
      if (pose !== null && bases[i].wellFitted && !jostled.has(bases[i])) bases[i].noteFreeRun(pose);
    });
  }

  private resize(): void {
    sizeAll(
      this.bases.map((base) => base.sizes),
      this.fitter.typical,
    ).forEach((sizing, i) => {
      this.bases[i].resize(sizing);
    });
  }

  private stillOf(view: View, seconds: number): Still {
    if (Math.abs(seconds - this.litSeconds) > LIGHT_KEEPS_SECONDS) {
      this.foreground.measureLight(view);
      this.litSeconds = seconds;
    }
    return { view, foreground: this.foreground, fitter: this.fitter };
  }
}
