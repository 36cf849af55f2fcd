/** The desk's end of one table's connection, with no broker between them and on time that the test steps. */
import { randomUUID } from "node:crypto";
import type { EventEmitter } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { Desk } from "../../../controller/desk/desk.js";
import { TableConnections } from "../../../controller/desk/table-connections.js";
import { ReplayGuard } from "../../../controller/platform/mqtt/replay-guard.js";
import { verifyMessage, signMessage, topicOf } from "../../../controller/platform/mqtt/signatures.js";
import { deskMessageSchema, type TableMessage } from "../../../controller/messages/hall-wire.js";
import { present } from "../../support/present.js";
import { scratchFolder } from "../../support/scratch.js";

const scratch = scratchFolder();
const clients = vi.hoisted((): EventEmitter[] => []);

vi.mock("mqtt", async () => {
  const { EventEmitter } = await import("node:events");
  const connect = () => {
    const publish = (topic: string, payload: Buffer) => clients[0].emit("published", topic, payload);
    const client = { connected: true, stream: { writableLength: 0 }, publish, endAsync: () => Promise.resolve() };
    clients.unshift(Object.assign(new EventEmitter(), client));
    return clients[0];
  };
  return { default: { connect } };
});

function status(points: number, isHeartbeat: boolean): TableMessage {
  const live = { score: [points, 0] as [number, number], period: "1st half", count: null, situation: null };
  return { type: "status", isHeartbeat, isSimulated: false, ticket: null, live, dispute: null, waitedSeconds: 0 };
}

function oneTable() {
  vi.useFakeTimers();
  const desk = Desk.open(scratch(randomUUID()));
  desk.command("tables", { type: "add-tables", kind: "rig", count: 1 }, []);
  const connections = new TableConnections(desk, { brokerUrl: "", user: "", password: "" }, { settings: {} });
  onTestFinished(async () => {
    await connections.close();
    desk.close();
    vi.useRealTimers();
  });
  const { user, secret } = desk.tokens.credentialsOf(1);
  const topic = topicOf(user, "up");
  const guard = new ReplayGuard();
  clients[0].on("published", (down: string, payload: Buffer) =>
    guard.accept(present(verifyMessage(secret, down, payload, deskMessageSchema)).stamps),
  );
  const sendSigned = (message: TableMessage) =>
    clients[0].emit("message", topic, signMessage(secret, topic, message, guard.next()));
  // The desk answers the first heartbeat with its hello.
  sendSigned(status(0, true));
  return { desk, connections, sendSigned };
}

it("tells the pages that a table is out of touch once its link is replaced", async () => {
  const { desk, connections, sendSigned } = oneTable();
  const told: boolean[] = [];
  connections.on("tables", () => told.push(connections.tables[0].isInTouch));
  sendSigned(status(0, true));
  await desk.reissue("new link", 1);
  expect(told).toEqual([true, false]);
});

it("drops what a table sends past its rate, whatever the broker, and hears it again a moment later", () => {
  const { connections, sendSigned } = oneTable();
  let heard = 0;
  connections.on("tables", () => heard++);
  const score = (points: number) => sendSigned(status(points % 2, false));
  for (let count = 0; count < 1500; count++) score(count);
  expect(heard).toBe(1000);
  vi.advanceTimersByTime(20);
  score(0);
  expect(heard).toBe(1001);
});

it("hears the answer to a repeated ruling, though the wait for the first has run out", async () => {
  const { connections, sendSigned } = oneTable();
  const rule = () =>
    connections.rule("once", { type: "rule", table: 1, game: "g", callId: "c", callVersion: 1, upheld: true });
  const first = rule();
  vi.advanceTimersByTime(3000);
  const again = rule();
  vi.advanceTimersByTime(2000);
  sendSigned({ type: "ruled", id: "once", reasons: [] });
  vi.advanceTimersByTime(3000);
  expect([(await first).ok, (await again).ok]).toEqual([false, true]);
});
