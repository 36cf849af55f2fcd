import { describe, expect, it } from "vitest";
import type { Coach } from "../../../../rules/core/seats.js";
import { ballOn, inFlight, kickoff, runTo, WAYS, type Situation } from "../match.js";

const flag = (kind: string, coach: Coach) => ({ kind, coach });

/** With no camera: a stick's pass is in the air. */
const thrown = (yards: number, situation: Situation = {}) =>
  ballOn(yards, situation).play("pass", "take-stop", "place", "both-set");

describe.each(WAYS)("going %s", (going) => {
  it("case 32 (ps.other, pen.ten): a guard first to the ball makes second and 10 second and 20, or is a catch if declined", () => {
    const caught = () =>
      inFlight(35, { end: [20, -150], guard: [20, -100] }, { going, down: 2 })
        .run([1, { guard: [24, -100] }])
        .answer("agree");
    expect(() => caught().by("home", "decline")).toThrow("for Visitor to say");
    expect(caught().by("visitor", "accept")).toMatchObject({
      due: "home 2nd & 20 at own 25",
      board: { playsLeft: 15 },
    });
    expect(caught().by("visitor", "decline").due).toBe("home 1st & 10 at opp 41");
  });

  it("case 39 (house.half-distance): delay of game at the 6 goes to the 3, and uses no play", () => {
    const match = ballOn(6, { going }).play(flag("delay-of-game", "home"), "accept");
    expect(match).toMatchObject({ due: "home 1st & 13 at own 3", board: { playsLeft: 16 } });
    expect(match.lastLine.play).toMatchObject({ counts: false, penalty: { coach: "home", yards: 3 } });
  });

  it.each([
    ["case 40: in the end zone", 70, 104, "1st & goal at opp 1"],
    ["on the goal line", 70, 100, "1st & goal at opp 1"],
    ["just short of it", 70, 99.5, "1st & goal at opp 0.5"],
    ["in the end zone, from inside the 1", 99.5, 104, "1st & goal at opp 0.5"],
    ["short of the line to gain", 30, 33, "1st & 10 at own 33"],
    ["with goal to go", 92, 95, "1st & goal at opp 5"],
    ["in the offense's own end zone", 3, -2, "1st & 10 at own 1"],
  ])("pen.dpi, %s", (_, from, spot, due) => {
    const match = thrown(from, { going, down: 3 }).play(
      { kind: "defensive-interference", spot },
      "incomplete",
      "accept",
    );
    expect(match).toMatchObject({ due: `home ${due}`, lastLine: { play: { firstDown: true, counts: true } } });
  });

  it.each<[string, Coach, number, string]>([
    ["offside", "visitor", 30, "2nd & 1 at own 35"],
    ["illegal-formation", "home", 30, "2nd & 11 at own 25"],
    ["conduct", "visitor", 30, "1st & 10 at own 45"],
    ["conduct", "home", 30, "2nd & 21 at own 15"],
    ["conduct", "home", 29, "2nd & 20.5 at own 14.5"],
    ["offside", "home", 10, "2nd & 11 at own 5"],
    ["offside", "visitor", 94, "2nd & goal at opp 3"],
  ])("pen.five, pen.conduct, house.half-distance: %s by %s on 2nd & 6 from %d leaves %s", (kind, coach, from, due) => {
    expect(ballOn(from, { going, down: 2, toGo: 6 }).play(flag(kind, coach), "accept").due).toBe(`home ${due}`);
  });
});

describe("house.penalty", () => {
  it("makes a first down of a walk-off that just reaches the line to gain", () => {
    expect(ballOn(30, { down: 4, toGo: 5 }).play(flag("offside", "visitor"), "accept").due).toBe(
      "home 1st & 10 at own 35",
    );
  });

  it("shows the side that was fouled both outcomes, and takes a score back only if it accepts", () => {
    const scored = () => thrown(80).play("offensive-interference", { kind: "catch", spot: 103 });
    expect(scored().view.detail).toBe("Accepted: Home, 1st & 20 at opp 30. Declined: touchdown, then a try, at 6–0.");
    expect([scored().play("accept").score, scored().play("decline").score]).toEqual(["0-0", "6-0"]);
  });

  it("offsets both sides' fouls with no choice, and plays the down again", () => {
    const match = thrown(30, { down: 3 }).play("offensive-interference", "defensive-interference", "incomplete");
    expect(match).toMatchObject({
      due: "home 3rd & 10 at own 30",
      board: { playsLeft: 15 },
      lastLine: { play: { penalty: null } },
    });
  });

  it("walks off only the costliest of one side's fouls, and names that one", () => {
    const match = thrown(40).play(flag("offside", "home"), flag("conduct", "home"), "incomplete", "accept");
    expect(match).toMatchObject({
      due: "home 1st & 25 at own 25",
      lastLine: { play: { penalty: { kind: "conduct", yards: 15 } } },
    });
  });

  it("keeps the first down of an interference, when another foul is the longer", () => {
    const match = thrown(30, { down: 3, toGo: 20 }).play(
      { kind: "defensive-interference", spot: 32 },
      flag("conduct", "visitor"),
    );
    expect(match.play("incomplete", "accept").due).toBe("home 1st & 10 at own 45");
  });

  it.each<[string, Coach[], string, string]>([
    ["an accepted defensive foul adds a play", ["visitor"], "accept", "home 1st & 5 at own 35"],
    ["a declined one does not", ["visitor"], "decline", "Halftime"],
    ["nor does the offense's", ["home"], "accept", "Halftime"],
  ])("on the last play, %s", (_, [coach], answer, due) => {
    expect(thrown(30, { played: 15 }).play(flag("offside", coach), "incomplete", answer).due).toBe(due);
  });

  it("adds no play for a foul before the last snap, since it uses none", () => {
    expect(ballOn(30, { played: 15 }).play(flag("offside", "visitor"), "accept").board.count).toBe("Play 16 of 16");
  });

  it("fg.miss: lets a foul before a field goal keep the possession", () => {
    const match = ballOn(60, { down: 4 }).play("field-goal", flag("offside", "visitor"), "accept");
    expect(match.due).toBe("home 4th & 5 at opp 35");
  });

  it("walks off a kickoff's foul from where the next play starts", () => {
    const returned = (coach: Coach) => kickoff().play(flag("offside", coach), "both-set", { kind: "tackle", spot: 30 });
    expect([returned("visitor"), returned("home")]).toMatchObject([
      { due: "home 1st & 10 at own 35", lastLine: { play: { penalty: { coach: "visitor", yards: 5 } } } },
      { due: "home 1st & 10 at own 25", lastLine: { play: { penalty: { coach: "home", yards: 5 } } } },
    ]);
  });
});

it("pen.other: an official names the yards", () => {
  expect(
    ballOn(30)
      .by("referee", { ...flag("other", "visitor"), yards: 7 })
      .play("accept").due,
  ).toBe("home 1st & 3 at own 37");
});

it("pen.pivot: costs no yards, and the play goes on", () => {
  const match = thrown(30).play(flag("illegal-pivot", "visitor"));
  expect(match.lastLine.summary).toContain("lifted for the play");
  expect(match.play("incomplete").due).toBe("home 2nd & 10 at own 30");
});

it("pen.conduct: a second offense forfeits the game, even if the first was declined", () => {
  const match = ballOn(30)
    .amend({ "score.home": 7 })
    .play(flag("conduct", "home"), "decline", flag("conduct", "visitor"), "decline");
  expect(match.play(flag("conduct", "home")).board.result).toEqual({ winner: "visitor", isForfeit: true });
});

it.each([
  ["in the middle of a half", () => ballOn(30)],
  ["at the first half's last try", () => ballOn(90, { played: 15 }).play(...runTo(100))],
  ["at the game's last try", () => ballOn(90, { played: 15, secondHalf: true }).play(...runTo(100))],
  ["in overtime", () => ballOn(30, { played: 15, secondHalf: true }).play("punt", { kind: "receive", coach: "home" })],
])("pen.conduct: a forfeit %s stands, however the score is amended", (_, start) => {
  const match = start().play(flag("conduct", "home"), flag("conduct", "home"));
  const results = [21, 0].map((points) => match.amend({ "score.home": points }).board.result);
  expect(results).toEqual(Array(2).fill({ winner: "visitor", isForfeit: true }));
  expect(match.score).toBe("0-0");
});

it("plef.setup, house.repeat: each coach fixes two faults free in a game, and pays from the third", () => {
  const match = ballOn(30).play(flag("fault", "home"), ...runTo(40), flag("fault", "visitor"), flag("fault", "home"));
  expect(match.due).toBe("home 1st & 10 at own 40");
  expect(match.play(flag("fault", "home"), "accept").due).toBe("home 1st & 15 at own 35");
});

it("charges no foul in practice, so that it never runs out of plays", () => {
  const match = kickoff().undo().play("practice");
  for (let play = 0; play < 17; play++) match.play("pass", "take-stop", "throw", "illegal-receiver");
  expect(match.view).toMatchObject({ phase: "setup", scoreboard: { period: "Practice" } });
});
