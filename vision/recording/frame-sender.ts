import type { MessagePort } from "node:worker_threads";
import type { CameraModel } from "../../calibration/camera-model.js";
import type { Picture } from "../../geometry/frame.js";
import type { Scene } from "../../geometry/track.js";
import type { BufferPool } from "../buffer-pool.js";

/** One frame on its way to be recorded. Its picture is null if the recorder had fallen too far behind. */
export interface FrameToRecord {
  readonly scene: Scene;
  readonly camera: CameraModel;
  readonly picture: Picture | null;
}

/** This much is recorded before the start and after the stop. The first also covers the wait for the board's ON. */
const LEAD_IN = { seconds: 0.4, mostFrames: 16 } as const;
const LEAD_OUT_SECONDS = 0.5;

/** A camera that has failed sends no lead-out. */
const LEAD_OUT_WAIT_MS = 2000;

/** A copy takes about a millisecond of the tracker's time, so the lead-in is copied a little with each new frame. */
const COPIES_A_FRAME = 2;

/** This is about 36 frames at 720p, and 16 at 1080p. */
export const MAX_WAITING_BYTES = 50_000_000;
const MAX_IN_FLIGHT = 4;

/**
 * Sends one run's frames to a recorder, which answers each, with its buffer if it had one. The port is closed after the
 * last. Tracks are always sent; pictures are dropped when too many wait.
 */
export class FrameSender {
  /** The pictures of these frames are still in the camera's buffers. */
  private readonly uncopied: FrameToRecord[];
  private readonly waiting: FrameToRecord[] = [];
  private inFlight = 0;
  private newestSeconds: number | null;
  private lastSeconds = Infinity;
  private over = false;

  /** `recent` are the newest frames so far. Every frame must stay whole until `LEAD_IN.mostFrames` more have been added. */
  constructor(
    private readonly port: MessagePort,
    recent: readonly FrameToRecord[],
    private readonly pool: BufferPool,
  ) {
    const newestSeconds = (this.newestSeconds = recent.at(-1)?.scene.seconds ?? null);
    this.uncopied = recent
      .filter(({ scene }) => scene.seconds >= (newestSeconds ?? 0) - LEAD_IN.seconds)
      .slice(-LEAD_IN.mostFrames);
    port.on("message", (buffer: ArrayBuffer | null) => {
      this.inFlight--;
      if (buffer !== null) pool.release(buffer);
      this.send();
    });
    port.on("close", () => this.abandon());
  }

  get finished(): boolean {
    return this.over && this.waiting.length === 0;
  }

  add(frame: FrameToRecord): void {
    const { seconds } = frame.scene;
    if (this.over) return;
    if (seconds <= (this.newestSeconds ?? -Infinity)) {
      // A frame that is not recorded still pushes an older one out of the camera's buffers.
      this.copy(COPIES_A_FRAME);
      return;
    }
    this.newestSeconds = seconds;
    this.uncopied.push(frame);
    // A picture is copied only once it can be sent, or is about to leave the camera's buffers.
    const room = Math.min(COPIES_A_FRAME, MAX_IN_FLIGHT - this.inFlight);
    if (seconds >= this.lastSeconds) this.end();
    else this.copy(Math.max(room, this.uncopied.length - LEAD_IN.mostFrames));
  }

  /** The board has stopped. */
  cut(): void {
    if (this.lastSeconds !== Infinity) return;
    this.lastSeconds = (this.newestSeconds ?? 0) + LEAD_OUT_SECONDS;
    setTimeout(() => this.end(), LEAD_OUT_WAIT_MS).unref();
  }

  /** Takes no more frames, and sends those that it has. */
  end(): void {
    this.over = true;
    this.copy(Infinity);
  }

  abandon(): void {
    this.over = true;
    this.uncopied.length = 0;
    for (const frame of this.waiting.splice(0)) this.discard(frame);
    // The port closes once the frames that are out have come back.
    this.send();
  }

  private copy(most: number): void {
    for (const { scene, camera, picture } of this.uncopied.splice(0, most)) {
      this.waiting.push({ scene, camera, picture: picture && this.copyOf(picture) });
      this.send();
    }
    this.send();
  }

  private copyOf({ widthPx, heightPx, coding, data }: Picture): Picture {
    const pictured = this.waiting.filter(({ picture }) => picture !== null);
    if (pictured.length > 2 && (pictured.length + 1) * data.length > MAX_WAITING_BYTES) this.thinOut(pictured);
    const copy = this.pool.acquire(data.length);
    copy.set(data);
    return { widthPx, heightPx, coding, data: copy };
  }

  /**
   * Drops one waiting picture. A run ends with its call, so the half nearest to the stop is kept, or the newer half
   * before the stop. Among the rest, the picture that leaves the smallest gap is dropped.
   */
  private thinOut(pictured: readonly FrameToRecord[]): void {
    const times = pictured.map(({ scene }) => scene.seconds);
    const stopSeconds = Math.min(this.lastSeconds - LEAD_OUT_SECONDS, times[times.length - 1]);
    const [{ frame: dropped }] = pictured
      .slice(1, -1)
      .map((frame, index) => ({
        frame,
        gapSeconds: times[index + 2] - times[index],
        awaySeconds: Math.abs(times[index + 1] - stopSeconds),
      }))
      .sort((a, b) => b.awaySeconds - a.awaySeconds)
      .slice(0, Math.ceil(pictured.length / 2) - 1)
      .sort((a, b) => a.gapSeconds - b.gapSeconds);
    this.discard(dropped);
    this.waiting[this.waiting.indexOf(dropped)] = { ...dropped, picture: null };
  }

  private discard({ picture }: FrameToRecord): void {
    if (picture !== null) this.pool.release(picture.data.buffer as ArrayBuffer);
  }

  private send(): void {
    for (const frame of this.waiting.splice(0, MAX_IN_FLIGHT - this.inFlight)) {
      this.inFlight++;
      this.port.postMessage(frame, frame.picture === null ? [] : [frame.picture.data.buffer as ArrayBuffer]);
    }
    if (this.finished && this.uncopied.length === 0 && this.inFlight === 0) this.port.close();
  }
}
