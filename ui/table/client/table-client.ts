import type { ChecklistAction } from "../../../controller/messages/checklist-request.js";
import type { Action, Fix, Refusal, ReissueReply, Reply } from "../../../controller/messages/commands.js";
import { seatFragment, SETUP_QUERY, tokensIn, type Holder } from "../../../controller/messages/seat-link.js";
import { HEARTBEAT_MS } from "../../../controller/messages/socket-events.js";
import type { PageEvents, ServerEvents, TracksMessage } from "../../../controller/messages/socket-events.js";
import type { SetupAction, SetupPicture } from "../../../controller/messages/setup.js";
import type { SimulatedAction } from "../../../controller/messages/simulated.js";
import type { BenchAction } from "../../../controller/messages/test-bench.js";
import { RULES_FILE_PATH, type RulesFileReply } from "../../../controller/messages/rules-file.js";
import { Client } from "../../shared/client/client.js";
import { newId } from "../../shared/client/new-id.js";
import { Signal } from "../../shared/client/signal.js";
import { refuseNow } from "../../shared/guard/requests.js";
import { showFieldPicture, showPicture, type DecodedPicture, type ShownPicture } from "./show-picture.js";

const REPLY_WITHIN_MS = 5000;
/** A fix waits for the camera's next frame. */
const FIXED_WITHIN_MS = 10_000;

/** Twenty redraws a second look smooth, and leave a slow phone time for its heartbeat. */
const BETWEEN_TRACKS_MS = 35;

interface TableClientOptions {
  /** The page takes no seat, whatever its address holds. */
  readonly onlyWatches?: boolean;
  /** A page that draws no field is sent no stream of tracks and pictures. */
  readonly drawsField?: boolean;
}

export class TableClient extends Client<ServerEvents, PageEvents> {
  readonly state = this.follow("state", null);
  readonly seats = this.follow("seats", []);
  /** The set-up state is null unless this page has the referee's seat at a table whose camera can be changed. */
  readonly setup = this.follow("setup", null);
  readonly checklist = this.follow("checklist", null);
  readonly cameraLink = this.follow("camera-link", null);
  /** The simulation's state is null at a real table. */
  readonly simulated = this.follow("simulated", null);
  readonly bench = this.follow("bench", null);
  readonly tracks = new Signal<TracksMessage>({ tracks: [] });
  readonly picture = new Signal<DecodedPicture | null>(null);
  readonly setupPicture = new Signal<ShownPicture<SetupPicture> | null>(null);
  private pulseReceivedMs = 0;

  constructor({ onlyWatches = false, drawsField = true }: TableClientOptions = {}) {
    super({ server: "table", tokens: () => (onlyWatches ? [] : tokensIn(location.hash)) });
    this.socket.on("pulse", () => (this.pulseReceivedMs = performance.now()));
    // Seats come first on each connection, and the table then sends only the state that applies to them.
    this.socket.on("seats", (seats) => {
      this.simulated.set(null);
      if (seats.length === 0) this.cameraLink.set(null);
      if (!seats.includes("referee")) this.setup.set(null);
    });
    if (drawsField) this.followField();
    this.followSetup();
  }

  /** This page's estimate of the server's clock. */
  get hostSeconds(): number {
    return this.pulse.get() + (performance.now() - this.pulseReceivedMs) / 1000;
  }

  /** A refusal that the coaches may overrule goes to `onContestable`, if that is given, and is then not shown. */
  send(action: Action, id = newId(), onContestable?: (refusal: Refusal) => void): void {
    const isContested = (refusal: Refusal): boolean => refusal.contestable === true && onContestable !== undefined;
    void this.ask<Reply>(
      (version) => this.socket.timeout(REPLY_WITHIN_MS).emitWithAck("command", { id, version, action }),
      isContested,
    ).then((reply) => !reply.ok && isContested(reply) && onContestable?.(reply));
  }

  /** Has the table read a league's rules file, which changes nothing there. */
  readRulesFile(base64: string): Promise<RulesFileReply | Refusal> {
    return this.request(() => this.post<RulesFileReply>(RULES_FILE_PATH, { base64 }));
  }

  fix(fix: Fix): void {
    void this.ask<Reply>((version) =>
      this.socket.timeout(FIXED_WITHIN_MS).emitWithAck("fix", { id: newId(), version, fix }),
    );
  }

  simulate(action: SimulatedAction, onRefused?: () => void): void {
    void this.ask<Reply>((version) =>
      this.socket.timeout(FIXED_WITHIN_MS).emitWithAck("simulate", { id: newId(), version, action }),
    ).then(({ ok }) => ok || onRefused?.());
  }

  /** Resolves to whether the test bench did what was asked. */
  async askBench(action: BenchAction, id = newId()): Promise<boolean> {
    const { ok } = await this.ask<Reply>(() =>
      this.socket.timeout(FIXED_WITHIN_MS).emitWithAck("bench", { id, action }),
    );
    return ok;
  }

  /** This request has no timeout, since the table limits how long it takes and reports its progress in `setup`. */
  setUp(action: SetupAction, onDone?: () => void): void {
    const isOnPage = ({ reasons }: Refusal): boolean => {
      const setup = this.setup.get();
      return setup?.step !== "closed" && reasons[0] === setup?.fault;
    };
    void this.ask<Reply>(() => this.socket.emitWithAck("setup", action), isOnPage).then(({ ok }) => ok && onDone?.());
  }

  /** Sends a checklist action. If the action is accepted and then fails, the checklist's state shows why. */
  checkOff(action: ChecklistAction, onDone?: () => void): void {
    void this.ask<Reply>(
      () => this.socket.emitWithAck("checklist", { id: newId(), action }),
      ({ reasons }) => reasons[0] === this.checklist.get()?.fault?.words,
    ).then(({ ok }) => ok && onDone?.());
  }

  test(of: Extract<ChecklistAction, { type: "test" }>["of"]): void {
    this.checkOff({ type: "test", of, pulse: this.pulse.get() });
  }

  blip(): void {
    this.send({ type: "blip", pulse: this.pulse.get() });
  }

  /** Presses the switch and keeps it held. Returns the function that lets go. */
  press(): () => void {
    const pressId = newId();
    this.send({ type: "press", pulse: this.pulse.get() }, pressId);
    return this.hold(pressId);
  }

  /** Tells the table that this press is still held. Returns the function that lets go. */
  hold(pressId: string): () => void {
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
    else refuseNow(["This page cannot reach the table. Use the board's own switch."]);
  }

  /** Revokes a seat's link, and resolves to the token of its new link. */
  async reissue(seat: Holder): Promise<string | null> {
    const reply = await this.ask<ReissueReply>(() =>
      this.socket.timeout(REPLY_WITHIN_MS).emitWithAck("reissue", { id: newId(), seat }),
    );
    if (!reply.ok) return null;
    if (seat === "referee") history.replaceState(null, "", seatFragment([reply.token]));
    return reply.token;
  }

  /** Sends at once or not at all: socket.io would keep a message until it reconnects, and a press must never be late. */
  private ask<Answer extends Reply>(
    emit: (version: number) => Promise<Answer>,
    isShownElsewhere?: (refusal: Refusal) => boolean,
  ): Promise<Answer | Refusal> {
    const state = this.state.get();
    return this.request(
      () => (state !== null && this.socket.connected ? emit(state.version).catch(() => null) : null),
      (refusal) =>
        isShownElsewhere?.(refusal) === true
          ? []
          : refusal.reasons.filter((reason) => reason !== this.state.get()?.halted),
    );
  }

  private followSetup(): void {
    this.socket.on("checklist", (checklist) => {
      if (location.search !== SETUP_QUERY) return;
      history.replaceState(null, "", location.pathname + location.hash);
      if (!checklist.open) this.checkOff({ type: "open" });
    });
    this.socket.on(
      "setup-picture",
      (picture, shown) => void showPicture(picture, this.setupPicture).finally(() => shown()),
    );
  }

  private followField(): void {
    this.socket.on("tracks", (tracks, shown) => {
      this.tracks.set(tracks);
      setTimeout(() => requestAnimationFrame(() => shown()), BETWEEN_TRACKS_MS);
    });
    this.socket.on("picture", (picture, shown) => void showFieldPicture(picture, this.picture).finally(() => shown()));
  }
}
