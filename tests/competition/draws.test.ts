import { expect, it } from "vitest";
import { roundsFor, sectionsOf, seedOrder } from "../../competition/bracket.js";
import { pairings } from "../../competition/pairing.js";

it("keeps the best seeds apart until the end", () => {
  expect(seedOrder(3)).toEqual([1, 8, 4, 5, 2, 7, 3, 6]);
  expect([2, 3, 4, 5, 64, 65].map(roundsFor)).toEqual([1, 2, 2, 3, 6, 7]);
});

it.each([1, 3, 4, 5, 6, 8, 9, 11])("puts every game of %i rounds on some page", (rounds) => {
  const shown = sectionsOf(rounds).flatMap(({ round, index, depth }) =>
    Array.from({ length: 2 ** depth - 1 }, (_, at) => {
      const back = Math.floor(Math.log2(at + 1));
      return `${round - back} ${index * 2 ** back + at + 1 - 2 ** back}`;
    }),
  );
  expect(new Set(shown).size).toBe(2 ** rounds - 1);
});

function rounds(count: number, drawn: number) {
  const coaches = Array.from({ length: count }, (_, at) => at);
  const games: (readonly [number, number | null])[] = [];
  const history = {
    haveMet: (one: number, other: number) => games.some((game) => game.includes(one) && game.includes(other)),
    byesOf: (coach: number) => games.filter(([one, other]) => one === coach && other === null).length,
  };
  for (let round = 0; round < drawn; round++) {
    const pairs = pairings(coaches, history);
    expect(
      pairs
        .flat()
        .filter((coach) => coach !== null)
        .sort((a, b) => a - b),
    ).toEqual(coaches);
    games.push(...pairs);
  }
  return games.map((game) => game.toSorted().join());
}

it.each([3, 4, 5, 6, 7, 8, 15, 64, 65])("gives %i coaches three rounds with no rematch and no second bye", (count) => {
  const games = rounds(count, 3);
  expect(new Set(games).size).toBe(games.length);
});

it("still pairs everyone once a rematch cannot be avoided", () => {
  expect([rounds(2, 3), rounds(5, 8)].map(({ length }) => length)).toEqual([3, 24]);
});
