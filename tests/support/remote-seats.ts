/** Plays at a served table over its socket, for tests whose subject is some other page. */
import { randomUUID } from "node:crypto";
import { io } from "socket.io-client";
import { expect, onTestFinished } from "vitest";
import type { Action } from "../../controller/messages/commands.js";
import { tokensIn } from "../../controller/messages/seat-link.js";
import type { TableState } from "../../controller/messages/table-state.js";
import type { Move } from "../../rules/core/move.js";

export async function remoteSeats(link: string) {
  const { origin, hash } = new URL(link);
  const socket = io(origin, { transports: ["websocket"], forceNew: true, auth: { tokens: tokensIn(hash) } });
  onTestFinished(() => void socket.close());
  let state = await new Promise<TableState>((resolve) => socket.once("state", resolve));
  socket.on("state", (next: TableState) => (state = next));

  async function act(action: Action) {
    // Stays under the limit on messages, and lets another seat's last move arrive.
    await new Promise((resolve) => setTimeout(resolve, 40));
    const { version } = state;
    expect(await socket.emitWithAck("command", { id: randomUUID(), version, action })).toEqual({ ok: true });
    await expect.poll(() => state.version).toBeGreaterThan(version);
  }

  return {
    act,
    state: () => state,
    async moves(...moves: (string | Move)[]) {
      for (const move of moves) await act({ type: "move", move: typeof move === "string" ? { kind: move } : move });
    },
    async openCall() {
      await expect.poll(() => state.game.questions.length).toBeGreaterThan(0);
      const [{ id, version }] = state.game.questions;
      return { callId: id, callVersion: version };
    },
  };
}
