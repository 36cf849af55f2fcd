/** Records all that a real desk sends for each kind of change, to its pages and to a table. */
import { io } from "socket.io-client";
import { deskMessageSchema, type Dispute, type TableMessage, type TableStatus } from "../messages/hall-wire.js";
import { MqttConnection } from "../platform/mqtt/connection.js";
import { joinLinkIn, passwordOf, type JoinLink } from "../platform/mqtt/credentials.js";
import { ReplayGuard } from "../platform/mqtt/replay-guard.js";
import { signMessage, topicOf, verifyMessage } from "../platform/mqtt/signatures.js";
import { ANSWER_WITHIN_MS, DeskProcess, type EventOptions, type HallSize } from "./desk-process.js";
import { until } from "./until.js";

type Receiver = "organizer" | "viewer" | "table";

/** The text of the messages that each receiver was sent. */
export type SentForChanges = Record<"check-in" | "live play" | "dispute" | "score", Record<Receiver, string>>;

const DISPUTE: Dispute = {
  ...{ game: "game", callId: "call", callVersion: 1, teams: { home: "Home", visitor: "Visitors" } },
  ...{ situation: "1st and 10", claim: "Tackle", answers: "The coaches disagree.", attacking: "left" },
  ...{ call: null, limitsXMm: [], rulings: [], others: [], replayUrl: null },
  field: { yardMm: 7.6, lengthYards: 100, endZoneYards: 10, widthMm: 400, hashOffsetMm: 50 },
};

/** A table that sends only what it is told to, and no heartbeats of its own. */
class ScriptedTable {
  readonly mqtt: MqttConnection;
  ticket: string | null = null;
  received = "";
  private readonly guard = new ReplayGuard();
  private isFlushed = false;

  constructor(private readonly join: JoinLink) {
    this.mqtt = new MqttConnection({ ...join, password: passwordOf(join) }, topicOf(join.user, "down"));
    this.mqtt.on("message", (topic, payload) => {
      const verified = verifyMessage(join.secret, topic, payload, deskMessageSchema);
      if (verified === null || !this.guard.accept(verified.stamps)) return;
      const { message } = verified;
      if (message.type === "orders") this.ticket = message.fixture?.ticket ?? null;
      if (message.type === "receipt" && message.game === "flush") this.isFlushed = true;
      else this.received += JSON.stringify(message);
    });
  }

  send(message: TableMessage): void {
    const topic = topicOf(this.join.user, "up");
    this.mqtt.send(topic, signMessage(this.join.secret, topic, message, this.guard.next()));
  }

  sendStatus(changes: Partial<TableStatus>): void {
    const live = { score: [6, 0] as [number, number], period: "1st half", count: null, situation: null };
    const usual = { isHeartbeat: false, isSimulated: true, ticket: this.ticket, live, dispute: null, waitedSeconds: 0 };
    this.send({ type: "status", ...usual, ...changes });
  }

  /** A report on no ticket changes nothing, and its receipt follows every earlier answer. */
  async flush(signal: AbortSignal): Promise<void> {
    this.isFlushed = false;
    this.send({
      type: "report",
      report: { game: "flush", sequence: 1, ticket: "none", result: null, warnings: [0, 0] },
    });
    await until(() => this.isFlushed, signal);
  }
}

async function makeChanges(desk: DeskProcess, { coaches }: HallSize, signal: AbortSignal): Promise<SentForChanges> {
  await desk.send({ type: "draw-round", round: 1 });
  await desk.send({ type: "enter", entries: [{ name: "Latecomer", team: "", prelims: true }] });
  const join = joinLinkIn((await desk.links()).tables[0].join);
  if (join === null) throw new Error("The benchmark's desk gave no link for its table.");
  const table = new ScriptedTable(join);
  const pages = [desk.token, ""].map((token) => {
    const socket = io(desk.link.origin, { transports: ["websocket"], forceNew: true, auth: { token, patches: true } });
    const page = { socket, received: "" };
    socket.onAny((...message: unknown[]) => (page.received += message[0] === "pulse" ? "" : JSON.stringify(message)));
    return page;
  });
  const sentFor = async (change: () => unknown): Promise<Record<Receiver, string>> => {
    for (const receiver of [table, ...pages]) receiver.received = "";
    await change();
    await table.flush(signal);
    await Promise.all(pages.map(({ socket }) => socket.timeout(ANSWER_WITHIN_MS).emitWithAck("sync", null)));
    return { organizer: pages[0].received, viewer: pages[1].received, table: table.received };
  };
  try {
    await until(() => table.mqtt.fault === null, signal);
    await sentFor(() =>
      until(() => {
        table.sendStatus({ isHeartbeat: true, ticket: null });
        return table.ticket !== null;
      }, signal),
    );
    const result = { how: "played", score: [6, 0], touchdowns: [1, 0], winner: 0 } as const;
    const report = { game: "game", sequence: 1, ticket: table.ticket ?? "", result, warnings: [0, 0] };
    return {
      "check-in": await sentFor(() => desk.send({ type: "check-in", coach: coaches + 1 })),
      "live play": await sentFor(() => table.sendStatus({})),
      dispute: await sentFor(() => table.sendStatus({ dispute: DISPUTE })),
      score: await sentFor(() => table.send({ type: "report", report } as TableMessage)),
    };
  } finally {
    for (const { socket } of pages) socket.close();
    await table.mqtt.close();
  }
}

export const sentForChanges = (size: HallSize, options: EventOptions): Promise<SentForChanges> =>
  DeskProcess.run(size, options, (desk) => makeChanges(desk, size, options.signal));
