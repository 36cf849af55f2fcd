import type { Scene } from "../../../geometry/track.js";
import type { Handled, HandWork } from "../../../simulator/hand-work.js";
import type { TableCamera } from "../play/camera.js";
import type { PlayLoop } from "../play/play-loop.js";

const BUSY_MESSAGE = "The players are being put in place.";

/**
 * How many frames, at ten a second, the hands wait after their work. Between plays the tracker notices a change within
 * three and reports that it is finding the bases, and the rules read the result a moment later. At a stop it reports
 * nothing, and needs up to seven for a pivot or a ball.
 */
const PICTURES = { betweenPlays: 4, atStop: 8, afterFinding: 3 };

export interface HandsOptions {
  readonly loop: PlayLoop;
  readonly camera: TableCamera;
  readonly handle: (work: HandWork) => Promise<Handled>;
  readonly onChange: () => void;
}

/** A wait for the camera to catch up with one piece of work. `seconds` is infinite until the work is done. */
interface Job {
  readonly work: HandWork;
  seconds: number;
  pictures: number;
}

/**
 * The hands that move the players on a simulated board. The camera is not told of their work, so they block the switch
 * until it has had time to see the change.
 */
export class SimulatedHands {
  ballIsDown = false;
  private isGuarding = false;
  private readonly jobs = new Set<Job>();

  constructor(private readonly options: HandsOptions) {
    options.camera.on("scene", (scene) => this.onScene(scene));
  }

  get areBusy(): boolean {
    return this.jobs.size > 0;
  }

  get areLiningUp(): boolean {
    return [...this.jobs].some(({ work }) => work.kind === "line-up");
  }

  /** Resolves to null once the work is done, or to why it was not. */
  async do(work: HandWork): Promise<string | null> {
    const { loop, handle } = this.options;
    const job = { work, seconds: Infinity, pictures: PICTURES[loop.betweenPlays ? "betweenPlays" : "atStop"] };
    this.jobs.add(job);
    this.changed();
    const { refusal, seconds } = await handle(work);
    job.seconds = seconds;
    if (refusal === null && work.kind !== "place") this.ballIsDown = work.kind === "ball" && work.pose !== null;
    if (refusal !== null && this.jobs.delete(job)) this.changed();
    return refusal;
  }

  /** Blocks the switch while the hands are busy and a run is due. Call this whenever the game has moved on. */
  guardSwitch(): void {
    const { loop } = this.options;
    const isGuarding = this.areBusy && (loop.state.switch.turn !== null || loop.authority.suspension !== null);
    if (isGuarding === this.isGuarding) return;
    this.isGuarding = isGuarding;
    loop.authority.occupy(this, isGuarding ? BUSY_MESSAGE : null);
  }

  private onScene({ seconds, doubt }: Scene): void {
    const before = this.jobs.size;
    for (const job of this.jobs) {
      if (doubt === "finding") job.pictures = Math.max(job.pictures, PICTURES.afterFinding);
      else if (seconds > job.seconds && --job.pictures <= 0) this.jobs.delete(job);
    }
    if (this.jobs.size < before) this.changed();
  }

  private changed(): void {
    this.guardSwitch();
    this.options.onChange();
  }
}
