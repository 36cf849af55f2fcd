import type { FastifyReply } from "fastify";
import { z } from "zod";
import type { SquadFile } from "../../messages/test-bench-records.js";
import { benchSecondsSchema } from "../../messages/test-bench.js";
import type { HttpApp } from "../../platform/http/http.js";
import { digits } from "../../platform/http/requests.js";
import type { BenchStore } from "./bench-store.js";

const length = digits("A run's length is a whole number of seconds.").pipe(benchSecondsSchema).optional();

const querystring = z.object({
  speed: length.describe("Counts the speed runs of this many seconds. The default is the newest run's length."),
  push: length.describe("Counts the pushes of this many seconds. The default is the newest push's length."),
});

const baseQuery = z.object({ base: z.string().max(100).default("").describe("The base's name.") });

const contestQuery = z.object({
  id: z.string().max(100).optional().describe("The contest's id. The default is the one that changed last."),
});

const asDownload = (reply: FastifyReply, type: string, name: string): void =>
  void reply.type(`${type}; charset=utf-8`).header("content-disposition", `attachment; filename="${name}"`);

/** These routes need no seat, because watching needs none. */
export function addBenchRoutes(app: HttpApp, store: BenchStore, isSimulated: () => boolean): void {
  app.get("/api/bench/latest", { schema: { summary: "Gives the test bench's newest run of each kind." } }, () =>
    store.read((database) => database.latest()),
  );
  app.get(
    "/api/bench/map",
    { schema: { summary: "Gives the board's fast places, dead spots and slope." } },
    async () => ({
      map: await store.read((database) => database.map()),
    }),
  );
  app.get(
    "/api/bench/contest",
    { schema: { summary: "Gives one contest, with its entrants and heats.", querystring: contestQuery } },
    ({ query }) => store.read((database) => database.contestReport(query.id)),
  );
  app.get(
    "/api/bench/history",
    { schema: { summary: "Gives one base's runs and notes, and what each tweak did.", querystring: baseQuery } },
    ({ query }) => store.read((database) => database.history(query.base)),
  );
  app.get(
    "/api/bench/squad",
    { schema: { summary: "Gives each base's figures since its last tweak.", querystring } },
    ({ query }) => store.read((database) => database.squad(query)),
  );
  app.get(
    "/api/bench/squad.csv",
    { schema: { summary: "Gives the squad's figures as a spreadsheet.", querystring, produces: ["text/csv"] } },
    async ({ query }, reply) => {
      const text = await store.read((database) => database.squadCsv(query, isSimulated()));
      asDownload(reply, "text/csv", "squad.csv");
      return text;
    },
  );
  app.get(
    "/api/bench/squad.json",
    { schema: { summary: "Gives the squad's figures and every base's history as a file.", querystring } },
    async ({ query }, reply) => {
      const text: unknown = await store.read((database) => database.squadJson(query, isSimulated()));
      asDownload(reply, "application/json", "squad.json");
      // The file is JSON text already. The API's reference takes its shape from this type.
      return text as SquadFile;
    },
  );
}
