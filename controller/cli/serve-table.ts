import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { hostSeconds, type HostSeconds } from "../../geometry/time.js";
import { buzzball } from "../../rules/buzzball/rulebook.js";
import { startOf } from "../../rules/core/game.js";
import { UNNAMED_TEAMS, type Seat } from "../../rules/core/seats.js";
import { randomToken, SeatTokens } from "../server/seat-tokens.js";
import { startServer } from "../server/server.js";
import { Checklist } from "../setup/checklist.js";
import { SetupFlow } from "../setup/setup-flow.js";
import { presentGameOf } from "../store/game-archive.js";
import { GameLog } from "../store/game-log.js";
import { DEADLINES } from "../table/deadlines.js";
import { PlayLoop } from "../table/play-loop.js";
import { announcement, linkLine, ringForAlarms } from "./serve-announce.js";
import { tablePathOf } from "./serve-memory.js";
import { fittingsOf, openParts, type Parts } from "./serve-parts.js";
import type { ServeFlags } from "./serve.js";
import { Shutdown } from "./shutdown.js";

const PAGES_PATH = fileURLToPath(new URL("../../ui/", import.meta.url));

const now = (): HostSeconds => hostSeconds(performance.now() / 1000);

/** Lets the referee change a real table's camera and relay while it runs. */
function openSetup({ real, camera }: Parts, loop: PlayLoop): { setup?: SetupFlow; checklist?: Checklist } {
  if (real === undefined) return {};
  const { station, memory } = real;
  let { setup, hasCamera } = station;
  station.on("change", () => {
    if (station.setup === setup && station.hasCamera === hasCamera) return;
    ({ setup, hasCamera } = station);
    const fittings = fittingsOf(station);
    loop.refit(fittings.rig, fittings.field);
  });
  const shared = { ...real, loop, camera, today: () => new Date() };
  return {
    setup: new SetupFlow(shared),
    checklist: new Checklist({ ...shared, remember: (record) => memory.keepChecklist(record) }),
  };
}

async function start(flags: ServeFlags, shutdown: Shutdown): Promise<void> {
  const rulebook = buzzball;
  const dataPath = tablePathOf(flags);
  const parts = await openParts(flags, { rulebook, now, closeLater: (part) => shutdown.closeLater(part) });
  const { field, motor, camera } = parts;
  shutdown.stopFirst(motor);
  const log = new GameLog(randomUUID(), startOf(rulebook, field, UNNAMED_TEAMS));
  const loop = new PlayLoop({ ...parts, rulebook, log, now });
  if (parts.onState) loop.on("state", parts.onState);
  const ticker = setInterval(() => loop.tick(), DEADLINES.tick * 1000);
  shutdown.signal.addEventListener("abort", () => clearInterval(ticker));

  const { setup, checklist } = openSetup(parts, loop);
  if (setup !== undefined) shutdown.closeLater(setup);

  const tokens = new SeatTokens(randomToken);
  const onReissue = (seat: Seat): void => {
    console.log(`The referee has replaced a link:\n${linkLine(server.origin, tokens, [seat])}`);
  };
  const { host, port } = flags;
  const server = await startServer({
    host,
    port,
    pagesPath: PAGES_PATH,
    loop,
    camera,
    setup,
    checklist,
    tokens,
    archive: presentGameOf(log),
    dataPath,
    now,
    onReissue,
  });
  shutdown.closeLater(server);
  console.log(announcement(server.origin, tokens, parts));
  ringForAlarms(loop);
  if (flags.camera === undefined)
    void setup?.openRemembered().then((reply) => reply.ok || console.error(...reply.reasons));
}

/** Runs a table until a signal ends it. Rejects, with the motor off, if it cannot start or if anything crashes. */
export async function serveTable(flags: ServeFlags): Promise<void> {
  const shutdown = new Shutdown();
  try {
    await start(flags, shutdown);
    await shutdown.requested();
  } finally {
    await shutdown.closeAll();
  }
}
