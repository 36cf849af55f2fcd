/** The open rules' own settings for what happens within a play. The defaults are the boxed set's. */
import type { z } from "zod";

export const PLAY_SETTINGS = {};

/** What BuzzBall's rulebook lays down for each of them. */
export const BUZZBALL_PLAY: z.output<z.ZodObject<typeof PLAY_SETTINGS, z.core.$strip>> = {};
