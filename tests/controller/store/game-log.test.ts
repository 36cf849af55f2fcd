import { expect, it } from "vitest";
import { GameLog } from "../../../controller/store/game-log.js";
import { SNAP, STARTED } from "../../rules/core/examples.js";

it("numbers each event within its game, and marks its format", () => {
  const log = new GameLog("final", STARTED);
  log.append([{ type: "snapped", snap: SNAP }]);
  expect(log.entries).toEqual([
    { game: "final", sequence: 1, format: 1, event: STARTED },
    { game: "final", sequence: 2, format: 1, event: { type: "snapped", snap: SNAP } },
  ]);
  expect(log.game.phase).toBe("running");
});

it("keeps none of a batch in which one event is impossible", () => {
  const log = new GameLog("final", STARTED);
  expect(() => log.append([{ type: "next-play" }, { type: "resumed" }])).toThrow("before a snap");
  expect(log.entries).toHaveLength(1);
  expect(log.game.playNumber).toBe(1);
});
