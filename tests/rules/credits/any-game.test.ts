/** In any game, with any undos and corrections, the players' lines add up to their team's. */
import { describe, expect, it } from "vitest";
import { playCreditsOf } from "../../../rules/core/credits/credits.js";
import { Random } from "../../../simulator/random.js";
import { Match, SCRIMMAGE } from "../buzzball/match.js";
import { step } from "../buzzball/random-step.js";
import { expectSums, identify, linesOf, rostered, teamOf } from "./rostered.js";

const SHORT = { length: { plays: 4 } };
const MAX_STEPS = 1500;

/** Credits a random role of a random line, and remembers it. */
function creditAnyone(match: Match, random: Random, said: Map<string, string | null>): void {
  const { game } = match;
  const roles = game.sheet.flatMap((entry, index) =>
    playCreditsOf(game, entry).map((each) => ({ ...each, line: index + 1 })),
  );
  if (roles.length === 0) return;
  const { line, role, coach } = random.pick(roles);
  const player = random.chance(0.1) ? null : random.pick(teamOf(coach).players).id;
  match.act({ type: "credit", line, role, player });
  said.set(`${line} ${role}`, player);
}

/** Each credit is the coaches' last word on that play, or else nobody of whom the camera was in doubt. */
function expectCredits({ game }: Match, said: Map<string, string | null>, doubtful: readonly string[]): void {
  for (const key of said.keys()) if (parseInt(key) > game.sheet.length) said.delete(key);
  for (const [index, entry] of game.sheet.entries())
    for (const { role, player } of playCreditsOf(game, entry)) {
      const word = said.get(`${index + 1} ${role}`);
      if (word === undefined) expect(doubtful).not.toContain(player?.id.split(" ")[1]);
      else expect(player?.id ?? null).toBe(word);
    }
}

describe.each([{ camera: false }, { camera: true }])("with camera $camera", ({ camera }) => {
  const games = Number(process.env.BUZZREF_WALKS ?? (camera ? 3 : 8));

  it.each(Array.from({ length: games }, (_, seed) => seed))("the lines of game %i add up", (seed) => {
    const [match, random] = [rostered(new Match({ camera, settings: SHORT })), new Random(seed)];
    const doubtful = Object.keys(SCRIMMAGE).filter(() => random.chance(0.4));
    const said = new Map<string, string | null>();
    for (let steps = 0; match.board.result === null && steps < MAX_STEPS; steps++) {
      const { sheet } = match.game;
      if (match.view.betweenPlays) identify(match, match.board.possession ?? "home", doubtful);
      if (random.chance(0.15)) creditAnyone(match, random, said);
      else if (random.chance(0.05) && match.shown.undo !== null) match.undo();
      else step(match, random);
      if (match.game.sheet === sheet) continue;
      expectCredits(match, said, doubtful);
      expectSums(match);
    }
    expect(match.board.result).not.toBeNull();
    const lines = linesOf(match);
    expect(linesOf(match.restart())).toEqual(lines);
  });
});
