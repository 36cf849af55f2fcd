import type { FastifyReply } from "fastify";
import { z } from "zod";
import { JSON_FILE, type GameFile, type GameReport } from "../../messages/game-report.js";
import type { GameReports } from "./game-reports.js";
import type { HttpApp } from "../../platform/http/http.js";

const NO_PAGE = { error: "The page must be a whole number from 1." };

const listQuery = z.object({
  page: z.coerce.number(NO_PAGE).int(NO_PAGE).min(1, NO_PAGE).default(1).describe("The page of the list."),
});

const params = z.object({ id: z.string().describe("The game's id.") });

const CSV_SUMMARIES = [
  ["plays.csv", "Gives a game's score sheet."],
  ["box-score.csv", "Gives each team's figures for a game."],
  ["players.csv", "Gives each player's figures for a game."],
  ["drives.csv", "Gives a game's drives."],
  ["calls.csv", "Gives a game's settled calls and claims."],
] as const;

/** These routes need no seat, because watching needs none. */
export function addGameRoutes(app: HttpApp, reports: GameReports): void {
  /** Gives one of a game's files, and sets the reply's type and file name. */
  const download = async (reply: FastifyReply, id: string, file: GameFile): Promise<unknown> => {
    const { name, text } = await reports.file(id, file);
    const type = `${file === JSON_FILE ? "application/json" : "text/csv"}; charset=utf-8`;
    void reply.type(type).header("content-disposition", `attachment; filename="${name}"`);
    return text;
  };

  app.get(
    "/api/games",
    { schema: { summary: "Lists the games, newest first and twenty to a page.", querystring: listQuery } },
    ({ query }) => reports.list(query.page),
  );

  app.get(
    `/api/games/:id/${JSON_FILE}`,
    { schema: { summary: "Gives all that is known of a game.", params } },
    // The report is JSON text already. The API's reference takes its shape from this type.
    ({ params: { id } }, reply) => download(reply, id, JSON_FILE) as Promise<GameReport>,
  );

  for (const [file, summary] of CSV_SUMMARIES) {
    app.get(
      `/api/games/:id/${file}`,
      { schema: { summary, params, produces: ["text/csv"] } },
      ({ params: { id } }, reply) => download(reply, id, file),
    );
  }
}
