import { expect, it } from "vitest";
import { playRosteredGame } from "./rostered-game.js";

/** For the manual's figure, set BUZZREF_CREDIT_SEEDS to a list such as 1,2,3. Each is then a game of full length. */
const SEEDS = process.env.BUZZREF_CREDIT_SEEDS?.split(",").map(Number);

it.each(SEEDS ?? [1])("credits no wrong player in game %i through pixels", { timeout: 1_200_000 }, async (seed) => {
  const counts = await playRosteredGame(seed, SEEDS ? 16 : 5);
  if (SEEDS) console.log(seed, JSON.stringify(counts));
  expect(counts.wrong).toBe(0);
  expect(counts.right).toBeGreaterThan(0);
});
