import type { Socket } from "socket.io";
import type { HostSeconds } from "../../geometry/time.js";
import type { Seat } from "../../rules/core/seats.js";
import { checklistRequestSchema } from "../messages/checklist-request.js";
import { commandSchema, fixRequestSchema, pressIdSchema, refuse, reissueSchema } from "../messages/commands.js";
import type { Action, Reissue, ReissueReply, Reply } from "../messages/commands.js";
import type { PageEvents, PictureMessage, ServerEvents, TracksMessage } from "../messages/socket-events.js";
import { setupActionSchema, type SetupPicture } from "../messages/setup.js";
import { simulatedRequestSchema } from "../messages/simulated.js";
import type { Checklist } from "../setup/checklist.js";
import type { SetupFlow } from "../setup/setup-flow.js";
import type { SimulatedGame } from "../simulated/simulated-game.js";
import type { Saves } from "../store/saves.js";
import type { Actor } from "../table/actor.js";
import type { PlayLoop } from "../table/play-loop.js";
import { Allowance } from "./allowance.js";
import { LIMITS } from "./limits.js";
import { NewestOnly } from "./newest-only.js";

/** What a page sends, before any of it has been checked. */
export type UncheckedEvents = Record<keyof PageEvents, (...parts: unknown[]) => void>;
export type PageSocket = Socket<UncheckedEvents, ServerEvents>;

const TOO_FAST = refuse("This page is sending too much at once. Wait a moment, then try again.");
const MALFORMED = refuse("The server did not understand that. Reload the page.");
const NOT_YET_SAVED = refuse("That has not been saved yet. It will count as soon as it is, so do not enter it again.");

/** These log nothing, and so their replies never wait for the disk. */
const ABOUT_THE_MOTOR: readonly Action["type"][] = ["press", "blip", "clear-alarm"];

export interface PageHost {
  readonly loop: PlayLoop;
  readonly simulated?: SimulatedGame;
  readonly setup?: SetupFlow;
  readonly checklist?: Checklist;
  readonly saves?: Saves;
  readonly now: () => HostSeconds;
  reissue(request: Reissue, reply: (reply: ReissueReply) => void): void;
}

function answer(callback: unknown, reply: Reply | ReissueReply): void {
  if (typeof callback === "function") (callback as (reply: Reply) => void)(reply);
}

/** One page's socket: checks what comes in, and paces what goes out. */
export class PageConnection implements Actor {
  readonly id: string;
  readonly tracks: NewestOnly<TracksMessage>;
  readonly pictures: NewestOnly<PictureMessage>;
  readonly setupPictures: NewestOnly<SetupPicture>;
  private readonly allowance: Allowance;

  constructor(
    private readonly socket: PageSocket,
    readonly seats: readonly Seat[],
    private readonly host: PageHost,
  ) {
    this.id = socket.id;
    this.allowance = new Allowance(LIMITS.messages, host.now);
    this.tracks = new NewestOnly((tracks, done) => socket.emit("tracks", tracks, done));
    this.pictures = new NewestOnly((picture, done) => socket.emit("picture", picture, done));
    this.setupPictures = new NewestOnly((picture, done) => socket.emit("setup-picture", picture, done));
    this.listenForStops();
    this.listenForCommands();
  }

  /** Stops the motor if this page held the switch. The page may connect again, with whatever seats it still has. */
  cut(): void {
    this.host.loop.leave(this);
    this.socket.disconnect(true);
  }

  /** Whatever stops the board is outside the rate limit. */
  private listenForStops(): void {
    const { loop } = this.host;
    this.socket.on("stop", () => {
      loop.stop(this);
      this.host.simulated?.stop(this);
    });
    this.socket.on("release", (message) => {
      const pressId = pressIdSchema.safeParse(message);
      if (pressId.success) loop.release(this, pressId.data);
    });
    this.socket.on("disconnect", () => {
      loop.leave(this);
    });
  }

  private listenForCommands(): void {
    const { loop } = this.host;
    this.whileAllowed("hold", (message) => {
      const pressId = pressIdSchema.safeParse(message);
      if (pressId.success) loop.hold(this, pressId.data);
    });
    this.whileAllowed("command", (message, reply) => {
      const command = commandSchema.safeParse(message);
      if (!command.success) reply(MALFORMED);
      else if (ABOUT_THE_MOTOR.includes(command.data.action.type)) reply(loop.command(this, command.data));
      else void this.onceSaved(loop.command(this, command.data)).then(reply);
    });
    this.whileAllowed("fix", (message, reply) => {
      const request = fixRequestSchema.safeParse(message);
      if (request.success) void loop.fix(this, request.data).then(reply);
      else reply(MALFORMED);
    });
    this.whileAllowed("setup", (message, reply) => {
      const action = setupActionSchema.safeParse(message);
      if (!action.success) reply(MALFORMED);
      else if (this.host.setup === undefined) reply(refuse("This table's camera cannot be changed."));
      else void this.host.setup.request(this, action.data).then(reply);
    });
    this.whileAllowed("checklist", (message, reply) => {
      const request = checklistRequestSchema.safeParse(message);
      if (!request.success) reply(MALFORMED);
      else if (this.host.checklist === undefined) reply(refuse("A simulated table has no set-up."));
      else void this.host.checklist.request(this, request.data).then(reply);
    });
    this.whileAllowed("simulate", (message, reply) => {
      const request = simulatedRequestSchema.safeParse(message);
      if (!request.success) reply(MALFORMED);
      else if (this.host.simulated === undefined) reply(refuse("Only a simulated table can do that."));
      else void this.host.simulated.request(this, request.data).then(reply);
    });
    this.whileAllowed("reissue", (message, reply) => {
      const request = reissueSchema.safeParse(message);
      if (!request.success) reply(MALFORMED);
      else if (!this.seats.includes("referee")) reply(refuse("Only the referee can issue seat links."));
      else this.host.reissue(request.data, reply);
    });
  }

  private async onceSaved(reply: Reply): Promise<Reply> {
    const isSaved = (await this.host.saves?.settled()) ?? true;
    return isSaved || !reply.ok ? reply : NOT_YET_SAVED;
  }

  private whileAllowed(
    event: keyof PageEvents,
    handle: (message: unknown, reply: (reply: Reply | ReissueReply) => void) => void,
  ): void {
    this.socket.on(event, (message: unknown, callback: unknown) => {
      if (!this.allowance.take()) {
        answer(callback, TOO_FAST);
        return;
      }
      handle(message, (reply) => {
        answer(callback, reply);
      });
    });
  }
}
