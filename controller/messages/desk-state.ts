/** These types of the desk's messages are separate from the schemas, so that pages need not load zod. */
import type { InspectionFinding } from "../../competition/inspection.js";
import type { Ban, End, TableKind } from "../../competition/tournament/facts.js";
import type { TournamentOverview, UnrankedOverview } from "../../competition/tournament/overview.js";
import type { Status } from "../../competition/tournament/tournament.js";
import type { Refusal } from "./commands.js";
import type { Dispute, LiveScore } from "./hall-wire.js";
import type { Reach } from "./phones.js";
import { seatFragment } from "./seat-link.js";
import type { Patch } from "./socket-events.js";

export const LONGEST_ENTRY_NAME = 60;
export const LONGEST_NOTE = 200;
export const ENTRY_LIST_MEGABYTES = 1;

export const DESK_PATHS = {
  commands: "/api/desk/commands",
  entries: "/api/desk/entries",
  links: "/api/desk/links",
  closeUps: "/api/desk/close-ups",
} as const;

export const EVENT_FILES = ["results.csv", "standings.csv", "coaches.csv", "event.json"] as const;
export type EventFile = (typeof EVENT_FILES)[number];

export const eventFilePath = (number: number, file: EventFile): string => `/api/events/${number}/${file}`;

/** A number stands for the phone at that table. */
export type DeskSeat = "organizer" | "referee" | number;

export const HALL_PAGE = "hall.html";

export const deskLink = (origin: string, seat: DeskSeat, token: string): string =>
  `${origin}/${typeof seat === "number" ? "score" : seat === "organizer" ? "desk" : seat}.html${seatFragment([token])}`;

export interface ShownTable {
  readonly id: number;
  readonly kind: TableKind;
  readonly isOpen: boolean;
  /** This is always true for a table with no rig. */
  readonly isInTouch: boolean;
  readonly isSimulated: boolean;
  readonly match: string | null;
  readonly ticket: string | null;
  /** This is null until the table has begun that game. */
  readonly live: LiveScore | null;
  readonly needsReferee: boolean;
}

export interface QueuedDispute {
  readonly table: number;
  /** When the dispute began, in milliseconds since 1970 by the desk's clock. */
  readonly sinceMs: number;
  readonly isInTouch: boolean;
  /** This is null for a table with no rig, which can only call the referee over. */
  readonly dispute: Dispute | null;
}

export interface CoachRecord {
  readonly coach: number;
  readonly status: Status;
  readonly failures: readonly (readonly InspectionFinding[])[];
  readonly warnings: readonly string[];
  readonly left: { readonly why: "withdrew" | "cheated"; readonly note: string } | null;
}

/** A table's result that differs from the desk's. */
export interface Difference {
  readonly game: string;
  readonly words: string;
  readonly mayAccept: boolean;
}

/** Only the organizer and the referee are sent these records. */
export interface OfficialRecords {
  readonly coaches: readonly CoachRecord[];
  readonly differences: readonly Difference[];
  readonly bans: readonly Ban[];
  /** The names of this desk's events, oldest first. */
  readonly events: readonly string[];
  /** Under open rules, the heaviest figure with its base, or 0 for no limit. It is null under BuzzBall. */
  readonly weightLimitGrams: number | null;
  /** Why the desk cannot reach its broker or save, or null. */
  readonly trouble: string | null;
}

export interface DeskEvents {
  /** Names the seat that this client's token gives it. A number stands for the phone at that table. */
  seat: (seat: DeskSeat | null) => void;
  /** Tells a table's phone which sides of its game have had their warning. */
  warned: (ends: readonly End[]) => void;
  /** Gives the desk's clock in milliseconds since 1970, twice a second. */
  pulse: (nowMs: number) => void;
  /** Gives all of the event's coaches, standings and games. */
  overview: (overview: TournamentOverview & { readonly isSimulated: boolean }) => void;
  /** Takes the place of `overview` for a client that asked for patches. It has no standings, since one score can move most ranks. */
  unranked: (overview: UnrankedOverview & { readonly isSimulated: boolean }) => void;
  /** Gives each table's game and score. */
  tables: (tables: readonly ShownTable[]) => void;
  /** Gives the inspections, the warnings, the bans and the results that differ, to officials only. */
  records: (records: OfficialRecords) => void;
  /** Gives the referee's queue, oldest first, to officials only. */
  disputes: (disputes: readonly QueuedDispute[]) => void;
  /** Gives a change to another event's last value, to a client that asked for patches. */
  patch: (patch: Patch) => void;
}

/** What `DESK_PATHS.links` tells the organizer. */
export interface DeskLinks extends Reach {
  readonly organizer: string;
  readonly referee: string;
  /** For each table, its phone's token and what its rig gives to `serve --desk`. */
  readonly tables: readonly { readonly id: number; readonly token: string; readonly join: string }[];
}

/**
 * A reply with a `preview` means that the command was not carried out. The sender confirms by resending it with the
 * preview as `read`.
 */
export type DeskReply = { readonly ok: true } | Refusal | { readonly ok: false; readonly preview: readonly string[] };
