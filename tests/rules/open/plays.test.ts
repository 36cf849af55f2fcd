import { describe, expect, it } from "vitest";
import { atTheStop, ballOn, kickoff, Match, runTo, type Situation } from "../buzzball/match.js";
import { OPEN } from "./leagues.js";

const openBall = (yards: number, settings: object, situation: Situation = {}) =>
  ballOn(yards, { rulebook: OPEN, settings, ...situation });

describe("periods", () => {
  it("changes ends between quarters, and the drive goes on", () => {
    const match = openBall(30, { periods: { of: "quarters" }, length: { plays: 2 } }, { played: 1 });
    const { attacking } = match.view.ball;
    match.play(...runTo(34));
    expect([match.board.period, match.due]).toEqual(["2nd quarter", "home 2nd & 6 at own 34"]);
    expect(match.view.ball.attacking).not.toBe(attacking);
  });

  it("makes the play that is due when time runs out the period's last", () => {
    const match = openBall(30, { periods: { by: "real time" }, clock: { minutes: 1 } }).play(...runTo(34));
    match.wallSeconds += 61;
    expect(match.put({}).board.period).toBe("1st half");
    expect(match.play(...runTo(36)).due).toBe("Halftime");
  });

  it("ends a quarter whose clock was corrected, after a tackle that holds", () => {
    const settings = { periods: { of: "quarters", by: "real time" }, fumbles: { onTackle: true } };
    const match = openBall(30, settings).play(...runTo(34), "tackle-holds");
    match.amend({ "clock-minutes": 0, "clock-seconds": 2 }).wallSeconds += 3;
    expect(match.play(...runTo(36), "tackle-holds").board).toMatchObject({ period: "2nd quarter", count: "15:00" });
  });

  it("loses no time while the clock is stopped", () => {
    const match = openBall(30, { periods: { by: "real time" }, clock: { minutes: 1 } }).play(...runTo(34));
    match.play("stop-clock").wallSeconds += 600;
    expect(match.play(...runTo(36)).due).toBe("home 3rd & 4 at own 36");
  });

  it("offers to defer only where the league allows it", () => {
    expect(new Match({ rulebook: OPEN }).offered).not.toContain("defer");
    expect(new Match({ rulebook: OPEN, settings: { toss: { mayDefer: true } } }).offered).toContain("defer");
  });

  it("lines a kickoff up on the league's own lines", () => {
    const { view } = kickoff({ rulebook: OPEN, settings: { kickoff: { kickersYards: 35, receiversYards: 25 } } });
    expect(view.lines.map(({ yardLine }) => yardLine)).toEqual([25, 65]);
  });
});

describe("a punt", () => {
  const punted = () => openBall(30, { returns: { punts: true } }).play("punt");

  it("is returned from where it came down", () => {
    const match = punted().play({ kind: "punt-lands", spot: 75 }, "both-set", { kind: "tackle", spot: 63 });
    expect(match.due).toBe("visitor 1st & 10 at own 37");
  });

  it("may be caught fairly, and is a touchback in the end zone", () => {
    expect(punted().play({ kind: "punt-lands", spot: 75 }, "fair-catch").due).toBe("visitor 1st & 10 at own 25");
    expect(punted().play({ kind: "punt-lands", spot: 104 }).due).toBe("visitor 1st & 10 at own 20");
  });

  it("cannot come down behind the line", () => {
    expect(() => punted().play({ kind: "punt-lands", spot: 20 })).toThrow("beyond the line");
  });
});

describe("a tackle", () => {
  it("can be broken only as often as the league allows", () => {
    const match = openBall(30, { "broken-tackles": { perPlay: 1 } }).play(...runTo(33), "broken-tackle");
    expect(match.play({ kind: "tackle", spot: 38 }).due).toBe("home 2nd & 2 at own 38");
  });

  it.each([
    ["own-recovery", "home 2nd & 5 at own 35"],
    ["nobody-recovers", "home 2nd & 5 at own 35"],
    ["lost-fumble", "visitor 1st & 10 at opp 35"],
  ])("can cause a fumble, and after %s it is %s", (recovery, due) => {
    const match = openBall(30, { fumbles: { onTackle: true } }).play(...runTo(35), "fumble");
    expect(match.play(recovery).due).toBe(due);
  });

  it("lets whoever recovers a fumble run, where the league allows it", () => {
    const match = openBall(30, { fumbles: { onTackle: true, advance: true } }).play(...runTo(35), "fumble");
    match.play("lost-fumble", "both-set", { kind: "tackle", spot: 22 }, "tackle-holds");
    expect(match.due).toBe("visitor 1st & 10 at opp 22");
  });
});

describe("stops of the board", () => {
  it("gives a runner as many as the league allows", () => {
    const match = openBall(30, { stops: { count: 2, pivots: 1 } }).play("handoff");
    match.play("make-stop", "both-set", "make-stop", "both-set");
    expect(match.offered).not.toContain("make-stop");
    expect(match.play({ kind: "tackle", spot: 36 }).due).toBe("home 2nd & 4 at own 36");
  });
});

describe("a league's choices", () => {
  const open = (settings: object) => ({ rulebook: OPEN, settings });

  it.each([
    ["the passer", ["throw"]],
    ["sticks", ["place"]],
    ["either", ["place", "throw"]],
  ])("passes with %s", (tool, kinds) => {
    const { offered } = atTheStop(30, {}, open({ passing: { with: tool } }));
    expect(offered.filter((kind) => kind === "place" || kind === "throw")).toEqual(kinds);
  });

  it.each([
    [{}, false],
    [{ kickoff: { onside: "when trailing" } }, false],
    [{ kickoff: { onside: "always" } }, true],
    [{ kickoff: { onside: "always" }, field: { lengthYards: 89 } }, false],
  ])("offers an onside kick at a level score under %j: %s", (settings, isOffered) => {
    expect(kickoff(open(settings)).offered.includes("onside")).toBe(isOffered);
  });

  it("lets no kick miss within the automatic range", () => {
    const settings = { kicking: { automaticYards: 30 } };
    expect(openBall(90, settings).play("field-goal").offered).not.toContain("missed");
    expect(openBall(70, settings).play("field-goal").offered).toContain("missed");
    expect(openBall(90, settings).play("handoff", "touchdown").offered).not.toContain("missed");
    expect(openBall(90, {}).play("handoff", "touchdown").offered).toContain("missed");
  });

  it.each([false, true])("has BuzzBall's own rules only if they are switched on: %s", (isOn) => {
    const settings = { strict: { audibles: isOn, quarterback: isOn, dropback: isOn } };
    const match = openBall(40, settings, { camera: true });
    expect(match.view.lines.some(({ name }) => name === "Drop-back limit")).toBe(isOn);
    expect(match.fork().play("both-set").view.phase).toBe(isOn ? "audibles" : "call");
    const { offered } = match.play("quarterback-run").run([0.5]);
    expect(["push", "busted"].map((kind) => offered.includes(kind))).toEqual([isOn, isOn]);
    expect(
      match
        .play("keep")
        .run([4])
        .asked.some(({ kind }) => kind === "stalled"),
    ).toBe(isOn);
  });
});
