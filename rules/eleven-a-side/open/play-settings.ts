/** The open rules' own settings for what happens within a play. The defaults are the boxed set's. */
import { count, numericSetting, rule, whether } from "../../core/settings.js";

export const PLAY_SETTINGS = {
  returns: rule("Kick and punt returns", {
    kickoffs: whether("Kickoffs are returned", true),
    punts: whether("Punts are returned", false),
    puntYards: numericSetting("Length of a punt that is not returned, in yards", 10, 70, 40),
    fairCatch: whether("A punt's returner may take a fair catch", true),
  }).describe(
    "A kickoff that is not returned is a touchback. Where punts are returned, the coaches say where each one came down, and the returner starts there.",
  ),
  stops: rule("Stops of the board", {
    count: count("Stops that the side with the ball may make in a play", 1, 9, 1),
    pivots: count("Players that each side may pivot at a stop", 0, 11, 0),
  }).describe(
    "The quarterback's stop is one of them. With one stop and no pivots, nobody else has a stop. An engaged player may not be pivoted unless he has the ball.",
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
    "The ball is laid on the yard line where it came loose, and the first base to touch it has it. If none does, it stays with the side that fumbled.",
  ),
};
