/** The real driver and the relay's own firmware, on virtual time. The bench's store has a worker thread. */
import { expect, it, onTestFinished } from "vitest";
import { Scope } from "../../../../controller/platform/process/scope.js";
import { buildTable, connectSimulated } from "../../../../controller/table/build-table.js";
import { VirtualTimeRig } from "../../../../controller/table/self-play/virtual-time-rig.js";
import { TestBench } from "../../../../controller/table/test-bench/test-bench.js";
import { Simulation } from "../../../../simulator/simulation.js";
import { trueScene } from "../../../../simulator/true-scene.js";
import { scratchFolder } from "../../../support/scratch.js";
import { BOTH } from "../play/test-table.js";
import { openBenchStore } from "./built-bench.js";

const scratch = scratchFolder();

it.each([
  { mishap: "nothing goes wrong", ranSeconds: 3, isKept: true },
  { mishap: "the relay's cable is pulled", ranSeconds: 0.75, isKept: false },
  { mishap: "the table's program hangs", ranSeconds: 1, isKept: false },
])("has the relay cut the motor by $ranSeconds s when $mishap", async ({ mishap, ranSeconds, isKept }) => {
  const simulation = new Simulation({ seed: 1 });
  onTestFinished(() => simulation.close());
  simulation.script([{ id: "a", jersey: "dark", pose: { xMm: -200, yMm: 0, headingDeg: 0 }, speedMmPerS: 60 }]);
  const rig = new VirtualTimeRig(simulation, { nextScene: () => trueScene(simulation) });
  const table = await Scope.open((scope) => connectSimulated(rig, scope));
  onTestFinished(() => table.close());
  const { loop } = buildTable(table);
  const store = openBenchStore(scratch(mishap));
  const bench = new TestBench({ loop, camera: table.camera, store, field: () => table.field });
  const pass = async (seconds: number, isHung = false) => {
    for (let frame = 0; frame < 30 * seconds; frame++) {
      await rig.nextFrame();
      loop.hold(BOTH, "run");
      if (!isHung) loop.tick();
    }
  };
  await pass(0.5);
  const plan = { kind: "speed" as const, seconds: 3, names: ["One"] };
  expect(await bench.request(BOTH, { id: "run", action: { type: "run", pulse: rig.now(), plan } })).toEqual({
    ok: true,
  });
  await pass(0.5);
  expect(simulation.motorOn).toBe(true);
  if (mishap.includes("cable")) rig.serial.destroy();
  await pass(1, mishap.includes("hangs"));
  await pass(3);
  expect(simulation.motorOn).toBe(false);
  expect(rig.motorSeconds).toBeGreaterThan(ranSeconds - 0.25);
  expect(rig.motorSeconds).toBeLessThan(ranSeconds + 0.05);
  await expect.poll(() => bench.state.running).toBeNull();
  const { runs } = await store.read((database) => database.latest());
  expect([runs.speed !== null, bench.state.failure === null]).toEqual([isKept, isKept]);
});
