/** Every way in which a play can begin, with every result that is then offered, at every kind of spot. */
import { describe, expect, it } from "vitest";
import { buzzball } from "../../../rules/eleven-a-side/rulebook.js";
import type { Move } from "../../../rules/core/move.js";
import { figuresAfter, readingOf, told, type Fate } from "../statistics/told.js";
import { ballOn, kickoff, KICKOFF, type Match, type Rigging } from "./match.js";

const LINE = 30;

/** In his own end zone, behind the line, on it, short of a first down, at one, and in the other end zone. */
const SPOTS = [-2, 24, LINE, 39.9, 40, 103];

/** Who has the ball when the result is entered. Nobody does while a pass is in the air. */
type Holder = "runner" | "passer" | "keeper" | "receiver" | "interceptor" | "nobody";

/** `run` runs the board, and `stop` runs it to the quarterback's stop. A pair is a move, and whom a camera has tapped for it. */
type Step = string | readonly [kind: string, player: string];

const STICK: Step[] = ["pass", "stop", ["place", "end"], "both-set"];
const TTQB: Step[] = ["pass", "stop", ["throw", "end"]];

const ROUTES: [name: string, Holder, Step[]][] = [
  ["a handoff", "runner", [["handoff", "back"], "run"]],
  ["a quarterback's run", "runner", ["quarterback-run", "run"]],
  ["an option at the stop", "runner", ["quarterback-run", "stop"]],
  ["an option that is kept", "runner", ["quarterback-run", "stop", "keep", "run"]],
  ["a pitch", "runner", ["quarterback-run", "stop", ["pitch", "back"], "run"]],
  ["a run call with a push", "runner", ["quarterback-run", "stop", "push", "run"]],
  ["a pass call before the stop", "passer", ["pass", "run"]],
  ["a pass call at the stop", "passer", ["pass", "stop"]],
  ["a pass call that is kept", "keeper", ["pass", "stop", "keep", "run"]],
  ["a pass call with a push", "keeper", ["pass", "stop", "push", "run"]],
  ["a stick's pass being laid", "nobody", STICK.slice(0, -1)],
  ["a stick's pass", "nobody", STICK],
  ["a TTQB's pass", "nobody", TTQB],
  ["a run after a catch", "receiver", [...STICK, ["catch-runs", "end"], "run"]],
  ["an interception's return", "interceptor", [...TTQB, ["pick-runs", "d0"], "both-set", "run"]],
];

/** Where each result that asks for no spot leaves the offense's ball. */
const PUT_AT: Partial<Record<string, number>> = {
  ...{ touchdown: 100, safety: 0, "late-push": LINE - 5, "never-out": 0 },
  ...{ busted: LINE, stalled: LINE, incomplete: LINE, "throw-away": LINE },
};

/** These claims go on with the play, or stand for one of the others. */
const NO_RESULTS = [
  ...["touched-line", "push", "catch-runs", "pick-runs"],
  ...["automatic", "hit-target", "first-touch", "illegal-receiver"],
];

function take(match: Match, step: Step) {
  const { camera = false, relay = camera } = match.rigging;
  if (typeof step !== "string") match.play({ kind: step[0], ...(camera && { player: step[1], insist: true }) });
  else if (step === "run" && relay) match.runWith({ why: "stopped" }, [0.1]);
  else if (step === "stop" && relay) match.run([0.4]);
  else if (step !== "run") match.play(step === "stop" ? "take-stop" : step);
}

function resultsOffered({ view }: Match): Move[] {
  return view.offers
    .filter(({ isClaim, move }) => (isClaim || move.kind === "throw-away") && !NO_RESULTS.includes(move.kind))
    .filter(({ place }) => typeof place === "string" || place.menu !== "Flag")
    .flatMap(({ move, asks }) =>
      asks?.thrown ? [true, false].map((thrown) => ({ asks, move: { ...move, thrown } })) : { asks, move },
    )
    .flatMap(({ move, asks }) => (asks?.spot === undefined ? move : SPOTS.map((spot) => ({ ...move, spot }))));
}

function fateOf(holder: Holder, isPassCall: boolean, { kind, thrown }: Move, yards: number): Fate {
  if (holder === "interceptor" || kind === "pick") return "intercepted";
  if (holder === "receiver" || kind === "catch" || thrown === true) return "complete";
  if (isPassCall && ["incomplete", "throw-away", "stalled"].includes(kind)) return "incomplete";
  if (yards <= LINE && (holder === "passer" || kind === "dropback" || kind === "late-push")) return "sacked";
  return isPassCall ? "kept" : "rush";
}

function expectTold(match: Match, holder: Holder, isPassCall: boolean, move: Move) {
  const put = PUT_AT[move.kind];
  const yards = move.spot ?? (holder === "interceptor" ? 100 - Number(put) : Number(put));
  const fate = fateOf(holder, isPassCall, move, yards);
  const isLost = fate === "intercepted";
  const gainYards = isLost ? 0 : Number((Math.min(100, Math.max(0, yards)) - LINE).toFixed(1));
  const touchdown = isLost ? yards <= 0 : yards >= 100;
  // With no camera to place the interception, its return is taken to start in the end zone.
  const isTouchback = ["pick", "never-out"].includes(move.kind) || (!match.rigging.camera && move.kind !== "safety");
  const safety = isLost ? yards >= 100 && !isTouchback : yards <= 0;
  const [own, other] = [6 * Number(touchdown), 2 * Number(safety)];
  const [home, visitor] = isLost ? [other, own] : [own, other];
  const firstDown = !isLost && yards >= LINE + 10;

  const { rows, boxScore, scoreboard } = told(match.scorekeeper.log.events, buzzball);
  const row = rows[rows.length - 1];
  const about = `${JSON.stringify(move)}: ${row.summary}`;
  expect(scoreboard.score, about).toEqual({ home, visitor });
  expect(readingOf(row.summary), about).toEqual({
    ...{ fates: fate === "rush" ? [] : [fate], gainYards, touchdown, safety },
    firstDown: firstDown && !touchdown,
  });
  expect(row.summary, about).toContain(isPassCall ? "Home pass" : "Home run");
  expect(row, about).toMatchObject({
    ...{ play_number: "1", type: isPassCall ? "pass" : "run", pass: fate === "rush" ? "" : fate },
    ...{ gain_yards: String(gainYards), home_score: String(home), visitor_score: String(visitor) },
  });
  expect([row.result === "touchdown", row.result === "safety"], about).toEqual([touchdown, safety]);
  expect(boxScore.teams, about).toMatchObject({
    home: {
      ...figuresAfter(fate, gainYards),
      firstDowns: Number(firstDown),
      touchdowns: Number(home === 6),
      safeties: Number(home === 2),
    },
    visitor: { scrimmagePlays: 0, touchdowns: Number(visitor === 6), safeties: Number(visitor === 2) },
  });
}

describe.each<Rigging>([
  { camera: false, relay: false, going: "right" },
  { camera: false, relay: true, going: "left" },
  { camera: true, relay: true, going: "right" },
])("with camera $camera and relay $relay", (rigging) => {
  it.each(ROUTES)("the words, the box score and plays.csv agree on every result of %s", (_, holder, steps) => {
    const match = ballOn(LINE, rigging);
    for (const step of steps) take(match, step);
    const results = resultsOffered(match);
    expect(results).not.toEqual([]);
    for (const move of results) {
      // An undo would leave the camera not knowing who is who.
      const fork = match.fork();
      expectTold(fork.play(move), holder, steps[0] === "pass", move);
    }
  });

  it("they agree on every result of a kick return", () => {
    const match = kickoff(rigging).lineUp(KICKOFF).play("both-set");
    take(match, "run");
    for (const move of resultsOffered(match)) {
      const { rows, boxScore } = told(match.fork().play(move).scorekeeper.log.events, buzzball);
      const [touchdown, safety] = [(move.spot ?? Number(PUT_AT[move.kind])) >= 100, move.kind === "safety"];
      expect(readingOf(rows[1].summary)).toMatchObject({ fates: [], gainYards: 0, touchdown, safety });
      expect(rows[1]).toMatchObject({ type: "kickoff", pass: "", points: touchdown ? "6" : safety ? "2" : "" });
      expect(boxScore.teams).toMatchObject({
        home: { kickReturns: 1, scrimmagePlays: 0, totalYards: 0, touchdowns: Number(touchdown) },
        visitor: { safeties: Number(safety) },
      });
    }
  });
});

describe("a pass call that nobody has followed to the throw", () => {
  const asksWho = ({ view }: Match) => view.offers.filter(({ asks }) => asks?.thrown).map(({ move }) => move.kind);

  it("asks who had the ball, unless the result or a camera says", () => {
    const kinds = ["tackle", "out-of-bounds", "touchdown", "downed", "fallen", "safety"];
    expect(asksWho(ballOn(LINE).play("pass"))).toEqual(kinds);
    expect(asksWho(ballOn(LINE).play("pass", "take-stop", "keep"))).toEqual([]);
    const watched = ballOn(LINE, { camera: true }).play("pass");
    expect(asksWho(watched.runWith({ why: "stopped" }, [0.1]))).toEqual([]);
  });

  it("is a touchdown pass for a program that does not say", () => {
    expect(ballOn(LINE).play("pass", "touchdown").lastLine).toMatchObject({
      summary: "1st & 10 at own 30. Home pass, complete. Touchdown, gain of 70. Home scored 6.",
      play: { pass: "complete" },
    });
  });

  it("lets the other coach counter that it was the quarterback", () => {
    const match = ballOn(LINE).play("pass").by("home", { kind: "touchdown", thrown: true });
    match.counter({ kind: "touchdown", thrown: false }, ["visitor"]).answer("agree", ["home"]);
    expect(match.lastLine.play?.pass).toBe("kept");
  });
});

it("calls a late stop that ends in the end zone a safety, and counts the sack", () => {
  const match = ballOn(3).play("pass", "push", "late-push");
  expect(match.lastLine.summary).toBe("1st & 10 at own 3. Home pass, sacked. Safety, loss of 3. Visitor scored 2.");
});

it("does not count a safety on an onside kick as a touchdown", () => {
  const match = kickoff().amend({ "score.home": 7 }).play("onside", "both-set");
  match.play({ kind: "onside-rests", spot: 45 }, "both-set", { kind: "recovered", spot: -1 });
  expect(told(match.scorekeeper.log.events, buzzball).boxScore.teams.visitor).toMatchObject({
    touchdowns: 0,
    safeties: 1,
  });
});

it.each(["handoff", "pass"])("counts a try by %s in no figure but the tries", (call) => {
  const due = ballOn(LINE).play("handoff", "touchdown", "go-for-two", call);
  for (const move of resultsOffered(due)) {
    const { rows, boxScore } = told(due.fork().play(move).scorekeeper.log.events, buzzball);
    const isGood = (move.spot ?? Number(PUT_AT[move.kind])) >= 100;
    const row = rows[rows.length - 1];
    expect(readingOf(row.summary)).toMatchObject({ touchdown: isGood, safety: false });
    expect(row).toMatchObject({ type: "try", play_number: "", home_score: isGood ? "8" : "6", visitor_score: "0" });
    expect(boxScore.teams.home).toMatchObject({
      ...figuresAfter("rush", 70),
      touchdowns: 1,
      triesMade: Number(isGood),
    });
  }
});
