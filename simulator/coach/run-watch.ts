import { gapBetween } from "../../geometry/outline.js";
import { stanceOf } from "../../rules/eleven-a-side/stance.js";
import { TAP_SECONDS } from "../../rules/core/turn.js";
import { nearestFirst } from "./aiming.js";
import { stillBoardIn, playersOf, trackOf, attackSignOf, type CoachView } from "./coach-view.js";

/** This is safely longer than a tap, which would not count as the quarterback's stop. */
const SOONEST_STOP_SECONDS = TAP_SECONDS + 0.15;
/** He lets go with a rusher this near, or with the quarterback this deep. */
const PRESSURE_MM = 9;
const DEEP_ENOUGH_YARDS = 21;
/** He downs a carrier who has given back this much ground, or made none for this long. */
const GIVEN_BACK_YARDS = 5;
const STALLED_SECONDS = 4;
/** In his own end zone he waits this many times as long, and then accepts a safety. */
const END_ZONE_PATIENCE = 2;

/** The side with the ball watches one run of the board. Time is the camera's, which keeps pace with a slow board. */
export class RunWatch {
  readonly #startSeconds: number;
  #best: { readonly upfieldMm: number; readonly seconds: number };

  constructor({ scene }: CoachView) {
    this.#startSeconds = scene.seconds;
    this.#best = { upfieldMm: -Infinity, seconds: scene.seconds };
  }

  /** switch.offense */
  isTimeForHisStop(table: CoachView, plannedSeconds: number): boolean {
    const ranSeconds = table.scene.seconds - this.#startSeconds;
    const quarterback = trackOf(table, table.view.carrier);
    if (ranSeconds < SOONEST_STOP_SECONDS) return false;
    if (ranSeconds >= plannedSeconds || quarterback === undefined) return true;
    const rusher = nearestFirst(playersOf(table, "theirs"), quarterback.pose).at(0);
    const isDeep = -stanceOf(quarterback, stillBoardIn(table)).rearMm > DEEP_ENOUGH_YARDS * table.field.yardMm;
    return isDeep || (rusher !== undefined && gapBetween(quarterback, rusher).gapMm < PRESSURE_MM);
  }

  /** ball.downed */
  isGoingNowhere(table: CoachView): boolean {
    const { field, scene, view } = table;
    const upfieldMm = attackSignOf(table) * (trackOf(table, view.carrier)?.pose.xMm ?? 0);
    if (upfieldMm > this.#best.upfieldMm + field.yardMm) this.#best = { upfieldMm, seconds: scene.seconds };
    const stalledSeconds = scene.seconds - this.#best.seconds;
    if (upfieldMm < (-field.lengthYards / 2) * field.yardMm)
      return stalledSeconds > END_ZONE_PATIENCE * STALLED_SECONDS;
    return stalledSeconds > STALLED_SECONDS || this.#best.upfieldMm - upfieldMm > GIVEN_BACK_YARDS * field.yardMm;
  }
}
