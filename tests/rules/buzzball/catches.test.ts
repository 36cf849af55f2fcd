import { expect, it } from "vitest";
import { interferenceOf, judgeSimulatedPass, type Toucher } from "../../../rules/eleven-a-side/passing/catches.js";

const free = (role: Toucher["role"], id: string = role): Toucher => ({ id, role, engaged: false });
const engaged = (role: Toucher["role"], id: string = role): Toucher => ({ id, role, engaged: true });

it.each<[string, Toucher[], object]>([
  [
    "two other receivers",
    [free("receiver", "a"), free("receiver", "b")],
    { kind: "complete", by: ["a", "b"], live: true },
  ],
  [
    "an engaged intended receiver and a free one",
    [engaged("intended"), free("receiver")],
    { by: ["intended"], live: false },
  ],
  ["a receiver and a lineman", [free("lineman"), free("receiver")], { kind: "complete", by: ["receiver"], live: true }],
  ["a receiver and the quarterback", [free("quarterback"), free("receiver")], { kind: "complete", by: ["receiver"] }],
  ["a lineman and a defender", [free("lineman"), free("defender")], { kind: "illegal-receiver" }],
  [
    "the quarterback and a defender",
    [free("quarterback"), free("defender")],
    { kind: "incomplete", rule: "house.ps-qb" },
  ],
  [
    "two defenders, one engaged",
    [engaged("defender", "a"), free("defender", "b")],
    { kind: "intercepted", by: ["b"], live: true },
  ],
])("ps.tie, house.ps-tie: a ball reached together by %s", (_, first, outcome) => {
  expect(judgeSimulatedPass(first, 1)).toMatchObject(outcome);
});

it("ps.miss: a touch at 3 s counts, and none after", () => {
  expect([3, 3.01].map((seconds) => judgeSimulatedPass([free("intended")], seconds).kind)).toEqual([
    "complete",
    "incomplete",
  ]);
});

it("ps.interference: of the offense only the intended receiver can commit it, and nobody against an engaged player", () => {
  const block = { by: free("intended"), victimEngaged: false, fromBehind: false, baseLengthsFromBall: 1.25 };
  const blocks = [block, { ...block, by: free("receiver") }, { ...block, victimEngaged: true }];
  expect(blocks.map(interferenceOf)).toEqual(["offensive-interference", null, null]);
});
