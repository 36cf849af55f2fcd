/** What leagues differ on once the ball is live. Each default is what BuzzBall does. */
import { z } from "zod";
import { count, numericSetting, rule, whether } from "../core/settings.js";

export const playSettingsSchema = z.strictObject({
  returns: rule("Kick and punt returns", {
    kickoffs: whether("Kickoffs are returned", true),
    punts: whether("Punts are returned", false),
    puntYards: numericSetting("Length of a punt, in yards", 10, 70, 40),
    fairCatch: whether("A punt's returner may take a fair catch", true),
  }).describe(
    "A kickoff that is not returned is a touchback. Where punts are returned, the coaches say where each one came down, and its length is only the first suggestion.",
  ),
  stops: rule("Stops of the board", {
    count: count("Stops that the side with the ball may make in a play", 1, 9, 1),
    pivots: count("Players that each side may pivot at a stop", 0, 11, 0),
  }).describe(
    "The quarterback's stop is one of them. With one stop and no pivots, nobody else has a stop. An engaged player may not be pivoted, unless he has the ball.",
  ),
  "broken-tackles": rule("Broken tackles", {
    perPlay: count("Tackles that may be broken in a play", 0, 3, 0),
  }).describe(
    "After a tackle or a sack, the coaches say whether it holds, by their league's die, card or test. A beaten tackler must part from the carrier before he can tackle him again.",
  ),
  fumbles: rule("Fumbles", {
    onFall: whether("A carrier who falls has fumbled", false),
    onTackle: whether("A tackle may cause a fumble, by the league's die or card", false),
    advance: whether("Whoever recovers may run with the ball", false),
  }).describe(
    "The ball is laid where it came loose, and the first base to touch it has it. If nobody does, it stays with the side that fumbled.",
  ),
});

export type PlaySettings = z.output<typeof playSettingsSchema>;

const BUZZBALL_PLAYS: PlaySettings = playSettingsSchema.parse({}, { jitless: true });

/** BuzzBall stores none of these settings. */
export const playSettingsOf = (settings: object): PlaySettings => ({ ...BUZZBALL_PLAYS, ...settings });
