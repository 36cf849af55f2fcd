import { expect, it } from "vitest";
import { GameLog } from "../../../controller/store/game-log.js";
import type { GameEvent } from "../../../rules/core/events.js";
import { STARTED } from "../../rules/core/examples.js";

const NAMED: GameEvent = { type: "teams-named", teams: { home: "Bears", visitor: "Owls" } };

it("numbers each event within its game, and marks its format and its command", () => {
  const log = new GameLog("final", STARTED);
  log.append([NAMED], "tap");
  expect(log.entries).toEqual([
    { game: "final", sequence: 1, format: 1, event: STARTED, command: null },
    { game: "final", sequence: 2, format: 1, event: NAMED, command: "tap" },
  ]);
  expect(log.game.teams.home).toBe("Bears");
});

it("keeps and tells of none of a batch in which one event is impossible", () => {
  const told: unknown[] = [];
  const log = new GameLog("final", STARTED).on("appended", (entries) => told.push(entries));
  const answer: GameEvent = { type: "answered", callId: "none", coach: "home", answer: "agree" };
  expect(() => log.append([NAMED, answer])).toThrow("not under review");
  expect(log.entries).toHaveLength(1);
  expect(log.game.teams).toEqual(STARTED.teams);
  expect(told).toEqual([]);
});

it("goes on from where its entries left off", () => {
  const first = new GameLog("final", STARTED);
  first.append([NAMED]);
  const log = GameLog.resume(first.entries);
  expect(log.game).toEqual(first.game);
  log.append([NAMED]);
  expect(log.entries.at(-1)).toMatchObject({ game: "final", sequence: 3 });
});
