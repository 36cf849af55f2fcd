/** Every rulebook that a table can play by. */
import { buzzball } from "./buzzball/rulebook.js";
import type { Rulebook } from "./core/rulebook.js";
import { fiveASide } from "./five-a-side/rulebook.js";

export const RULEBOOKS: readonly Rulebook[] = [buzzball, fiveASide];

/** A table's first game is played by this unless another is asked for, and so is every game that a desk sends. */
export const USUAL_RULEBOOK: Rulebook = buzzball;

export const rulebookOf = (id: string | undefined): Rulebook | undefined => RULEBOOKS.find((each) => each.id === id);
