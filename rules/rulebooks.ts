/** Every rulebook that a table can play by. */
import { OPEN_PRESETS } from "./eleven-a-side/open/presets.js";
import { openRules } from "./eleven-a-side/open/rulebook.js";
import { buzzball } from "./eleven-a-side/rulebook.js";
import type { RulesPreset } from "./core/preset.js";
import type { Rulebook, VideoRulebook } from "./core/rulebook.js";
import { fiveASide } from "./five-a-side/rulebook.js";

export const RULEBOOKS: readonly Rulebook[] = [buzzball, fiveASide, openRules];

/** A table's first game is played by these rules unless others are asked for. A desk's games and video review always use them. */
export const USUAL_RULEBOOK: VideoRulebook = buzzball;

export const PRESETS: readonly RulesPreset[] = OPEN_PRESETS;

export const rulebookOf = (id: string | undefined): Rulebook | undefined => RULEBOOKS.find((each) => each.id === id);
