/** Enough that the tracker never waits for a reader that is merely busy. */
const MOST_SCENES = 64;

/** Counts the scenes that have been sent and not yet taken, so that a slow reader holds up a recording. */
export class Backlog {
  private scenes = 0;
  private wake: (() => void) | null = null;

  /** Resolves once there is room for another. */
  async add(): Promise<void> {
    if (++this.scenes >= MOST_SCENES) await new Promise<void>((resolve) => (this.wake = resolve));
  }

  remove(): void {
    this.scenes--;
    this.wake?.();
  }
}
