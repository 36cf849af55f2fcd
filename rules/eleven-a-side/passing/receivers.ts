import { gapBetween } from "../../../geometry/outline.js";
import { distanceMm } from "../../../geometry/pose.js";
import type { Track } from "../../../geometry/track.js";
import { objections, type Objection } from "../../core/move-table.js";
import { exactly } from "../../core/scrimmage.js";
import { leagueRulesOf } from "../open/league-rules.js";
import { isEngaged, isLaneClear, isOutOfBounds, stanceOf, type StillBoard } from "../stance.js";

/** ps.stick, house.stick-band */
const STICK_YARDS = { red: 20, white: 40 };

export interface Passer {
  readonly quarterback: Track;
  readonly linemen: readonly string[];
  /** Whoever has been out of bounds in this play. */
  readonly steppedOut: readonly string[];
}

/** pass.eligible: every reason that the target cannot be thrown to. */
export function whyIneligible(
  target: Track,
  { quarterback, linemen, steppedOut }: Passer,
  board: StillBoard,
): Objection[] {
  return objections("pass.eligible", {
    "He is a defender.": target.jersey !== quarterback.jersey,
    "He is a lineman.": linemen.includes(target.id),
    "He has fallen.": target.state === "fallen",
    "He has been out of bounds.": steppedOut.includes(target.id) || isOutOfBounds(target, board),
    "He is not ahead of the quarterback.": stanceOf(target, board).frontMm <= stanceOf(quarterback, board).frontMm,
    "He is engaged.": isEngaged(target, board),
  });
}

/** pass.auto, house.ttqb-length */
export const isAutomatic = (target: Track, passer: Passer, board: StillBoard): boolean =>
  leagueRulesOf(board.house).passing.automatic &&
  whyIneligible(target, passer, board).length === 0 &&
  gapBetween(passer.quarterback, target).gapMm <= board.house["ttqb-length"].mm &&
  isLaneClear(passer.quarterback, target, board);

/** ps.stick, house.sticks: a helmet is taken to be over its base's center. */
export function stickFor(
  quarterback: Track,
  target: Track,
  { field, house }: Pick<StillBoard, "field" | "house">,
): { color: "red" | "white" | "blue"; lengthMm: number } {
  const yards = exactly(distanceMm(quarterback.pose, target.pose) / field.yardMm);
  const color = yards <= STICK_YARDS.red ? "red" : yards <= STICK_YARDS.white ? "white" : "blue";
  return { color, lengthMm: house.sticks[`${color}Mm`] };
}
