import { describe, expect, it } from "vitest";
import { downfield, inbounds, yardLineXMm, type Attacking } from "../../geometry/field.js";
import { alongMm, farthestPoint, gapBetween } from "../../geometry/outline.js";
import { insideRim, STANDARD_EQUIPMENT } from "../../simulator/equipment.js";
import { lineUp, type LineUp } from "../../simulator/formations/line-up.js";
import type { Player } from "../../simulator/player.js";
import { Random } from "../../simulator/random.js";

const { field, base } = STANDARD_EQUIPMENT;

/** The box around a base, with depth measured from the line of scrimmage into his own team's side. */
interface Extent {
  readonly player: Player;
  readonly frontMm: number;
  readonly rearMm: number;
  readonly nearMm: number;
  readonly farMm: number;
}

const reachMm = (player: Player, x: number, y: number): number => alongMm(farthestPoint(player, { x, y }), { x, y });

function extentOf(player: Player, teams: LineUp): Extent {
  const facing = downfield(teams.attacking).x * (player.jersey === "dark" ? 1 : -1);
  const lineMm = facing * yardLineXMm(field, teams.lineOfScrimmage);
  return {
    player,
    frontMm: lineMm - reachMm(player, facing, 0),
    rearMm: lineMm + reachMm(player, -facing, 0),
    nearMm: -reachMm(player, 0, -1),
    farMm: reachMm(player, 0, 1),
  };
}

/** The id of every rule that a line-up breaks. */
function faultsOf(teams: LineUp): string[] {
  const faults = new Set<string>();
  const rule = (id: string, holds: boolean): void => void (holds || faults.add(id));
  const all = teams.players.map((player) => extentOf(player, teams));
  const offense = all.filter(({ player }) => player.jersey === "dark");
  const among = (ids: readonly string[]): Extent[] => offense.filter(({ player }) => ids.includes(player.id));
  const [linemen, backs, [quarterback]] = [among(teams.linemen), among(teams.backs), among([teams.quarterback])];
  const onTheLine = offense.filter(({ frontMm }) => frontMm < field.yardMm);
  const slots = offense.filter((one) => ![...onTheLine, ...backs, quarterback].includes(one));

  rule("house.line", offense.length === 11 && all.length === 22 && all.every(({ frontMm }) => frontMm > 0));
  rule("form.line", onTheLine.length === 7 && linemen.length === 5 && linemen[2].player.pose.yMm === 0);
  const gapsMm = linemen.slice(1).map(({ player }, at) => gapBetween(player, linemen[at].player).gapMm);
  rule("form.ol", Math.min(...gapsMm) > 2.5 && Math.max(...gapsMm) < 4);
  rule("form.qb", quarterback.player.pose.yMm === 0 && quarterback.rearMm < 20 * field.yardMm);
  rule("house.qb-touch", gapBetween(quarterback.player, linemen[2].player).gapMm > 3);
  for (const { frontMm, nearMm, farMm } of slots) {
    const isWide = nearMm > field.hashOffsetMm || farMm < -field.hashOffsetMm;
    rule("form.slot", frontMm <= 4 * field.yardMm && isWide);
  }
  for (const { player, frontMm, rearMm, nearMm, farMm } of backs) {
    const isDeep = linemen.every((lineman) => frontMm - lineman.rearMm >= base.lengthMm);
    const isInside = nearMm <= field.hashOffsetMm && farMm >= -field.hashOffsetMm;
    rule("form.rb-zone", isDeep && isInside && rearMm < 20 * field.yardMm);
    rule("form.rb-gap", gapBetween(player, quarterback.player).gapMm >= base.widthMm);
  }

  const toGoYards = teams.attacking === "right" ? 100 - teams.lineOfScrimmage : teams.lineOfScrimmage;
  for (const one of all) {
    const lengthwiseMm = Math.max(reachMm(one.player, 1, 0), reachMm(one.player, -1, 0));
    const mayOverhang = one.player.jersey === "light" && toGoYards < 5;
    rule("form.defense", one.rearMm < 40 * field.yardMm);
    rule("house.ob", Math.max(one.farMm, -one.nearMm) < field.widthMm / 2);
    rule("form.pinned", lengthwiseMm < (mayOverhang ? insideRim(field) : inbounds(field)).rightMm);
    for (const ahead of all.filter((other) => other !== one && other.frontMm <= one.frontMm)) {
      rule("touching", gapBetween(one.player, ahead.player).gapMm > 1);
      const isExempt = one === quarterback || (backs.includes(one) && backs.includes(ahead));
      const isInLane =
        one.player.jersey === ahead.player.jersey && one.nearMm < ahead.farMm && ahead.nearMm < one.farMm;
      rule("house.shade", isExempt || !isInLane || one.frontMm - ahead.rearMm >= base.lengthMm);
    }
  }
  return [...faults];
}

const lineUps = (line: number, attacking: Attacking): LineUp[] =>
  Array.from({ length: 40 }, (_, seed) => lineUp(STANDARD_EQUIPMENT, line, attacking, new Random(seed + 100 * line)));

describe("a line-up", () => {
  it.each([1, 2.5, 4, 7, 35, 50, 80, 93, 95, 99])("is legal in both directions from yard line %d", (line) => {
    const both = [...lineUps(line, "right"), ...lineUps(line, "left")];
    expect(both.flatMap((teams) => faultsOf(teams).map((id) => `${id} in ${teams.offense}, ${teams.defense}`))).toEqual(
      [],
    );
  });

  it("varies the offense, the defense and the quarterback's base with the seed", () => {
    const all = lineUps(40, "right");
    expect(new Set(all.map((teams) => teams.offense)).size).toBe(3);
    expect(new Set(all.map((teams) => teams.defense)).size).toBe(4);
    expect(new Set(all.map((teams) => teams.mobileBase)).size).toBe(2);
  });

  it("keeps the line between the goals", () => {
    expect(lineUps(-3, "left")[0].lineOfScrimmage).toBe(0);
    expect(lineUps(104, "left")[0].lineOfScrimmage).toBe(100);
  });

  it("refuses a line that is not a number", () => {
    expect(() => lineUps(NaN, "left")).toThrow("must be a number");
  });
});
