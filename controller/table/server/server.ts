import { z } from "zod";
import type { CloseUpMessage } from "../../messages/table-state.js";
import type { Replays } from "../recording/routes.js";
import type { GameArchive } from "../storage/game-archive.js";
import { addTeamRoutes } from "../teams/routes.js";
import type { TeamService } from "../teams/team-service.js";
import type { BenchStore } from "../test-bench/bench-store.js";
import { addBenchRoutes } from "../test-bench/routes.js";
import { GameReports } from "./game-reports.js";
import { addGameRoutes } from "./game-routes.js";
import { guardedSite, listen, type HttpApp, type Listening, type SiteOptions } from "../../platform/http/http.js";
import { addPhonesRoute, holdersIn } from "./phones-route.js";
import { addRulesRoutes } from "./rules-routes.js";
import { Sockets, type SocketOptions } from "./sockets.js";
import { seatsHeldBy } from "./table-tokens.js";

export interface ServerOptions extends SocketOptions, SiteOptions {
  readonly archive: GameArchive;
  readonly replays?: Replays;
  readonly teams?: TeamService;
  readonly benchStore?: BenchStore;
}

/** Returns a call's enlarged frames from memory or, after a restart, from its recording. */
export async function closeUpsOf(
  { loop, replays }: Pick<ServerOptions, "loop" | "replays">,
  callId: string,
): Promise<CloseUpMessage[]> {
  const fresh = await loop.evidence.closeUpsOf(callId);
  const closeUps = fresh.length > 0 ? fresh : ((await replays?.closeUpsOf(callId)) ?? []);
  return closeUps.map(({ jpeg, ...rest }) => ({ ...rest, jpegBase64: Buffer.from(jpeg).toString("base64") }));
}

export function addTableRoutes(app: HttpApp, options: ServerOptions, reports: GameReports): void {
  addGameRoutes(app, reports);
  options.replays?.addRoutes(app);
  if (options.teams !== undefined)
    addTeamRoutes(app, options.teams, (request) => seatsHeldBy(holdersIn(request, options.tokens)));
  const isSimulated = (): boolean => options.loop.state.rig.simulated === true;
  if (options.benchStore !== undefined) addBenchRoutes(app, options.benchStore, isSimulated);
  app.get(
    "/api/calls/:id/close-ups",
    {
      schema: {
        summary: "Gives the enlarged frames of one of this play's calls.",
        params: z.object({ id: z.string().describe("The call's id.") }),
      },
    },
    ({ params }) => closeUpsOf(options, params.id),
  );
  addRulesRoutes(app, options);
  addPhonesRoute(app, options.tokens);
}

/** Serves one table. Rejects with one sentence if it cannot listen. */
export async function startServer(options: ServerOptions): Promise<Listening> {
  const site = await guardedSite({ ...options, seatIn: (request) => holdersIn(request, options.tokens).join() });
  const { app } = site;
  const simulated = options.loop.state.rig.simulated === true;
  addTableRoutes(app, options, new GameReports(options.archive, simulated));

  new Sockets(site, options);
  return listen(site, options);
}
