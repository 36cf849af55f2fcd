import type { Area } from "../../geometry/field.js";
import type { Scene } from "../../geometry/track.js";
import type { Seat } from "../../rules/core/seats.js";
import type { ChecklistRequest } from "./checklist-request.js";
import type { ChecklistState } from "./checklist.js";
import type { Command, FixRequest, Reissue, ReissueReply, Reply } from "./commands.js";
import type { SetupAction, SetupPicture, SetupState } from "./setup.js";
import type { SimulatedRequest, SimulatedState } from "./simulated.js";
import type { TableState } from "./table-state.js";
import type { BenchRequest, BenchState } from "./test-bench.js";

/** How often a page that holds the switch says so. */
export const HEARTBEAT_MS = 100;

/** The whole field from above. A browser receives `jpeg` as an ArrayBuffer. */
export interface PictureMessage {
  readonly area: Area;
  readonly jpeg: Uint8Array | ArrayBuffer;
}

export type TracksMessage = Pick<Scene, "tracks" | "ball">;

export interface Patch {
  /** The event whose last value has changed. */
  readonly event: string;
  /** The change, in the delta format of jsondiffpatch. */
  readonly delta: unknown;
}

/** What a page may send to a desk or a league. Its commands go over HTTP. */
export interface SyncEvents {
  /** Waits until this client has been sent the outcome of every command that was answered before it asked. */
  sync: (nothing: null, reply: (reply: Reply) => void) => void;
}

export interface ServerEvents {
  /** Lists the seats that this client's tokens give it, once, as it connects. */
  seats: (seats: readonly Seat[]) => void;
  /** Gives the whole state of the game and the switch, at first and on every change. */
  state: (state: TableState) => void;
  /** Gives the server's clock in seconds, twice a second. A page that stops hearing it knows that it is stale. */
  pulse: (hostSeconds: number) => void;
  /** Says where the bases are, unless the table is idle. The next waits until this one has been acknowledged. */
  tracks: (seen: TracksMessage, shown: () => void) => void;
  /** Shows the field from above. It is paced as tracks are. */
  picture: (picture: PictureMessage, shown: () => void) => void;
  /** Gives a simulated table's formations and computer coach. No other table sends it. */
  simulated: (state: SimulatedState) => void;
  /** Gives the state of the test bench, at first and on every change. */
  bench: (state: BenchState) => void;
  /** Gives the set-up checklist, to the referee only. */
  checklist: (state: ChecklistState) => void;
  /** Gives the state of the camera's set-up, to the referee only. */
  setup: (state: SetupState) => void;
  /** Gives a seated page on the table's own computer the link with which to run that computer's camera, or null. */
  "camera-link": (link: string | null) => void;
  /** Shows what the camera being set up sees, to the referee only. It is paced as tracks are. */
  "setup-picture": (picture: SetupPicture, shown: () => void) => void;
}

export interface PageEvents {
  /** Plays the game, or presses the switch. */
  command: (command: Command, reply: (reply: Reply) => void) => void;
  /** Corrects the tracks. The reply comes once the camera has applied the correction. */
  fix: (request: FixRequest, reply: (reply: Reply) => void) => void;
  /** Lets the referee set up a camera. */
  setup: (action: SetupAction, reply: (reply: Reply) => void) => void;
  /** Lets the referee choose and test the relay. */
  checklist: (request: ChecklistRequest, reply: (reply: Reply) => void) => void;
  /** Moves a simulated table's players, and controls its computer coach. */
  simulate: (request: SimulatedRequest, reply: (reply: Reply) => void) => void;
  /** Runs bases on the test bench, and keeps their names and notes. */
  bench: (request: BenchRequest, reply: (reply: Reply) => void) => void;
  /** Repeats the id of a press every 100 ms while the switch is held. The board stops if these messages stop. */
  hold: (pressId: string) => void;
  /** Lets go of the switch, by the id of its press. */
  release: (pressId: string) => void;
  /** Stops the board. It takes no id and no version, so that nothing can make it stale. */
  stop: () => void;
  /** Lets the referee replace a seat's token. */
  reissue: (reissue: Reissue, reply: (reply: ReissueReply) => void) => void;
}
