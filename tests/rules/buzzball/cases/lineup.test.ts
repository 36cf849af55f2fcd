import { describe, expect, it } from "vitest";
import type { Track } from "../../../../geometry/track.js";
import { defenseFaults } from "../../../../rules/eleven-a-side/lineup/defense.js";
import { kickoffFaults, type Kickoff } from "../../../../rules/eleven-a-side/lineup/kickoff.js";
import { offenseFaults } from "../../../../rules/eleven-a-side/lineup/offense.js";
import { pivotsBetween } from "../../../../rules/eleven-a-side/lineup/pivots.js";
import { kitFaults, rosterFaults, type RosterFigure } from "../../../../rules/eleven-a-side/lineup/roster.js";
import { at, boardOf, TERMS, turnedAround } from "./setting.js";

const LINEMEN = [-50, -25, 0, 25, 50].map((yMm) => at(`line${yMm}`, 0, yMm));
const ROLES = { linemen: LINEMEN.map(({ id }) => id), quarterback: "qb" };
const OFFENSE = [
  ...LINEMEN,
  at("end", 0, -150),
  at("tight", 0, 80),
  at("slot", -2, 140),
  at("qb", -5, 0),
  at("left", -13, 42),
  at("right", -13, -42),
];
const DEFENSE = Array.from({ length: 11 }, (_, index) => at(`d${index}`, 5, 30 * index - 150, "light"));

/** The rules broken once these players have moved, which must be the same whichever way the teams go. */
function broken(...moved: Track[]): string[] {
  const board = boardOf([...OFFENSE, ...DEFENSE].map((player) => moved.find(({ id }) => id === player.id) ?? player));
  const [right, left] = [board, turnedAround(board)].map((each) =>
    [...offenseFaults(each, ROLES), ...defenseFaults(each)].map(({ rule }) => rule),
  );
  expect(left).toEqual(right);
  return right;
}

describe("a formation", () => {
  it("case 15 (form.slot): a slot may be 1 to 4 yards back", () => {
    expect([1, 4, 4.5].map((yards) => broken(at("slot", -yards, 140)))).toEqual([[], [], ["form.slot"]]);
  });

  it("case 16 (form.qb): all of the quarterback is within 20", () => {
    expect([16, 17].map((yards) => broken(at("qb", -yards, 0)))).toEqual([[], ["form.qb"]]);
  });

  it("case 17 (form.defense): all of a defender is within 40", () => {
    expect([40, 41].map((yards) => broken(at("d5", yards, 0, "light")))).toEqual([[], ["form.defense"]]);
  });

  it("case 18 (form.backs): four in the backfield are too many", () => {
    expect(broken(at("slot", -14, 0))).toEqual(["form.backs"]);
  });

  it.each<[string, Track[], string[]]>([
    ["six on the line", [at("end", -2, -150)], ["form.line"]],
    ["eight on the line", [at("slot", 0, 140)], ["form.line"]],
    ["a man across the line", [at("end", 0.2, -150)], ["house.line"]],
    ["uneven linemen", [at("line-50", 0, -54)], ["form.ol"]],
    ["an end on the sideline", [at("end", 0, -195)], ["form.end"]],
    ["a slot in an end's shade", [at("tight", 0, 130), at("slot", -4, 149)], ["form.end"]],
    ["a quarterback against his center", [at("qb", -4, 0)], ["house.qb-touch"]],
    ["a back too near the line", [at("left", -7, 42)], ["form.rb-zone"]],
    ["a back close behind the quarterback", [at("left", -12, 0)], ["form.rb-gap"]],
    ["backs too near side by side", [at("left", -14, 15), at("right", -14, -15)], ["form.rb-gap"]],
    ["backs in tandem beside the quarterback", [at("left", -9, 42), at("right", -14, 42)], []],
    [
      "backs in tandem in the quarterback's shade",
      [at("qb", -4.5, 0), at("left", -13, 15), at("right", -22, 15)],
      ["form.rb-zone", "form.rb-tandem"],
    ],
    ["a slot touching the hashes", [at("slot", -4.5, 54)], ["form.backs", "form.rb-zone"]],
    ["a defender across the line", [at("d0", 3.8, -180, "light")], ["house.line"]],
    ["stacked defenders", [at("d0", 11, -120, "light")], ["form.defense"]],
    ["defenders a base's length apart", [at("d0", 13, -120, "light")], []],
  ])("with %s", (_, moved, rules) => {
    expect(broken(...moved)).toEqual(rules);
  });

  it("is not faulted for what lies within the camera's doubt", () => {
    const vague = { ...at("slot", -4.1, 140), uncertainty: { alongMm: 0.5, acrossMm: 0.5, headingDeg: 1 } };
    expect(broken(vague)).toEqual([]);
  });

  it("house.ob: may not reach past its own end line", () => {
    const board = boardOf(
      OFFENSE.map((track) => ({ ...track, pose: { ...track.pose, xMm: track.pose.xMm - 45 * 7.5 } })),
    );
    expect(offenseFaults({ ...board, lineOfScrimmage: 5 }, ROLES).flatMap(({ bases }) => bases)).toEqual([
      "left",
      "right",
    ]);
  });

  it("house.line: has eleven players, of whom five are linemen", () => {
    const messages = offenseFaults(boardOf(OFFENSE.slice(1)), ROLES).map(({ message }) => message);
    expect(messages).toEqual(
      expect.arrayContaining([expect.stringContaining("10 players"), expect.stringContaining("4 linemen")]),
    );
    expect(kickoffFaults(boardOf(DEFENSE), { onside: false, returner: null })).toContainEqual(
      expect.objectContaining({ message: "The receivers have 0 players, not 11." }),
    );
  });

  it("form.pinned: may overhang the end line only inside the 5", () => {
    const deep = [at("deep", 62, 0, "light")];
    const rules = (lineOfScrimmage: number) =>
      defenseFaults({ ...boardOf(deep), lineOfScrimmage }).map(({ rule }) => rule);
    expect(rules(96)).not.toContain("form.pinned");
    expect(rules(94)).toContain("form.pinned");
  });
});

describe("a kickoff (kick.lineup, onside.setup)", () => {
  const [receiver, returner, kicker] = [at("front", -20, 0), at("returner", -48, 0), at("kicker", 4, 0, "light")];
  const faulted = (tracks: Track[], kickoff: Kickoff = { onside: false, returner: "returner" }) => {
    const [right, left] = [boardOf(tracks), turnedAround(boardOf(tracks))].map((board) =>
      kickoffFaults(board, kickoff)
        .filter(({ rule }) => rule !== "house.line")
        .map(({ bases, message }) => bases.join() || message),
    );
    expect(left).toEqual(right);
    return right;
  };

  it("has someone on each line, nobody across it, and only the returner on the goal line", () => {
    expect(faulted([receiver, returner, kicker])).toEqual([]);
    expect(faulted([receiver, at("kicker", 6, 0, "light")])).toEqual(["At least one kicker must be on the 50."]);
    expect(faulted([at("front", -19, 0), at("deep", -48, 60), kicker])).toEqual(["front", "deep"]);
  });

  it("moves both sides to their 40 for an onside kick", () => {
    expect(faulted([at("front", -10, 0), kicker], { onside: true })).toEqual(["kicker"]);
  });
});

it("house.pivot: a turn is legal while the base's center stays within 2 mm", () => {
  const moved = (track: Track, yMm: number, headingDeg: number) => ({
    ...track,
    pose: { ...track.pose, yMm: track.pose.yMm + yMm, headingDeg },
  });
  const after = [moved(LINEMEN[0], 0.5, 1), moved(LINEMEN[1], 2, 40), moved(LINEMEN[2], 3, 0)];
  expect(pivotsBetween(LINEMEN, after, TERMS.house)).toEqual([
    { player: after[1], onTheSpot: true, turnedDeg: 40 },
    { player: after[2], onTheSpot: false, turnedDeg: 0 },
  ]);
});

it("case 42 (roster.numbers): 0 and 00 differ, and a number is worn once across both units", () => {
  const team = (...numbers: string[]) =>
    Array.from({ length: 22 }, (_, index) => ({
      number: numbers[index] ?? `${20 + index}`,
      jersey: index % 2 === 0 ? ("dark" as const) : ("light" as const),
    }));
  expect(rosterFaults(team("0", "00"))).toEqual([]);
  expect(rosterFaults(team("12", "12"))).toMatchObject([{ rule: "roster.numbers" }]);
  expect(rosterFaults(team().slice(1))).toMatchObject([{ rule: "roster.size" }]);
});

it.each<[RosterFigure["plays"], string[], string[]]>([
  ["center", ["00", "50", "79", "90", "99"], ["0", "49", "80", "89"]],
  ["lineman", ["50", "99"], ["00", "5"]],
  ["back", ["00", "0", "7", "49", "80", "89"], ["50", "79", "90"]],
])("roster.numbers: a %s may wear %j, but not %j", (plays, allowed, barred) => {
  const fits = (number: string) =>
    rosterFaults([{ number, jersey: "dark", plays }]).every(({ rule }) => rule !== "roster.numbers");
  expect([...allowed, ...barred].filter(fits)).toEqual(allowed);
});

it("roster.size, base.count: a box holds five TTQBs, a base for each figure and TTQB, and six more", () => {
  const figures = Array<RosterFigure>(22).fill({ number: "1", jersey: "dark" });
  expect(kitFaults(figures, { ttqbs: 5, bases: 33 })).toEqual([]);
  expect(kitFaults(figures, { ttqbs: 6, bases: 35 })).toMatchObject([{ rule: "roster.size" }, { rule: "base.count" }]);
});
