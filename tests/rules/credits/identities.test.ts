import { describe, expect, it } from "vitest";
import type { BaseLook } from "../../../geometry/look.js";
import { matchOf, type NamedBase } from "../../../rules/core/credits/identities.js";
import type { LineUpGroup } from "../../../rules/core/positions.js";
import type { LinedUpBase } from "../../../rules/core/rosters.js";
import { placesOf } from "../../../rules/eleven-a-side/lineup/places.js";
import type { Now } from "../../../rules/eleven-a-side/position.js";
import { ballOn, WAYS } from "../buzzball/match.js";

const [GREEN, BLUE, RED]: BaseLook[] = [{ shell: [113, -22, -43] }, { shell: [77, 53, -23] }, { shell: [88, -26, 77] }];

const at = (group: LineUpGroup, look: BaseLook, leftYards = 0): LinedUpBase => ({
  ...{ coach: "home", jersey: "dark", depthYards: 5 },
  ...{ group, look, leftYards },
});

const named = (player: string, base: LinedUpBase): NamedBase => ({ ...base, team: "hawks", player });

/** A player's id is his position and a number. The board also has a green lineman, and any `others`. */
function match(
  base: LinedUpBase,
  ids: string,
  inGame: NamedBase[],
  earlier: NamedBase[] = [],
  others: LinedUpBase[] = [],
) {
  const players = ids.split(" ").map((id) => ({ id, number: "", name: "", positions: id.match(/[A-Z]+/) ?? [] }));
  const team = { id: "hawks", name: "", colors: { primary: "", secondary: "" }, players };
  const lineUp = [base, at("offensive-line", GREEN), ...others];
  const { candidates, isSure } = matchOf(base, lineUp, team, { inGame, earlier });
  return `${isSure ? "surely" : "perhaps"} ${candidates[0]}`;
}

describe("the quarterback", () => {
  const base = at("quarterback", GREEN);

  it("is suggested by his position, and is sure once he has been named", () => {
    expect(match(base, "RB1 QB1", [])).toBe("perhaps QB1");
    expect(match(base, "RB1 QB1", [named("QB1", base)])).toBe("surely QB1");
  });

  it("is in doubt while another player could stand there", () => {
    expect(match(base, "QB2 QB1", [named("QB1", base)])).toBe("perhaps QB1");
    expect(match(base, "7 QB1", [named("QB1", base)])).toBe("perhaps QB1");
    expect(match(base, "RB1 QB1", [named("QB1", base), named("RB1", base)])).toBe("perhaps QB1");
  });

  it("is in doubt on a base that looks different", () => {
    expect(match(at("quarterback", RED), "QB1", [named("QB1", base)])).toBe("perhaps QB1");
  });
});

describe("a back", () => {
  const [blue, red] = [at("backfield", BLUE), at("backfield", RED)];
  const both = [named("RB1", blue), named("RB2", red)];

  it("is known by a look of his own, once every back has been named", () => {
    expect(match(red, "RB1 RB2", both)).toBe("surely RB2");
    expect(match(red, "RB1 RB3 RB2", both)).toBe("perhaps RB2");
  });

  it("is in doubt if a teammate on the board may look the same, or his own look was not read", () => {
    expect(match(red, "RB1 RB2", both, [], [at("receivers", RED)])).toBe("perhaps RB2");
    expect(match(red, "RB1 RB2", both, [], [at("receivers", {})])).toBe("perhaps RB2");
    expect(match(at("backfield", {}), "RB1", both)).toBe("perhaps RB1");
  });

  it("is only suggested by an earlier game", () => {
    expect(match(red, "RB1 RB2", [], both)).toBe("perhaps RB2");
  });
});

it("suggests among bases that look alike whoever was named nearest to that place", () => {
  const answers = [named("LB1", at("linebackers", GREEN, -8)), named("LB2", at("linebackers", GREEN, 8))];
  expect(match(at("linebackers", GREEN, 7), "CB1 LB1 LB2", answers)).toBe("perhaps LB2");
  expect(match(at("secondary", GREEN, 20), "LB1 LB2 CB1", answers)).toBe("perhaps CB1");
});

it.each(WAYS)("reads the same places from a line-up that goes %s", (going) => {
  const game = ballOn(30, { camera: true, going }).put({ d5: [4, 0], d6: [9, 30], d7: [20, 0] });
  const places = placesOf(game.context as Now);
  const groups = ["qb", "back", "center", "end", "slot", "d5", "d6", "d7", "d0"].map((id) => places.get(id)?.group);
  expect(groups).toEqual([
    ...["quarterback", "backfield", "offensive-line", "receivers", "receivers"],
    ...["defensive-line", "linebackers", "secondary", "secondary"],
  ]);
  expect(places.get("back")).toMatchObject({
    coach: "home",
    depthYards: 13,
    leftYards: expect.closeTo(6, 0) as number,
  });
  expect(places.get("d5")).toMatchObject({ coach: "visitor", depthYards: 0 });
});
