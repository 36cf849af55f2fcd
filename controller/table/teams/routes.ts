import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { hasLastWord, type Seat } from "../../../rules/core/seats.js";
import { name, type Reply } from "../../messages/commands.js";
import type { SeasonReport } from "../../messages/season-report.js";
import { seasonFilePath, TEAM_LIMITS, TEAM_PATHS } from "../../messages/team-limits.js";
import { teamRequestSchema } from "../../messages/teams.js";
import type { HttpApp } from "../../platform/http/http.js";
import { HttpError } from "../../platform/http/refusals.js";
import { acceptsTokens } from "../../platform/http/requests.js";
import { fileNameOf } from "../../platform/sheets/write-sheet.js";
import { NEEDS_LAST_WORD, ONLY_WATCHING } from "../play/actor.js";
import type { TeamService } from "./team-service.js";
import type { TitledText } from "./worker.js";

const BODY_BYTES = TEAM_LIMITS.fileMegabytes * 2 ** 20;
const SHEET_TYPES = ["application/octet-stream", "text/csv"];

const seasonQuery = z.object({ season: name.optional().describe("The season's id. Leave it out for all games.") });

const SEASON_SHEETS = [
  ["totals.csv", "Gives each player's totals for a season."],
  ["leaders.csv", "Gives a season's leaders."],
  ["standings.csv", "Gives a season's standings."],
] as const;

function download(reply: FastifyReply, file: string, { title, text }: TitledText): unknown {
  void reply
    .type(`${file.endsWith(".json") ? "application/json" : "text/csv"}; charset=utf-8`)
    .header("content-disposition", `attachment; filename="${fileNameOf(title, file)}"`);
  return text;
}

/** Reading needs no seat, because watching needs none. */
function addReadingRoutes(app: HttpApp, teams: TeamService): void {
  app.get(TEAM_PATHS.list, { schema: { summary: "Lists the saved teams and the seasons." } }, () => teams.list());

  app.get(
    `${TEAM_PATHS.roster}/:id`,
    {
      schema: {
        summary: "Gives a saved team, with what the present rules find wrong with its roster.",
        params: z.object({ id: name.describe("The team's id.") }),
      },
    },
    ({ params }) => teams.checked(params.id),
  );

  app.get(
    TEAM_PATHS.rosterCsv,
    {
      schema: {
        summary: "Gives rosters as a spreadsheet that can be imported again.",
        querystring: z.object({ team: name.optional().describe("The team's id. Leave it out for all teams.") }),
        produces: ["text/csv"],
      },
    },
    async ({ query }, reply) => download(reply, "roster.csv", await teams.rosterFile(query.team)),
  );

  app.get(
    seasonFilePath("season.json", null),
    { schema: { summary: "Gives a season's schedule, standings, leaders and totals.", querystring: seasonQuery } },
    // The report is JSON text already. The API's reference takes its shape from this type.
    async ({ query }, reply) =>
      download(reply, "season.json", await teams.seasonFile(query.season, "season.json")) as SeasonReport,
  );

  for (const [file, summary] of SEASON_SHEETS) {
    app.get(
      seasonFilePath(file, null),
      { schema: { summary, querystring: seasonQuery, produces: ["text/csv"] } },
      async ({ query }, reply) => download(reply, file, await teams.seasonFile(query.season, file)),
    );
  }
}

/** Any seat may pick a side's team, as it may name the sides. Every other change needs the last word. */
export function addTeamRoutes(app: HttpApp, teams: TeamService, seatsIn: (request: FastifyRequest) => Seat[]): void {
  addReadingRoutes(app, teams);
  const security = acceptsTokens("any seat");
  const onRequest = (request: FastifyRequest, _: FastifyReply, next: (error?: Error) => void): void =>
    next(seatsIn(request).length === 0 ? new HttpError(403, ONLY_WATCHING) : undefined);

  app.post(
    TEAM_PATHS.commands,
    {
      schema: {
        summary: "Changes the teams, the seasons or who plays. All but `pick` need the referee, or both coaches.",
        security,
        body: teamRequestSchema,
      },
      onRequest,
      bodyLimit: BODY_BYTES,
    },
    (request): Promise<Reply> => {
      const { id, command } = request.body;
      if (command.type !== "pick" && !hasLastWord(seatsIn(request))) throw new HttpError(403, NEEDS_LAST_WORD);
      return teams.command(id, command);
    },
  );

  app.addContentTypeParser(SHEET_TYPES, { parseAs: "buffer" }, (_, body, done) => done(null, body));
  app.post(
    TEAM_PATHS.read,
    {
      schema: {
        summary:
          "Reads a spreadsheet of rosters and saves nothing. The `save-teams` command takes the teams that it gives.",
        security,
        consumes: SHEET_TYPES,
        querystring: z.object({ name: z.string().max(200).default("").describe("The team, if the file names none.") }),
        body: z.instanceof(Buffer, { error: "Send the roster's file as the body of the request." }),
      },
      onRequest,
      bodyLimit: BODY_BYTES,
    },
    ({ body, query }) => teams.read(body, query.name),
  );
}
