import type { PaintColor } from "../../geometry/look.js";
import type { Pose } from "../../geometry/pose.js";
import type { Track } from "../../geometry/track.js";
import { BODY } from "../kernel/body-fields.js";
import { BODY_FIELDS } from "../kernel/portable.js";

/** Where a base was at some time. */
export interface Whereabouts {
  readonly pose: Pose;
  readonly seconds: number;
}

/**
 * Reads and writes the numbers of one tracked base. They lie in the kernel, which takes all the bases through an ordinary
 * frame by itself. vision/kernel/assembly/tracking/body.ts says what each one means.
 */
export class BaseRecord {
  protected fields: Float64Array = new Float64Array(BODY_FIELDS);
  private lastPose: Pose | null = null;

  get pose(): Pose {
    const { fields, lastPose } = this;
    const isSame = lastPose?.xMm === fields[0] && lastPose.yMm === fields[1] && lastPose.headingDeg === fields[2];
    return isSame ? lastPose : (this.lastPose = this.poseAt(BODY.xMm));
  }

  set pose(pose: Pose) {
    this.setPoseAt(BODY.xMm, pose);
  }

  get state(): Track["state"] {
    return this.fields[BODY.isSeen] === 1 ? "seen" : this.fields[BODY.isFallen] === 1 ? "fallen" : "hidden";
  }

  get wellFitted(): boolean {
    return this.fields[BODY.isWellFitted] === 1;
  }

  /** Whether its edges were fitted in the latest frame, in which its template alone may have followed it instead. */
  get wasFitted(): boolean {
    return this.fields[BODY.fittedSeconds] === this.fields[BODY.seconds];
  }

  get isAmbiguous(): boolean {
    return this.fields[BODY.isAmbiguous] === 1;
  }

  set isAmbiguous(isAmbiguous: boolean) {
    this.fields[BODY.isAmbiguous] = Number(isAmbiguous);
  }

  set confidenceShare(share: number) {
    this.fields[BODY.confidenceShare] = share;
  }

  get shell(): PaintColor {
    const { fields } = this;
    return [fields[BODY.shellLuma], fields[BODY.shellCb], fields[BODY.shellCr]];
  }

  set shell(shell: PaintColor) {
    this.fields.set(shell, BODY.shellLuma);
  }

  get framesSeen(): number {
    return this.fields[BODY.framesSeen];
  }

  get untroubledFrames(): number {
    return this.fields[BODY.untroubledFrames];
  }

  get seconds(): number {
    return this.fields[BODY.seconds];
  }

  get seenSeconds(): number {
    return this.fields[BODY.seenSeconds];
  }

  get lastGood(): Whereabouts {
    return { pose: this.poseAt(BODY.goodXMm), seconds: this.fields[BODY.goodSeconds] };
  }

  set lastGood({ pose, seconds }: Whereabouts) {
    this.setPoseAt(BODY.goodXMm, pose);
    this.fields[BODY.goodSeconds] = seconds;
  }

  get identified(): Whereabouts | null {
    const { fields } = this;
    if (fields[BODY.isIdentified] === 0) return null;
    return { pose: this.poseAt(BODY.identifiedXMm), seconds: fields[BODY.identifiedSeconds] };
  }

  set identifiedSeconds(seconds: number) {
    this.fields[BODY.identifiedSeconds] = seconds;
  }

  /** Where it was in the last frame that showed the board, and where it should be by now. */
  get course(): { readonly from: Pose; readonly to: Pose } | null {
    return this.fields[BODY.isExpected] === 1 ? { from: this.poseAt(BODY.fromXMm), to: this.poseAt(BODY.toXMm) } : null;
  }

  get backwardMm(): number {
    return this.fields[BODY.backwardMm];
  }

  set backwardMm(mm: number) {
    this.fields[BODY.backwardMm] = mm;
  }

  get sidewaysMm(): number {
    return this.fields[BODY.sidewaysMm];
  }

  set sidewaysMm(mm: number) {
    this.fields[BODY.sidewaysMm] = mm;
  }

  get speedMmPerS(): number {
    return Math.sqrt(this.fields[BODY.alongMmPerS] ** 2 + this.fields[BODY.acrossMmPerS] ** 2);
  }

  get topMmPerS(): number {
    return this.fields[BODY.topMmPerS];
  }

  /** Takes the base to be at rest. */
  stop(): void {
    this.fields.fill(0, BODY.alongMmPerS, BODY.topMmPerS);
  }

  private poseAt(at: number): Pose {
    const { fields } = this;
    return { xMm: fields[at], yMm: fields[at + 1], headingDeg: fields[at + 2] };
  }

  private setPoseAt(at: number, { xMm, yMm, headingDeg }: Pose): void {
    this.fields.set([xMm, yMm, headingDeg], at);
  }
}
