import { expect, it } from "vitest";
import { GameLog } from "../../../../controller/table/storage/game-log.js";
import { buildTable, scoreOnlyParts } from "../../../../controller/table/build-table.js";
import { hostSeconds } from "../../../../geometry/time.js";
import { buzzball } from "../../../../rules/eleven-a-side/rulebook.js";
import type { Move } from "../../../../rules/core/move.js";
import { STARTED } from "../../../rules/core/examples.js";
import { BOTH, formation, HOME, testTable, VISITOR, type TestTable } from "./test-table.js";

const marked = ({ loop }: TestTable, as: string) =>
  loop.state.view.marks.filter(({ short }) => short === as).map(({ id }) => id);

it("reads the quarterback, the linemen, the line and the direction from the formation", async () => {
  const table = await testTable();
  expect(table.loop.state.view).toMatchObject({ ball: { lineOfScrimmage: 40, attacking: "right" }, carrier: null });
  expect(marked(table, "QB")).toEqual(["qb"]);
  expect(marked(table, "OL")).toHaveLength(5);
});

it("takes a correction, and goes back to the formation when it is withdrawn", async () => {
  const table = await testTable();
  const shown = () => [table.loop.state.view.ball.lineOfScrimmage, ...marked(table, "QB")];
  table.send(BOTH, { type: "amend", key: "ball-on", value: 43 });
  table.move({ kind: "quarterback", player: "back" });
  expect(shown()).toEqual([43, "back"]);
  table.move("by-formation");
  expect(shown()).toEqual([40, "qb"]);
});

it("keeps the ball with the same player when the bases are found again under each other's ids", async () => {
  const table = await testTable();
  table.call();
  table.see([], "finding");
  const swapped: Record<string, string> = { back: "qb", qb: "back" };
  table.see(formation().map((track) => ({ ...track, id: swapped[track.id] ?? track.id })));
  table.pass(0.4, { frames: false });
  expect([table.loop.state.view.carrier, ...marked(table, "QB")]).toEqual(["qb", "back"]);
  table.start();
  expect(table.loop.state.switch.turn?.carrier).toBe("qb");
});

it.each([
  [{ type: "move", move: { kind: "handoff", player: "safety" } }, "not one of the players"],
  [{ type: "move", move: { kind: "handoff", player: "nobody" } }, "not one of the players"],
  [{ type: "move", move: { kind: "handoff", player: "line0" } }, "lineman"],
  [{ type: "amend", key: "ball-on", value: 100 }, "from 0.1 to 99.9"],
] as const)("refuses %j, and logs nothing", async (action, reason) => {
  const table = await testTable();
  const logged = table.log.entries.length;
  expect(table.send(BOTH, action)).toMatchObject({
    reasons: expect.arrayContaining([expect.stringContaining(reason)]),
  });
  expect(table.log.entries).toHaveLength(logged);
});

it("refuses a command that was meant for an earlier stoppage", async () => {
  const table = await testTable();
  table.snap();
  table.loop.stop(VISITOR);
  await table.boardStops();
  const seen = table.loop.state.version;
  table.start();
  table.loop.stop(VISITOR);
  await table.boardStops();
  const down = { type: "move", move: { kind: "downed", spot: 31 } } as const;
  expect(table.send(VISITOR, down, seen).ok).toBe(false);
  expect(table.send(VISITOR, down).ok).toBe(true);
});

it("sends no new state while nothing changes", async () => {
  const table = await testTable();
  const { version } = table.loop.state;
  table.pass(2);
  expect(table.loop.state.version).toBe(version);
});

it("is a timed switch with neither camera nor relay", async () => {
  let seconds = 0;
  const now = () => hostSeconds(seconds);
  const log = new GameLog("test", STARTED);
  const { loop } = buildTable(scoreOnlyParts(now), { rulebook: buzzball, log });
  const move = (move: Move) =>
    loop.command(BOTH, { id: move.kind, version: loop.state.version, action: { type: "move", move } });
  move({ kind: "practice" });
  move({ kind: "quarterback-run" });
  loop.command(HOME, { id: "press", version: loop.state.version, action: { type: "press", pulse: 0 } });
  expect(loop.state.switch.motor).toBe("on");
  for (seconds = 1; seconds <= 30; seconds++) {
    loop.hold(HOME, "press");
    loop.tick();
  }
  await Promise.resolve();
  expect(loop.state.game.runs).toMatchObject([{ stoppage: { why: "cap", ranSeconds: 30 } }]);
  move({ kind: "tackle", spot: 28 });
  expect(loop.state.playByPlay[0].summary).toBe("Home run from own 20. Tackle at own 28, gain of 8.");
});
