import type { Track } from "../../../geometry/track.js";
import type { Asks, Move, Offer } from "../../core/move.js";
import type { Advance, Refusal } from "../../core/rulebook.js";
import { COACHES, type Coach } from "../../core/seats.js";
import { boardOf, idsOf } from "../cast.js";
import type { Objection } from "../options.js";
import type { Now, Position } from "../position.js";

/** An offer, less what its rule's place in the table says. */
export type Proffer = Omit<Offer, "move" | "isClaim" | "place"> & {
  readonly with?: Omit<Move, "kind">;
  readonly place?: Offer["place"];
};

/** One kind of move. */
export interface MoveRule {
  /** None where it cannot be made now. A kind that only the camera or the rules put forward is never offered. */
  offers?(now: Now): readonly Proffer[];
  /** Makes it a claim, and gives the move that is claimed: itself, or what the rules make of it. */
  claim?(now: Now, move: Move): Move | Refusal;
  /** What the camera's measurements have against it. The coaches may agree to set these aside. */
  objections?(now: Now, move: Move): readonly Objection[];
  /** Left out by a move that always claims some other. */
  make?(now: Now, move: Move): Advance<Position>;
}

export type MoveRules = Readonly<Record<string, MoveRule>>;

export const EITHER: readonly Coach[] = COACHES;
export const BOTH: readonly Coach[] = [];

/** The place of a result that is seldom entered. */
export const RARE = { menu: "Result" };

export const asItIs = (_: Now, move: Move): Move => move;

export const when = (holds: boolean, ...offers: readonly Proffer[]): readonly Proffer[] => (holds ? offers : []);

/** Asks for a tap on one of these players, if there is a camera to show them. */
export function tap(now: Now, prompt: string, among: readonly Track[], allows: (player: Track) => boolean): Asks {
  return boardOf(now) === null ? {} : { player: { prompt, among: idsOf(among), allowed: idsOf(among.filter(allows)) } };
}

export const anyone = (): boolean => true;

export const noted = (summary: string): Advance["report"] => ({ summary, play: null, endsPlay: false });
