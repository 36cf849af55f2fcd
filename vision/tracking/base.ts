import type { Footprint, Outline } from "../../geometry/outline.js";
import type { Pose } from "../../geometry/pose.js";
import { captureSeconds } from "../../geometry/time.js";
import type { Contact, Track, TrackDoubt } from "../../geometry/track.js";
import type { RegisteredFrame } from "../board/registered-frame.js";
import { roughly, type BaseDetection, type FoundPlayer } from "../finding/detection.js";
import type { Fitter } from "../fitting/fitter.js";
import { rimOf, type Rim } from "../fitting/rim.js";
import type { Template } from "../fitting/template.js";
import { BODY } from "../kernel/body-fields.js";
import { writeFootprint } from "../kernel/footprint.js";
import { FRAMES_TO_TRUST, MIN_USUAL_SUPPORT, wanderDeg, wanderMm } from "../kernel/portable-tracking.js";
import { Sizes, type Sizing } from "../sizing/sizes.js";
import { FASTEST_MEASURED_MM_PER_S } from "../sizing/thresholds.js";
import type { TeamGuess } from "../teams/teams.js";
import { attemptFrom, type Attempt } from "./attempt.js";
import { BaseRecord } from "./base-record.js";
import { AS_FOUND, TOPPLING_SECONDS } from "./thresholds.js";

/** One base, from frame to frame. It can be followed once it has been given a slot in its fitter's kernel. */
export class TrackedBase extends BaseRecord implements Footprint {
  outline: Outline;
  team: TeamGuess;
  /** Set if it may have changed places with another while both were hidden. */
  mayBeSwapped = false;
  contacts: readonly Contact[] | undefined = undefined;
  sizes = new Sizes();
  sizing: Sizing;
  template: Template;
  rim: Rim;
  slot = -1;

  constructor(
    public id: string,
    readonly fitter: Fitter,
    view: RegisteredFrame,
    detection: FoundPlayer,
    seconds: number,
  ) {
    super();
    const { outline, pose } = detection;
    this.team = detection.team;
    this.outline = outline;
    this.rim = rimOf(outline);
    this.template = fitter.template(view, pose);
    this.sizing = {
      make: 0,
      outline,
      tallerMm: 0,
      bias: fitter.biases.of(detection.shell.color),
      endSigmaMm: 0.5,
      sideSigmaMm: 0.5,
      heightSigmaMm: 0,
      errorScale: 1,
    };
    this.adopt(detection, seconds);
    this.storeSizing();
    this.lastGood = { seconds, pose };
    this.fields.set([AS_FOUND.alongMm, AS_FOUND.acrossMm, AS_FOUND.headingDeg], BODY.alongSigmaMm);
    this.fields[BODY.isWellFitted] = this.fields[BODY.confidenceShare] = 1;
    // A base that has just been found counts as trusted.
    this.fields[BODY.framesSeen] = FRAMES_TO_TRUST;
  }

  get track(): Track {
    const { fields, team, state, doubt, contacts } = this;
    const sharedSigmaMm = fields[BODY.sharedSigmaMm];
    const track: { -readonly [Key in keyof Track]: Track[Key] } = {
      id: this.id,
      jersey: team.jersey,
      outline: this.outline,
      pose: this.pose,
      uncertainty: {
        alongMm: fields[BODY.alongSigmaMm],
        acrossMm: fields[BODY.acrossSigmaMm],
        headingDeg: fields[BODY.headingSigmaDeg],
      },
      sharedSigma: { xMm: sharedSigmaMm, yMm: sharedSigmaMm },
      state,
      wellFitted: this.wellFitted && team.sure && !this.isAmbiguous,
    };
    if (state === "fallen") track.fellSeconds = captureSeconds(this.lastGood.seconds + TOPPLING_SECONDS);
    else if (doubt !== null) track.doubt = doubt;
    else if (contacts !== undefined) track.contacts = contacts;
    return track;
  }

  private get doubt(): TrackDoubt | null {
    if (!this.team.sure) return "team";
    if (this.mayBeSwapped) return "identity";
    return this.isAmbiguous ? "place" : null;
  }

  /** Returns the track for an unusable frame. The base itself is unchanged, so that tracking resumes from its last pose. */
  unseenAt(seconds: number): Track {
    if (this.state === "fallen") return this.track;
    const sigmaMm = wanderMm(seconds - this.seenSeconds);
    const uncertainty = { alongMm: sigmaMm, acrossMm: sigmaMm, headingDeg: wanderDeg(seconds - this.seenSeconds) };
    return { ...this.track, uncertainty, state: "hidden", wellFitted: false, contacts: undefined };
  }

  /** Copies the base out of its slot, which another may then take. */
  leaveSlot(): void {
    this.slot = -1;
    this.fields = this.fields.slice();
    this.template.keepIn(null);
  }

  takeSlot(slot: number): void {
    const { body, template } = this.fitter.kernel.slots[(this.slot = slot)];
    body.set(this.fields);
    this.fields = body;
    this.template.keepIn(template);
    this.storeSizing();
  }

  resize(sizing: Sizing): void {
    this.sizing = sizing;
    this.outline = sizing.outline;
    this.rim = { ...rimOf(sizing.outline), tallerMm: sizing.tallerMm, bias: sizing.bias };
    this.storeSizing();
  }

  get isMeasurable(): boolean {
    return this.speedMmPerS < FASTEST_MEASURED_MM_PER_S;
  }

  /** Adds this frame's edges to the evidence for the base's sizes. They are read around the shape that fits them best. */
  measure(view: RegisteredFrame): void {
    const { fitter, shell } = this;
    let { pose, rim } = this;
    for (let round = 0; round < 2; round++) {
      const fit = fitter.shape(view, roughly(pose), rim, shell, this.outline, 2);
      [pose, rim] = [fit.pose, { ...rim, outline: fit.outline, planes: rimOf(fit.outline).planes }];
    }
    this.sizes.add(fitter.evidence(view, pose, rim, shell), shell, fitter.place(view, pose));
  }

  /** Fits a base that has just been found again, now that its outline is better known. */
  refit(view: RegisteredFrame): void {
    const fit = this.fitter.pose(view, { pose: this.pose, uncertainty: AS_FOUND }, this.rim, this.shell, 1);
    this.pose = this.fitter.withPlate(view, fit, this.rim, this.shell).pose;
    this.takeTemplate(view);
    this.fields[BODY.usualSupport] = Math.max(MIN_USUAL_SUPPORT, fit.support);
  }

  predict(seconds: number): Pose {
    const { kernel } = this.fitter;
    kernel.run.predictBody(this.slot, seconds);
    return kernel.pose;
  }

  /** Fits the base from a pose that is nearly right, and changes nothing. */
  attempt(view: RegisteredFrame, start: Pose): Attempt {
    const { kernel } = this.fitter;
    kernel.start(view, start);
    kernel.trackIn(view).fitBody(this.slot, 0, 1);
    return attemptFrom(kernel.attempt);
  }

  /** Accepts a fit as the base's pose. If the base is `crowded`, its template also learns whatever covers it. */
  accept(view: RegisteredFrame, { fields }: Attempt, seconds: number, crowded = false): void {
    const { kernel } = this.fitter;
    kernel.attempt.set(fields);
    kernel.trackIn(view).acceptAttempt(this.slot, seconds, crowded);
  }

  /** Moves a base that cannot be seen to its predicted pose. */
  coast(seconds: number): void {
    this.fitter.kernel.run.coastBody(this.slot, seconds);
  }

  /** Moves the base to a detection, and learns its template there afresh. */
  reinitialize(view: RegisteredFrame, detection: BaseDetection, seconds: number): void {
    const { fields } = this;
    if (this.state !== "seen") this.stop();
    this.adopt(detection, seconds);
    this.takeTemplate(view);
    fields[BODY.framesSeen] = 1;
    fields[BODY.untroubledFrames] = fields[BODY.forwardMm] = fields[BODY.isWellFitted] = fields[BODY.isAmbiguous] = 0;
  }

  /** Reinitializes a base whose nose was mistaken for its tail. Its velocity is reversed, and its measured sizes are dropped. */
  reverseHeading(view: RegisteredFrame, detection: BaseDetection): void {
    const { fields } = this;
    this.reinitialize(view, detection, this.seconds);
    fields[BODY.framesSeen] = FRAMES_TO_TRUST;
    for (const at of [BODY.alongMmPerS, BODY.acrossMmPerS, BODY.forwardMmPerS, BODY.leftwardMmPerS]) fields[at] *= -1;
    this.sizes = new Sizes();
  }

  /** `plainly` is true if the picture shows a figure lying there, and not merely that the base is gone. */
  fall(plainly: boolean): void {
    const { fields } = this;
    this.pose = this.lastGood.pose;
    this.stop();
    fields[BODY.isSeen] = fields[BODY.isAmbiguous] = 0;
    fields[BODY.isFallen] = 1;
    fields[BODY.isWellFitted] = Number(plainly);
  }

  private adopt({ pose, shell, support }: BaseDetection, seconds: number): void {
    const { fields } = this;
    this.pose = pose;
    this.shell = shell.color;
    fields[BODY.usualSupport] = Math.max(MIN_USUAL_SUPPORT, support);
    fields[BODY.isSeen] = 1;
    fields[BODY.isFallen] = 0;
    fields[BODY.seconds] = fields[BODY.seenSeconds] = seconds;
  }

  /** Learns the template afresh, which makes the next frame fit the base. */
  private takeTemplate(view: RegisteredFrame): void {
    this.template = this.fitter.template(view, this.pose);
    this.template.keepIn(this.fitter.kernel.slots[this.slot].template);
    this.fields[BODY.hasLastFit] = 0;
  }

  private storeSizing(): void {
    const { fields, fitter, sizing, rim } = this;
    writeFootprint(this, fields, BODY.xMm);
    fields.set([sizing.endSigmaMm, sizing.sideSigmaMm, sizing.heightSigmaMm, sizing.errorScale], BODY.endSigmaMm);
    if (this.slot < 0) return;
    const floats = fitter.kernel.slots[this.slot].rim;
    floats.set(rim.planes);
    floats[rim.planes.length] = rim.tallerMm;
    floats.set(sizing.bias, rim.planes.length + 1);
  }
}
