import { captureSeconds } from "../../../geometry/time.js";
import type { Call } from "../call.js";
import { mayHaveHappened, type Reading } from "./reading.js";
import { EPISODE } from "./thresholds.js";
import { fittedMarginMm, isStillClosing, momentOf, type Sample } from "./timing.js";

/** A reading, with what the judge adds to it. */
export interface Observation {
  readonly reading: Reading;
  readonly seconds: number;
  readonly spot: number;
  /** Why the reading does not make a clear call, or null if it does. */
  readonly doubt: string | null;
}

const STILL_CLOSING = "The outlines met, but the bases did not slow each other as touching bases do.";

/** Follows one margin from frame to frame, and makes a single call for each period that it spends at its limit. */
export class Episode {
  /** The last frame's clear call, if it is waiting for the next frame to show that the bases were stopped. */
  waiting: Call | null = null;
  private samples: Sample[] = [];
  private call: Call | null = null;
  /** The fitted margin at which the call was last timed, and when that was read. */
  private timed = { marginMm: Infinity, seconds: 0 };
  /** Whether the call was timed by the bases stopping each other, which a later change of their fits cannot undo. */
  private isTimedByStop = false;

  constructor(private readonly nextId: () => string) {}

  /**
   * Takes a frame's reading, and any readings interpolated since the last frame. Returns the call if it is new or
   * revised.
   */
  observe(between: readonly Observation[], atFrame: Observation): Call | null {
    const before = this.call;
    const { reading, doubt } = atFrame;
    for (const observation of [...between, atFrame]) this.consider(observation);
    // Only a real frame has a picture, so a clear call quotes the frame's measurement if it can.
    if (this.call !== before && this.call?.certainty === "clear" && doubt === null)
      this.call = { ...this.call, at: reading.at, ...reading.measure };
    const isNewlyClear = this.call !== before && this.call?.certainty === "clear";
    this.waiting = isNewlyClear && isStillClosing(this.samples, reading, atFrame.seconds) ? this.call : null;
    if (this.waiting !== null) this.call = { ...this.waiting, certainty: "unclear", reason: STILL_CLOSING };
    const changed = this.call === before ? null : this.call;
    const { measure } = reading;
    if (measure === null) return changed;
    // A hidden base's pose is a guess, which must not time a call.
    if (reading.tracks.every(({ state }) => state !== "hidden"))
      this.samples.push({ seconds: atFrame.seconds, marginMm: fittedMarginMm(reading, measure), spot: atFrame.spot });
    if (this.samples.length > EPISODE.keptSamples) this.samples.shift();
    if (!mayHaveHappened({ ...measure, marginMm: measure.marginMm - EPISODE.partedMm })) this.call = null;
    return changed;
  }

  private consider({ reading, seconds, spot, doubt }: Observation): void {
    const { measure } = reading;
    if (this.call?.certainty === "clear") return;
    if (measure !== null && !mayHaveHappened(measure) && reading.stoppedShort !== true) return;
    // An unclear call stands until the margin is closer than it was, or is clear.
    const standing = doubt === null ? null : this.call;
    let moment: Pick<Sample, "seconds" | "spot"> = standing ?? { seconds: reading.since ?? seconds, spot };
    const isPast = (standing?.marginMm ?? Infinity) <= 0;
    if (measure !== null && (!isPast || reading.tracks.length > 1)) {
      const marginMm = fittedMarginMm(reading, measure);
      // A margin that only jitters, or has been at rest since, does not change the call's time.
      const hasClosed = !this.isTimedByStop && marginMm < this.timed.marginMm - EPISODE.hoversMm;
      if (standing === null || (hasClosed && seconds - this.timed.seconds < EPISODE.restedSeconds)) {
        moment = momentOf(this.samples, { seconds, marginMm, spot }, reading, measure, doubt === null);
        this.timed = { marginMm, seconds };
        this.isTimedByStop = reading.stoppedShort === true;
      }
    }
    const isCloser = !isPast && (measure?.marginMm ?? Infinity) < (standing?.marginMm ?? Infinity);
    if (standing !== null && !isCloser) {
      if (moment !== standing) this.call = { ...standing, seconds: captureSeconds(moment.seconds), spot: moment.spot };
      return;
    }
    this.call = {
      id: this.call?.id ?? this.nextId(),
      kind: reading.kind,
      rule: reading.rule,
      stopsBoard: reading.stopsBoard,
      seconds: captureSeconds(moment.seconds),
      certainty: doubt === null ? "clear" : "unclear",
      reason: doubt,
      bases: reading.tracks.map((track) => track.id),
      spot: moment.spot,
      at: reading.at,
      marginMm: measure?.marginMm ?? null,
      limitMm: measure?.limitMm ?? null,
      uncertaintyMm: measure?.uncertaintyMm ?? null,
      dependsOn: [],
    };
  }
}
