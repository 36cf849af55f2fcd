import { expect, it } from "vitest";
import { DEFAULT_EVENT_SETTINGS } from "../../competition/tournament/facts.js";
import { eventOf, type TestEvent } from "./event.js";

const entry = (name: string) => ({ name, team: "", prelims: true });
const enter = (event: TestEvent, name: string) => event.do({ type: "enter", entries: [entry(name)] });
const nextEvent = (event: TestEvent, name: string) =>
  event.do({ type: "new-event", settings: { ...DEFAULT_EVENT_SETTINGS, name } });

it("bans a cheat and a second offender from every later event, and nobody else", () => {
  const event = eventOf(5);
  event.do({ type: "expel", coach: 1, note: "Weighted bases" });
  for (const coach of [2, 2, 3]) event.do({ type: "warn", coach, note: "Shouting" });
  event.do({ type: "withdraw", coach: 4, note: "" });
  event.do({ type: "expel", coach: 5, note: "" });
  event.do({ type: "reinstate", coach: 5 });
  expect(nextEvent(event, "Spring").slice(1)).toEqual([
    "C1 is banned from later events for cheating.",
    "C2 is banned from later events for a second offense.",
  ]);
  nextEvent(event, "Summer");
  expect([...event.state.bans.values()]).toEqual([
    { name: "C1", rule: "conduct.cheat", event: "Tournament", note: "Weighted bases" },
    { name: "C2", rule: "conduct.warn", event: "Tournament", note: "Shouting" },
  ]);
  expect(() => enter(event, "c1")).toThrow("c1 is banned since Tournament for cheating");
  for (const name of ["C3", "C4", "C5"]) enter(event, name);
  expect(() => event.do({ type: "change-entry", coach: 1, entry: entry("C2") })).toThrow("C2 is banned");
  expect(JSON.stringify(event.overview)).not.toContain("Weighted");
  expect(event.refolded).toEqual(event.state);
});

it("keeps the ban of a cheat who is taken off the list", () => {
  const event = eventOf(1);
  event.do({ type: "expel", coach: 1, note: "" });
  event.do({ type: "remove-entry", coach: 1 });
  expect(() => enter(event, "C1")).toThrow("is banned");
});

it("adds a ban by name, and lifts it once", () => {
  const event = eventOf(1);
  const ban = (name: string) => event.do({ type: "ban", name, rule: "conduct.cheat", note: "" });
  expect(() => ban("C1")).toThrow("C1 is entered in this event");
  ban("C9");
  expect(() => ban("c9")).toThrow("C9 is already banned");
  expect(event.do({ type: "lift-ban", name: "c9" })).toEqual([
    "BuzzBall's rules ban a cheat for life.",
    "C9 may enter again.",
  ]);
  expect(() => event.do({ type: "lift-ban", name: "C9" })).toThrow("That has changed");
  enter(event, "C9");
  expect(event.status(2)).toBe("entered");
});
