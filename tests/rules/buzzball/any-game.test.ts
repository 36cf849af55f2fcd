/** Whatever people choose from what they are offered, the game stays sound. */
import { describe, expect, it } from "vitest";
import { Random } from "../../../simulator/random.js";
import { Match } from "./match.js";
import { expectSound, step } from "./random-step.js";

const SHORT = { length: { plays: 4 }, repeat: { freeFaults: 1 } };
const MAX_STEPS = 1500;

describe.each([
  { camera: false, relay: false },
  { camera: false, relay: true },
  { camera: true, relay: false },
  { camera: true, relay: true },
])("with camera $camera and relay $relay", (rigging) => {
  const games = Number(process.env.BUZZREF_WALKS ?? (rigging.camera ? 2 : 8));

  it.each(Array.from({ length: games }, (_, seed) => seed))("game %i ends, and reads the same from its log", (seed) => {
    const [match, random] = [new Match({ ...rigging, settings: SHORT }), new Random(seed)];
    for (let steps = 0; match.board.result === null && steps < MAX_STEPS; steps++) {
      step(match, random);
      expectSound(match);
    }
    const { board, game } = match;
    expect(board.result).not.toBeNull();
    expect(match.restart()).toMatchObject({
      board,
      game: { sheet: JSON.parse(JSON.stringify(game.sheet)) as unknown },
    });
  });
});
