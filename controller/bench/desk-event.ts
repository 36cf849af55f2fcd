/** Runs a whole event at a real `buzzref desk`, with simulated tables in this process. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { patch, type Delta } from "jsondiffpatch";
import { io, type Socket } from "socket.io-client";
import type { UnrankedOverview } from "../../competition/tournament/overview.js";
import { MQTT_HEARTBEAT_MS } from "../platform/mqtt/connection.js";
import { joinLinkIn } from "../platform/mqtt/credentials.js";
import type { DeskEvents, QueuedDispute } from "../messages/desk-state.js";
import type { Dispute } from "../messages/hall-wire.js";
import { startScoreOnlyTable } from "../table/self-play/score-only-table.js";
import { DeskProcess, type EventOptions, type HallSize } from "./desk-process.js";
import { until } from "./until.js";

export interface EventSize extends HallSize {
  /** The time between one move and the next at each table. */
  readonly turnMs: number;
}

export interface EventCost extends EventSize {
  readonly games: number;
  readonly wallSeconds: number;
  /** The CPU time of the desk's process, including its broker. */
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
  /** For each dispute, the time from the coach's answer until the referee's page received it. */
  readonly disputeMs: readonly number[];
}

const DISPUTED_SHARE = 0.25;
const PRELIM_ROUNDS = 2;
const RULING_TRIES = 5;

async function runEvent(
  desk: DeskProcess,
  { tables, turnMs }: EventSize,
  signal: AbortSignal,
): Promise<Pick<EventCost, "games" | "disputeMs">> {
  const auth = { token: desk.token, patches: true };
  const page: Socket<DeskEvents> = io(desk.link.origin, { transports: ["websocket"], forceNew: true, auth });
  const [raisedMs, disputeMs] = [new Map<string, number>(), [] as number[]];
  let event: UnrankedOverview | undefined;
  let queue: readonly QueuedDispute[] = [];
  let failure: Error | undefined;

  /** A table ignores a ruling that a busy computer has held up, so it is sent again, as the desk tells a referee to. */
  const rule = async (table: number, dispute: Dispute): Promise<void> => {
    const { game, callId, callVersion } = dispute;
    const isQueued = (): boolean => queue.some((each) => each.dispute?.game === game && each.dispute.callId === callId);
    for (let tries = 1; page.active && isQueued(); tries++) {
      try {
        await desk.send({ type: "rule", table, game, callId, callVersion, upheld: true });
        return;
      } catch (error) {
        if (tries === RULING_TRIES) throw error;
        await sleep(MQTT_HEARTBEAT_MS, null, { signal });
      }
    }
  };
  const onQueue = (): void => {
    for (const { table, dispute } of queue) {
      const key = `${dispute?.game ?? ""} ${dispute?.callId ?? ""}`;
      const sinceMs = raisedMs.get(key);
      if (dispute === null || sinceMs === undefined) continue;
      raisedMs.delete(key);
      disputeMs.push(performance.now() - sinceMs);
      rule(table, dispute).catch((error: unknown) => (failure ??= error as Error));
    }
  };
  page.on("unranked", (overview) => (event = overview));
  page.on("disputes", (disputes) => {
    queue = disputes;
    onQueue();
  });
  page.on("patch", (sent) => {
    if (sent.event === "unranked") patch(event, sent.delta as Delta);
    if (sent.event !== "disputes") return;
    patch(queue, sent.delta as Delta);
    onQueue();
  });
  const untilPlayed = <T>(poll: () => T | undefined | false): Promise<T> =>
    until(() => {
      if (failure !== undefined) throw failure;
      return poll();
    }, signal);
  const openTables: { close(): Promise<void> }[] = [];
  try {
    await until(() => event, signal);
    const onDispute = (game: string, callId: string): void => void raisedMs.set(`${game} ${callId}`, performance.now());
    for (const { id, join: text } of (await desk.links()).tables) {
      const joined = joinLinkIn(text);
      if (joined !== null)
        openTables.push(startScoreOnlyTable({ join: joined, seed: id, onDispute, turnMs, disputes: DISPUTED_SHARE }));
      // Real tables do not all move in the same instant.
      await sleep(turnMs / tables);
    }
    for (let round = 1; round <= PRELIM_ROUNDS; round++) {
      await desk.send({ type: "draw-round", round });
      await untilPlayed(() => event?.prelimRounds === round && event.matches.every(({ result }) => result !== null));
    }
    await desk.send({ type: "seed" });
    const { matches } = await untilPlayed(() => typeof event?.champion === "number" && event);
    return { games: matches.filter(({ result }) => result?.how === "played").length, disputeMs };
  } finally {
    page.close();
    await Promise.all(openTables.map((table) => table.close()));
  }
}

/** With no coaches, this is what it costs to start a desk and stop it. */
export async function eventCost(size: EventSize, options: EventOptions): Promise<EventCost> {
  const startedMs = performance.now();
  const usagePath = join(options.folder, `desk-${size.coaches}.usage`);
  const played = await DeskProcess.run(
    size,
    options,
    async (desk) => (size.coaches > 0 ? runEvent(desk, size, options.signal) : { games: 0, disputeMs: [] }),
    usagePath,
  );
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(await readFile(usagePath, "utf8")) as NodeJS.ResourceUsage;
  const wallSeconds = (performance.now() - startedMs) / 1000;
  return {
    ...size,
    ...played,
    wallSeconds,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    peakMegabytes: (maxRSS * 1024) / 1e6,
  };
}
