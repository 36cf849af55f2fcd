import { expect, it } from "vitest";
import type { Division } from "../../competition/tournament/facts.js";
import { eventOf } from "./event.js";

/** C1 and C2 play in the main division, C3 and C4 in both, and C5 in the Custom Division alone. */
function mixedEvent(tables = 0) {
  const event = eventOf(5, tables);
  const divisions: Division[] = ["main", "main", "both", "both", "custom"];
  divisions.forEach((division, at) =>
    event.do({ type: "change-entry", coach: at + 1, entry: { name: `C${at + 1}`, team: "", prelims: true, division } }),
  );
  return event;
}

it("gives each division its own seeds, places and champion", () => {
  const event = mixedEvent();
  event.do({ type: "draw-round", round: 1 });
  expect([...event.state.matches.values()].flatMap(({ sides }) => sides)).toEqual([1, 2, 3, 4]);
  event.set("p1-1", [7, 0]);
  event.set("p1-2", [0, 14]);
  event.do({ type: "seed" });
  expect(event.do({ type: "seed", stage: "custom" })).toEqual(["A Custom Division bracket of 3 coaches is drawn."]);
  expect(event.state.seeds).toEqual({ bracket: [4, 1, 2, 3], custom: [4, 3, 5] });
  const { champion, custom, coaches, matches } = event.playOut().overview;
  expect([champion, custom]).toEqual([1, { rounds: 2, champion: 3 }]);
  expect(coaches.map(({ place }) => place)).toEqual([1, 3, 2, 3, null]);
  expect(coaches.map((coach) => coach.custom?.place)).toEqual([undefined, undefined, 1, 2, 3]);
  expect(matches.slice(-3).map(({ label }) => label)).toEqual([
    "Custom semifinal 1",
    "Custom semifinal 2",
    "Custom final",
  ]);
  expect(event.refolded).toEqual(event.state);
});

it("draws either bracket without touching the other, and the custom one without ending the prelims", () => {
  const event = mixedEvent();
  event.do({ type: "draw-round", round: 1 });
  event.do({ type: "seed", stage: "custom" });
  event.set("c1-2", [7, 0]);
  event.do({ type: "draw-round", round: 2 });
  event.do({ type: "seed" });
  expect(event.match("c1-2").result?.score).toEqual([7, 0]);
  event.set("b1-1", [3, 0]);
  event.do({ type: "seed", stage: "custom" });
  expect([event.match("b1-1").result?.score, event.match("c1-2").result]).toEqual([[3, 0], null]);
  expect([...event.state.due].sort()).toEqual(["b1-2", "c1-2"]);
});

it("sends a coach who plays in both to one table at a time, and removes him from both", () => {
  const event = mixedEvent(4);
  event.do({ type: "seed" });
  event.do({ type: "seed", stage: "custom" });
  expect([event.match("c1-2").sides, event.match("c1-2").ticket]).toEqual([[4, 5], null]);
  event.do({ type: "expel", coach: 4, note: "" });
  expect([event.match("b1-1").result?.how, event.match("c1-2").result?.how]).toEqual(["absence", "absence"]);
});

it("allows no tie, and needs two coaches", () => {
  const event = mixedEvent();
  event.do({ type: "seed", stage: "custom" });
  expect(() => event.set("c1-2", [7, 7])).toThrow("cannot end in a tie");
  expect(() => eventOf(4).do({ type: "seed", stage: "custom" })).toThrow("A Custom Division bracket needs two coaches");
});
