import type { Footprint, Outline } from "../../geometry/outline.js";
import { distanceMm, type Pose } from "../../geometry/pose.js";
import { captureSeconds } from "../../geometry/time.js";
import type { Track, TrackDoubt, Uncertainty } from "../../geometry/track.js";
import type { View } from "../board/registration.js";
import type { Find } from "../finding/find.js";
import type { Player } from "../finding/find-bases.js";
import type { Team } from "../finding/teams.js";
import type { Fitter } from "../fitting/fitter.js";
import type { Look } from "../fitting/look.js";
import { rimOf, type Rim } from "../fitting/rim.js";
import type { Color } from "../fitting/shell.js";
import { isGlimpse, isGood, isPlain, isSighting, isUncovered, worth, type Attempt } from "./attempt.js";
import { Motion } from "./motion.js";
import { Sizes, type Sizing } from "./sizes.js";
import { uncertaintyOf, widened } from "./uncertainty.js";

/** The look only remembers where earlier fits put the base, so it is held no tighter than this against new edges. */
const LOOK_DRIFT: Uncertainty = { alongMm: 0.16, acrossMm: 0.12, headingDeg: 1.5 };

const LEARNING_PER_SECOND = 5;
const LEAST_USUAL_SUPPORT = 0.15;

/** A collision can stop a base dead or bounce it back, and the fastest cover 9 mm between two frames. */
const JOLT_MM_PER_SECOND = 250;
const JOLT_TURNS_DEG = [0, -7, 7];
const FARTHEST_JOLT_MM = 30;

/** A base with this share of its rim under neighbors' figures is followed on a glimpse, if that is this near. */
const CROWDED_SHARE = 0.12;
const GLIMPSED_WITHIN_MM = 3.5;

/** After being hidden, a base must be followed for this many frames before a call may rest on it. */
const FRAMES_TO_TRUST = 3;

/** Where a hidden base has got to grows less certain this fast. */
const WANDER_MM_PER_SECOND = 30;

/** A figure takes about this long from leaving the upright to meeting the board. */
const TOPPLING_SECONDS = 0.1;

/** One base, from frame to frame. */
export class Base implements Footprint {
  pose: Pose;
  state: Track["state"] = "seen";
  team: Team;
  uncertainty = LOOK_DRIFT;
  wellFitted = true;
  /** Set while a second opinion puts the base elsewhere, or finds little of a base where it is. */
  contested = false;
  /** Set if it may have changed places with another while both were hidden. */
  mayBeSwapped = false;
  sizes = new Sizes();
  look: Look;
  shell: Color;
  rim: Rim;
  /** The last time it was seen, and the last time and place that it was seen well. */
  seenSeconds: number;
  lastGood: { readonly seconds: number; readonly pose: Pose };
  private readonly motion = new Motion();
  private outlineSigmaMm = 0;
  private usualSupport: number;
  private framesSeen = FRAMES_TO_TRUST;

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
    this.usualSupport = Math.max(LEAST_USUAL_SUPPORT, find.support);
    this.look = fitter.look(view, find.pose);
    this.sizes.add(find);
    this.seenSeconds = seconds;
    this.lastGood = { seconds, pose: find.pose };
  }

  get outline(): Outline {
    return this.rim.outline;
  }

  get track(): Track {
    const { id, team, outline, pose, uncertainty, state, doubt } = this;
    const track = {
      id,
      jersey: team.jersey,
      outline,
      pose,
      uncertainty,
      state,
      wellFitted: this.wellFitted && doubt === null,
    };
    if (state === "fallen") return { ...track, fellSeconds: captureSeconds(this.lastGood.seconds + TOPPLING_SECONDS) };
    return doubt === null ? track : { ...track, doubt };
  }

  private get doubt(): TrackDoubt | null {
    if (this.mayBeSwapped) return "identity";
    if (!this.team.sure) return "team";
    return this.contested ? "place" : null;
  }

  resize({ outline, sigmaMm }: Sizing): void {
    this.rim = rimOf(outline);
    this.outlineSigmaMm = sigmaMm;
  }

  /** Looks for a base that was seen in the last frame, and coasts it if it is not there. */
  follow(view: View, seconds: number): void {
    const elapsed = seconds - this.seconds;
    const predicted = this.motion.predict(this.pose, elapsed);
    const first = this.attempt(view, predicted);
    const best = isPlain(first) ? first : this.afterJolt(view, predicted, first, elapsed);
    if (isSighting(best) && isUncovered(best)) {
      this.accept(view, best, seconds);
      return;
    }
    const crowded = this.fitter.coveredShare(view, predicted) > CROWDED_SHARE;
    const glimpse = [best, first].find(
      (each) => isGlimpse(each) && distanceMm(each.pose, predicted) < GLIMPSED_WITHIN_MM,
    );
    if (isSighting(best)) this.accept(view, best, seconds, crowded);
    else if (crowded && glimpse !== undefined) this.accept(view, glimpse, seconds, crowded);
    else this.coast(seconds);
  }

  attempt(view: View, start: Pose): Attempt {
    const aligned = this.look.align(view, start);
    const prior = { pose: aligned.pose, uncertainty: widened(aligned.uncertainty, LOOK_DRIFT) };
    const fit = this.fitter.pose(view, prior, this.rim, this.shell, 1);
    const { pose, uncertainty } = this.fitter.withPlate(view, fit, this.outline, this.shell);
    const { support } = fit;
    const likeness = this.look.likeness(view, pose);
    return { pose, uncertainty, support, likeness, heldSupport: support / this.usualSupport };
  }

  /** Takes a sighting as where the base is now. In a crowd, what covers it is taken to be there to stay. */
  accept(view: View, attempt: Attempt, seconds: number, crowded = false): void {
    const elapsed = seconds - this.seconds;
    const followed = this.state === "seen";
    if (followed && elapsed > 0) this.motion.observe(this.pose, attempt.pose, elapsed);
    this.framesSeen = followed ? this.framesSeen + 1 : 1;
    this.pose = attempt.pose;
    this.uncertainty = uncertaintyOf(attempt, this.fitter.place(view, attempt.pose), this.outlineSigmaMm, view.blurMm);
    this.state = "seen";
    this.wellFitted = isGood(attempt) && this.framesSeen >= FRAMES_TO_TRUST;
    this.seconds = this.seenSeconds = seconds;
    if (this.wellFitted) this.lastGood = { seconds, pose: this.pose };
    if (!isUncovered(attempt) && !crowded) return;
    const share = Math.min(0.4, LEARNING_PER_SECOND * elapsed);
    this.look.learn(view, attempt.pose, share);
    this.usualSupport += 0.5 * share * (Math.max(LEAST_USUAL_SUPPORT, attempt.support) - this.usualSupport);
  }

  /** Puts the base where a search has found it, and learns its look there afresh. */
  setDown(view: View, find: Find, seconds: number): void {
    if (this.state !== "seen") this.motion.stop();
    this.pose = find.pose;
    this.state = "seen";
    this.shell = find.shell.color;
    this.look = this.fitter.look(view, find.pose);
    this.usualSupport = Math.max(LEAST_USUAL_SUPPORT, find.support);
    this.framesSeen = 1;
    this.wellFitted = this.contested = false;
    this.seconds = this.seenSeconds = seconds;
  }

  /** The same, when its nose was taken for its tail: all that was known of its corners and its speed is the wrong way round. */
  turnAbout(view: View, find: Find): void {
    this.setDown(view, find, this.seconds);
    this.framesSeen = FRAMES_TO_TRUST;
    this.motion.reverse();
    this.sizes = new Sizes();
    this.sizes.add(find);
  }

  /** Carries the base on unseen. */
  coast(seconds: number): void {
    if (this.state !== "fallen") {
      const wanderMm = 0.5 + WANDER_MM_PER_SECOND * (seconds - this.seenSeconds);
      this.motion.coast(seconds - this.seconds);
      this.pose = this.motion.predict(this.pose, seconds - this.seconds);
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
    this.motion.stop();
    this.wellFitted = plainly;
    this.contested = false;
  }

  private afterJolt(view: View, predicted: Pose, first: Attempt, elapsed: number): Attempt {
    const joltMm = Math.max(JOLT_MM_PER_SECOND, 2 * this.motion.speedMmPerS) * elapsed;
    // A fair first fit is at most a little out.
    const reachMm = isGood(first) ? 3.5 : Math.min(FARTHEST_JOLT_MM, Math.max(5, joltMm));
    const match = this.look.search(view, predicted, reachMm, JOLT_TURNS_DEG).at(0);
    if (match === undefined || distanceMm(match.pose, first.pose) < 0.8) return first;
    const second = this.attempt(view, match.pose);
    return worth(second) > worth(first) ? second : first;
  }
}
