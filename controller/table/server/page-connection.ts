import type { Seat } from "../../../rules/core/seats.js";
import { refuse, type Action, type Reissue, type ReissueReply, type Reply } from "../../messages/commands.js";
import { PAGE_SCHEMAS, type EventWithMessage, type MessageOf } from "../../messages/page-schemas.js";
import type { PictureMessage, ServerEvents, TracksMessage } from "../../messages/socket-events.js";
import type { Holder } from "../../messages/seat-link.js";
import type { SetupPicture } from "../../messages/setup.js";
import type { Checklist } from "../setup/checklist.js";
import type { SetupFlow } from "../setup/setup-flow.js";
import type { SimulatedGame } from "../simulated/simulated-game.js";
import type { WriteQueue } from "../storage/write-queue.js";
import type { TestBench } from "../test-bench/test-bench.js";
import type { Actor } from "../play/actor.js";
import type { PlayLoop } from "../play/play-loop.js";
import { NewestOnly } from "../../platform/sockets/newest-only.js";
import { PageMessages } from "../../platform/sockets/page-messages.js";
import type { PageSocket } from "../../platform/sockets/page-sockets.js";
import { seatsHeldBy } from "./table-tokens.js";

const NOT_YET_SAVED = refuse("That has not been saved yet. It will count as soon as it is, so do not enter it again.");

/** These actions log nothing, so their replies never wait for the disk. */
const MOTOR_ACTIONS: readonly Action["type"][] = ["press", "blip", "clear-alarm"];

export interface PageHost {
  readonly loop: PlayLoop;
  readonly simulated?: SimulatedGame;
  readonly setup?: SetupFlow;
  readonly checklist?: Checklist;
  readonly bench?: TestBench;
  readonly saves?: WriteQueue;
  reissue(request: Reissue, reply: (reply: ReissueReply) => void): void;
}

/** Validates the messages from one page's socket, and paces the messages to it. */
export class PageConnection implements Actor {
  readonly id: string;
  seats: readonly Seat[];
  readonly tracks: NewestOnly<TracksMessage>;
  readonly pictures: NewestOnly<PictureMessage>;
  readonly setupPictures: NewestOnly<SetupPicture>;
  private readonly messages: PageMessages;

  constructor(
    private readonly socket: PageSocket<ServerEvents>,
    readonly holders: readonly Holder[],
    private readonly host: PageHost,
  ) {
    this.id = socket.id;
    this.seats = seatsHeldBy(holders);
    this.messages = new PageMessages(socket);
    this.tracks = new NewestOnly((tracks, done) => socket.emit("tracks", tracks, done));
    this.pictures = new NewestOnly((picture, done) => socket.emit("picture", picture, done));
    this.setupPictures = new NewestOnly((picture, done) => socket.emit("setup-picture", picture, done));
    this.listenForStops();
    this.listenForCommands();
  }

  /** Stops the motor if this page held the switch. The page may connect again, with whatever seats it still has. */
  disconnect(): void {
    this.host.loop.leave(this);
    this.socket.disconnect(true);
  }

  /** Messages that stop the board are exempt from the rate limit. */
  private listenForStops(): void {
    const { loop } = this.host;
    this.socket.on("stop", () => {
      loop.stop(this);
      this.host.simulated?.stop(this);
    });
    this.socket.on("release", (message) => {
      const pressId = PAGE_SCHEMAS.release.safeParse(message);
      if (pressId.success) loop.release(this, pressId.data);
    });
    this.socket.on("disconnect", () => {
      loop.leave(this);
    });
  }

  private listenForCommands(): void {
    const { loop } = this.host;
    this.onChecked("hold", (pressId) => loop.hold(this, pressId));
    this.onChecked("command", (command, reply) => {
      if (MOTOR_ACTIONS.includes(command.action.type)) reply(loop.command(this, command));
      else void this.onceSaved(loop.command(this, command)).then(reply);
    });
    this.onChecked("fix", (request, reply) => void loop.fix(this, request).then(reply));
    this.onChecked("setup", (action, reply) => {
      if (this.host.setup === undefined) reply(refuse("This table's camera cannot be changed."));
      else void this.host.setup.request(this, action).then(reply);
    });
    this.onChecked("checklist", (request, reply) => {
      if (this.host.checklist === undefined) reply(refuse("A simulated table has no set-up."));
      else void this.host.checklist.request(this, request).then(reply);
    });
    this.onChecked("simulate", (request, reply) => {
      if (this.host.simulated === undefined) reply(refuse("Only a simulated table can do that."));
      else void this.host.simulated.request(this, request).then(reply);
    });
    this.onChecked("bench", (request, reply) => {
      if (this.host.bench === undefined) reply(refuse("This table has no test bench."));
      else void this.host.bench.request(this, request).then(reply);
    });
    this.onChecked("reissue", (request, reply) => {
      if (!this.seats.includes("referee")) reply(refuse("Only the referee can issue seat links."));
      else this.host.reissue(request, reply);
    });
  }

  private async onceSaved(reply: Reply): Promise<Reply> {
    const isSaved = (await this.host.saves?.settled()) ?? true;
    return isSaved || !reply.ok ? reply : NOT_YET_SAVED;
  }

  private onChecked<Event extends EventWithMessage>(
    event: Event,
    handle: (message: MessageOf<Event>, reply: (reply: Reply | ReissueReply) => void) => void,
  ): void {
    this.messages.on(event, PAGE_SCHEMAS[event], handle);
  }
}
