/** The open rules have every house setting, and their own for what BuzzBall's rulebook fixes and other leagues do not. */
import { z } from "zod";
import { houseSchema, type House } from "../house.js";
import { BUZZBALL_GAME, GAME_SETTINGS } from "./game-settings.js";
import { BUZZBALL_PLAY, PLAY_SETTINGS } from "./play-settings.js";

export const openSettingsSchema = z.strictObject({ ...GAME_SETTINGS, ...PLAY_SETTINGS, ...houseSchema.shape });

export type OpenSettings = z.output<typeof openSettingsSchema>;

const AS_BUZZBALL = { ...BUZZBALL_GAME, ...BUZZBALL_PLAY };

/** How the shared football reads an open-only setting. In a game of BuzzBall, each has the value that its rulebook fixes. */
export const leagueRulesOf = (house: House): OpenSettings => ({ ...AS_BUZZBALL, ...house });
