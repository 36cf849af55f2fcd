import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { COACHES } from "../../rules/core/seats.js";
import type { Action } from "../messages/commands.js";
import { HEARTBEAT_MS } from "../messages/socket-events.js";
import type { TableState } from "../messages/table-state.js";
import type { Page } from "./page.js";
import type { Reel } from "./reel.js";

const GLANCE_MS = 20;
/** Far longer than the reel, after which the switch is let go. */
const LONGEST_HOLD_MS = 3000;
const STUCK_MS = 30_000;

/** What a coach would do next at a table whose board is off, if anything. */
function nextActions(
  { game, declared, switch: { blockers }, vocabulary }: TableState,
  page: Page,
  carrier: string,
): Action[] {
  const callId = game.play?.waiting.at(0)?.id ?? "";
  switch (game.phase) {
    case "setup":
      if (declared.carrier !== carrier) return [{ type: "declare", call: "run", carrier }];
      return blockers.length === 0 ? [{ type: "press", pulse: page.pulse }] : [];
    case "running":
      return [];
    case "review":
      return COACHES.map((coach) => ({ type: "answer", callId, coach, answer: "agree" }));
    case "paused":
      return [{ type: "end-play", kind: vocabulary.enteredResults[0], spot: game.ball.lineOfScrimmage }];
    case "dead":
      return [{ type: "next-play" }];
  }
}

/** Holds the switch, with the reel playing while the motor is on, until something stops the board. */
async function hold(page: Page, reel: Reel, pressId: string): Promise<void> {
  const heartbeat = setInterval(() => page.socket.emit("hold", pressId), HEARTBEAT_MS);
  for (let heldMs = 0; heldMs < LONGEST_HOLD_MS; heldMs += GLANCE_MS) {
    await sleep(GLANCE_MS);
    if (page.state?.switch.heldBy === null) break;
    if (page.state?.game.phase === "running") reel.direction = 1;
  }
  clearInterval(heartbeat);
  page.socket.emit("release", pressId);
}

/** Takes one play from its set-up to the next one's, for both coaches. Says whether a call stopped the board. */
export async function playOnce(page: Page, reel: Reel, carrier: string): Promise<boolean> {
  const startedMs = performance.now();
  let playNumber: number | undefined;
  let wasCalled = false;
  while (performance.now() - startedMs < STUCK_MS) {
    await sleep(GLANCE_MS);
    const { state } = page;
    if (state === null) continue;
    const { phase, play } = state.game;
    if (state.game.playNumber !== (playNumber ??= state.game.playNumber)) return wasCalled;
    wasCalled ||= play?.stoppage?.why === "call";
    if (phase !== "running") reel.direction = -1;
    if ((phase === "dead" || phase === "setup") && !reel.isRewound) continue;
    for (const action of nextActions(state, page, carrier)) {
      const id = randomUUID();
      const { ok } = await page.command(action, id);
      if (ok && action.type === "press") await hold(page, reel, id);
    }
  }
  const blockers = page.state?.switch.blockers.join(" ") ?? "Its page never connected.";
  throw new Error(`The benchmark's table could not finish a play. ${blockers}`.trim());
}
