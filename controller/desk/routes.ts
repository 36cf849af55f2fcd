import type { AddressInfo } from "node:net";
import type { FastifyReply, FastifyRequest, onRequestHookHandler } from "fastify";
import { z } from "zod";
import { tournamentOverviewOf } from "../../competition/tournament/overview.js";
import { joinText } from "../platform/mqtt/credentials.js";
import { refuse } from "../messages/commands.js";
import { deskRequestSchema } from "../messages/desk-commands.js";
import {
  DESK_PATHS,
  ENTRY_LIST_MEGABYTES,
  type DeskLinks,
  type DeskReply,
  type DeskSeat,
  type EventFile,
} from "../messages/desk-state.js";
import type { HttpApp } from "../platform/http/http.js";
import { acceptsTokens, bearerIn, digits } from "../platform/http/requests.js";
import { reachOf } from "../platform/http/reach.js";
import { HttpError } from "../platform/http/refusals.js";
import { readEntries } from "./entry-list.js";
import { SheetError } from "../platform/sheets/sheet-error.js";
import { fileNameOf } from "../platform/sheets/write-sheet.js";
import type { Desk } from "./desk.js";
import { EXPORTS, type EventJson } from "./exports.js";
import { isOfficial, mayAsk } from "./seats.js";
import type { TableConnections } from "./table-connections.js";

export interface RouteOptions {
  readonly desk: Desk;
  readonly connections: TableConnections;
  readonly isSimulated: boolean;
  /** Gives the broker's present address, for the tables' links. */
  readonly brokerUrl: () => string;
}

const BODY_BYTES = ENTRY_LIST_MEGABYTES * 1024 * 1024;

/** The limit is high enough for a program to check in every coach at once. */
const COMMANDS_A_MINUTE = 6000;

const NO_SEAT = "This link has no seat at the desk, or has been replaced. Ask the organizer for a new one.";
const NOT_YOURS = "That is for the organizer.";

const NO_EVENT = "This desk has no event of that number.";
const NO_CALL = { error: "Name a table, a game and a call." };

const closeUpsQuery = z.object({
  table: z.coerce.number(NO_CALL).int(NO_CALL).describe("The table's number."),
  game: z
    .string(NO_CALL)
    .regex(/^[\w-]{1,64}$/, NO_CALL)
    .describe("The game's id."),
  call: z.string(NO_CALL).max(64, NO_CALL).describe("The call's id."),
});

const eventParams = z.object({
  number: digits(NO_EVENT)
    .refine((number) => number >= 1, NO_EVENT)
    .describe("The event's number. The desk's first is 1."),
});

const CSV_SUMMARIES = [
  ["results.csv", "Gives an event's results."],
  ["standings.csv", "Gives an event's standings."],
  ["coaches.csv", "Gives an event's coaches."],
] as const;

export function addDeskRoutes(app: HttpApp, { desk, connections, isSimulated, brokerUrl }: RouteOptions): void {
  const seatIn = (request: FastifyRequest): DeskSeat | null => desk.tokens.seatOf(bearerIn(request));
  /** Makes a hook that refuses any other seat before the body is read. */
  const requireSeat =
    (isAllowed: (seat: DeskSeat) => boolean): onRequestHookHandler =>
    (request, _reply, next) => {
      const seat = seatIn(request);
      if (seat === null) throw new HttpError(403, NO_SEAT);
      if (!isAllowed(seat)) throw new HttpError(403, NOT_YOURS);
      next();
    };
  const requireOrganizer = requireSeat((seat) => seat === "organizer");

  app.post(
    DESK_PATHS.commands,
    {
      schema: {
        summary: "Carries out one command at the desk, if the seat may give it.",
        security: acceptsTokens("any seat"),
        body: deskRequestSchema,
      },
      onRequest: requireSeat(() => true),
      bodyLimit: BODY_BYTES,
      config: { rateLimit: { max: COMMANDS_A_MINUTE, timeWindow: "1 minute" } },
    },
    async (request): Promise<DeskReply> => {
      const { id, command, read } = request.body;
      const seat = seatIn(request);
      if (seat === null || !mayAsk(seat, command)) throw new HttpError(403, NOT_YOURS);
      if (command.type === "rule") return connections.rule(id, command);
      if (command.type !== "reissue") return desk.command(id, command, read);
      const isSeat = typeof command.seat !== "number" || desk.event.tables.has(command.seat);
      return isSeat ? desk.reissue(id, command.seat) : refuse("There is no such table.");
    },
  );

  const listTypes = ["application/octet-stream", "text/csv", "text/plain"];
  app.addContentTypeParser(listTypes, { parseAs: "buffer" }, (_, body, done) => done(null, body));
  app.post(
    DESK_PATHS.entries,
    {
      schema: {
        summary: "Reads an entry list and enters nobody. The `enter` command takes the entries that it gives.",
        security: acceptsTokens("organizer"),
        consumes: listTypes,
        body: z.instanceof(Buffer, { error: "Send the list's file as the body of the request." }),
      },
      onRequest: requireOrganizer,
      bodyLimit: BODY_BYTES,
    },
    async ({ body }) => {
      try {
        return { ok: true as const, entries: await readEntries(body, desk.event) };
      } catch (error) {
        if (!(error instanceof SheetError)) throw error;
        return refuse(...error.reasons);
      }
    },
  );

  app.get(
    DESK_PATHS.links,
    {
      schema: { summary: "Gives every seat's token, and each table's link.", security: acceptsTokens("organizer") },
      onRequest: requireOrganizer,
    },
    (): DeskLinks => {
      const broker = brokerUrl();
      return {
        ...reachOf(app.server.address() as AddressInfo),
        organizer: desk.tokens.tokenOf("organizer"),
        referee: desk.tokens.tokenOf("referee"),
        tables: [...desk.event.tables.keys()].map((id) => ({
          id,
          token: desk.tokens.tokenOf(id),
          join: joinText({ brokerUrl: broker, ...desk.tokens.credentialsOf(id) }),
        })),
      };
    },
  );

  app.get(
    DESK_PATHS.closeUps,
    {
      schema: {
        summary: "Gives the enlarged frames of a disputed call, or status 504 if its table does not answer.",
        security: acceptsTokens("organizer", "referee"),
        querystring: closeUpsQuery,
      },
      onRequest: requireSeat(isOfficial),
    },
    async ({ query: { table, game, call } }) => {
      const closeUps = await connections.closeUps(table, game, call);
      if (closeUps === null) throw new HttpError(504, "That table did not answer.");
      return closeUps;
    },
  );

  const download = (reply: FastifyReply, number: number, file: EventFile, type: string): FastifyReply => {
    const event = desk.events.at(number - 1)?.();
    if (event === undefined) throw new HttpError(404, NO_EVENT);
    const name = fileNameOf(`${isSimulated ? "simulated " : ""}${event.settings.name}`, file);
    return reply
      .type(`${type}; charset=utf-8`)
      .header("content-disposition", `attachment; filename="${name}"`)
      .send(EXPORTS[file]({ ...tournamentOverviewOf(event), isSimulated }));
  };

  app.get(
    "/api/events/:number/event.json",
    { schema: { summary: "Gives all that the hall's display shows of an event.", params: eventParams } },
    async ({ params }, reply): Promise<EventJson> => download(reply, params.number, "event.json", "application/json"),
  );

  for (const [file, summary] of CSV_SUMMARIES) {
    app.get(
      `/api/events/:number/${file}`,
      { schema: { summary, params: eventParams, produces: ["text/csv"] } },
      ({ params }, reply) => download(reply, params.number, file, "text/csv"),
    );
  }
}
