import type { CaptureSeconds } from "../../geometry/time.js";
import type { Track } from "../../geometry/track.js";
import type { Call } from "../../rules/core/call.js";

/** What a run had shown by one frame. */
export interface Finding {
  readonly seconds: CaptureSeconds;
  readonly calls: readonly Call[];
  /** The carrier as last seen. */
  readonly carrier: Track | null;
}

/** A run's findings frame by frame, so that those of frames which prove to be from after the stop can be taken back. */
export class Findings {
  private readonly kept: Finding[] = [];

  constructor(private readonly carrierAtStart: Track | null) {}

  get latest(): Omit<Finding, "seconds"> {
    return this.kept.at(-1) ?? { calls: [], carrier: this.carrierAtStart };
  }

  add(finding: Finding): void {
    this.kept.push(finding);
  }

  /** Says whether there was anything to take back. */
  takeBack(isTooLate: (seconds: CaptureSeconds) => boolean): boolean {
    const first = this.kept.findIndex(({ seconds }) => isTooLate(seconds));
    return first >= 0 && this.kept.splice(first).length > 0;
  }
}
