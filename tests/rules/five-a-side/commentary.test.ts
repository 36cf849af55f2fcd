import { expect, it } from "vitest";
import type { PlayedDown } from "../../../rules/five-a-side/league/account.js";
import { commentaryOn, downName } from "../../../rules/five-a-side/league/commentary.js";
import type { Incident } from "../../../rules/five-a-side/league/film.js";
import { stockMatchup } from "../../../simulator/match/survey.js";

const sides = stockMatchup("Mixed", "Wrestlers");

const playOf = (ending: object, gainYards: number, ...incidents: [Incident["kind"], number, number?][]) =>
  ({
    ...{
      offense: "home",
      down: 3,
      ballOn: 20,
      lineToGain: 30,
      gainYards,
      firstDown: gainYards >= 10,
      whistleSeconds: 3,
      ending,
    },
    incidents: incidents.map(([kind, by, on]) => ({ kind, by, on, seconds: 2.5 })),
  }) as unknown as PlayedDown;

it.each([
  [playOf({ kind: "down" }, -6, ["grip", 7, 0]), "Wrestler sacks Thrower for a loss of 6."],
  [
    playOf({ kind: "down" }, 5, ["throw", 0, 3], ["catch", 3], ["topple", 3]),
    "Thrower finds Catcher, who takes it for 5 yards and falls over.",
  ],
  [
    playOf({ kind: "down" }, 9.7, ["handoff", 1, 0], ["topple", 1, 6]),
    "Sprinter carries for 10 yards, brought down by Wrestler. Just short.",
  ],
  [
    playOf({ kind: "held" }, 20, ["handoff", 1, 0], ["fumble", 1], ["recovery", 2]),
    "Sprinter fumbles, and Bruiser gets it back. In all it comes to 20 yards.",
  ],
  [
    playOf({ kind: "loose", fumbleSpot: 21 }, 1, ["fumble", 0]),
    "Thrower fumbles, and nobody finds it. In all it comes to 1 yard.",
  ],
  [playOf({ kind: "incomplete" }, 0, ["throw", 0, 3], ["drop", 3]), "Thrower looks for Catcher, who drops it."],
])("tells play %# as it happened", (play, words) => {
  expect(commentaryOn(sides, play)).toBe(words);
});

it("calls less than half a yard to go inches", () => {
  expect([29.7, 29.2].map((ballOn) => downName({ ...playOf({}, 0), ballOn }))).toEqual(["3rd & inches", "3rd & 1"]);
});
