/** The computer's seats at a simulated table, on virtual time. */
import { randomUUID } from "node:crypto";
import { expect, it, onTestFinished } from "vitest";
import type { SimulatedAction } from "../../../../controller/messages/simulated.js";
import { Scope } from "../../../../controller/platform/process/scope.js";
import { buildTable, connectSimulated, unsavedGame } from "../../../../controller/table/build-table.js";
import { VirtualTimeRig } from "../../../../controller/table/self-play/virtual-time-rig.js";
import { SimulatedGame } from "../../../../controller/table/simulated/simulated-game.js";
import { buzzball } from "../../../../rules/eleven-a-side/rulebook.js";
import { COACHES } from "../../../../rules/core/seats.js";
import { fiveASide } from "../../../../rules/five-a-side/rulebook.js";
import { doHandWork } from "../../../../simulator/hands.js";
import { Simulation } from "../../../../simulator/simulation.js";
import { trueScene } from "../../../../simulator/true-scene.js";

const SEED = 14;
const PERSON = { id: "shared screen", seats: COACHES };

/** A table at which a person has given the computer both sides. */
async function computerTable(rules: Parameters<typeof unsavedGame>[1]) {
  const scope = new Scope();
  onTestFinished(() => scope.close());
  const simulation = scope.add(new Simulation({ seed: SEED }));
  const rig = new VirtualTimeRig(simulation, { nextScene: () => trueScene(simulation) });
  const parts = await connectSimulated(rig, scope);
  const { loop, log } = buildTable({ ...parts, seed: SEED }, unsavedGame(rig.field, rules));
  const game = new SimulatedGame({
    ...{ loop, log, camera: parts.camera, seed: SEED, now: rig.now },
    handle: async (work) => ({ refusal: doHandWork(simulation, work), seconds: simulation.seconds }),
  });
  const request = async (action: SimulatedAction) =>
    expect(await game.request(PERSON, { id: randomUUID(), version: loop.state.version, action })).toEqual({ ok: true });
  /** Says whether this came true within so many seconds. */
  async function within(seconds: number, isTrue: () => boolean) {
    for (const endSeconds = rig.now() + seconds; !isTrue() && rig.now() < endSeconds;) {
      await rig.nextFrame();
      loop.tick();
      game.tick();
    }
    return isTrue();
  }
  await request({ type: "computer", coaches: [...COACHES] });
  return { game, loop, request, within, motorIsOn: () => simulation.motorOn };
}

it("keeps still after a person has stopped the board, until it is told to go on", async () => {
  const { game, loop, request, within, motorIsOn } = await computerTable({ rulebook: buzzball });
  expect(await within(30, motorIsOn)).toBe(true);
  loop.stop(PERSON);
  game.stop(PERSON);
  expect(await within(1, () => !motorIsOn())).toBe(true);
  expect(await within(30, motorIsOn)).toBe(false);
  await request({ type: "go-on" });
  expect(await within(10, motorIsOn)).toBe(true);
});

it.each([buzzball, fiveASide])("plays one play after another against itself by the rules of $id", async (rulebook) => {
  const { loop, within } = await computerTable({ rulebook });
  const situations = new Set<string>();
  loop.on("state", ({ view: { scoreboard } }) => situations.add(`${scoreboard.count} ${scoreboard.situation}`));
  expect(await within(120, () => situations.size > 4)).toBe(true);
});
