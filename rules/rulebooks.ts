/** Every rulebook that a table can play by. */
import { OPEN_PRESETS } from "./eleven-a-side/open/presets.js";
import { openRules } from "./eleven-a-side/open/rulebook.js";
import { buzzball } from "./eleven-a-side/rulebook.js";
import type { RulesPreset } from "./core/preset.js";
import type { Rulebook, VideoRulebook } from "./core/rulebook.js";
import { fiveASide } from "./five-a-side/rulebook.js";

export const RULEBOOKS: readonly Rulebook[] = [buzzball, fiveASide, openRules];

/** A table's first game is played by these rules unless others are asked for. Video review always uses them. */
export const USUAL_RULEBOOK: VideoRulebook = buzzball;

/** A tournament is of eleven a side. */
export const EVENT_RULEBOOKS: readonly Rulebook[] = [buzzball, openRules];

export const PRESETS: readonly RulesPreset[] = OPEN_PRESETS;

export const rulebookOf = (id: string | undefined): Rulebook | undefined => RULEBOOKS.find((each) => each.id === id);
