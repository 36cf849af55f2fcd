import { describe, expect, it } from "vitest";
import { captureSeconds } from "../../../geometry/time.js";
import { ballOn, inFlight, runTo, type Match } from "./match.js";

const carrying = () =>
  ballOn(30, { camera: true })
    .put({ back: [-13, 175], d10: [-1, 175] })
    .play({ kind: "handoff", player: "back" });

/** The camera has called a clear tackle at the offense's 25. */
const tackled = () => carrying().run([1, { back: [-5, 175] }], [1]);
const disputed = () => tackled().answer("agree", ["visitor"]).answer("disagree", ["home"]);

const rule = (
  match: Match,
  ruling: { upheld: boolean; bystander?: string | null; cites?: string },
  seats?: ["referee" | "home"],
) => match.send({ type: "rule", ...match.aboutCall, ...ruling }, seats);

describe("plef.agreed-final", () => {
  it("needs both coaches to answer the same version of a call", () => {
    const match = tackled().answer("agree", ["visitor"]);
    const first = match.aboutCall;
    match.counter({ kind: "tackle", spot: 27 }, ["home"]);
    expect(match.game.answers).toEqual({ home: "agree" });
    expect(match.send({ type: "answer", ...first, answer: "agree" }, ["visitor"])).toEqual({
      ok: false,
      reasons: ["That call has just been countered. Look again."],
    });
    expect(match.answer("agree", ["visitor"]).due).toBe("home 2nd & 13 at own 27");
  });

  it("logs another result beside what the camera saw", () => {
    const match = tackled().counter("touchdown", ["home"]).answer("agree", ["visitor"]);
    expect(match.score).toBe("6-0");
    expect(match.lastLine.settled).toMatchObject([
      { upheld: { kind: "touchdown" }, by: "coaches", question: { call: { kind: "tackle", certainty: "clear" } } },
    ]);
  });

  it("takes two coaches who counter alike as agreeing", () => {
    const spot = { kind: "tackle", spot: 28 };
    expect(tackled().counter(spot, ["home"]).counter(spot, ["visitor"]).due).toBe("home 2nd & 12 at own 28");
  });

  it("refuses an account that cannot be, or that is no counter to the call under review", () => {
    expect(() => tackled().play("touchdown")).toThrow("must be settled first");
    expect(() => tackled().counter({ kind: "tackle", spot: 111 })).toThrow("off the field");
    expect(() => tackled().counter("punt")).toThrow("do not allow");
  });

  it("holds one coach's own account until the other has agreed", () => {
    const match = ballOn(30).play("handoff").by("home", { kind: "tackle", spot: 45 });
    expect(match).toMatchObject({ due: "home 1st & 10 at own 30", view: { phase: "confirm" } });
    expect(match.answer("agree", ["visitor"]).due).toBe("home 1st & 10 at own 45");
  });
});

describe("plef.dispute", () => {
  it.each(["disagree", "unsure"] as const)(
    "locks the switch when one coach says %s, until the referee rules",
    (answer) => {
      const match = tackled().answer("agree", ["visitor"]).answer(answer, ["home"]);
      expect(match.scorekeeper.turn).toBeNull();
      expect(rule(match, { upheld: false }, ["home"]).ok).toBe(false);
      expect(rule(match, { upheld: false }, ["referee"]).ok).toBe(true);
      expect(match.scorekeeper.turn).toMatchObject({ verb: "resume", blockers: [] });
    },
  );

  it("is not for the referee before the coaches differ, out of turn, or once they have agreed", () => {
    const match = tackled();
    const about = match.aboutCall;
    const ruling = (callId: string) => match.send({ type: "rule", ...about, callId, upheld: true }, ["referee"]);
    expect(ruling(about.callId)).toMatchObject({ reasons: [expect.stringContaining("The coaches answer first")] });
    expect(ruling("another")).toMatchObject({ reasons: ["That call is not the one under review."] });
    match.answer("disagree");
    expect(ruling(about.callId).ok).toBe(false);
  });

  it("lets the referee go back to the camera's call after a counter", () => {
    const match = tackled().counter({ kind: "tackle", spot: 27 }, ["home"]).answer("disagree", ["visitor"]);
    expect(match.act({ type: "rule", ...match.aboutCall, upheld: "first" }, ["referee"]).due).toBe(
      "home 2nd & 15 at own 25",
    );
  });

  it.each(["base.swap", "conduct.hands", "conduct.unlisted", "tackle.overhang", "ttqb.role"])(
    "keeps a ruling's citation of %s, and takes no rule that the book lacks",
    (cites) => {
      const match = disputed();
      expect(rule(match, { upheld: true, cites: "toString" }, ["referee"]).ok).toBe(false);
      rule(match, { upheld: true, cites }, ["referee"]);
      expect(match.lastLine).toMatchObject({ settled: [{ by: "referee", cites }] });
    },
  );

  it("names the bystander who ruled, and lets no coach name one alone", () => {
    const match = disputed();
    expect(rule(match, { upheld: true, bystander: "Table 2" }, ["home"]).ok).toBe(false);
    rule(match, { upheld: true, bystander: "Table 2" });
    expect(match).toMatchObject({
      due: "home 2nd & 15 at own 25",
      lastLine: { settled: [{ by: "bystander", bystander: "Table 2" }] },
    });
  });

  it("house.proposal: makes no tackle of a contact that nobody will settle", () => {
    const match = disputed();
    rule(match, { upheld: true, bystander: null });
    expect(match).toMatchObject({ view: { phase: "carry" }, game: { settled: [{ upheld: null, by: "nobody" }] } });
  });
});

it("plef.no-comment, house.proposal: hides a pass call until the coaches differ", () => {
  const match = inFlight(30, {}, { settings: { proposal: { hidePassCalls: true } } }).run([1, { end: [24, -100] }]);
  expect(match.shown.game.questions).toMatchObject([{ claim: null, call: null }]);
  expect(() => match.answer("agree", ["home"])).toThrow("Say what you saw first");
  match.counter("incomplete", ["visitor"]);
  expect(match.shown.game.questions[0].call).toBeNull();
  expect(match.answer("disagree", ["home"]).shown.game.questions[0].call).toMatchObject({ kind: "ball-touched" });
});

it("switch.offense, house.cap: a stop that is thrown out leaves the quarterback his own", () => {
  const match = ballOn(30, { camera: true })
    .play("pass")
    .run([1, { qb: [-4, 0] }], [1])
    .answer("disagree");
  expect(match).toMatchObject({ view: { phase: "snap" }, scorekeeper: { turn: { holders: ["home"] } } });
  expect(match.run([1, { qb: [-9, 0] }]).view.phase).toBe("decide");
});

describe("a challenge", () => {
  const challenge = (match: Match, afterSeconds: number) => {
    const { name: run, fromSeconds } = match.lastRun;
    const seconds = captureSeconds(fromSeconds + afterSeconds);
    return match.send({ type: "challenge", run, seconds, move: { kind: "tackle" } }, ["visitor"]);
  };

  it("is spotted where the carrier was at that moment, and settled before a later call", () => {
    const match = tackled();
    challenge(match, 0.5);
    expect(match.asked).toMatchObject([{ kind: "tackle", spot: 21 }, { certainty: "clear" }]);
    expect(match.answer("agree", ["home"])).toMatchObject({ due: "home 2nd & 19 at own 21", asked: [] });
  });

  it("that fails leaves the camera's call to be answered", () => {
    const match = tackled();
    challenge(match, 0.5);
    expect(match.answer("disagree").answer("agree").due).toBe("home 2nd & 15 at own 25");
  });

  it("is too late once the play is over", () => {
    expect(challenge(tackled().answer("agree"), 0.5).ok).toBe(false);
  });
});

describe("a correction", () => {
  it("amends one field, says so on the sheet, and refuses a value that cannot be", () => {
    const match = ballOn(30).amend({ down: 3 });
    expect(match).toMatchObject({
      due: "home 3rd & 10 at own 30",
      lastLine: { summary: "Amended. Down: 3, in place of 1." },
    });
    expect(() => match.amend({ down: 5 })).toThrow("from 1 to 4");
    expect(() => tackled().amend({ down: 2 })).toThrow("cannot be amended now");
  });

  it("undoes a score, but only from the preview that is current", () => {
    const match = ballOn(90).play(...runTo(100));
    const backTo = match.shown.undo?.backTo ?? 0;
    expect(match.play("good").send({ type: "undo", backTo }).ok).toBe(false);
    expect([match.undo().score, match.undo().score]).toEqual(["6-0", "0-0"]);
  });

  it("puts a ruling back to the coaches", () => {
    const { asked, game } = tackled().answer("agree").undo();
    expect(asked).toMatchObject([{ kind: "tackle" }]);
    expect(game.answers).toEqual({});
  });
});
