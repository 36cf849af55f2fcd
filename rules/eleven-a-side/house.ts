/**
 * These defaults apply where the rulebook is silent. Each key is a `house.*` rule, and a league may change any part.
 */
import { z } from "zod";
import { count, numericSetting, rule, whether } from "../core/settings.js";

/** kick.touchback, and the default of house.safety */
export const TOUCHBACK_YARDS = 20;

export const houseSchema = z.strictObject({
  /** game.length, timeout.add: the rulebook gives these figures, but a short evening may need fewer. */
  length: rule("Length of the game, from the next half on", {
    plays: count("Plays in a half", 1, 60, 16),
    timeouts: count("Timeouts for each coach in a half", 0, 5, 2),
  }),
  overtime: rule("Overtime", {
    played: whether("A tie goes to overtime", true),
    timeouts: count("Timeouts for each coach", 0, 3, 1),
  }).describe(
    "Overtime has a new toss and the same ends. The first score wins, with no try and no count of plays. Without overtime, a tie stands.",
  ),
  downs: rule("Downs", {
    count: count("Downs in a series", 1, 6, 4),
    yards: numericSetting("Yards to make", 1, 50, 10),
  }).describe("Reaching the line to gain is enough."),
  td: rule("Touchdown", { points: count("Points", 1, 10, 6) }).describe(
    "The try follows even a half's last play. The scorer kicks off if plays remain.",
  ),
  try: rule("Tries", { returnPoints: count("Points for returning an interception to the far goal", 0, 6, 0) }).describe(
    "At 0, an interception ends a try.",
  ),
  safety: rule("Safeties and touchbacks", {
    points: count("Points for a safety", 0, 10, 2),
    touchbackYards: numericSetting("Yard line after a touchback", 1, 40, TOUCHBACK_YARDS),
  }).describe("The side that gave up a safety kicks off. A returner who never left his end zone has a touchback."),
  contact: rule("Contact", { touchingMm: numericSetting("Widest gap that is a touch, in mm", 0, 3, 0.5) }),
  tackle: rule("Tackles", { frontOnly: whether("Only the front of the tackler's base counts", false) }),
  engaged: rule("Engaged players", {
    extraMm: numericSetting("Gap beyond a touch that still engages, in mm", 0, 10, 0),
  }).describe("A player is engaged while he touches a standing opponent, or is this much farther off."),
  ob: rule("Out of bounds", { overhangMm: numericSetting("How far over the line a base may reach, in mm", 0, 25, 0) }),
  line: rule("Lining up", {
    players: count("Players a side", 8, 11, 11),
    onLineYards: numericSetting("How far back is still on the line, in yards", 0.1, 3, 1),
    evenGapsMm: numericSetting("How much the linemen's gaps may differ, in mm", 0, 20, 2),
  }),
  markers: rule("Kits", {
    darkOffense: whether("The side with the ball wears dark; otherwise each team keeps its kit", true),
  }).describe("On a kickoff, the side with the ball is the receivers. Bases carry no tags either way."),
  shade: rule("Shading", {
    baseLengths: numericSetting("Room needed behind a team-mate, in base lengths", 0, 2, 1),
  }).describe("This applies behind a team-mate whose width a player shares."),
  "qb-touch": rule("Quarterback touching a lineman", { isFault: whether("It is a fault in the line-up", true) }),
  pivot: rule("Pivots", { shiftMm: numericSetting("How far a base's center may shift, in mm", 0, 20, 2) }),
  repeat: rule("Faults and clocks", {
    freeFaults: count("Faults that a coach may fix without penalty", 0, 20, 2),
    separateSeconds: numericSetting("Seconds to separate the sides before the set-up clock starts", 0, 120, 15),
  }).describe(
    "Free faults count for a whole game, and later ones are illegal formations. The set-up clocks can also be started by hand.",
  ),
  "push-time": rule("A late stop after a push", {
    seconds: numericSetting("Seconds that count as prompt", 0.1, 5, 1),
  }).describe("This is motor time after the push. A stop by the camera is never late."),
  "push-handoff": rule("A push on a handoff", {
    applies: whether("The quarterback must take the ball", false),
  }).describe("This says whether a quarterback without the ball can push."),
  progress: rule("A keeper's headway", {
    baseLengths: numericSetting("Base lengths to make; 0 for no such call", 0, 5, 1),
    seconds: numericSetting("Seconds to make them in", 1, 20, 3),
  }).describe("A keeper who makes less has no gain, or an incomplete pass."),
  "run-depth": rule("Drop-back limit on a run call", { applies: whether("It applies", true) }),
  pitch: rule("Pitches", { baseLengths: numericSetting("Longest pitch, in base lengths", 0, 10, 2) }).describe(
    "A longer pitch is refused. There is one pitch a play, and there are no fumbles.",
  ),
  sticks: rule("Passing sticks", {
    redMm: numericSetting("Red, in mm", 5, 400, 38),
    whiteMm: numericSetting("White, in mm", 5, 400, 76),
    blueMm: numericSetting("Blue, in mm", 5, 400, 152),
  }).describe("Measure your own kit."),
  "ttqb-length": rule("Automatic completions", { mm: numericSetting("A TTQB's length, in mm", 10, 100, 38) }).describe(
    "This is the reach of an automatic completion. Measure your own TTQB.",
  ),
  "ttqb-other": rule("A TTQB's ball that hits another receiver", {
    complete: whether("It is complete", true),
  }).describe("The receiver must be eligible, and the ball is then dead where it hit him."),
  onside: rule("Onside kicks", { tieToKickers: whether("A tie for the ball goes to the kickers", false) }).describe(
    "A tie is a live ball that both sides reach together.",
  ),
  penalty: rule("Penalties", {
    declinable: whether("A foul may be declined", true),
    addsLastPlay: whether("A defensive foul on the last play adds one", true),
  }),
  "half-distance": rule("Penalties near a goal", { applies: whether("They stop halfway to it", true) }).describe(
    "Otherwise a walk-off stops at the 1.",
  ),
  /** The board's own limit is 60 s. */
  cap: rule("Longest run", { seconds: numericSetting("Seconds", 5, 60, 30) }).describe(
    "At the cap the coaches resume the play, or down the ball.",
  ),
  proposal: rule("The camera's advice", {
    hidePassCalls: whether("Hide pass calls until both coaches answer", false),
  }).describe("The camera's call on a stick's pass is then hidden unless the coaches' own accounts differ."),
});

export type House = z.output<typeof houseSchema>;

export const USUAL_HOUSE: House = houseSchema.parse({}, { jitless: true });
