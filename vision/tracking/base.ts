import type { Footprint, Outline } from "../../geometry/outline.js";
import { distanceMm, wrapDegrees, type Pose } from "../../geometry/pose.js";
import { captureSeconds } from "../../geometry/time.js";
import type { Track, Uncertainty } from "../../geometry/track.js";
import type { View } from "../board/registration.js";
import { endForEnd, roughly } from "../finding/find.js";
import type { Player } from "../finding/find-bases.js";
import type { Team } from "../finding/teams.js";
import type { Fitter } from "../fitting/fitter.js";
import type { Look } from "../fitting/look.js";
import { moveBetween, type PoseFit } from "../fitting/pose-fit.js";
import { rimOf, type Rim } from "../fitting/rim.js";
import type { Color } from "../fitting/shell.js";
import { Sizes, type Sizing } from "./sizes.js";
import { uncertaintyOf, widened } from "./uncertainty.js";

/** A fit of one base, judged by its look as well as its edges. */
export interface Attempt extends PoseFit {
  readonly likeness: number;
  /** The support, as a share of this base's usual. */
  readonly heldSupport: number;
}

/** The look only remembers where earlier fits put the base, so it is held no tighter than this against new edges. */
const LOOK_DRIFT: Uncertainty = { alongMm: 0.16, acrossMm: 0.12, headingDeg: 1.5 };

const LEARNING_PER_SECOND = 5;

/** A collision can stop a base dead, and the fastest cover 9 mm between two frames. */
const JOLT_MM_PER_SECOND = 250;
const JOLT_TURNS_DEG = [0, -7, 7];

/** After being hidden, a base must be followed for this many frames before a call may rest on it. */
const FRAMES_TO_TRUST = 3;

/** Where a hidden base has got to grows less certain this fast, and its speed dies away over this time. */
const WANDER_MM_PER_SECOND = 30;
const COASTING_SECONDS = 0.8;

/** Evidence that a base faces the other way is in millimeters run backward; a better-fitting outline counts too. */
const TURN_ABOUT_MM = 6;
const MM_PER_SUPPORT_GAINED = 60;

export const worth = ({ likeness, heldSupport }: Attempt): number => likeness + 0.4 * Math.min(1.2, heldSupport);

/** Bare turf is much like a green base, so a fair likeness needs some edges too. */
export const isSighting = ({ likeness, heldSupport }: Attempt): boolean =>
  likeness > 0.8 || (likeness > 0.55 && heldSupport > 0.4) || (likeness > 0.4 && heldSupport > 0.75);

const isGood = ({ likeness, heldSupport, support }: Attempt): boolean =>
  likeness > 0.68 && heldSupport > 0.5 && support > 0.1;

/** One base, from frame to frame. */
export class Base implements Footprint {
  pose: Pose;
  state: Track["state"] = "seen";
  team: Team;
  uncertainty: Uncertainty;
  wellFitted = true;
  sizes = new Sizes();
  look: Look;
  /** The last time it was seen, and the last time and place that it was seen well. */
  seenSeconds: number;
  lastGood: { readonly seconds: number; readonly pose: Pose };
  private rim: Rim;
  private outlineSigmaMm = 0;
  shell: Color;
  private usualSupport: number;
  private velocity = { xMm: 0, yMm: 0, headingDeg: 0 };
  private framesSeen = FRAMES_TO_TRUST;
  private backwardMm = 0;

  constructor(
    public id: string,
    private readonly fitter: Fitter,
    view: View,
    find: Player,
    private seconds: number,
  ) {
    this.pose = find.pose;
    this.team = find.team;
    this.rim = rimOf(find.outline);
    this.shell = find.shell.color;
    this.usualSupport = Math.max(0.15, find.support);
    this.uncertainty = LOOK_DRIFT;
    this.look = fitter.look(view, find.pose);
    this.sizes.add(find);
    this.seenSeconds = seconds;
    this.lastGood = { seconds, pose: find.pose };
  }

  get outline(): Outline {
    return this.rim.outline;
  }

  get track(): Track {
    const { id, team, outline, pose, uncertainty, state, wellFitted } = this;
    const track = { id, jersey: team.jersey, outline, pose, uncertainty, state, wellFitted: wellFitted && team.sure };
    // A figure takes about a tenth of a second from leaving the upright to meeting the board.
    return state === "fallen" ? { ...track, fellSeconds: captureSeconds(this.lastGood.seconds + 0.1) } : track;
  }

  resize({ outline, sigmaMm }: Sizing): void {
    this.rim = rimOf(outline);
    this.outlineSigmaMm = sigmaMm;
  }

  /** Looks for a base that was seen in the last frame. */
  follow(view: View, seconds: number): Attempt {
    const predicted = this.predict(seconds);
    const first = this.attempt(view, predicted);
    if (first.likeness > 0.84 && first.heldSupport > 0.7) return first;
    const reachMm = Math.min(20, Math.max(5, JOLT_MM_PER_SECOND * (seconds - this.seconds)));
    const match = this.look.search(view, predicted, reachMm, JOLT_TURNS_DEG).at(0);
    if (match === undefined || distanceMm(match.pose, first.pose) < 0.8) return first;
    const second = this.attempt(view, match.pose);
    return worth(second) > worth(first) ? second : first;
  }

  attempt(view: View, start: Pose): Attempt {
    const aligned = this.look.align(view, start);
    const prior = { pose: aligned.pose, uncertainty: widened(aligned.uncertainty, LOOK_DRIFT) };
    const fit = this.fitter.pose(view, prior, this.rim, this.shell, 1);
    const { pose, uncertainty } = this.fitter.withPlate(view, fit, this.outline, this.shell);
    const { support } = fit;
    return {
      pose,
      uncertainty,
      support,
      likeness: this.look.likeness(view, pose),
      heldSupport: support / this.usualSupport,
    };
  }

  /** Takes a sighting as where the base is now. */
  accept(view: View, attempt: Attempt, seconds: number): void {
    const elapsed = seconds - this.seconds;
    const followed = this.state === "seen";
    if (followed && elapsed > 0) {
      const mixed = (old: number, change: number): number => old + 0.7 * (change / elapsed - old);
      this.velocity = {
        xMm: mixed(this.velocity.xMm, attempt.pose.xMm - this.pose.xMm),
        yMm: mixed(this.velocity.yMm, attempt.pose.yMm - this.pose.yMm),
        headingDeg: mixed(this.velocity.headingDeg, wrapDegrees(attempt.pose.headingDeg - this.pose.headingDeg)),
      };
    }
    this.framesSeen = followed ? this.framesSeen + 1 : 1;
    this.pose = attempt.pose;
    this.uncertainty = uncertaintyOf(attempt, this.fitter.place(view, attempt.pose), this.outlineSigmaMm);
    this.state = "seen";
    this.wellFitted = isGood(attempt) && this.framesSeen >= FRAMES_TO_TRUST;
    this.seconds = this.seenSeconds = seconds;
    if (this.wellFitted) this.lastGood = { seconds, pose: this.pose };

    // While part of the rim is missing, something is over the base, and the look must not learn it.
    if (attempt.heldSupport < 0.7 && attempt.likeness < 0.8) return;
    const share = Math.min(0.4, LEARNING_PER_SECOND * elapsed);
    this.look.learn(view, attempt.pose, share);
    this.usualSupport = Math.max(0.15, this.usualSupport + 0.5 * share * (attempt.support - this.usualSupport));
  }

  /** Carries the base on unseen. */
  coast(seconds: number): void {
    if (this.state !== "fallen") {
      const kept = Math.exp(-(seconds - this.seconds) / COASTING_SECONDS);
      const wanderMm = 0.5 + WANDER_MM_PER_SECOND * (seconds - this.seenSeconds);
      this.pose = this.predict(seconds);
      this.velocity = {
        xMm: kept * this.velocity.xMm,
        yMm: kept * this.velocity.yMm,
        headingDeg: kept * this.velocity.headingDeg,
      };
      this.uncertainty = { alongMm: wanderMm, acrossMm: wanderMm, headingDeg: Math.min(10, wanderMm) };
      this.state = "hidden";
      this.wellFitted = false;
    }
    this.seconds = seconds;
  }

  /** `plainly` if the picture shows a figure lying there, and not merely that the base is gone. */
  fall(plainly: boolean): void {
    this.state = "fallen";
    this.pose = this.lastGood.pose;
    this.velocity = { xMm: 0, yMm: 0, headingDeg: 0 };
    this.wellFitted = plainly;
  }

  /** Prongs drive a base nose first, so one that runs backward on its own has been found the wrong way round. */
  noteFreeRun(from: Pose): void {
    this.backwardMm = Math.max(-TURN_ABOUT_MM, this.backwardMm - moveBetween(from, this.pose)[0]);
  }

  /** The slow checks, which each base gets in turn: its shell's color, its sizes, and which end is its nose. */
  review(view: View): void {
    const { fitter, pose, rim } = this;
    const { color, evenness } = fitter.shell(view, pose, rim, this.shell);
    if (evenness > 0.4)
      this.shell = [(this.shell[0] + color[0]) / 2, (this.shell[1] + color[1]) / 2, (this.shell[2] + color[2]) / 2];
    const shape = fitter.shape(view, roughly(pose), rim, this.shell);
    const turned = fitter.shape(view, roughly(endForEnd(pose)), rim, this.shell);
    this.backwardMm = Math.max(
      -TURN_ABOUT_MM,
      this.backwardMm + MM_PER_SUPPORT_GAINED * (turned.support - shape.support),
    );
    if (this.backwardMm < TURN_ABOUT_MM) {
      this.sizes.add(shape);
      return;
    }
    this.turnAbout(view);
  }

  turnAbout(view: View): void {
    const turned = this.fitter.shape(view, roughly(endForEnd(this.pose)), this.rim, this.shell);
    this.pose = turned.pose;
    this.look = this.fitter.look(view, turned.pose);
    this.sizes = new Sizes();
    this.sizes.add(turned);
    this.backwardMm = 0;
  }

  private predict(seconds: number): Pose {
    const { pose, velocity } = this;
    const elapsed = seconds - this.seconds;
    return {
      xMm: pose.xMm + velocity.xMm * elapsed,
      yMm: pose.yMm + velocity.yMm * elapsed,
      headingDeg: wrapDegrees(pose.headingDeg + velocity.headingDeg * elapsed),
    };
  }
}
