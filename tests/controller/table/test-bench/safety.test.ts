/** The bench on the real play loop, with a scripted motor and camera. Its store has a worker thread. */
import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { BENCH_IS_OPEN, NOT_YOUR_BENCH } from "../../../../controller/messages/test-bench-terms.js";
import { benchRequestSchema, type BenchAction } from "../../../../controller/messages/test-bench.js";
import type { Actor } from "../../../../controller/table/play/actor.js";
import { TestBench } from "../../../../controller/table/test-bench/test-bench.js";
import { base, STARTED } from "../../../rules/core/examples.js";
import { scratchFolder } from "../../../support/scratch.js";
import { BOTH, formation, HOME, REFEREE, testTable, VIEWER } from "../play/test-table.js";
import { openBenchStore } from "./built-bench.js";

const scratch = scratchFolder();
const PLAN = { kind: "speed" as const, seconds: 2, names: ["One", "Two"] };
const FRAME_SECONDS = 0.04;

async function benchTable() {
  const table = await testTable({ checksMotor: true, live: true });
  const { loop, camera, motor } = table;
  const store = openBenchStore(scratch(randomUUID()));
  const bench = new TestBench({ loop, camera, store, field: () => STARTED.field });
  let xMm = -200;
  let pressId = "";
  const see = () => table.see([base("a", "dark", xMm, 50), base("b", "dark", xMm, -50)]);
  const ask = (action: BenchAction, actor: Actor = BOTH, id: string = randomUUID()) =>
    bench.request(actor, { id, action });
  const press = (actor = BOTH, pulse = table.clock.host) =>
    ask({ type: "run", pulse, plan: PLAN }, actor, (pressId = randomUUID()));
  const pass = (seconds: number, { mmPerS = 50, frames = true, heartbeats = true } = {}) => {
    for (let frame = 0; frame < Math.round(seconds / FRAME_SECONDS); frame++) {
      table.clock.host += FRAME_SECONDS;
      xMm += mmPerS * FRAME_SECONDS;
      if (frames) see();
      if (heartbeats) loop.hold(BOTH, pressId);
      loop.tick();
    }
  };
  pass(0.4, { mmPerS: 0 });
  const start = async () => {
    expect(await press()).toEqual({ ok: true });
    motor.report({ state: "on" });
  };
  const runOut = async () => {
    await start();
    pass(2);
    await motor.end({ why: "timer", ranMs: 2000, message: "" });
  };
  const kept = async () => (await store.read((database) => database.latest())).runs.speed;
  return { ...table, bench, ask, press, pass, start, runOut, kept, inGame: table, id: () => pressId };
}

type BenchTable = Awaited<ReturnType<typeof benchTable>>;

it("gives the relay a lease of the set time, keeps the run, and leaves the game as it was", async () => {
  const table = await benchTable();
  const events = structuredClone(table.log.events);
  await table.runOut();
  table.pass(2.4, { mmPerS: 0 });
  await expect.poll(() => table.bench.state.running).toBeNull();
  expect(table.motor.leases).toEqual([2000]);
  expect((await table.kept())?.lanes).toMatchObject([
    { name: "One", flaws: [], figures: { distanceMm: { value: 100 }, speedMmPerS: { value: 50 } } },
    { name: "Two", flaws: [] },
  ]);
  await table.ask({ type: "close" });
  expect(table.log.events).toEqual(events);
  table.see(formation());
  table.inGame.pass(0.4);
  table.snap();
  expect(table.loop.state.game.running).toBe(true);
});

describe("stops the motor, and keeps no run,", () => {
  const MISHAPS: Record<string, [mishap: (table: BenchTable) => void, cause: RegExp]> = {
    "when its page disconnects": [({ loop }) => loop.leave(BOTH), /disconnected/],
    "when its page goes quiet": [({ pass }) => pass(1.6, { heartbeats: false }), /went quiet/],
    "when its page is left": [({ loop, id }) => loop.release(BOTH, id()), /stays in front/],
    "when another seat says stop": [({ loop }) => loop.stop(HOME), /home coach stopped/],
    "when a hand switch is pressed": [({ motor }) => motor.hand(1, true), /stopped the board/],
    "when the camera is cut off": [({ listener }) => listener.onLost?.(new Error("Gone.")), /cut off/],
    "when the camera goes quiet": [({ pass }) => pass(1.1, { frames: false }), /camera/],
    "when nothing moves": [({ pass }) => pass(2, { mmPerS: 0 }), /nothing moved/],
  };
  it.each(Object.entries(MISHAPS))("%s", async (_, [mishap, cause]) => {
    const table = await benchTable();
    await table.start();
    table.pass(0.08, { mmPerS: 0 });
    expect(table.events).not.toContain("STOP");
    mishap(table);
    expect(table.events).toContain("STOP");
    await table.motor.end({ why: "stop", ranMs: 80, message: "" });
    table.pass(2, { mmPerS: 0 });
    expect(table.bench.state).toMatchObject({ running: null, failure: expect.stringMatching(cause) });
    expect(await table.kept()).toBeNull();
  });
});

it("keeps no run if the camera is lost before the bases have come to rest", async () => {
  const table = await benchTable();
  await table.runOut();
  table.pass(1.2, { mmPerS: 0 });
  table.listener.onLost?.(new Error("The camera was unplugged."));
  table.pass(0.6, { frames: false });
  expect(table.bench.state).toMatchObject({ running: null, failure: expect.stringContaining("unplugged") });
  expect(await table.kept()).toBeNull();
});

it("raises the alarm if the bases run on after the time is up, and then starts nothing", async () => {
  const table = await benchTable();
  await table.runOut();
  table.pass(3);
  expect(table.loop.state.switch.alarm?.sounding).toBe(true);
  await expect.poll(() => table.bench.state.running).toBeNull();
  expect((await table.kept())?.lanes.filter(({ flaws }) => flaws.length === 0) ?? []).toEqual([]);
  table.pass(1, { mmPerS: 0 });
  expect(await table.press()).toMatchObject({ reasons: [expect.stringContaining("Check the relay")] });
  expect(table.motor.leases).toHaveLength(1);
});

it("starts nothing without the seat, a fresh press, a free table and bases that match the plan", async () => {
  const table = await benchTable();
  for (const actor of [VIEWER, HOME]) expect(await table.press(actor)).toMatchObject({ reasons: [NOT_YOUR_BENCH] });
  expect(await table.press(REFEREE, table.clock.host - 4)).toMatchObject({
    reasons: [expect.stringMatching(/held up/)],
  });
  table.loop.authority.occupy(table, "Set-up is open.");
  expect(await table.press()).toMatchObject({ reasons: ["Set-up is open."] });
  table.loop.authority.occupy(table, null);
  table.see(undefined, "finding");
  expect(await table.press()).toMatchObject({ reasons: [expect.stringMatching(/hands off/)] });
  table.see(formation());
  expect(await table.press()).toMatchObject({ reasons: [expect.stringMatching(/have changed/)] });
  expect([table.motor.leases, table.bench.state.isOpen]).toEqual([[], false]);
});

it("starts one run for a request that is sent twice, and none beside it", async () => {
  const table = await benchTable();
  await table.start();
  expect(await table.ask({ type: "run", pulse: table.clock.host, plan: PLAN }, BOTH, table.id())).toEqual({ ok: true });
  expect((await table.press()).ok).toBe(false);
  expect((await table.ask({ type: "close" })).ok).toBe(false);
  expect(table.motor.leases).toHaveLength(1);
});

it("is refused during a play, even while that play's board is stopped", async () => {
  const table = await benchTable();
  table.see(formation());
  table.inGame.pass(0.4);
  table.snap();
  table.inGame.pass(0.4);
  expect((await table.press()).ok).toBe(false);
  table.loop.stop(HOME);
  await table.boardStops();
  table.inGame.pass(1);
  expect(await table.press()).toMatchObject({ reasons: ["The board can be tested only before the snap."] });
  expect(table.motor.leases).toHaveLength(1);
});

it("keeps every press and move of the game waiting while it is open", async () => {
  const table = await benchTable();
  await table.runOut();
  table.pass(2.4, { mmPerS: 0 });
  const pulse = table.clock.host;
  const actions = [{ type: "press", pulse }, { type: "blip", pulse }, { type: "new-game" }] as const;
  for (const action of actions)
    expect(table.send(BOTH, action)).toMatchObject({ reasons: expect.arrayContaining([BENCH_IS_OPEN]) });
  table.motor.hand(1, true);
  expect(table.motor.leases).toHaveLength(1);
});

it.each([
  [{ seconds: 11 }, /1 to 10 whole seconds/],
  [{ names: ["Rocket", "ROCKET"] }, /same name/],
  [{ names: Array.from({ length: 13 }, (_, index) => `Base ${index}`) }, /12 bases at most/],
])("refuses a plan with %j", (change, reason) => {
  const action = { type: "run", pulse: 0, plan: { ...PLAN, ...change } };
  expect(benchRequestSchema.safeParse({ id: "run", action }).error?.issues[0].message).toMatch(reason);
});
