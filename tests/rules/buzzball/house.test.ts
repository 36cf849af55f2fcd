import { expect, it } from "vitest";
import { settingsFormOf } from "../../../controller/platform/files/settings-form.js";
import { buzzball } from "../../../rules/eleven-a-side/rulebook.js";
import { atTheStop, ballOn, FIELD, inFlight, kickoff, runTo, type Match, type Places } from "./match.js";

type Trial = readonly [value: unknown, outcome: (settings: unknown) => unknown, usually: unknown, then: unknown];

const kinds = (match: Match) => match.asked.map(({ kind }) => kind);
const broken = (match: Match) => match.view.faults.map(({ rule }) => rule);
const watched = (settings: unknown) => ballOn(30, { settings, camera: true });
const faultsWith = (places: Places) => (settings: unknown) => broken(watched(settings).put(places));
const tied = (settings: unknown) => ballOn(30, { settings, secondHalf: true, played: 15 }).play("punt");

/** The back has the ball, alone near the sideline but for one defender. */
const wide = (settings: unknown, places: Places) =>
  watched(settings)
    .play({ kind: "handoff", player: "back" })
    .run([0.5])
    .put({ back: [-13, 110], ...places });

const keeping = (settings: unknown) => atTheStop(30, { qb: [-12, 0] }, { settings }).play("keep");

/** The ball lies a red, a white or a blue stick's usual length from the receiver's nose. */
const stickFault = (yards: number, stickMm: number) => (settings: unknown) =>
  broken(
    atTheStop(30, { end: [yards, -170] }, { settings })
      .play({ kind: "place", player: "end" })
      .layBall(yards + stickMm / 7.5, -170),
  );

const mayPassTo = (match: Match, kind: string) =>
  match.view.offers.find(({ move }) => move.kind === kind)?.asks?.player?.allowed.includes("end") === true;

/** For each setting: another value, and a play that comes out differently under it. */
const TRIALS: Record<string, Trial> = {
  "length.plays": [8, (settings) => kickoff({ settings }).board.playsLeft, 16, 8],
  "length.timeouts": [3, (settings) => kickoff({ settings }).board.timeouts?.home, 2, 3],
  "overtime.played": [false, (settings) => tied(settings).view.phase, "toss", "final"],
  "overtime.timeouts": [0, (settings) => tied(settings).board.timeouts?.home, 1, 0],
  "downs.count": [
    3,
    (settings) => ballOn(30, { settings, down: 3 }).play(...runTo(31)).board.possession,
    "home",
    "visitor",
  ],
  "downs.yards": [15, (settings) => ballOn(30, { settings }).board.situation, "1st & 10", "1st & 15"],
  "td.points": [7, (settings) => ballOn(90, { settings }).play(...runTo(100)).score, "6-0", "7-0"],
  "try.returnPoints": [
    2,
    (settings) =>
      ballOn(90, { settings }).play(...runTo(100), "go-for-two", "pass", "take-stop", "throw", {
        kind: "pick",
        spot: 0,
      }).score,
    "6-0",
    "6-2",
  ],
  "safety.points": [1, (settings) => ballOn(5, { settings }).play(...runTo(-1)).score, "0-2", "0-1"],
  "safety.touchbackYards": [25, (settings) => ballOn(70, { settings }).play("punt").board.ballOn, "own 20", "own 25"],
  "contact.touchingMm": [
    2,
    (settings) => kinds(wide(settings, { d0: [-13, 140] }).run([0.5, { d0: [-13, 131.3] }], [0.5])),
    [],
    ["tackle"],
  ],
  "tackle.frontOnly": [
    true,
    (settings) => kinds(wide(settings, { d0: [-5, 110, { headingDeg: 0 }] }).run([0.5, { back: [-9, 110] }], [0.5])),
    ["tackle"],
    [],
  ],
  "engaged.extraMm": [5, (settings) => mayPassTo(atTheStop(30, { d0: [0, -173] }, { settings }), "place"), true, false],
  "ob.overhangMm": [
    10,
    (settings) => kinds(wide(settings, {}).run([2, { back: [-13, FIELD.widthMm / 2 - 5] }])),
    ["out-of-bounds"],
    [],
  ],
  "line.players": [10, faultsWith({}), [], ["house.line", "house.line"]],
  "line.onLineYards": [2, faultsWith({ end: [-1.5, -150] }), ["form.line"], []],
  "line.evenGapsMm": [6, faultsWith({ rt: [0, -55] }), ["form.ol"], []],
  "markers.darkOffense": [
    false,
    (settings) => ballOn(30, { settings, camera: true, offense: "light" }).view.offenseJersey,
    "dark",
    "light",
  ],
  "shade.baseLengths": [0, faultsWith({ d0: [16, -120] }), ["form.defense"], []],
  "qb-touch.isFault": [false, faultsWith({ qb: [-4, 0] }), ["house.qb-touch"], []],
  "pivot.shiftMm": [
    8,
    (settings) =>
      broken(
        watched(settings)
          .play("both-set")
          .put({ end: [0, -155, { headingDeg: 180 }] }),
      ),
    ["pivot.how"],
    [],
  ],
  "repeat.freeFaults": [
    0,
    (settings) => ballOn(30, { settings }).play({ kind: "fault", coach: "home" }).view.phase,
    "setup",
    "dead",
  ],
  "repeat.separateSeconds": [0, (settings) => ballOn(30, { settings }).view.clocks[0].untilSeconds - 1000, 75, 60],
  "push-time.seconds": [
    3,
    (settings) =>
      kinds(
        watched(settings)
          .play("pass")
          .runWith({ advising: true }, [1, { qb: [-4, 0] }], [2])
          .answer("agree"),
      ),
    ["late-push"],
    [],
  ],
  "push-handoff.applies": [
    true,
    (settings) => kinds(wide(settings, {}).run([1, { qb: [-4, 0] }], [0.5])),
    [],
    ["push"],
  ],
  "progress.baseLengths": [0.5, (settings) => kinds(keeping(settings).run([1, { qb: [-9, 0] }], [4])), ["stalled"], []],
  "progress.seconds": [6, (settings) => kinds(keeping(settings).run([5])), ["stalled"], []],
  "run-depth.applies": [
    false,
    (settings) =>
      kinds(
        watched(settings)
          .play("quarterback-run")
          .run([2, { qb: [-24, 0] }]),
      ),
    ["dropback"],
    [],
  ],
  "pitch.baseLengths": [
    3,
    (settings) =>
      atTheStop(30, { back: [-19, 0] }, { settings }, "quarterback-run").send({
        type: "move",
        move: { kind: "pitch", player: "back" },
      }).ok,
    false,
    true,
  ],
  "sticks.redMm": [
    100,
    (settings) =>
      broken(
        atTheStop(30, { end: [0, -100] }, { settings })
          .play({ kind: "place", player: "end" })
          .layBall(5, -100),
      ),
    [],
    ["ps.place"],
  ],
  "sticks.whiteMm": [150, stickFault(0, 76), [], ["ps.place"]],
  "sticks.blueMm": [250, stickFault(30, 152), [], ["ps.place"]],
  "ttqb-length.mm": [
    60,
    (settings) =>
      mayPassTo(atTheStop(30, { qb: [-12, 0], end: [-11, -70], full: [-20, 80] }, { settings }), "automatic"),
    false,
    true,
  ],
  "ttqb-other.complete": [
    false,
    (settings) =>
      atTheStop(30, {}, { settings }).play({ kind: "throw", player: "end" }, { kind: "first-touch", player: "tight" })
        .lastLine.play?.pass,
    "complete",
    "incomplete",
  ],
  "onside.tieToKickers": [
    true,
    (settings) =>
      kinds(
        kickoff({ settings, camera: true })
          .amend({ "score.home": 7 })
          .play("onside", "both-set", { kind: "onside-rests", spot: 45 })
          .lineUp({ r0: [41, 0], d0: [53, 0] })
          .layBall(45, 0)
          .play("both-set")
          .run([1, { r0: [44, 0], d0: [50, 0] }]),
      ),
    ["recovered"],
    ["kickers-recover"],
  ],
  "penalty.declinable": [
    false,
    (settings) => ballOn(30, { settings }).play({ kind: "offside", coach: "visitor" }).view.phase,
    "dead",
    "setup",
  ],
  "penalty.addsLastPlay": [
    false,
    (settings) =>
      inFlight(30, {}, { settings, played: 15 })
        .run([0.5])
        .play({ kind: "defensive-interference", spot: 40 }, "incomplete", "accept").view.phase,
    "setup",
    "break",
  ],
  "half-distance.applies": [
    false,
    (settings) => ballOn(6, { settings }).play({ kind: "offside", coach: "home" }, "accept").board.ballOn,
    "own 3",
    "own 1",
  ],
  "cap.seconds": [10, (settings) => wide(settings, {}).scorekeeper.turn?.longestSeconds, 30, 10],
  "proposal.hidePassCalls": [
    true,
    (settings) => inFlight(30, {}, { settings }).run([1, { end: [24, -100] }]).shown.game.questions[0].first.kind,
    "catch-runs",
    "veiled",
  ],
};

it("has a trial for every setting", () => {
  const names = settingsFormOf(buzzball).flatMap(({ settings }) => settings.map(({ path }) => path.join(".")));
  expect(Object.keys(TRIALS)).toEqual(names);
});

it.each(Object.entries(TRIALS))("house.%s changes the game", (name, [value, outcome, usually, then]) => {
  const [rule, part] = name.split(".");
  expect([outcome({}), outcome({ [rule]: { [part]: value } })]).toEqual([usually, then]);
});
