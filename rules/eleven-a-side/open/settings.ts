/** The open rules have every house setting, and their own for what BuzzBall's rulebook fixes and other leagues do not. */
import { z } from "zod";
import { houseSchema } from "../house.js";
import { GAME_SETTINGS, RESTATED_SETTINGS } from "./game-settings.js";
import { PLAY_SETTINGS } from "./play-settings.js";

const { periods } = GAME_SETTINGS;

/** A page lists the settings in this order, so the length of a game comes first. */
const FIRST = { periods, length: RESTATED_SETTINGS.length };

export const openSettingsSchema = z.strictObject({
  ...FIRST,
  ...GAME_SETTINGS,
  ...PLAY_SETTINGS,
  ...houseSchema.shape,
  ...RESTATED_SETTINGS,
});

export type OpenSettings = z.output<typeof openSettingsSchema>;
