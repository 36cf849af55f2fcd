/** Where the host stands with a ready-made relay. */

export type Trouble = "unanswered" | "quiet" | "stuck" | "unplugged" | "closed";

export type Ending = "timer" | "stop" | "stalled" | "dropped" | "inert" | "rejected";

export interface Run {
  readonly timerMs: number;
  readonly askedAtMs: number;
  /** When the relay was first known to have the order. */
  readonly takenAtMs?: number;
}

export type Phase =
  | { readonly name: "clearing"; readonly sinceMs: number }
  | { readonly name: "off" }
  | { readonly name: "starting" | "on"; readonly run: Run }
  /** Without a run, the relay was found on though nobody had asked. */
  | { readonly name: "stopping"; readonly sinceMs: number; readonly run?: Run; readonly ending: Ending }
  /** `offByMs` is when the motor must be off even if the relay hears nothing more, which may be never. */
  | { readonly name: "lost"; readonly trouble: Trouble; readonly offByMs: number };
