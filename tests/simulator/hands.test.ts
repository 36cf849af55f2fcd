import { afterAll, describe, expect, it } from "vitest";
import type { Attacking } from "../../geometry/field.js";
import { firstDown } from "../../rules/eleven-a-side/game/standing.js";
import { USUAL_HOUSE } from "../../rules/eleven-a-side/house.js";
import type { Position } from "../../rules/eleven-a-side/position.js";
import { buzzball } from "../../rules/eleven-a-side/rulebook.js";
import { UNNAMED_TEAMS } from "../../rules/core/seats.js";
import { DEFENSE_NAMES, OFFENSE_NAMES } from "../../simulator/formations/names.js";
import type { LineUpWork } from "../../simulator/hand-work.js";
import { doHandWork } from "../../simulator/hands.js";
import { lineUpDue } from "../../simulator/line-up-due.js";
import { Simulation } from "../../simulator/simulation.js";
import { trueScene } from "../../simulator/true-scene.js";
import { present } from "../support/present.js";

const simulation = new Simulation({ seed: 3 });
const { field } = simulation.equipment;
const OPENING = buzzball.opening(USUAL_HOUSE);
afterAll(() => simulation.close());

const viewAt = (position: Position) =>
  buzzball.view({
    position,
    settings: USUAL_HOUSE,
    field,
    teams: UNNAMED_TEAMS,
    scene: trueScene(simulation),
    hasRelay: true,
    wallSeconds: 0,
  });

const down = (ballOn: number, homeAttacks: Attacking): Position => ({
  ...OPENING,
  phase: "setup",
  standing: { ...OPENING.standing, homeAttacks, next: firstDown("home", ballOn, { field, house: USUAL_HOUSE }) },
});

const kickoff = (onside: boolean, homeAttacks: Attacking): Position => ({
  ...OPENING,
  phase: "kickoff",
  standing: { ...OPENING.standing, homeAttacks, next: { kind: "kickoff", kicker: "visitor" } },
  huddle: { ...OPENING.huddle, onside },
});

/** What the rules find wrong with the line-up that is due. */
function faultsOf(position: Position, names: Partial<LineUpWork> = {}) {
  expect(doHandWork(simulation, { ...present(lineUpDue(viewAt(position))), ...names })).toBeNull();
  expect(simulation.players).toHaveLength(22);
  return viewAt(position).faults.map(({ rule, bases }) => `${rule} ${bases.join()} ${JSON.stringify(names)}`);
}

const WAYS = ["left", "right"] as const;
const SCRIMMAGE = { kind: "line-up", play: "scrimmage", lineOfScrimmage: 40, attacking: "right" } as const;
const playerCalled = (name: string) => present(simulation.players.find(({ id }) => id === name));

describe("the line-up that is due", () => {
  it.each([0.1, 1, 3.3, 8, 20, 50, 77.7, 94.9, 95.1, 98, 99.9])("is legal in every formation at own %d", (ballOn) => {
    const names = OFFENSE_NAMES.map((offense, index) => ({ offense, defense: DEFENSE_NAMES[index] }));
    expect(WAYS.flatMap((way) => names.flatMap((pair) => faultsOf(down(ballOn, way), pair)))).toEqual([]);
  });

  it.each([false, true])("is legal for a kickoff (onside: %s)", (onside) => {
    const tries = Array.from({ length: 20 }, () => WAYS).flat();
    expect(lineUpDue(viewAt(kickoff(onside, "left")))?.play).toBe(onside ? "onside" : "kickoff");
    expect(tries.flatMap((way) => faultsOf(kickoff(onside, way)))).toEqual([]);
  });

  it("is none at the toss", () => {
    expect(lineUpDue(viewAt(OPENING))).toBeNull();
  });
});

describe("hands", () => {
  it("set down the formations that were named, and take the ball off", () => {
    doHandWork(simulation, { kind: "ball", pose: { xMm: 420, yMm: 215, headingDeg: 0 } });
    expect(simulation.ball).not.toBeNull();
    doHandWork(simulation, { ...SCRIMMAGE, offense: "single back", defense: "three-four" });
    const count = (position: string) => simulation.players.filter(({ id }) => id.startsWith(position)).length;
    expect([count("back"), count("rusher"), simulation.ball]).toEqual([1, 3, null]);
  });

  it("move the nearest player and nobody else", () => {
    doHandWork(simulation, SCRIMMAGE);
    const before = simulation.players;
    const from = playerCalled("back-1").pose;
    const pose = { xMm: -300, yMm: 100, headingDeg: 90 };
    expect(doHandWork(simulation, { kind: "place", from: { ...from, xMm: from.xMm + 2 }, pose })).toBeNull();
    const moved = simulation.players.filter((player, index) => player.pose.xMm !== before[index].pose.xMm);
    expect(moved.map(({ id, pose: { xMm, yMm } }) => [id, xMm, yMm])).toEqual([["back-1", -300, 100]]);
  });

  it("refuse what cannot be done, and leave the board as it was", () => {
    doHandWork(simulation, SCRIMMAGE);
    const before = simulation.players;
    const [from, taken] = [playerCalled("back-1").pose, playerCalled("lineman-1").pose];
    expect(doHandWork(simulation, { kind: "place", from, pose: taken })).toMatch(/in the way/);
    expect(doHandWork(simulation, { kind: "place", from, pose: { ...from, yMm: 900 } })).toMatch(/off the board/);
    expect(doHandWork(simulation, { kind: "place", from, pose: { ...from, yMm: NaN } })).toMatch(/off the board/);
    expect(doHandWork(simulation, { kind: "place", from: { xMm: 400, yMm: 0 }, pose: from })).toMatch(/No player/);
    expect(doHandWork(simulation, { kind: "ball", pose: taken })).toMatch(/on a player/);
    expect(doHandWork(simulation, { ...SCRIMMAGE, offense: "wishbone" })).toMatch(/one of: split backs/);
    simulation.motorOn = true;
    expect(doHandWork(simulation, SCRIMMAGE)).toMatch(/while it runs/);
    simulation.motorOn = false;
    expect(simulation.players).toEqual(before);
  });
});
