/** Whole random games under every preset stay sound, and their players' lines add up. */
import { describe, expect, it } from "vitest";
import { Random } from "../../../simulator/random.js";
import { Match } from "../buzzball/match.js";
import { expectSound, step } from "../buzzball/random-step.js";
import { expectSums, identify, rostered } from "../credits/rostered.js";
import { LEAGUES, OPEN } from "./leagues.js";

const MAX_STEPS = 6000;
const GAMES = Number(process.env.BUZZREF_WALKS ?? 3);

describe.each(Object.entries(LEAGUES))("under %s", (_, settings) => {
  it.each(Array.from({ length: GAMES }, (_, seed) => seed))("game %i ends, and reads the same from its log", (seed) => {
    const rigging = { rulebook: OPEN, settings, camera: seed % 3 === 2, relay: seed % 3 > 0 };
    const [match, random] = [rostered(new Match(rigging)), new Random(seed)];
    for (let steps = 0; match.board.result === null && steps < MAX_STEPS; steps++) {
      const { sheet } = match.game;
      match.wallSeconds += random.between(0, 20);
      if (match.view.betweenPlays) identify(match, match.board.possession ?? "home");
      step(match, random);
      expectSound(match);
      if (match.game.sheet !== sheet) expectSums(match);
    }
    const { board, game } = match;
    expect(board.result).not.toBeNull();
    expect(match.restart()).toMatchObject({
      board,
      game: { sheet: JSON.parse(JSON.stringify(game.sheet)) as unknown },
    });
  });
});
