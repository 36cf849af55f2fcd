import type { MessagePort } from "node:worker_threads";
import { Filming, type Filmed } from "./filming.js";

/** Runs in quick succession overlap. More than this means that the recorder is stuck, and each holds memory. */
const MOST_AT_ONCE = 3;

/** Every filming that is under way on the vision thread. */
export class FilmCrew {
  private filmings: Filming[] = [];

  start(port: MessagePort, recent: readonly Filmed[]): void {
    this.cut();
    this.filmings = [...this.filmings.filter(({ finished }) => !finished), new Filming(port, recent)];
    if (this.filmings.length > MOST_AT_ONCE) this.filmings.shift()?.abandon();
  }

  add(frame: Filmed): void {
    for (const filming of this.filmings) filming.add(frame);
  }

  cut(): void {
    for (const filming of this.filmings) filming.cut();
  }

  /** What follows is no part of any run, as when a video goes back to its start. */
  end(): void {
    for (const filming of this.filmings) filming.end();
  }
}
