import { expect, it } from "vitest";
import { findingsOf, MEASURES, type InspectionSheet } from "../../competition/inspection.js";

const ROSTER = { centers: "00", linemen: "50-53", backs: "0, 7 12;80 – 82", defense: "20-30" };

const rules = (sheet: Partial<InspectionSheet>) =>
  findingsOf({ failed: [], measured: {}, numbers: {}, ...sheet }).map(({ rule }) => rule);

it("passes a team with nothing against it, and one of 22 whose numbers are typed any way", () => {
  expect([rules({}), rules({ numbers: ROSTER, ttqbs: 5, bases: 33 })]).toEqual([[], []]);
});

it.each(Object.entries(MEASURES))(
  "figure.size, base.size: allows %s up to its limit and no further",
  (key, { rule, most }) => {
    expect([most, most + 0.01].map((value) => rules({ measured: { [key]: value } }))).toEqual([[], [rule]]);
  },
);

it.each<[string, Partial<InspectionSheet>, string[]]>([
  ["a check that is not met", { failed: ["base.make", "ttqb.mods"] }, ["base.make", "ttqb.mods"]],
  ["ten on defense", { numbers: { ...ROSTER, defense: "20-29" } }, ["roster.size"]],
  ["one number in both units", { numbers: { ...ROSTER, defense: "12 20-29" } }, ["roster.numbers"]],
  ["a back in a lineman's number", { numbers: { ...ROSTER, backs: "0 7 12 80 81 66" } }, ["roster.numbers"]],
  ["a guard in 00", { numbers: { ...ROSTER, centers: "54", linemen: "00 50-52" } }, ["roster.numbers"]],
  ["six TTQBs", { ttqbs: 6 }, ["roster.size"]],
  ["a base too many", { numbers: ROSTER, ttqbs: 1, bases: 30 }, ["base.count"]],
])("fails %s", (_, sheet, found) => {
  expect(rules(sheet)).toEqual(found);
});
