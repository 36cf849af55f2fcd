import { expect, it } from "vitest";
import { simulateGame } from "../../../controller/table/self-play/simulate-game.js";
import { LEAGUES, OPEN } from "./leagues.js";

const SHORT = { length: { plays: 4 }, clock: { minutes: 0.5 } };

it.each(Object.entries(LEAGUES))("computer coaches finish a short game under %s", async (_, league) => {
  const { final, motorSeconds } = await simulateGame(1, { rulebook: OPEN, settings: { ...league, ...SHORT } });
  expect(final.view.scoreboard.result).not.toBeNull();
  expect(motorSeconds).toBeGreaterThan(0);
});
