import { describe, expect, it } from "vitest";
import type { Coach } from "../../../../rules/core/seats.js";
import { ballOn, kickoff, Match, runTo, type Situation } from "../match.js";

const timeout = (coach: Coach) => ({ kind: "timeout", coach });
const set = (coach: Coach) => ({ kind: "set", coach });
const lastPlay = (situation: Situation = {}) => ballOn(90, { played: 15, ...situation });
const overtime = (settings = {}) => lastPlay({ secondHalf: true, settings }).play(...runTo(91));

describe("timeouts", () => {
  it("case 7 (timeout.last): one called before set on the last play adds a play", () => {
    expect(lastPlay().by("home", timeout("home")).board).toMatchObject({ count: "Play 16 of 17", playsLeft: 2 });
  });

  it("case 8 (timeout.last): one called after set is spent and allows a reset, but adds none", () => {
    const match = lastPlay().play(set("home"), timeout("home"));
    expect(match.board).toMatchObject({ playsLeft: 1, timeouts: { home: 1 } });
    expect(match.view.clocks.map(({ rule }) => rule)).toEqual(["setup.offense", "setup.defense"]);
  });

  it("case 9 (timeout.last): only the caller's own set counts", () => {
    const { board } = lastPlay().play(set("home"), timeout("visitor"));
    expect(board).toMatchObject({ count: "Play 16 of 17", timeouts: { home: 2, visitor: 1 } });
  });

  it("case 10 (timeout.none): a fifth changes nothing", () => {
    const match = ballOn(30).play(...(["home", "visitor", "home", "visitor"] as const).map(timeout), set("home"));
    const before = match.view;
    expect(() => match.play(timeout("home"))).toThrow("do not allow");
    expect(match.view).toEqual(before);
    expect(match.board.count).toBe("Play 1 of 20");
  });

  it("timeout.add: one called after set adds a play on any but the last, and takes back the call", () => {
    const match = ballOn(30, { played: 14 }).play("both-set", "pass", timeout("visitor"));
    expect(match).toMatchObject({ view: { phase: "setup" }, board: { playsLeft: 3 } });
  });

  it("timeout.last: holds for a kickoff that is the last play", () => {
    const left = [[], [set("home")]].map(
      (said) =>
        kickoff()
          .amend({ "plays-used": 15 })
          .play(...said, timeout("home")).board.playsLeft,
    );
    expect(left).toEqual([2, 1]);
  });

  it("timeout.last: being set for a try is not being set for the last play, and none revives a half that is over", () => {
    const left = [14, 15].map(
      (played) =>
        lastPlay({ played }).play("handoff", "touchdown", "go-for-two", "both-set", timeout("visitor")).board.playsLeft,
    );
    expect(left).toEqual([2, 0]);
  });

  it("house.timeout: none is called in a play, for the other side, or carried over", () => {
    expect(ballOn(30).play("pass", "take-stop").offered).not.toContain("timeout");
    expect(() => ballOn(30).by("home", timeout("visitor"))).toThrow("for Visitor to say");
    const match = lastPlay().play(set("home"), timeout("home"), "punt");
    expect(match.offered).toEqual(["second-half"]);
    expect(match.play("second-half").board).toMatchObject({ count: "Play 1 of 16", timeouts: { home: 2, visitor: 2 } });
  });
});

describe("halves", () => {
  it("case 11 (house.td): a touchdown on the last play gets its try, and no kickoff", () => {
    const match = lastPlay().play("handoff", "touchdown");
    expect(match).toMatchObject({ due: "home Try", board: { count: "Play 16 of 16" } });
    expect(match.play("good")).toMatchObject({ score: "7-0", due: "Halftime" });
  });

  it("case 12 (toss.call, toss.half): the kicker picks his end, and the receiver kicks from the other after the break", () => {
    const match = new Match().by("home", { kind: "receive", coach: "home" }).by("visitor", "defend-left");
    expect(match).toMatchObject({ due: "home Kickoff", board: { homeAttacks: "left" } });
    match.amend({ "plays-used": 15 }).play("both-set", { kind: "tackle", spot: 30 }, "second-half");
    expect(match).toMatchObject({ due: "visitor Kickoff", board: { period: "2nd half", homeAttacks: "right" } });
  });

  it.each([
    ["field goal", ["field-goal", "good"], "home"],
    ["safety", ["handoff", "safety"], "visitor"],
    [
      "returned interception",
      ["pass", "take-stop", "throw", "pick-runs", "both-set", "touchdown", "missed"],
      "visitor",
    ],
  ])("game.length: a %s on the last play ends the game, with nothing left to do", (_, moves, winner) => {
    expect(lastPlay({ secondHalf: true }).play(...moves)).toMatchObject({
      due: "Final",
      offered: [],
      board: { result: { winner } },
    });
  });

  it("game.length: a try after the last play can still tie the game, or win it", () => {
    const trailing = () => lastPlay({ secondHalf: true }).amend({ "score.visitor": 7 }).play("handoff", "touchdown");
    expect(trailing().play("good")).toMatchObject({ due: "Overtime", lastLine: { play: { counts: false } } });
    expect(trailing().play("go-for-two", "handoff", "touchdown").board.result).toEqual({ winner: "home" });
    expect(trailing().play("missed").board.result).toEqual({ winner: "visitor" });
  });

  it("house.seeding: a league may let a tie stand", () => {
    expect(overtime({ overtime: { played: false } }).board.result).toEqual({ winner: null });
  });
});

describe("house.overtime", () => {
  const kickedOff = () => overtime().play({ kind: "receive", coach: "home" });

  it("has a new toss, the same ends, one timeout each and no count", () => {
    expect(kickedOff()).toMatchObject({
      due: "home Kickoff",
      board: { homeAttacks: "left", count: null, timeouts: { home: 1, visitor: 1 } },
    });
    const match = kickedOff().play("touchback", timeout("home"), ...Array<string>(20).fill("punt"));
    expect(match.board).toMatchObject({ period: "Overtime", playsLeft: null, timeouts: { home: 0 } });
  });

  it.each([
    ["touchdown, with no try", ["handoff", "touchdown"], "6-0"],
    ["safety", ["handoff", "safety"], "0-2"],
    ["field goal", [...runTo(60), "field-goal", "good"], "3-0"],
  ])("is won by a %s", (_, moves, score) => {
    expect(kickedOff().play("touchback", ...moves)).toMatchObject({ score, due: "Final, overtime" });
  });
});

describe("the clocks", () => {
  const clocks = (match: Match, from: number) =>
    match.view.clocks.map(({ rule, untilSeconds }) => `${rule} ${untilSeconds - from}`);

  it("case 13 (setup.offense, setup.defense): the defense has 90 s from the same start, however quick the offense was", () => {
    const match = ballOn(30).play("restart-clock");
    const start = match.wallSeconds;
    expect(clocks(match, start)).toEqual(["setup.offense 60", "setup.defense 90"]);
    match.wallSeconds += 20;
    expect(clocks(match.play(set("home")), start)).toEqual(["setup.defense 90"]);
    match.wallSeconds += 65;
    expect(clocks(match.play(set("visitor")), start + 85)).toEqual(["audible.offense 10", "call.play 20"]);
  });

  it("audible.defense, call.play, ttqb.place, ttqb.throw: each is 10 s from its own start", () => {
    const match = ballOn(30).play("both-set");
    const steps = [
      [{ kind: "audibled", count: 1 }],
      ["audibles-done"],
      ["pass", "take-stop"],
      ["throw", "ttqb-placed"],
    ];
    const shown = steps.flatMap((moves) => clocks(match.play(...moves), (match.wallSeconds += 3) - 3));
    expect(shown).toEqual(["audible.defense 10", "call.play 10", "ttqb.place 10", "ttqb.throw 10"]);
  });

  it("house.repeat: one that runs out changes nothing until it is flagged, or the pass is called incomplete", () => {
    const match = ballOn(30);
    match.wallSeconds += 500;
    expect(match.put({}).due).toBe("home 1st & 10 at own 30");
    match.play("pass", "take-stop").by("visitor", "incomplete").answer("agree");
    expect(match.due).toBe("home 2nd & 10 at own 30");
  });
});

describe("audibles", () => {
  const TURNED = { headingDeg: 20 };
  const bothSet = () => ballOn(30, { camera: true }).play("both-set");
  const ringed = (match: Match) =>
    match.view.faults
      .filter(({ rule }) => /^(audible|pivot)/.test(rule))
      .map(({ rule, bases }) => `${rule} ${bases.join()}`);

  it("case 14 (audible.defense): the defense gets as many as the offense used", () => {
    const none = bothSet().put({ d0: [10, -150, { headingDeg: 150 }] });
    expect(ringed(none)).toEqual(["audible.defense d0"]);
    expect(none.by("home", "pass").view.phase).toBe("snap");
    const one = bothSet()
      .put({ back: [-13, 42, TURNED] })
      .by("home", { kind: "audibled", count: 1 });
    expect(one.view.detail).toBe("Visitor may pivot 1.");
    expect(ringed(one.put({ d0: [10, -150, { headingDeg: 150 }] }))).toEqual([]);
    expect(ringed(one.put({ d9: [10, 120, { headingDeg: 150 }] }))).toEqual(["audible.defense d0,d9"]);
  });

  it("audible.offense, pivot.how: are two at most, never a lineman, and on the spot", () => {
    expect(ringed(bothSet().put({ guard: [0, -25, TURNED] }))).toEqual(["audible.offense guard"]);
    const three = { back: [-13, 42, TURNED], full: [-13, -42, TURNED], slot: [-2, 140, TURNED] } as const;
    expect(ringed(bothSet().put(three))).toEqual(["audible.offense slot,back,full"]);
    expect(ringed(bothSet().put({ back: [-12.5, 42, TURNED] }))).toEqual(["pivot.how back"]);
    expect(() => bothSet().play({ kind: "audibled", count: 3 })).toThrow("do not allow");
  });

  it("call.play: the offense alone cannot call before the defense is set, or has had its audibles", () => {
    expect(() => ballOn(30).play(set("home")).by("home", "pass")).toThrow("needs both coaches");
    const match = bothSet().play({ kind: "audibled", count: 2 });
    expect(() => match.by("home", "pass")).toThrow("needs both coaches");
    expect(match.by("visitor", "audibles-done").by("home", "pass").view.phase).toBe("snap");
  });
});
