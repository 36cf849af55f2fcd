import type { Rulebook } from "../../core/rulebook.js";
import type { Position } from "../position.js";
import { buzzball } from "../rulebook.js";
import { openSettingsSchema, type OpenSettings } from "./settings.js";

/** Eleven-a-side football as other leagues play it. It is the same football as BuzzBall's, under more settings. */
export const openRules: Rulebook<Position, OpenSettings> = {
  ...buzzball,
  id: "open",
  vocabulary: { ...buzzball.vocabulary, name: "Open rules" },
  settingsSchema: openSettingsSchema,
};
