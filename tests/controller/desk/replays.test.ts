/** A real desk and a real table, on a broker that delivers old messages again, and on time that the test steps. */
import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { Desk } from "../../../controller/desk/desk.js";
import { TableConnections } from "../../../controller/desk/table-connections.js";
import { MQTT_HEARTBEAT_MS, SILENT_AFTER_MS } from "../../../controller/platform/mqtt/connection.js";
import { DeskLink } from "../../../controller/table/desk-link/desk-link.js";
import { presentGameOf } from "../../../controller/table/storage/game-archive.js";
import { GameLog } from "../../../controller/table/storage/game-log.js";
import { buildTable, scoreOnlyParts } from "../../../controller/table/build-table.js";
import { hostSeconds } from "../../../geometry/time.js";
import { buzzball } from "../../../rules/eleven-a-side/rulebook.js";
import type { Move } from "../../../rules/core/move.js";
import { scratchFolder } from "../../support/scratch.js";
import { LEGAL } from "../../competition/event.js";
import { STARTED } from "../../rules/core/examples.js";
import { OPENING } from "../cli/serving.js";
import { BOTH } from "../table/play/test-table.js";

type Message = readonly [topic: string, payload: Buffer];

const scratch = scratchFolder();
const broker = vi.hoisted(() => ({ connect: vi.fn() }));
vi.mock("mqtt", () => ({ default: broker }));

const pass = (ms = 100) => vi.advanceTimersByTimeAsync(ms);

/** A table with no camera or relay, at which the coaches enter each play. */
function scoreOnlyTable() {
  const log = new GameLog("test", STARTED);
  const now = () => hostSeconds(performance.now() / 1000);
  const { loop } = buildTable(scoreOnlyParts(now), { rulebook: buzzball, log });
  const move = (made: Move | string) => {
    const action = { type: "move", move: typeof made === "string" ? { kind: made } : made } as const;
    expect(loop.command(BOTH, { id: randomUUID(), version: loop.state.version, action })).toEqual({ ok: true });
  };
  return { loop, log, move };
}

/** The hall starts with the table connected, and playing the event's one game. */
async function hall() {
  const table = scoreOnlyTable();
  vi.useFakeTimers();
  const clients = new Map<EventEmitter, string>();
  const network = { overheard: [] as Message[], isCut: false };
  const deliver = ([topic, payload]: Message) => {
    for (const [client, way] of clients) if (topic.endsWith(way)) client.emit("message", topic, payload);
  };
  broker.connect.mockImplementation(() => {
    const client: EventEmitter = Object.assign(new EventEmitter(), {
      connected: true,
      stream: { writableLength: 0 },
      subscribe(filter: string, done: () => void) {
        clients.set(client, filter.split("/")[2]);
        done();
      },
      publish(...message: Message) {
        network.overheard.push(message);
        if (!network.isCut) setTimeout(() => deliver(message), 1);
      },
      endAsync: async () => clients.delete(client),
    });
    setTimeout(() => client.emit("connect"), 1);
    return client;
  });

  const desk = Desk.open(scratch(randomUUID()));
  const does = (command: Parameters<Desk["command"]>[1]) => {
    const reply = desk.command(randomUUID(), command, []);
    expect("preview" in reply ? desk.command(randomUUID(), command, reply.preview) : reply).toEqual({ ok: true });
  };
  does({ type: "add-tables", kind: "rig", count: 1 });
  does({ type: "enter", entries: ["A", "B"].map((name) => ({ name, team: "", prelims: true })) });
  for (const coach of [1, 2]) {
    does({ type: "check-in", coach });
    does({ type: "inspect", coach, number: coach, sheet: LEGAL });
  }
  does({ type: "seed" });

  const { loop, log } = table;
  const join = { ...desk.tokens.credentialsOf(1), brokerUrl: "" };
  const unused = { closeUpsOf: async () => [], origin: null, notify: () => undefined };
  const startDesk = () => new TableConnections(desk, { brokerUrl: "", user: "", password: "" }, { settings: {} });
  const startTable = () => new DeskLink({ join, loop, log, archive: presentGameOf(log), ...unused });
  const ends = { connections: startDesk(), link: startTable() };
  onTestFinished(async () => {
    await Promise.all([ends.connections.close(), ends.link.close()]);
    desk.close();
    vi.useRealTimers();
  });
  await pass();
  expect(loop.state.posting).toMatchObject({ isInTouch: true, fate: "playing" });
  return {
    table,
    ends,
    network,
    does,
    async restart(who: string) {
      if (who === "the desk") [, ends.connections] = [await ends.connections.close(), startDesk()];
      if (who === "the table") [, ends.link] = [await ends.link.close(), startTable()];
      await pass(MQTT_HEARTBEAT_MS + 100);
    },
    /** Delivers each message, and checks after each one. */
    async replay(messages: readonly Message[], check: () => void) {
      expect(messages).not.toEqual([]);
      for (const message of [...messages]) {
        deliver(message);
        check();
        await pass(5);
        check();
      }
    },
  };
}

const RESTARTS = ["nobody", "the desk", "the table"];

it.each(RESTARTS)("shows no old score after %s restarts", async (who) => {
  const { table, ends, network, restart, replay } = await hall();
  const old = [...network.overheard];
  for (const move of [...OPENING, "handoff", "touchdown"]) table.move(move);
  await restart(who);
  await replay(old, () =>
    expect(ends.connections.tables[0]).toMatchObject({ isInTouch: true, live: { score: [6, 0] } }),
  );
});

it.each(RESTARTS)("gives no withdrawn game back to a table after %s restarts", async (who) => {
  const { table, network, does, restart, replay } = await hall();
  const old = [...network.overheard];
  does({ type: "change-table", table: 1, kind: "phone", isOpen: true });
  await restart(who);
  await replay(old, () => expect(table.loop.state.posting).toMatchObject({ isInTouch: true, fate: "withdrawn" }));
});

it.each(RESTARTS)("takes no ruling a second time after %s restarts", async (who) => {
  const { table, ends, network, restart, replay } = await hall();
  const command = vi.spyOn(table.loop, "command");
  const ruling = { type: "rule", table: 1, game: table.log.id, callId: "c", callVersion: 1, upheld: true } as const;
  await Promise.all([ends.connections.rule("once", ruling), pass()]);
  await restart(who);
  await replay(network.overheard, () => expect(command).toHaveBeenCalledOnce());
});

it("takes neither end to be in touch on messages that were held back, and recovers at the next heartbeat", async () => {
  const { table, ends, network, replay } = await hall();
  const inTouch = () => [ends.connections.tables[0].isInTouch, table.loop.state.posting?.isInTouch];
  network.isCut = true;
  await pass(SILENT_AFTER_MS + MQTT_HEARTBEAT_MS);
  await replay(network.overheard, () => expect(inTouch()).toEqual([false, false]));
  network.isCut = false;
  await pass(MQTT_HEARTBEAT_MS);
  expect(inTouch()).toEqual([true, true]);
});

it("takes no table to be in touch with a new desk on what it said to the last", async () => {
  const { ends, network, restart, replay } = await hall();
  await ends.link.close();
  await restart("the desk");
  await replay(network.overheard, () => expect(ends.connections.tables[0].isInTouch).toBe(false));
});
