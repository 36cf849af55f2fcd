import { describe, expect, it } from "vitest";
import { ballOn, kickoff, Match, runTo, WAYS, type Rigging } from "../match.js";

/** The visitors trail, and both sides are set for their onside kick from the home side's 60. */
const onside = (rigging: Rigging) => kickoff(rigging).amend({ "score.home": 7 }).play("onside", "both-set");

/** The ball lies on the receivers' 45, with one of each side 3 yards short of it. */
const scramble = (rigging: Rigging) =>
  onside({ camera: true, ...rigging })
    .play({ kind: "onside-rests", spot: 45 })
    .lineUp({ r0: [41, 0], d0: [53, 0] })
    .layBall(45, 0)
    .play("both-set");

describe.each(WAYS)("going %s", (going) => {
  it("case 1 (fg.range): 63 yards is allowed, and 63.5 is not", () => {
    const match = ballOn(54, { going }).play("field-goal", "good");
    expect(match).toMatchObject({ score: "3-0", due: "visitor Kickoff", board: { playsLeft: 15 } });
    expect(match.lastLine.summary).toContain("field goal of 63 yards: good");
    expect(() => ballOn(53.5, { going }).play("field-goal")).toThrow("do not allow");
  });

  it.each([
    [2, 46, "opp 47"],
    [3, 14, "own 21"],
    [3, 13, "own 20"],
    [3, 12, "own 20"],
  ])("case %i (fg.miss): a miss from opp %d is one play, and the defense's ball at %s", (_, opp, spot) => {
    const match = ballOn(100 - opp, { going }).play("field-goal", "missed");
    expect(match).toMatchObject({ score: "0-0", due: `visitor 1st & 10 at ${spot}`, board: { playsLeft: 15 } });
  });

  it.each([
    [4, 30, "own 30"],
    [5, 59, "own 1"],
    [5, 60, "own 20"],
    [5, 59.9, "own 0.1"],
    [4, 1, "opp 41"],
  ])("case %i (punt.net): a punt from %d is one play, and the receivers' ball at %s", (_, from, spot) => {
    expect(ballOn(from, { going }).play("punt")).toMatchObject({
      due: `visitor 1st & 10 at ${spot}`,
      board: { playsLeft: 15 },
    });
  });

  it("case 6 (game.count): a declared touchback is no play, and a return to the same spot is one", () => {
    expect([
      kickoff({ going }).play("touchback"),
      kickoff({ going }).play("both-set", { kind: "tackle", spot: 20 }),
    ]).toMatchObject([
      { due: "home 1st & 10 at own 20", board: { playsLeft: 16 } },
      { due: "home 1st & 10 at own 20", board: { playsLeft: 15 } },
    ]);
  });

  it("case 37 (onside.setup): only a side that trails kicks onside", () => {
    const match = kickoff({ going }).amend({ "score.home": 14, "score.visitor": 14 });
    expect(() => match.play("onside")).toThrow("do not allow");
    expect(match.amend({ "score.visitor": 13 }).by("visitor", "onside").due).toBe("home Onside kick");
    expect(match.offered).not.toContain("touchback");
  });

  it("case 38 (onside.range): an untouched kick is live from 10 to 30 yards", () => {
    const kicks = [9, 10, 30, 31].map((yards) => onside({ going }).play({ kind: "onside-rests", spot: 60 - yards }));
    const [failed, live] = [
      { due: "home 1st & 10 at midfield", board: { playsLeft: 15 } },
      { view: { headline: "Live ball" } },
    ];
    expect(kicks).toMatchObject([failed, live, live, failed]);
  });

  it("onside.hit: a legal kick that hits a receiver is his there, and a short one is the receivers' at the 50", () => {
    const dues = [38, 55].map((spot) => onside({ going }).play({ kind: "onside-hits", spot }).due);
    expect(dues).toEqual(["home 1st & 10 at own 38", "home 1st & 10 at midfield"]);
  });

  it("onside.live: the first base on the ball recovers it, and with nobody there it is the receivers' at its near end", () => {
    const kickers = scramble({ going }).run([1, { d0: [50, 0] }]);
    expect(kickers.game.questions[0].call).toMatchObject({ rule: "onside.live", certainty: "clear" });
    expect(kickers.answer("agree").due).toBe("visitor 1st & 10 at opp 46");
    const nobody = scramble({ going }).run([11]);
    expect(nobody.game.runs).toMatchObject([{ stoppage: { why: "time", ranSeconds: 10 } }]);
    expect(nobody.answer("agree")).toMatchObject({ due: "home 1st & 10 at own 44", board: { playsLeft: 15 } });
  });

  it("house.onside: a tie for the ball is the receivers', unless the league says otherwise", () => {
    const kinds = [false, true].map(
      (tieToKickers) =>
        scramble({ going, settings: { onside: { tieToKickers } } }).run([1, { r0: [44, 0], d0: [50, 0] }]).asked,
    );
    expect(kinds).toMatchObject([[{ kind: "recovered", certainty: "unclear" }], [{ kind: "kickers-recover" }]]);
  });

  it("house.safety: a returner who never got out has a touchback that is a play, and one who went back in a safety", () => {
    const start = () =>
      kickoff({ going, camera: true })
        .put({ d0: [-1, 40] })
        .play("both-set");
    const stayed = start()
      .run([1, { d0: [-1, 20] }])
      .answer("agree");
    expect(stayed).toMatchObject({ due: "home 1st & 10 at own 20", board: { playsLeft: 15 } });
    const wentBack = start().run([1, { returner: [5, 0] }], [1, { returner: [-1, 0] }], [1, { d0: [-1, 20] }]);
    expect(wentBack.answer("agree")).toMatchObject({ score: "0-2", due: "visitor Kickoff" });
  });

  it("house.safety: an unclear tackle in the end zone is a touchback, though the board ran on and he got out", () => {
    const match = kickoff({ going, camera: true })
      .put({ returner: [-1, 0], d0: [-1, 30] })
      .play("both-set");
    match.run([0.5, { d0: [-1, 20.5] }], [0.5, { d0: [-1, 40] }], [1, { returner: [10, 0] }]);
    expect(match.asked).toEqual([{ kind: "never-out", certainty: "unclear" }]);
    expect(match.answer("agree")).toMatchObject({ score: "0-0", due: "home 1st & 10 at own 20" });
  });
});

it("kick.touchback: is the receivers' to declare, until they are set", () => {
  expect(() => kickoff().by("visitor", "touchback")).toThrow("for Home to say");
  expect(kickoff().play({ kind: "set", coach: "visitor" }).offered).toContain("touchback");
  expect(kickoff().play({ kind: "set", coach: "home" }).offered).not.toContain("touchback");
});

it("kick.returner: is the deepest receiver, or whoever was tapped", () => {
  const match = kickoff({ camera: true });
  expect(match.view).toMatchObject({ carrier: "returner", faults: [] });
  expect(match.play({ kind: "returner", player: "r3" }).view.carrier).toBe("r3");
  expect(match.view.faults.map(({ rule }) => rule)).toEqual(["kick.returner", "kick.lineup"]);
});

it("house.td: a return all the way scores, and its try follows", () => {
  expect(kickoff().play("both-set", "touchdown")).toMatchObject({
    score: "6-0",
    due: "home Try",
    board: { playsLeft: 15 },
  });
});

describe("a try", () => {
  const scored = (settings = {}) => ballOn(90, { settings }).play("handoff", "touchdown");

  it.each([
    ["try.kick: a good kick", ["good"], "7-0"],
    ["try.kick: a miss", ["missed"], "6-0"],
    ["try.two: a run to the goal line", ["go-for-two", ...runTo(100)], "8-0"],
    ["try.two: a run just short", ["go-for-two", ...runTo(99.9)], "6-0"],
    [
      "try.two: a catch in the end zone",
      ["go-for-two", "pass", "take-stop", "throw", { kind: "catch", spot: 104 }],
      "8-0",
    ],
    ["house.try: an interception", ["go-for-two", "pass", "take-stop", "throw", "pick-runs"], "6-0"],
    ["house.try: a retreat to his own end zone", ["go-for-two", "handoff", "safety"], "6-0"],
  ])("%s is no play, and the scorer kicks off", (_, moves, score) => {
    const match = scored().play(...moves);
    expect(match).toMatchObject({ score, due: "visitor Kickoff", board: { playsLeft: 15 } });
    expect(match.lastLine.play).toMatchObject({ type: "try", counts: false });
  });

  it("try.two: starts from the 2, and allows no punt or field goal", () => {
    const match = scored().play("go-for-two");
    expect(match.view.ball.lineOfScrimmage).toBe(98);
    expect(match.offered.filter((kind) => ["punt", "field-goal"].includes(kind))).toEqual([]);
  });

  it("house.try: a league may score an interception's return", () => {
    const match = scored({ try: { returnPoints: 2 } }).play("go-for-two", "pass", "take-stop", "throw", "pick-runs");
    expect(match.play("both-set", "touchdown")).toMatchObject({ score: "6-2", due: "visitor Kickoff" });
  });

  it("house.penalty: is taken again from where a foul leaves it", () => {
    const match = scored().play("go-for-two", { kind: "delay-of-game", coach: "home" }, "accept", "go-for-two");
    expect(match.view.ball.lineOfScrimmage).toBe(93);
  });
});

it("toss.call: each side makes only its own choice", () => {
  const match = new Match();
  expect(() => match.by("visitor", { kind: "kick", coach: "home" })).toThrow("for Home to say");
  match.by("home", { kind: "kick", coach: "home" });
  expect(() => match.by("visitor", "defend-left")).toThrow("for Home to say");
  expect(match.by("home", "defend-left")).toMatchObject({ due: "visitor Kickoff", board: { homeAttacks: "right" } });
});
