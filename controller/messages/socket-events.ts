import type { Area } from "../../geometry/field.js";
import type { Scene } from "../../geometry/track.js";
import type { Seat } from "../../rules/core/seats.js";
import type { ChecklistRequest } from "./checklist-request.js";
import type { ChecklistState } from "./checklist.js";
import type { Command, FixRequest, Reissue, ReissueReply, Reply } from "./commands.js";
import type { SetupAction, SetupPicture, SetupState } from "./setup.js";
import type { SimulatedRequest, SimulatedState } from "./simulated.js";
import type { TableState } from "./table-state.js";

/** How often a page that holds the switch says so. */
export const HEARTBEAT_MS = 100;

/** The whole field from above. A browser receives `jpeg` as an ArrayBuffer. */
export interface PictureMessage {
  readonly area: Area;
  readonly jpeg: Uint8Array | ArrayBuffer;
}

export type TracksMessage = Pick<Scene, "tracks" | "ball">;

export interface ServerEvents {
  seats: (seats: readonly Seat[]) => void;
  state: (state: TableState) => void;
  /** The server's clock, twice a second. A page that stops hearing it knows that it is stale. */
  pulse: (hostSeconds: number) => void;
  /** The next tracks and the next picture are sent only once the page has called `shown` for the last. */
  tracks: (seen: TracksMessage, shown: () => void) => void;
  picture: (picture: PictureMessage, shown: () => void) => void;
  /** Only from a simulated table. */
  simulated: (state: SimulatedState) => void;
  /** These three go only to the referee's pages. */
  checklist: (state: ChecklistState) => void;
  setup: (state: SetupState) => void;
  "setup-picture": (picture: SetupPicture, shown: () => void) => void;
}

export interface PageEvents {
  command: (command: Command, reply: (reply: Reply) => void) => void;
  fix: (request: FixRequest, reply: (reply: Reply) => void) => void;
  setup: (action: SetupAction, reply: (reply: Reply) => void) => void;
  checklist: (request: ChecklistRequest, reply: (reply: Reply) => void) => void;
  simulate: (request: SimulatedRequest, reply: (reply: Reply) => void) => void;
  hold: (pressId: string) => void;
  release: (pressId: string) => void;
  /** Takes no id and no version, so that nothing can make it stale. */
  stop: () => void;
  reissue: (reissue: Reissue, reply: (reply: ReissueReply) => void) => void;
}
