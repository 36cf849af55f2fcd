import type { Track } from "../../../geometry/track.js";
import { tapOn, type MoveRuleOf } from "../../core/move-table.js";
import type { Asks } from "../../core/move.js";
import { boardOf } from "../roles.js";
import type { House } from "../house.js";
import type { Now, Position } from "../position.js";

export type MoveRule = MoveRuleOf<Position, House>;

export type MoveRules = Readonly<Record<string, MoveRule>>;

/** Asks for a tap on one of these players, if there is a camera to show them. */
export function tap(now: Now, prompt: string, among: readonly Track[], allows: (player: Track) => boolean): Asks {
  return boardOf(now) === null ? {} : tapOn(prompt, among, allows);
}
