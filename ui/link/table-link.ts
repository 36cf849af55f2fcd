import { io, type Socket } from "socket.io-client";
import type { Action, ReissueReply, Reply } from "../../controller/messages/commands.js";
import { seatFragment, tokensIn } from "../../controller/messages/seat-link.js";
import { HEARTBEAT_MS } from "../../controller/messages/socket-events.js";
import type { PageEvents, PictureMessage, ServerEvents } from "../../controller/messages/socket-events.js";
import type { TableState } from "../../controller/messages/table-state.js";
import type { Area } from "../../geometry/field.js";
import type { Track } from "../../geometry/track.js";
import type { Seat } from "../../rules/core/seats.js";
import { Signal } from "./signal.js";

/** Six missed pulses. */
const STALE_AFTER_MS = 3000;
const REPLY_WITHIN_MS = 5000;
const NOTICE_MS = 6000;

/** Twenty redraws a second look smooth, and leave a slow phone time for its heartbeat. */
const BETWEEN_TRACKS_MS = 35;

const NO_ANSWER = "The table did not answer. Check this device's connection.";

export interface Picture {
  readonly area: Area;
  readonly url: string;
}

/** `randomUUID` is missing from pages served over plain HTTP. */
const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** The page's one connection to its table. */
export class TableLink {
  readonly state = new Signal<TableState | null>(null);
  readonly seats = new Signal<readonly Seat[]>([]);
  readonly tracks = new Signal<readonly Track[]>([]);
  readonly picture = new Signal<Picture | null>(null);
  /** Why what is shown may be out of date, or null while the table is in touch. */
  readonly outage = new Signal<string | null>("Connecting to the table…");
  /** Why the last thing tried here did not happen. */
  readonly notice = new Signal<readonly string[]>([]);

  private readonly socket: Socket<ServerEvents, PageEvents>;
  private pulse = 0;
  private staleTimer: number | undefined;
  private noticeTimer: number | undefined;

  constructor() {
    this.socket = io({
      transports: ["websocket"],
      reconnectionDelayMax: 2000,
      auth(give) {
        give({ tokens: tokensIn(location.hash) });
      },
    });
    this.followTable();
    this.followConnection();
  }

  send(action: Action, id = newId()): void {
    const state = this.state.get();
    // socket.io would keep a message until it reconnects, and a press must never be delivered late.
    if (state === null || !this.socket.connected) {
      this.tell([NO_ANSWER]);
      return;
    }
    this.tell([]);
    this.socket
      .timeout(REPLY_WITHIN_MS)
      .emit("command", { id, version: state.version, action }, (error: Error | null, reply: Reply) => {
        if (error !== null) this.tell([NO_ANSWER]);
        else if (!reply.ok) this.tell(reply.reasons);
      });
  }

  /** Presses the switch and keeps it held. Returns the function that lets go. */
  press(): () => void {
    const pressId = newId();
    this.send({ type: "press", pulse: this.pulse }, pressId);
    const heartbeat = setInterval(() => {
      if (this.socket.connected) this.socket.emit("hold", pressId);
    }, HEARTBEAT_MS);
    return () => {
      clearInterval(heartbeat);
      if (this.socket.connected) this.socket.emit("release", pressId);
    };
  }

  stop(): void {
    if (this.socket.connected) this.socket.emit("stop");
    else this.tell(["This page cannot reach the table. Use the board's own switch."]);
  }

  /** Revokes a seat's link, and gives the token of its new one. */
  reissue(seat: Seat): Promise<string | null> {
    return new Promise((resolve) => {
      this.socket
        .timeout(REPLY_WITHIN_MS)
        .emit("reissue", { id: newId(), seat }, (error: Error | null, reply: ReissueReply) => {
          if (error !== null || !reply.ok) {
            this.tell(error === null && !reply.ok ? reply.reasons : [NO_ANSWER]);
            resolve(null);
            return;
          }
          if (seat === "referee") history.replaceState(null, "", seatFragment([reply.token]));
          resolve(reply.token);
        });
    });
  }

  tell(sentences: readonly string[]): void {
    clearTimeout(this.noticeTimer);
    this.notice.set(sentences);
    this.noticeTimer = window.setTimeout(() => {
      this.notice.set([]);
    }, NOTICE_MS);
  }

  private followTable(): void {
    this.socket.on("seats", (seats) => {
      this.seats.set(seats);
    });
    this.socket.on("state", (state) => {
      this.state.set(state);
    });
    this.socket.on("tracks", (tracks, shown) => {
      this.tracks.set(tracks);
      setTimeout(
        () =>
          requestAnimationFrame(() => {
            shown();
          }),
        BETWEEN_TRACKS_MS,
      );
    });
    this.socket.on("picture", (picture, shown) => {
      void this.show(picture).finally(() => {
        shown();
      });
    });
  }

  private followConnection(): void {
    const lost = (): void => {
      this.outage.set("Out of touch with the table. What you see may be old. Reconnecting…");
    };
    this.socket.on("pulse", (pulse) => {
      this.pulse = pulse;
      this.outage.set(null);
      clearTimeout(this.staleTimer);
      this.staleTimer = window.setTimeout(lost, STALE_AFTER_MS);
    });
    this.socket.on("disconnect", (reason) => {
      lost();
      // The server cuts off a revoked seat. The page comes back with whatever it still may do.
      if (reason === "io server disconnect") this.socket.connect();
    });
    this.socket.on("connect_error", (error) => {
      if (!this.socket.active) this.outage.set(error.message);
    });
    addEventListener("hashchange", () => {
      location.reload();
    });
  }

  /** Decodes a picture before swapping it in, which keeps the field from blinking. */
  private async show({ area, jpeg }: PictureMessage): Promise<void> {
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([new Uint8Array(jpeg)], { type: "image/jpeg" }));
    const decoded = await image.decode().then(
      () => true,
      () => false,
    );
    const unused = decoded ? this.picture.get()?.url : image.src;
    if (decoded) this.picture.set({ area, url: image.src });
    if (unused !== undefined) URL.revokeObjectURL(unused);
  }
}
