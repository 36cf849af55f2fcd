import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { hostSeconds, type HostSeconds } from "../../geometry/time.js";
import { buzzball } from "../../rules/buzzball/rulebook.js";
import type { Seat } from "../../rules/core/seats.js";
import { randomToken, SeatTokens } from "../server/seat-tokens.js";
import { startServer } from "../server/server.js";
import { SetupFlow } from "../setup/setup-flow.js";
import { GameLog } from "../store/game-log.js";
import { DEADLINES } from "../table/deadlines.js";
import { PlayLoop } from "../table/play-loop.js";
import { announcement, linkLine } from "./serve-announce.js";
import { fittingsOf, openParts, type Parts } from "./serve-parts.js";
import type { ServeFlags } from "./serve.js";
import { Shutdown } from "./shutdown.js";

const PAGES_PATH = fileURLToPath(new URL("../../ui/", import.meta.url));

const now = (): HostSeconds => hostSeconds(performance.now() / 1000);

/** Lets the referee change a real table's camera while it runs. */
function openSetup({ real, camera, rig }: Parts, loop: PlayLoop): SetupFlow | undefined {
  if (real === undefined) return undefined;
  const { station, memory } = real;
  let { setup, hasCamera } = station;
  station.on("change", () => {
    if (station.setup === setup && station.hasCamera === hasCamera) return;
    ({ setup, hasCamera } = station);
    const fittings = fittingsOf(station, rig.hasRelay);
    loop.refit(fittings.rig, fittings.field);
  });
  return new SetupFlow({ loop, camera, station, memory, today: () => new Date() });
}

async function start(flags: ServeFlags, shutdown: Shutdown): Promise<void> {
  const rulebook = buzzball;
  const parts = await openParts(flags, { rulebook, now, closeLater: (part) => shutdown.closeLater(part) });
  const { field, motor, camera } = parts;
  shutdown.stopFirst(motor);
  const ball = rulebook.opening(field);
  const log = new GameLog(randomUUID(), { type: "game-started", rulebook: rulebook.id, field, ball });
  const loop = new PlayLoop({ ...parts, rulebook, log, now });
  const ticker = setInterval(() => loop.tick(), DEADLINES.tick * 1000);
  shutdown.signal.addEventListener("abort", () => clearInterval(ticker));

  const setup = openSetup(parts, loop);
  if (setup !== undefined) shutdown.closeLater(setup);

  const tokens = new SeatTokens(randomToken);
  const onReissue = (seat: Seat): void => {
    console.log(`The referee has replaced a link:\n${linkLine(server.origin, tokens, [seat])}`);
  };
  const { host, port } = flags;
  const server = await startServer({ host, port, pagesPath: PAGES_PATH, loop, camera, setup, tokens, now, onReissue });
  shutdown.closeLater(server);
  console.log(announcement(server.origin, tokens, parts));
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
