/** The open rules have every house setting, and their own for what BuzzBall's rulebook fixes and other leagues do not. */
import { z } from "zod";
import { houseSchema, type House } from "../house.js";
import { BUZZBALL_GAME, GAME_SETTINGS, RESTATED_SETTINGS } from "./game-settings.js";
import { BUZZBALL_PLAY, PLAY_SETTINGS } from "./play-settings.js";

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

const AS_BUZZBALL = { ...BUZZBALL_GAME, ...BUZZBALL_PLAY };

const isOpen = (house: House): house is OpenSettings => "periods" in house;

/** How the shared football reads an open-only setting. In a game of BuzzBall, each has the value that its rulebook fixes. */
export const leagueRulesOf = (house: House): typeof AS_BUZZBALL => (isOpen(house) ? house : AS_BUZZBALL);
