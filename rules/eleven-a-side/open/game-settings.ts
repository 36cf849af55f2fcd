/** The open rules' own settings for a game as a whole. The defaults are the boxed set's. */
import { count, numericSetting, oneOf, rule, whether } from "../../core/settings.js";
import { FULL_FIELD_YARDS } from "./full-field.js";

/** The house settings that have another meaning or another default under the open rules. */
export const RESTATED_SETTINGS = {
  length: rule("Plays and timeouts, from the next period on", {
    plays: count("Plays in a period, if plays are counted", 1, 60, 10),
    timeouts: count("Timeouts for each coach in a half", 0, 5, 1),
  }),
  overtime: rule("Overtime", {
    played: whether("A tie goes to overtime", false),
    timeouts: count("Timeouts for each coach", 0, 3, 1),
  }).describe("Overtime has a new toss and the same ends."),
  markers: rule("Kits", {
    darkOffense: whether("The side with the ball wears dark; otherwise each team keeps its kit", false),
  }),
};

export const GAME_SETTINGS = {
  periods: rule("Periods", {
    of: oneOf("A game is played in", ["halves", "quarters"], "halves"),
    by: oneOf("A period is measured in", ["plays", "real time", "motor time"], "plays"),
  }).describe("The sides change ends between quarters, and the drive goes on."),
  clock: rule("The game clock", {
    minutes: numericSetting("Minutes in a period, if it is timed", 0.5, 60, 15),
    stops: whether(
      "It stops after a score, a foul, a change of possession, an incomplete pass or out of bounds",
      false,
    ),
    huddleSeconds: count("Seconds that each huddle costs in motor time", 5, 60, 25),
  }).describe("When time runs out, the play that is due or under way is the period's last."),
  timeout: rule("Timeouts", { addsPlay: whether("A timeout adds a play to a count of plays", true) }).describe(
    "A timeout also stops a clock until the next snap.",
  ),
  "extra-period": rule("The length of overtime", {
    isFull: whether("A whole period is played before the first score can win", false),
  }).describe("A score that wins at once has no try."),
  toss: rule("The toss", { mayDefer: whether("The winner may defer his choice", false) }).describe(
    "If so, whoever does not choose first chooses for the second half. Otherwise the first half's receivers then kick off.",
  ),
  kickoff: rule("Kickoffs", {
    kickersYards: count("The kickers' own yard line", 20, 50, 40),
    receiversYards: count("The receivers' own yard line", 10, 45, 30),
    touchbackYards: count("Yard line after a declared touchback", 1, 40, 20),
    onside: oneOf("An onside kick is allowed", ["never", "when trailing", "always"], "never"),
  }).describe("On a shortened field the two lines are moved in proportion. Under 90 yards there are no onside kicks."),
  field: rule("The field", {
    lengthYards: count(
      "Yards between the goal lines; 100 for the painted ones",
      50,
      FULL_FIELD_YARDS,
      FULL_FIELD_YARDS,
    ),
    narrowerMm: numericSetting("How far inside each painted sideline the field ends, in mm", 0, 50, 0),
  }).describe(
    "A smaller field is the middle of the painted one. The board's own size is measured at the camera's set-up.",
  ),
  weight: rule("The weight limit", {
    mostGrams: numericSetting("Heaviest figure with its base, in grams; 0 for no limit", 0, 100, 0),
  }).describe("People do the weighing. The table states the limit at the toss."),
  passing: rule("Ways to pass", {
    with: oneOf("A pass is made with", ["the passer", "sticks", "either"], "the passer"),
    automatic: whether("A pass to a very near receiver may be taken as complete", false),
  }).describe("The passer is the figure that flicks a ball, or TTQB."),
  kicking: rule("Kicks at goal", {
    longestYards: count("Longest field goal, in yards", 20, 120, 63),
    automaticYards: count("Longest kick that is good without being kicked; 0 for none", 0, 120, 0),
  }).describe("Other kicks are made with the kicker figure. An extra point is a kick of 20 yards."),
  "play-clock": rule("Play clocks, in seconds; 0 for none", {
    offenseSeconds: count("For the offense to line up", 0, 300, 0),
    defenseSeconds: count("For the defense to line up, from the same start", 0, 300, 0),
    throwSeconds: count("For the passer to throw", 0, 120, 0),
  }).describe("A play clock that runs out changes nothing by itself."),
  strict: rule("BuzzBall's own rules", {
    formations: whether("Its formations and spacing", false),
    audibles: whether("Its audibles, with their clocks", false),
    quarterback: whether("Its push, spin and headway rules for the quarterback", false),
    dropback: whether("Its drop-back limit", false),
  }).describe("Without its formations, each side need only have all its players in bounds and on its own side."),
};
