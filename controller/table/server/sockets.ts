import type { HostSeconds } from "../../../geometry/time.js";
import { COACHES } from "../../../rules/core/seats.js";
import { handshakeSchema, refuse, type Reissue, type ReissueReply } from "../../messages/commands.js";
import type { Holder } from "../../messages/seat-link.js";
import type { SetupState } from "../../messages/setup.js";
import type { PictureMessage, ServerEvents } from "../../messages/socket-events.js";
import type { Checklist } from "../setup/checklist.js";
import type { SetupFlow } from "../setup/setup-flow.js";
import type { SimulatedGame } from "../simulated/simulated-game.js";
import type { GameLog } from "../storage/game-log.js";
import type { WriteQueue } from "../storage/write-queue.js";
import type { TestBench } from "../test-bench/test-bench.js";
import type { TableCamera } from "../play/camera.js";
import type { PlayLoop } from "../play/play-loop.js";
import type { Site } from "../../platform/http/http.js";
import { LIMITS } from "../../platform/http/limits.js";
import { isLoopback } from "../../platform/http/reach.js";
import { PageSockets, type PageSocket } from "../../platform/sockets/page-sockets.js";
import { followPairs } from "./next-pair.js";
import { PageConnection, type PageHost } from "./page-connection.js";
import { SavedState } from "./saved-state.js";
import { seatsHeldBy, type TableTokens } from "./table-tokens.js";

const REFEREES = "referees";

/** The seated pages on this computer, any of which may run its camera. */
const LOCAL_SEATS = "local seats";

const cameraLinkIn = ({ computer }: SetupState): string | null => computer?.links[0] ?? null;

const NO_SCREEN = "Only a table that has joined a desk has a link for its own screen.";

export interface SocketOptions {
  readonly loop: PlayLoop;
  readonly camera: TableCamera | null;
  readonly simulated?: SimulatedGame;
  readonly setup?: SetupFlow;
  readonly checklist?: Checklist;
  readonly bench?: TestBench;
  readonly tokens: TableTokens;
  /** The queue through which the log and the tokens are saved. Their current contents must already be durable. */
  readonly saves?: WriteQueue;
  readonly now: () => HostSeconds;
  /** This is set at a table that has joined a desk, where the coaches' links last for one game. */
  readonly eventLog?: GameLog;
  readonly onReissue?: (holder: Holder) => void;
  readonly onNextPair?: () => void;
}

/** The seat whose limit a page counts toward. A page with the referee's link counts as the referee's, whatever else it holds. */
const countedSeatOf = (holders: readonly Holder[]): string | null =>
  holders.includes("referee") ? "referee" : holders.join() || null;

/** Admits pages, and sends the table's state to all of them. */
export class Sockets implements PageHost {
  readonly loop: PlayLoop;
  readonly simulated?: SimulatedGame;
  readonly setup?: SetupFlow;
  readonly checklist?: Checklist;
  readonly bench?: TestBench;
  readonly saves?: WriteQueue;
  private readonly io: PageSockets<ServerEvents>["io"];
  private readonly pages = new Set<PageConnection>();
  private readonly state: SavedState;
  private picture: PictureMessage | null = null;

  constructor(
    site: Site,
    private readonly options: SocketOptions,
  ) {
    const { loop, camera, setup, checklist, now } = options;
    this.simulated = options.simulated;
    this.setup = setup;
    this.checklist = checklist;
    this.bench = options.bench;
    this.loop = loop;
    this.saves = options.saves;
    this.io = new PageSockets<ServerEvents>(site, {
      seatOf: (auth) => countedSeatOf(this.holdersOf(auth)),
      viewers: { most: LIMITS.tableViewers, refusal: "This table has too many pages open." },
      clock: now,
      onConnect: (socket) => this.onConnect(socket),
    }).io;
    if (options.eventLog !== undefined)
      followPairs(options.eventLog, options.tokens.areInherited, () => this.seatNextPair());
    this.state = new SavedState(loop.state, options.saves, (state) => this.io.emit("state", state));
    loop.on("state", (state) => this.state.offer(state));
    // The play loop subscribed first, so a STOP for this scene has already been written.
    camera?.on("scene", ({ tracks, ball }, { isIdle }) => {
      if (!isIdle) for (const page of this.pages) page.tracks.offer({ tracks, ball });
    });
    camera?.setWatched(false);
    camera?.on("overhead", ({ area, jpeg }) => {
      this.picture = { area, jpeg };
      for (const page of this.pages) page.pictures.offer(this.picture);
    });
    this.simulated?.on("state", (state) => this.io.emit("simulated", state));
    this.bench?.on("state", (state) => this.io.emit("bench", state));
    checklist?.on("state", (state) => this.io.to(REFEREES).emit("checklist", state));
    setup?.on("state", (state) => {
      this.io.to(REFEREES).emit("setup", state);
      this.io.to(LOCAL_SEATS).emit("camera-link", cameraLinkIn(state));
    });
    setup?.on("picture", (picture) => {
      for (const page of this.referees()) page.setupPictures.offer(picture);
    });
  }

  reissue({ id, seat }: Reissue, reply: (reply: ReissueReply) => void): void {
    const { tokens, onReissue } = this.options;
    const refusal = tokens.holders.includes(seat) ? (this.saves?.fault ?? null) : NO_SCREEN;
    if (refusal !== null) {
      reply(refuse(refusal));
      return;
    }
    const isRepeat = tokens.isRepeat(seat, id);
    const revoked = (): PageConnection[] => [...this.pages].filter((page) => !isRepeat && page.holders.includes(seat));
    for (const page of revoked()) this.loop.leave(page);
    void tokens.reissue(seat, id).then((token) => {
      // A referee who replaces his own link must hear the new one before he is cut off.
      reply({ ok: true, token });
      for (const page of revoked()) page.disconnect();
      if (!isRepeat) onReissue?.(seat);
    });
  }

  /**
   * The previous coaches' pages lose their seats at once, and are disconnected after any pending reply has been sent.
   */
  private seatNextPair(): void {
    const { tokens, onNextPair } = this.options;
    const isCoach = (holder: Holder): boolean => COACHES.some((coach) => coach === holder);
    const leaving = [...this.pages].filter(({ holders }) => holders.some(isCoach));
    tokens.replaceCoaches();
    for (const page of leaving) page.seats = seatsHeldBy(page.holders.filter((holder) => !isCoach(holder)));
    void Promise.resolve(this.saves?.settled()).then(() =>
      setImmediate(() => {
        for (const page of leaving) page.disconnect();
        onNextPair?.();
      }),
    );
  }

  private referees(): PageConnection[] {
    return [...this.pages].filter(({ seats }) => seats.includes("referee"));
  }

  private holdersOf(auth: unknown): Holder[] {
    const handshake = handshakeSchema.safeParse(auth);
    if (!handshake.success) throw new Error("That seat link is damaged. Ask the referee for a new one.");
    return this.options.tokens.holdersOf(handshake.data.tokens);
  }

  private onConnect(socket: PageSocket<ServerEvents>): void {
    const page = new PageConnection(socket, this.holdersOf(socket.handshake.auth), this);
    this.pages.add(page);
    this.options.camera?.setWatched(true);
    socket.on("disconnect", () => {
      this.pages.delete(page);
      if (this.pages.size > 0) return;
      this.options.camera?.setWatched(false);
      this.picture = null;
    });
    socket.emit("seats", page.seats);
    if (this.simulated !== undefined) socket.emit("simulated", this.simulated.state);
    if (this.bench !== undefined) socket.emit("bench", this.bench.state);
    this.loop.join(page);
    socket.emit("state", this.state.current);
    const scene = this.options.camera?.scene ?? null;
    if (scene !== null) page.tracks.offer({ tracks: scene.tracks, ball: scene.ball });
    if (this.picture !== null) page.pictures.offer(this.picture);
    if (this.setup === undefined) return;
    if (page.seats.includes("referee")) this.onRefereeConnect(socket, page, this.setup);
    if (page.seats.length > 0 && isLoopback(socket.handshake.address)) {
      void socket.join(LOCAL_SEATS);
      socket.emit("camera-link", cameraLinkIn(this.setup.state));
    }
  }

  private onRefereeConnect(socket: PageSocket<ServerEvents>, page: PageConnection, setup: SetupFlow): void {
    void socket.join(REFEREES);
    const updatePresence = (): void => {
      for (const part of [setup, this.checklist]) part?.idleTimeout.setRefereePresent(this.referees().length > 0);
    };
    updatePresence();
    socket.on("disconnect", updatePresence);
    if (this.checklist !== undefined) socket.emit("checklist", this.checklist.state);
    socket.emit("setup", setup.state);
    if (setup.picture !== null) page.setupPictures.offer(setup.picture);
  }
}
