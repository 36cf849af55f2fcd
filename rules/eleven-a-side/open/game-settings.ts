/** The open rules' own settings for a game as a whole. The defaults are the boxed set's. */
import type { z } from "zod";
import { rule, whether } from "../../core/settings.js";

export const GAME_SETTINGS = {
  toss: rule("The toss", { mayDefer: whether("The winner may defer his choice to the second half", false) }),
};

/** What BuzzBall's rulebook lays down for each of them. */
export const BUZZBALL_GAME: z.output<z.ZodObject<typeof GAME_SETTINGS>> = {
  toss: { mayDefer: false },
};
