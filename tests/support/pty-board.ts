/** A real pseudo-terminal, made by socat, with the TypeScript board on its far end in real time. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Board } from "../../firmware-protocol/board.js";
import { LineCap } from "../../firmware-protocol/line-cap.js";
import { plain } from "./wire-text.js";

const TICK_MS = 5;

export interface PtyBoard {
  /** What to give to `--serial`. */
  readonly path: string;
  readonly board: Board;
  /** Every line that came down the pty, without its checksum: "7 STOP". */
  readonly received: readonly string[];
  /** Every line that the board sent: "7 STATE OFF 1 812 stop". */
  readonly sent: readonly string[];
  /** While false, nothing passes either way between the pty and the board. Lines are still listed. */
  listening: boolean;
  /** Takes the pty away, as an unplugged cable would. The board's own time runs on until `close`. */
  unplug(): Promise<void>;
  close(): Promise<void>;
}

export async function startPtyBoard(): Promise<PtyBoard> {
  const folder = await mkdtemp(join(tmpdir(), "buzzref-pty-"));
  const path = join(folder, "tty");
  const socat = spawn("socat", [`pty,raw,echo=0,link=${path}`, "stdio"], { stdio: ["pipe", "pipe", "inherit"] });
  await once(socat, "spawn");
  const exited = once(socat, "close");
  while (!existsSync(path)) {
    if (socat.exitCode !== null) throw new Error("socat could not make a pty.");
    await sleep(TICK_MS);
  }

  const received: string[] = [];
  const sent: string[] = [];
  const board = new Board((line) => {
    sent.push(plain(line));
    if (pty.listening) socat.stdin.write(line);
  });
  // After an unplug the board talks to nobody, as a real one would.
  socat.stdin.on("error", () => undefined);

  let boardMs = performance.now();
  const catchUp = () => {
    const nowMs = performance.now();
    board.advance(nowMs - boardMs);
    boardMs = nowMs;
  };
  const ticker = setInterval(catchUp, TICK_MS);

  const pty: PtyBoard = {
    path,
    board,
    received,
    sent,
    listening: true,
    async unplug() {
      socat.kill();
      await exited;
    },
    async close() {
      clearInterval(ticker);
      await pty.unplug();
      await rm(folder, { recursive: true, force: true });
    },
  };

  const lines = new LineCap();
  socat.stdout.on("data", (bytes: Buffer) => {
    received.push(...lines.push(bytes).map(plain));
    catchUp();
    if (pty.listening) board.receive(bytes);
  });
  return pty;
}
