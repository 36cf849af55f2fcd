import type { Calibration } from "../../calibration/calibration.js";
import type { Frame } from "../../geometry/frame.js";
import type { BaseLooks } from "../../geometry/look.js";
import { Sampler } from "../../geometry/sampler.js";
import type { Scene, SceneDoubt, Track } from "../../geometry/track.js";
import { BallTracker } from "../ball/ball-tracker.js";
import { frameFaultOf, type RegisteredFrame } from "../board/registered-frame.js";
import { Foreground } from "../board/foreground.js";
import { Registration } from "../board/registration.js";
import { mapFrame } from "../finding/candidates.js";
import { findBases } from "../finding/find-bases.js";
import { among, type SearchFrame } from "../finding/search-frame.js";
import { searchForSize } from "../finding/size-search.js";
import { Fitter } from "../fitting/fitter.js";
import { Kernel } from "../kernel/kernel.js";
import { readLook } from "../read-look.js";
import { Sizer } from "../sizing/sizer.js";
import type { Correction, KnownPlayer } from "../vision.js";
import type { TrackedBase } from "./base.js";
import { Falls } from "./falls.js";
import { followAll } from "./following.js";
import { Gaps } from "./gaps.js";
import { HandDetector } from "./hand-detector.js";
import { applyKnownPlayers } from "./known-players.js";
import { ForegroundScanner } from "./foreground-scanner.js";
import { PictureEdges } from "./picture-edges.js";
import { Pivots } from "./pivots.js";
import { BaseRegistry } from "./base-registry.js";
import { CollisionConstraints } from "./collision-constraints.js";
import { TRACKER } from "./thresholds.js";

/** A frame's tracks, with the frame as it was registered. */
export interface Tracked {
  readonly scene: Scene;
  readonly view: RegisteredFrame;
}

/** Turns frames into scenes. It finds the bases in the first frame, and follows them from then on. */
export class Tracker {
  /** While this is set, the bases are found again whenever hands have moved them. */
  settingUp = false;
  /** While this is set, a play is stopped: bases may be pivoted and a ball laid down, and everyone keeps his id. */
  stopped = false;
  private readonly registration: Registration;
  private foreground: Foreground;
  private fitter: Fitter;
  private readonly sizer: Sizer;
  private readonly hands: HandDetector;
  private readonly scanner: ForegroundScanner;
  private readonly ball: BallTracker;
  private readonly edges: PictureEdges;
  private readonly registry = new BaseRegistry();
  private readonly pivots = new Pivots();
  private readonly falls = new Falls();
  private readonly collisions = new CollisionConstraints();
  private readonly gaps = new Gaps();
  private obscured: readonly TrackedBase[] = [];
  private litSeconds = -Infinity;
  private latest: Tracked | null = null;
  private deferred: { readonly view: RegisteredFrame; readonly seconds: number } | null = null;
  private mustFind = true;
  private frames = 0;

  /** `known` gives the identities of the bases in the first frame. */
  constructor(
    private readonly calibration: Calibration,
    private known: readonly KnownPlayer[] | null = null,
  ) {
    const { table } = calibration;
    const kernel = new Kernel(calibration);
    this.registration = new Registration(calibration, kernel);
    this.foreground = new Foreground(kernel);
    this.fitter = new Fitter(table, kernel);
    this.sizer = new Sizer(table.base);
    this.hands = new HandDetector(table.field);
    this.scanner = new ForegroundScanner(table);
    this.edges = new PictureEdges(calibration);
    this.ball = new BallTracker(table);
  }

  /** Makes the tracker search the next frame for bases afresh. */
  findAgain(): void {
    this.mustFind = true;
  }

  /** Applies a coach's correction. Returns null, or the reason for refusing it. */
  correct(correction: Correction): string | null {
    if (this.latest === null) return "The camera has not seen the board yet.";
    const { scene, view } = this.latest;
    const search = this.searchFrameOf(view, scene.seconds);
    const refusal = this.registry.correct(search, correction, scene.seconds);
    if (refusal === null) this.pivots.forget();
    if (refusal === null && scene.doubt === null) this.gaps.accept(search, scene.seconds);
    if (refusal === null && scene.doubt === null) this.hands.accept(search, this.registry.bases);
    return refusal;
  }

  /** Reads the look of each base that the last frame shows plainly. It reads none once a play has started. */
  looks(): BaseLooks {
    if (!this.settingUp || this.latest?.scene.doubt !== null) return {};
    const { scene, view } = this.latest;
    const search = this.searchFrameOf(view, scene.seconds);
    const plain = scene.tracks.filter(({ state, wellFitted, doubt }) => state === "seen" && wellFitted && !doubt);
    return Object.fromEntries(plain.map((track) => [track.id, readLook(search, track)]));
  }

  /**
   * Does the work on the last frame that its scene did not have to wait for: learning, periodic refits and searches. It
   * is otherwise done when the next frame comes.
   */
  runDeferredWork(): void {
    const { registry, deferred } = this;
    if (deferred === null) return;
    this.deferred = null;
    const { seconds, view } = deferred;
    const search = this.searchFrameOf(view, seconds, true);
    search.fitter.kernel.trackIn(view).learnTemplates(registry.bases.length);
    if (registry.prior !== null) registry.refits.refitNext(search, registry.prior.in(search), registry.bases, seconds);
    this.sizer.watch(search, registry.bases, this.collisions.pushing, seconds);
    const spot = this.settingUp ? null : this.scanner.nextSpot(search, registry.bases, seconds);
    if (spot !== null) registry.discover(search, spot, seconds);
  }

  track(frame: Frame): Tracked {
    this.runDeferredWork();
    const { seconds } = frame;
    const { registry } = this;
    const registered = this.registration.register(new Sampler(frame));
    const isRough = this.calibration.fit.method === "corners";
    let doubt = isRough ? null : frameFaultOf(registered);
    if (doubt === null && this.mustFind) this.find(registered, seconds);
    const view = { ...registered, standing: registry.seen.map(({ pose }) => pose) };
    const search = (): SearchFrame => this.searchFrameOf(view, seconds);
    this.frames++;
    const isUnusable = doubt !== null;
    this.obscured = [];
    if (!isUnusable) doubt = this.watch(search(), seconds);
    else if (this.settingUp) for (const base of registry.bases) base.coast(seconds);
    const ball = this.ball.watch(view, search, registry.bases, seconds, this.settingUp || this.stopped);
    const tracks = registry.bases.map((base): Track => {
      if (isUnusable) return base.unseenAt(seconds);
      return this.obscured.includes(base) ? { ...base.track, obscured: true } : base.track;
    });
    const { unexplainedMm2 } = this.scanner;
    return (this.latest = {
      scene: this.edges.mark(
        { seconds, tracks, doubt: doubt ?? (isRough ? "rough-calibration" : null), unexplainedMm2, ball },
        view.camera,
      ),
      view,
    });
  }

  private find(view: RegisteredFrame, seconds: number): void {
    this.mustFind = false;
    const search = this.mappedForSize(view, seconds);
    this.registry.assignDetections(
      search,
      findBases(search, this.registry.kitNames, (detections) =>
        this.sizer.preview(among(search, detections), detections),
      ),
      seconds,
    );
    if (this.known !== null) applyKnownPlayers(this.registry, search, this.known, seconds);
    this.known = null;
    this.sizer.start(among(search, this.registry.seen), this.registry.seen);
    this.scanner.startAfresh(search, this.registry.bases);
    search.fitter.kernel.run.forgetSteps(this.registry.bases.length);
    this.gaps.accept(search, seconds);
    this.pivots.forget();
    this.ball.findAgain();
    if (this.settingUp) this.hands.accept(search, this.registry.bases);
  }

  private watch(search: SearchFrame, seconds: number): SceneDoubt | null {
    const { registry, scanner, gaps } = this;
    const run = search.fitter.kernel.trackIn(search.view);
    // Once the board has stopped, a frozen picture cannot be told from a true one.
    if (this.settingUp || this.stopped) run.forgetSteps(registry.bases.length);
    if (run.isFrozen(registry.bases.length) === 1) {
      gaps.noteFrozen();
      return "frozen";
    }
    gaps.expect(search, registry, seconds);
    followAll(search, registry.bases, seconds, this.frames);
    this.collisions.enforce(search, registry.bases, seconds);
    scanner.scan(search, registry.bases);
    if (this.settingUp) gaps.accept(search, seconds);
    const jumped =
      !this.settingUp && !scanner.seesAnotherBoard && gaps.recover(search, registry, seconds, this.stopped);
    if (this.stopped && !gaps.hasJustSearched) this.pivots.watch(search, registry, seconds);
    else this.pivots.forget();
    const hands = this.settingUp ? this.hands.watch(search, registry.bases, seconds) : "in-order";
    this.mustFind = hands === "settled";
    if (hands !== "in-order") return "finding";
    if (scanner.seesAnotherBoard) return "another-board";
    this.falls.check(search, registry, seconds);
    run.noteSteps(registry.bases.length, seconds);
    if (!this.settingUp) this.obscured = scanner.obscured(search, registry.bases);
    this.deferred = { view: search.view, seconds };
    return jumped ? "skipped" : null;
  }

  /** Maps a frame. If its bases are not of the size expected, the kernel is first made again for the size that they are. */
  private mappedForSize(view: RegisteredFrame, seconds: number): SearchFrame {
    const mapped = (): SearchFrame => {
      this.litSeconds = -Infinity;
      const search = this.searchFrameOf(view, seconds);
      mapFrame(search);
      return search;
    };
    const first = mapped();
    const outline = searchForSize(first);
    if (outline === null) return first;
    const { calibration } = this;
    const table = { ...calibration.table, base: { ...calibration.table.base, ...outline } };
    const kernel = new Kernel({ ...calibration, table });
    this.registration.use(kernel);
    this.foreground = new Foreground(kernel);
    this.fitter = new Fitter(table, kernel, this.fitter.biases);
    return mapped();
  }

  private searchFrameOf(view: RegisteredFrame, seconds: number, isIdle = false): SearchFrame {
    const inDoubt = this.settingUp || this.scanner.seesMuch;
    const keepsSeconds = inDoubt
      ? TRACKER.lightKeepsSeconds.inDoubt
      : TRACKER.lightKeepsSeconds.usually * (isIdle ? 1 : 2);
    if (Math.abs(seconds - this.litSeconds) > keepsSeconds) {
      this.foreground.measureLight(view);
      this.litSeconds = seconds;
    }
    return { view, foreground: this.foreground, fitter: this.fitter };
  }
}
