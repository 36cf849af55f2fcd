import { describe, expect, it } from "vitest";
import { isContested } from "../../../rules/statistics/rulings.js";
import { playEventfulGame } from "../../support/eventful-game.js";
import { kickOff, scriptedGame } from "../../support/scripted-game.js";

describe("a whole game", () => {
  const { scoreboard, boxScore, drives, lines, rulings, agreement } = playEventfulGame(scriptedGame()).record();

  it("splits the score by period, with what was amended apart", () => {
    expect(scoreboard).toMatchObject({ score: { home: 17, visitor: 11 }, result: { winner: "home" } });
    expect(boxScore.periods).toEqual([
      { period: "1st half", points: { home: 7, visitor: 3 } },
      { period: "2nd half", points: { home: 2, visitor: 8 } },
      { period: "Overtime", points: { home: 6, visitor: 0 } },
    ]);
    expect(boxScore.amendedPoints).toEqual({ home: 2, visitor: 0 });
  });

  it("totals each team's figures", () => {
    const { home, visitor } = boxScore.teams;
    const names = Object.keys(home) as (keyof typeof home)[];
    expect(Object.fromEntries(names.map((name) => [name, [home[name], visitor[name]]]))).toEqual({
      touchdowns: [2, 1],
      safeties: [1, 0],
      firstDowns: [3, 1],
      scrimmagePlays: [7, 10],
      totalYards: [110, 33],
      rushes: [3, 7],
      rushingYards: [6 + 35 + 40, 8.5 - 1.5 + 25 - 10 + 2 + 2 + 4],
      passes: [3, 3],
      completions: [1, 1],
      passingYards: [36, 3],
      interceptionsThrown: [2, 0],
      timesSacked: [1, 0],
      sackYardsLost: [7, 0],
      thirdDowns: [1, 2],
      thirdDownsMade: [1, 0],
      fourthDowns: [0, 1],
      fourthDownsMade: [0, 0],
      kickReturns: [2, 1],
      punts: [0, 1],
      puntReturns: [0, 0],
      puntReturnYards: [0, 0],
      fumbles: [0, 0],
      fumblesLost: [0, 0],
      fieldGoals: [1, 1],
      fieldGoalsMade: [0, 1],
      tries: [1, 1],
      triesMade: [1, 1],
      penalties: [0, 1],
      penaltyYards: [0, 5],
      playsUsed: [11, 13],
    });
  });

  it("cuts it into drives", () => {
    expect(drives.map((each) => [each.offense, each.fromYards, each.netYards, each.plays, each.result])).toEqual([
      ["home", 25, 75, 4, "touchdown"],
      ["visitor", 20, 7, 4, "punt"],
      ["home", 33, 0, 1, "interception"],
      ["visitor", 45, 25, 2, "field-goal"],
      ["visitor", 10, -10, 1, "safety"],
      ["visitor", 55, 7, 4, "downs"],
      ["home", 38, 0, 1, "interception-touchdown"],
      ["home", 20, 40, 2, "missed-field-goal"],
      ["visitor", 47, 4, 1, "end-of-period"],
    ]);
  });

  it("counts clear calls, unclear ones and challenges apart, by who settled them", () => {
    const none = { total: 0 };
    expect(agreement).toMatchObject({
      clear: {
        all: { total: 7, upheld: 5, changed: 1, overruled: 1 },
        coaches: { total: 6, upheld: 5, changed: 1, overruled: 0 },
        referee: { total: 1, overruled: 1 },
        bystander: none,
        nobody: none,
      },
      unclear: { all: { total: 2, overruled: 2 }, coaches: { total: 1 }, nobody: { total: 1 }, referee: none },
      challenges: { all: { total: 1, upheld: 1 }, bystander: { total: 1 } },
    });
  });

  it("lists what was contested, each with its line and its run", () => {
    const contested = rulings.filter(isContested);
    expect(contested.map((each) => [each.claimed, each.outcome, each.bystander ?? each.by, each.wasDisputed])).toEqual([
      ["Tackle at own 29", "Tackle at own 31", "coaches", false],
      ["Out of bounds at own 23", "In bounds", "referee", true],
      ["Out of bounds at opp 30", "Out of bounds at opp 30", "Table 2", true],
      ["Safety at own end zone", "Safety at own end zone", "coaches", true],
      ["Tackle at opp 41", "No tackle", "nobody", true],
    ]);
    const lineOf = (line: number | null) => lines.find((each) => each.line === line);
    expect(contested.map(({ line }) => lineOf(line)?.play?.gainYards)).toEqual([6, 8.5, 25, -10, 2]);
    expect(contested.map(({ line, run }) => lineOf(line)?.runs.indexOf(run ?? ""))).toEqual([0, 0, 0, 0, 0]);
  });

  it("marks the amendments", () => {
    expect(lines.filter(({ isAmendment }) => isAmendment).map(({ summary }) => summary)).toEqual([
      expect.stringMatching(/Plays in the half: 11, in place of 12/),
      expect.stringMatching(/Bears score: 11, in place of 9/),
    ]);
  });
});

function underWay() {
  const game = scriptedGame();
  kickOff(game);
  return game;
}

it("has nothing to count before the toss", () => {
  expect(scriptedGame().record()).toMatchObject({ drives: [], lines: [], rulings: [], boxScore: { periods: [] } });
});

it("leaves no trace of a play, its dispute or an amendment that were undone", () => {
  const game = underWay();
  const before = game.record();
  game.amend("score.visitor", 3);
  game.moves("handoff");
  game.run(["touchdown", 100]);
  game.differ();
  game.rule(true);
  expect(game.record()).toMatchObject({ scoreboard: { score: { home: 6, visitor: 3 } }, rulings: [{}] });
  for (let step = 0; step < 4; step++) game.undo();
  expect(game.record()).toEqual(before);
});

it("counts a call that was overruled in the play under way", () => {
  const game = underWay();
  game.moves("handoff");
  game.run(["tackle", 22]);
  expect(game.record().rulings).toEqual([]);
  game.answer("disagree");
  expect(game.record().rulings).toMatchObject([{ line: null, fate: "overruled" }]);
});

it("does not take the referee's own entry for a dispute", () => {
  const game = underWay();
  game.moves("handoff");
  game.act({ type: "move", move: { kind: "tackle", spot: 24 } }, ["referee"]);
  expect(game.record().rulings.map((ruling) => [ruling.by, isContested(ruling)])).toEqual([["referee", false]]);
});

it("ends a drive at an amendment of possession, and leaves the next in progress", () => {
  const game = underWay();
  game.moves("handoff", ["tackle", 24]);
  game.amend("possession", "visitor");
  game.moves("handoff", ["tackle", 80]);
  expect(game.record().drives).toMatchObject([
    { offense: "home", result: "amended" },
    { offense: "visitor", fromYards: 76, result: "in-progress" },
  ]);
});

it("gives a forfeited game to the side that trails, and ends its drive", () => {
  const game = underWay();
  game.amend("score.visitor", 7);
  const misbehaves = { kind: "conduct", coach: "visitor" } as const;
  game.moves(misbehaves, "accept", misbehaves);
  expect(game.record()).toMatchObject({
    scoreboard: { result: { winner: "home" } },
    drives: [{ plays: 0, netYards: 15, result: "end-of-game" }],
  });
});

it("totals the gains as the sheet tells them, in tenths of a yard", () => {
  const game = underWay();
  for (const spot of [20.14, 20.28, 20.24]) game.moves("handoff", ["tackle", spot]);
  const { lines, boxScore } = game.record();
  expect(lines.slice(-3).map(({ play }) => play?.gainYards)).toEqual([0.1, 0.1, 0]);
  expect(boxScore.teams.home.rushingYards).toBe(0.2);
});

it("keeps practice out of the figures", () => {
  const game = scriptedGame();
  game.moves("practice", "handoff", ["tackle", 40], "end-practice");
  expect(game.record()).toMatchObject({
    lines: [{ play: null }],
    drives: [],
    boxScore: { teams: { home: { rushes: 0 } } },
  });
});
