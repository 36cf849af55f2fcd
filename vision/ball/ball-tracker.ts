import type { Table } from "../../calibration/table.js";
import { clamp } from "../../geometry/statistics.js";
import type { BallTrack } from "../../geometry/track.js";
import type { RegisteredFrame } from "../board/registered-frame.js";
import type { SearchFrame } from "../finding/search-frame.js";
import type { TrackedBase } from "../tracking/base.js";
import { FollowedBall } from "./followed-ball.js";
import { BallProbe } from "./probe.js";
import { Sweep } from "./sweep.js";
import { BALL_SEARCH } from "./thresholds.js";

/** Finds the pass-simulation ball, follows it, and notices when it is put down or taken away. */
export class BallTracker {
  private readonly sweep: Sweep;
  private watchedSeconds = -Infinity;
  private ball: FollowedBall | null = null;
  private lit: { readonly search: SearchFrame; readonly seconds: number } | null = null;

  constructor(table: Table) {
    this.sweep = new Sweep(table);
  }

  /**
   * Makes the next frame search the whole field, unless the ball is visible. Call it after hands have been on the
   * board.
   */
  findAgain(): void {
    this.lit = null;
  }

  /**
   * Returns the ball in a frame whose bases have been tracked. `search` is called only when the light must be measured.
   * With `isIdle`, no call is waiting for the frame, so much more of the field is searched.
   */
  watch(
    view: RegisteredFrame,
    search: () => SearchFrame,
    bases: readonly TrackedBase[],
    seconds: number,
    isIdle = false,
  ): BallTrack | null {
    const share = isIdle
      ? clamp(seconds - this.watchedSeconds, 0, BALL_SEARCH.passSeconds / 4) / BALL_SEARCH.passSeconds
      : 0;
    this.watchedSeconds = seconds;
    if (!view.registered) {
      this.ball?.hide(seconds);
      return this.ball?.track ?? null;
    }
    const isAfresh = this.lit === null;
    if (this.lit === null || (this.sweep.doubtsLight && seconds - this.lit.seconds > BALL_SEARCH.lightKeepsSeconds)) {
      this.lit = { search: search(), seconds };
      this.sweep.doubtsLight = false;
    }
    const probe = new BallProbe({ ...this.lit.search, view }, bases);
    this.ball?.follow(probe, seconds);
    if (this.ball?.isGone(seconds)) this.ball = null;
    if (this.ball?.track.state !== "seen") {
      const observation = isAfresh ? this.sweep.all(probe) : this.sweep.some(probe, share);
      if (observation !== null) this.ball = new FollowedBall(observation, seconds);
    }
    return this.ball?.track ?? null;
  }
}
