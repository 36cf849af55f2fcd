import { expect, it } from "vitest";
import { contestCommandSchema } from "../../competition/contest/commands.js";
import { applyContestFact, USUAL_FORMS, type Contest, type ContestForm } from "../../competition/contest/contest.js";
import { decideContest } from "../../competition/contest/decide.js";
import { isContestOver, nextHeatOf } from "../../competition/contest/heats.js";
import { leaderboardOf } from "../../competition/contest/leaderboard.js";
import { eighthsIn, inchesInWords, MM_PER_EIGHTH } from "../../competition/contest/marks.js";
import type { Seat } from "../../rules/core/seats.js";
import { present } from "../support/present.js";

const BOTH: Seat[] = ["home", "visitor"];

function contestOf(names: string[], form: ContestForm = USUAL_FORMS.fastest) {
  let contests: Contest[] = [];
  const send = (command: object, seats = BOTH) => {
    const decision = decideContest(contests, contestCommandSchema.parse(command), { seats, newId: "c" });
    if ("reasons" in decision) return decision.reasons;
    contests = decision.facts.reduce(applyContestFact, contests);
    return [];
  };
  expect(send({ type: "open", name: "Finals", form, names })).toEqual([]);
  const about = (heat = contests[0].heats.length) => ({
    contest: "c",
    heat,
    version: contests[0].heats[heat - 1].version,
  });
  return {
    send,
    about,
    now: () => contests[0],
    next: () => nextHeatOf(contests[0])?.entrants.map(({ name }) => name),
    /** Each mark is in eighths, and null is a fall. */
    run(...eighths: (number | null)[]) {
      const lanes = present(nextHeatOf(contests[0])).entrants.map(({ id }, lane) => {
        const mark = eighths[lane];
        const measured = mark === null ? null : { mm: mark * MM_PER_EIGHTH, uncertaintyMm: 0.7 };
        return { entrant: id, lane, measured, flaws: mark === null ? ["fell"] : [] };
      });
      contests = applyContestFact(contests, { type: "measured", contest: "c", run: "r", lanes });
    },
    answer: (answer: string, seats = BOTH) => send({ type: "answer", ...about(), answer }, seats),
    board: () =>
      leaderboardOf(contests[0]).map(({ entrant, total, place }) =>
        [entrant.name, total?.eighths, place?.certainty, place?.best].join(" ").trim(),
      ),
  };
}

it("draws heats of like size, counts one only when both coaches agree, and runs a fallen entrant again", () => {
  const contest = contestOf([..."ABCDEFG"]);
  expect(contest.next()).toEqual([..."ABCD"]);
  contest.run(40, 50, null, 30);
  contest.answer("agree", ["home"]);
  expect([contest.next(), contest.board()]).toEqual([undefined, [..."ABCDEFG"]]);
  contest.answer("agree", ["visitor"]);
  expect(contest.next()).toEqual([..."CEFG"]);
  contest.run(60, 40, 20, 10);
  contest.answer("agree");
  expect(contest.board().slice(0, 5)).toEqual([
    "C 60 clear 1",
    "B 50 clear 2",
    "A 40 tied 3",
    "E 40 tied 3",
    "D 30 clear 5",
  ]);
  expect(isContestOver(contest.now())).toBe(true);
});

it("gives no clear place where the camera's error could change it, until a ruler settles it", () => {
  const contest = contestOf(["A", "B"]);
  contest.run(40.55, 40.2);
  contest.answer("agree");
  expect(contest.board()).toEqual(["A 41 unclear 1", "B 40 unclear 1"]);
  contest.send({ type: "reopen", ...contest.about() });
  expect(contest.send({ type: "rule", ...contest.about(), rulings: [41, "camera"] }, ["referee"])).toEqual([]);
  expect(contest.board()).toEqual(["A 41 clear 1", "B 40 clear 2"]);
});

it("adds two pushes, and lets only the referee or a named bystander settle a dispute", () => {
  const contest = contestOf(["A"], USUAL_FORMS.strongest);
  contest.run(20);
  const ruling = { type: "rule", ...contest.about(), rulings: [-3] };
  expect(contest.send(ruling, ["referee"])).toEqual([expect.stringContaining("coaches answer first")]);
  contest.answer("unsure", ["home"]);
  expect(contest.send(ruling)).toEqual([expect.stringContaining("Only the referee")]);
  expect(contest.send({ ...ruling, bystander: "Bystander" })).toEqual([]);
  expect(contest.send(ruling, ["referee"])).toEqual(["That heat has been settled."]);
  contest.run(99);
  contest.answer("disagree");
  contest.run(10);
  contest.answer("agree");
  expect(contest.board()).toEqual(["A 7 clear 1"]);
});

it("refuses a name that is entered twice, and a coach who would run the contest alone", () => {
  const contest = contestOf(["Rocket"]);
  expect(contest.send({ type: "enter", contest: "c", names: ["B", " ROCKET "] })).toEqual(["ROCKET is entered twice."]);
  expect(contest.send({ type: "remove", contest: "c" }, ["home"])).toHaveLength(1);
  expect(contest.board()).toEqual(["Rocket"]);
});

it("reads inches as people write them, and only in whole eighths", () => {
  expect(["5 3/8", "5-3/8", "5⅜", "5.375", "5,375 in", '5 3/8"'].map(eighthsIn)).toEqual(Array(6).fill(43));
  expect(["5.3", "5 9/8", "five", "1/0"].map(eighthsIn)).toEqual(Array(4).fill(null));
  for (let eighths = -20; eighths <= 20; eighths++) expect(eighthsIn(inchesInWords(eighths))).toBe(eighths);
});
