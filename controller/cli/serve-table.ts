import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { hostSeconds, type HostSeconds } from "../../geometry/time.js";
import { buzzball } from "../../rules/buzzball/rulebook.js";
import { COACHES, SEAT_NAMES, SEATS, type Seat } from "../../rules/core/seats.js";
import { seatLink } from "../messages/seat-link.js";
import { randomToken, SeatTokens } from "../server/seat-tokens.js";
import { startServer } from "../server/server.js";
import { GameLog } from "../store/game-log.js";
import { DEADLINES } from "../table/deadlines.js";
import { PlayLoop } from "../table/play-loop.js";
import { openParts } from "./serve-parts.js";
import type { ServeFlags } from "./serve.js";
import { Shutdown } from "./shutdown.js";

const PAGES_PATH = fileURLToPath(new URL("../../ui/", import.meta.url));

const now = (): HostSeconds => hostSeconds(performance.now() / 1000);

function linkLine(origin: string, tokens: SeatTokens, seats: readonly Seat[]): string {
  const name = seats.length === 1 ? SEAT_NAMES[seats[0]] : "Both coaches";
  return `  ${`${name}:`.padEnd(16)}${seatLink(
    origin,
    seats.map((seat) => tokens.tokenOf(seat)),
  )}`;
}

function announce(origin: string, tokens: SeatTokens, labels: readonly string[]): void {
  const notes = labels.length > 0 ? ` (${labels.join(", ").toLowerCase()})` : "";
  const lines = [
    `Buzzref is at ${origin}${notes}`,
    "",
    "That address only watches. A seat link lets its holder act:",
    ...SEATS.map((seat) => linkLine(origin, tokens, [seat])),
    "",
    "To share one screen, or to try it alone, open:",
    linkLine(origin, tokens, COACHES),
  ];
  console.log(lines.join("\n"));
}

async function start(flags: ServeFlags, shutdown: Shutdown): Promise<void> {
  const rulebook = buzzball;
  const parts = await openParts(flags, { rulebook, now, closeLater: (part) => shutdown.closeLater(part) });
  const { field, motor, camera, rig } = parts;
  shutdown.stopFirst(motor);
  const ball = rulebook.opening(field);
  const log = new GameLog(randomUUID(), { type: "game-started", rulebook: rulebook.id, field, ball });
  const loop = new PlayLoop({ ...parts, rulebook, log, now });
  const ticker = setInterval(() => loop.tick(), DEADLINES.tick * 1000);
  shutdown.signal.addEventListener("abort", () => clearInterval(ticker));

  const tokens = new SeatTokens(randomToken);
  const onReissue = (seat: Seat): void => {
    console.log(`The referee has replaced a link:\n${linkLine(server.origin, tokens, [seat])}`);
  };
  const { host, port } = flags;
  const server = await startServer({ host, port, pagesPath: PAGES_PATH, loop, camera, tokens, now, onReissue });
  shutdown.closeLater(server);
  announce(server.origin, tokens, rig.labels);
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
