import { describe, expect, it } from "vitest";
import { callInNumbers } from "../../../rules/core/credits/call-players.js";
import { likeliestFirst } from "../../../rules/core/credits/likeliest.js";
import type { CreditRole } from "../../../rules/core/credits/roles.js";
import { ballOn, kickoff, runTo, type Match, type Situation } from "../buzzball/match.js";
import { identify, linesOf, rostered, teamOf } from "./rostered.js";

const lastReport = ({ shown }: Match) => shown.playByPlay[shown.playByPlay.length - 1];
const rolesAsked = (match: Match) => lastReport(match).credits?.flatMap(({ role, isAsked }) => (isAsked ? role : []));
const credit = (match: Match, role: CreditRole, player: string | null, line = match.game.sheet.length) =>
  match.act({ type: "credit", line, role, player });

const lined = (doubtful: string[] = [], situation: Situation = {}) =>
  rostered(ballOn(40, { camera: true, ...situation }), doubtful);

/** 22 takes a handoff from the 40, and meets 54 three yards on. */
const tackled = (doubtful: string[] = []) =>
  lined(doubtful)
    .put({ back: [-13, 110], d10: [3, 150] })
    .play({ kind: "handoff", player: "back" })
    .run([1, { back: [3, 110] }], [1, { d10: [3, 120] }]);

const stopped = () =>
  lined([], { settings: { "ttqb-other": { complete: true } } })
    .play("pass")
    .run([0.5])
    .put({ end: [20, -100], slot: [20, 100] });

const TACKLE = { "home back": { rushes: 1, rushingYards: 3 }, "visitor d10": { tackles: 1 } };

describe("with a camera", () => {
  it("names sure players in the call, and credits them without a tap", () => {
    const match = tackled();
    expect(callInNumbers(match.game, match.shown.game.questions[0])).toBe("22 is tackled by 54 at the 43.");
    expect(lastReport(match.answer("agree")).named).toBe("22 is tackled by 54 at the 43.");
    expect([rolesAsked(match), linesOf(match)]).toEqual([[], TACKLE]);
  });

  it("asks only about a doubtful player who figures in the play, and credits him once he is named", () => {
    const match = tackled(["d10", "d3", "qb"]);
    expect(callInNumbers(match.game, match.game.questions[0])).toBe("22 is tackled at the 43.");
    expect(rolesAsked(match.answer("agree"))).toEqual(["tackler"]);
    expect(linesOf(match)).toEqual({ "home back": TACKLE["home back"], visitor: { tackles: 1 } });
    const [, asked] = lastReport(match).credits ?? [];
    expect(likeliestFirst(teamOf("visitor"), asked, [])[0].number).toBe("54");
    expect(linesOf(credit(match, "tackler", "visitor d10"))).toEqual(TACKLE);
  });

  it("asks who tackled when the coaches move the camera's tackle, and still credits the carrier", () => {
    const match = tackled().counter({ kind: "tackle", spot: 41 });
    expect(linesOf(match)).toEqual({ "home back": { rushes: 1, rushingYards: 1 }, visitor: { tackles: 1 } });
  });

  it("credits no tackle that was overruled", () => {
    const match = tackled().answer("disagree").play({ kind: "tackle", spot: 50 });
    expect(rolesAsked(match)).toEqual(["tackler"]);
  });

  it("credits those who made the play when an undo comes after the ids were dealt afresh", () => {
    const match = identify(tackled().answer("agree"), "visitor");
    expect(linesOf(match.undo())).toEqual({});
    expect(linesOf(match.answer("agree"))).toEqual(TACKLE);
  });

  it("credits a passer and the target of his TTQB, who was lifted off the board", () => {
    const match = stopped()
      .put({ end: [-1, -100] })
      .play({ kind: "throw", player: "end" })
      .put({ end: null });
    match.matches = {};
    match.play("hit-target", "go-blind", "touchdown");
    expect(lastReport(match).named).toBe("7 passes to 81. 81 scores.");
    expect(linesOf(match)).toEqual({
      "home qb": { passes: 1, completions: 1, passingYards: 60, passingTouchdowns: 1 },
      "home end": { receptions: 1, receivingYards: 60, receivingTouchdowns: 1 },
    });
  });

  it("does not give the target a catch that a teammate made, or that names nobody", () => {
    const thrown = () => stopped().play({ kind: "throw", player: "end" });
    expect(lastReport(thrown().play({ kind: "first-touch", player: "slot" })).named).toBe("7 passes to 88 at the 40.");
    expect(lastReport(thrown().play({ kind: "catch", spot: 60 })).credits).toMatchObject([
      { role: "passer", isAsked: false },
      { role: "receiver", isAsked: true, candidates: ["home end"] },
    ]);
  });

  it("credits an interception, and the tackle on its return to the side that threw it", () => {
    const match = stopped().play({ kind: "throw", player: "end" }, { kind: "pick-runs", player: "d0" });
    credit(match.play({ kind: "tackle", spot: 45 }), "tackler", "home back");
    expect(lastReport(match).named).toBe("7 is intercepted by 24. 24 is tackled by 22 at the 45.");
    expect(linesOf(match)).toEqual({
      "home qb": { passes: 1, interceptionsThrown: 1 },
      "home back": { tackles: 1 },
      "visitor d0": { interceptions: 1 },
    });
  });

  it("credits a sack", () => {
    const match = lined()
      .put({ qb: [-10, 0], d10: [10, 110] })
      .play("pass")
      .run([1, { qb: [-8, 100] }], [1, { d10: [-8, 105] }])
      .answer("agree");
    expect(lastReport(match).named).toBe("7 is sacked by 54 at the 32.");
    expect(linesOf(match)).toEqual({ "home qb": { timesSacked: 1 }, "visitor d10": { tackles: 1, sacks: 1 } });
  });

  it("credits a kick's returner", () => {
    const match = rostered(kickoff({ camera: true })).play("both-set");
    match.run([1, { returner: [15, 0] }]).play({ kind: "out-of-bounds", spot: 15 });
    expect(linesOf(match)).toEqual({ "home returner": { kickReturns: 1, kickReturnYards: 15 } });
  });

  it("trusts no base at a table with no relay, where the board runs unseen", () => {
    const match = lined([], { relay: false }).play("pass", "take-stop", "keep", { kind: "tackle", spot: 45 });
    expect(rolesAsked(match)).toEqual(["rusher", "tackler"]);
  });

  it("stores nothing about players in a game with no rosters", () => {
    const match = identify(ballOn(40, { camera: true }), "home")
      .play("pass")
      .run([0.5])
      .play("throw-away");
    expect(JSON.stringify([match.scorekeeper.log.events, match.shown.playByPlay])).not.toMatch(/sightings|credits/);
  });
});

describe("with no camera", () => {
  const ran = () => rostered(ballOn(54)).play(...runTo(57));

  it("plays on past a question, which can be answered and corrected later", () => {
    const match = ran().play("field-goal", "good");
    const [kicker] = lastReport(match).credits ?? [];
    expect(likeliestFirst(teamOf("home"), kicker, [])[0].number).toBe("3");
    expect(lastReport(credit(match, "kicker", "home kicker")).named).toBe("3 makes the kick.");
    const line = match.game.sheet.length - 1;
    credit(credit(credit(match, "rusher", "home qb", line), "rusher", "home back", line), "tackler", null, line);
    expect(linesOf(match)).toEqual({
      "home back": { rushes: 1, rushingYards: 3 },
      "home kicker": { fieldGoals: 1, fieldGoalsMade: 1 },
      visitor: { tackles: 1 },
    });
  });

  it("keeps a credit through the undo of a later step, and drops it with its own play", () => {
    const match = ran().play("handoff");
    credit(match, "rusher", "home back").undo();
    expect(lastReport(match).named).toBe("22 is tackled at the 43.");
    expect(rolesAsked(match.undo().play({ kind: "tackle", spot: 58 }))).toEqual(["rusher", "tackler"]);
    expect(rolesAsked(match.restart())).toEqual(["rusher", "tackler"]);
  });

  it("refuses a role that the play lacks, a stranger, and the other side's coach", () => {
    const match = ran();
    const { length: line } = match.game.sheet;
    expect(() => credit(match, "passer", "home qb")).toThrow("no passer");
    expect(() => credit(match, "rusher", "home qb", line + 1)).toThrow("no rusher");
    expect(() => credit(match, "rusher", "visitor qb")).toThrow("not on the roster of Hawks");
    const action = { type: "credit", line, role: "rusher", player: "home qb" } as const;
    expect(() => match.act(action, ["visitor"])).toThrow("for Hawks to say");
    expect(rolesAsked(match)).toEqual(["rusher", "tackler"]);
  });
});
