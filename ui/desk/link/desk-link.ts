import { io, type Socket } from "socket.io-client";
import type { End } from "../../../competition/tournament/facts.js";
import type { Overview } from "../../../competition/tournament/overview.js";
import type { DeskCommand } from "../../../controller/messages/desk-commands.js";
import { DESK_PATHS } from "../../../controller/messages/desk-state.js";
import type {
  DeskEvents,
  DeskReply,
  DeskSeat,
  QueuedDispute,
  Records,
  ShownTable,
} from "../../../controller/messages/desk-state.js";
import { tokensIn } from "../../../controller/messages/seat-link.js";
import { newId } from "../../link/new-id.js";
import { post } from "../../link/post.js";
import { Signal } from "../../link/signal.js";
import { watchConnection } from "../../link/watch-connection.js";

/** A ruling waits for its table. */
const ANSWER_WITHIN_MS = 6000;

const NO_ANSWER = "The desk did not answer. Once this page is in touch again, look whether that was done.";

/** Something that must be read before the page goes on: why a command was refused, or what it would do. */
export interface Interruption {
  readonly lines: readonly string[];
  readonly isPreview: boolean;
  readonly answer: (goAhead: boolean) => void;
}

/** A page's one connection to the desk. */
export class DeskLink {
  /** Undefined until the desk has said. */
  readonly seat = new Signal<DeskSeat | null | undefined>(undefined);
  readonly event = new Signal<(Overview & { readonly isSimulated: boolean }) | null>(null);
  readonly tables = new Signal<readonly ShownTable[]>([]);
  readonly warned = new Signal<readonly End[]>([]);
  readonly records = new Signal<Records | null>(null);
  readonly disputes = new Signal<readonly QueuedDispute[]>([]);
  /** The desk's clock, in whole seconds since 1970. */
  readonly nowSeconds = new Signal(0);
  readonly outage = new Signal<string | null>("Connecting to the desk…");
  readonly interruption = new Signal<Interruption | null>(null);
  readonly token = tokensIn(location.hash).at(0) ?? "";
  readonly authorization = `Bearer ${this.token}`;

  constructor() {
    const socket: Socket<DeskEvents> = io({
      transports: ["websocket"],
      reconnectionDelayMax: 2000,
      auth: { token: this.token },
    });
    const heard = watchConnection(socket, this.outage, "desk");
    socket.on("pulse", (nowMs) => {
      heard();
      this.nowSeconds.set(Math.floor(nowMs / 1000));
    });
    socket.on("seat", (seat) => this.seat.set(seat));
    socket.on("overview", (event) => this.event.set(event));
    socket.on("tables", (tables) => this.tables.set(tables));
    socket.on("warned", (ends) => this.warned.set(ends));
    socket.on("records", (records) => this.records.set(records));
    socket.on("disputes", (disputes) => this.disputes.set(disputes));
  }

  /** Shows whatever the desk wants read first, or its refusal. Resolves to whether the command was done. */
  async ask(command: DeskCommand, read: readonly string[] = [], id = newId()): Promise<boolean> {
    const reply = await this.post<DeskReply>(
      DESK_PATHS.commands,
      "application/json",
      JSON.stringify({ id, command, read }),
    );
    if (reply?.ok === true) return true;
    if (reply === null || "reasons" in reply) return this.interrupt(reply?.reasons ?? [NO_ANSWER], false);
    return (await this.interrupt(reply.preview, true)) && this.ask(command, reply.preview, id);
  }

  /** Null if the desk does not answer. */
  post<Reply>(path: string, type: string, body: string | Blob): Promise<Reply | null> {
    return post(path, { authorization: this.authorization, "content-type": type }, body, ANSWER_WITHIN_MS);
  }

  interrupt(lines: readonly string[], isPreview: boolean): Promise<boolean> {
    this.interruption.get()?.answer(false);
    return new Promise((resolve) => {
      const answer = (goAhead: boolean): void => {
        this.interruption.set(null);
        resolve(goAhead && isPreview);
      };
      this.interruption.set({ lines, isPreview, answer });
    });
  }
}
