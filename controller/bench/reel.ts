import type { MessagePort } from "node:worker_threads";
import type { Frame } from "../../geometry/frame.js";
import { onBoard, type Point } from "../../geometry/pose.js";
import { captureSeconds } from "../../geometry/time.js";
import { scripted } from "../../simulator/player.js";
import { sharedMs } from "./host-clock.js";
import { benchTable, FRAMES_PER_SECOND, LINE_OF_SCRIMMAGE } from "./staged-plays.js";

const REEL_FRAMES = 12;
/** The tackler starts this far behind the back, and reaches him in about a quarter of a second. */
const HEAD_START_MM = 11;
const SPEEDS_MM_PER_S = { back: 30, tackler: 100 };

/** Frames that the vision thread has not asked for are kept up to this many, and later ones are dropped. */
const MOST_WAITING = 4;

/** A play of 22 bases that is over in a few frames, drawn beforehand so that drawing delays nothing. */
export function filmQuickTackle(): { readonly frames: Frame[]; readonly carrierAt: Point } {
  const simulation = benchTable();
  const { players, backs } = simulation.lineUp(LINE_OF_SCRIMMAGE, "right");
  const [{ id, pose, outline }] = players.filter((player) => player.id === backs.at(-1));
  const behind = { ...pose, ...onBoard(pose, -outline.lengthMm - HEAD_START_MM, 0) };
  simulation.place([
    ...players.slice(0, -1).filter((player) => player.id !== id),
    scripted({ id, jersey: "dark", pose, speedMmPerS: SPEEDS_MM_PER_S.back }, outline),
    scripted({ id: "tackler", jersey: "light", pose: behind, speedMmPerS: SPEEDS_MM_PER_S.tackler }, outline),
  ]);
  simulation.motorOn = true;
  const frames = Array.from({ length: REEL_FRAMES }, () => {
    const frame = simulation.frame();
    simulation.advance(1 / FRAMES_PER_SECOND);
    return frame;
  });
  simulation.close();
  return { frames, carrierAt: pose };
}

/** A camera that never slows down, showing a few frames forward or backward and holding the one at either end. */
export class Reel {
  direction: 1 | -1 = -1;
  /** When each frame was ready for the vision thread, by its number. Any wait for that thread comes after this. */
  readonly arrivalsMs: number[] = [];
  private readonly waiting: Frame[] = [];
  private readonly startedMs = sharedMs();
  private shown = 0;
  private wanted = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly frames: readonly Frame[],
    private readonly port: MessagePort,
  ) {
    port.on("message", () => {
      this.wanted++;
      this.deliver();
    });
    this.expose();
  }

  get isRewound(): boolean {
    return this.shown === 0;
  }

  close(): void {
    clearTimeout(this.timer);
  }

  private expose(): void {
    const number = Math.max(
      this.arrivalsMs.length,
      Math.floor(((sharedMs() - this.startedMs) * FRAMES_PER_SECOND) / 1000),
    );
    if (this.waiting.length < MOST_WAITING) {
      this.shown = Math.min(this.frames.length - 1, Math.max(0, this.shown + this.direction));
      const frame = this.frames[this.shown];
      this.waiting.push({ ...frame, data: frame.data.slice(), seconds: captureSeconds(number / FRAMES_PER_SECOND) });
    }
    this.arrivalsMs[number] = sharedMs();
    this.deliver();
    const dueMs = this.startedMs + ((number + 1) * 1000) / FRAMES_PER_SECOND;
    this.timer = setTimeout(() => this.expose(), dueMs - sharedMs());
  }

  private deliver(): void {
    for (const frame of this.waiting.splice(0, this.wanted)) {
      this.wanted--;
      this.port.postMessage(frame, [frame.data.buffer as ArrayBuffer]);
    }
  }
}
