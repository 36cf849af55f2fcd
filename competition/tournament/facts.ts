/** The facts in an event's log. Each records an outcome, so replaying the log decides nothing. */
import type { InspectionFinding, InspectionSheet } from "../inspection.js";
import type { Pair } from "../pairing.js";
import { DEFAULT_SEEDING_POINTS, type SeedingPoints } from "../tie-breaks.js";

/** A pair of values, with the home side's first and the visitors' second. */
export type Both<T> = readonly [T, T];
export type End = 0 | 1;

export const ENDS = [0, 1] as const;

/** figure.custom: a coach with two teams may play in both divisions. */
export const DIVISIONS = ["main", "custom", "both"] as const;
export type Division = (typeof DIVISIONS)[number];

/** The stages that are single elimination: the main bracket, and that of the Custom Division. */
export const BRACKET_STAGES = ["bracket", "custom"] as const;
export type BracketStage = (typeof BRACKET_STAGES)[number];

export interface CoachEntry {
  readonly name: string;
  /** The team's name is empty if none was given. */
  readonly team: string;
  /** Whether he plays the preliminary rounds, which only the main division has. */
  readonly prelims: boolean;
  /** The default is the main division. */
  readonly division?: Division;
}

export const isEnteredIn = ({ division = "main" }: CoachEntry, stage: BracketStage): boolean =>
  division === "both" || (division === "custom") === (stage === "custom");

export const playsPrelims = (entry: CoachEntry): boolean => entry.prelims && isEnteredIn(entry, "bracket");

export const BAN_RULES = ["conduct.warn", "conduct.cheat"] as const;

/** A coach who may enter none of this desk's events. */
export interface Ban {
  readonly name: string;
  readonly rule: (typeof BAN_RULES)[number];
  /** The name of the event during which he was banned. */
  readonly event: string;
  readonly note: string;
}

export interface EventSettings {
  readonly name: string;
  /** house.seeding */
  readonly points: SeedingPoints;
  /** Plays in a half or quarter, or null to leave that to the house settings. */
  readonly prelimPlays: number | null;
  readonly bracketPlays: number | null;
}

export const DEFAULT_EVENT_SETTINGS: EventSettings = {
  name: "Tournament",
  points: DEFAULT_SEEDING_POINTS,
  prelimPlays: null,
  bracketPlays: null,
};

export interface MatchResult {
  /** `absence` is the forfeit of a coach who has left the event, and is canceled if he comes back. */
  readonly how: "played" | "forfeit" | "absence" | "bye";
  readonly score: Both<number>;
  readonly touchdowns: Both<number> | null;
  /** The winner is null after a tie, or if both sides forfeit. */
  readonly winner: End | null;
}

export const UNPLAYED = { score: [0, 0], touchdowns: null } as const;

/** A table's account of one game that was played on a ticket. A later `sequence` replaces an earlier. */
export interface TableReport {
  readonly game: string;
  readonly sequence: number;
  readonly ticket: string;
  /** The result is null until the game is over. */
  readonly result: (MatchResult & { readonly how: "played" | "forfeit" }) | null;
  /** conduct.warn: the number of warnings given to each side in this game. */
  readonly warnings: Both<number>;
}

/** A `phone` table has no rig, and reports only its scores. */
export type TableKind = "rig" | "phone";

export type TournamentFact =
  /** Starts a new event, which keeps the previous event's tables and bans. */
  | { readonly type: "opened"; readonly settings: EventSettings }
  | { readonly type: "settings-changed"; readonly settings: EventSettings }
  | { readonly type: "entered" | "entry-changed"; readonly coach: number; readonly entry: CoachEntry }
  | {
      readonly type: "entry-removed" | "inspection-undone" | "warning-withdrawn" | "reinstated";
      readonly coach: number;
    }
  | { readonly type: "queued"; readonly coach: number; readonly number: number }
  | {
      readonly type: "inspected";
      readonly coach: number;
      readonly sheet: InspectionSheet;
      readonly findings: readonly InspectionFinding[];
    }
  | { readonly type: "check-in-changed"; readonly isOpen: boolean }
  | { readonly type: "warned"; readonly coach: number; readonly note: string }
  | { readonly type: "left"; readonly coach: number; readonly why: "withdrew" | "cheated"; readonly note: string }
  | { readonly type: "round-drawn"; readonly pairs: readonly Pair<number>[] }
  /**
   * Replaces that stage's bracket. The main one, which is the default, also drops the preliminary games that have no
   * result and the rounds that nobody played. The seeds are listed best first.
   */
  | { readonly type: "seeded"; readonly seeds: readonly number[]; readonly stage?: BracketStage }
  | { readonly type: "banned"; readonly ban: Ban }
  | { readonly type: "ban-lifted"; readonly name: string }
  | { readonly type: "sent"; readonly match: string; readonly table: number; readonly ticket: string }
  | { readonly type: "recalled" | "cleared"; readonly match: string }
  | { readonly type: "decided"; readonly match: string; readonly result: MatchResult }
  /** `differs` is set if the reported result was not counted, and is not the one that the desk has. */
  | { readonly type: "reported"; readonly report: TableReport; readonly differs: boolean }
  | { readonly type: "report-dismissed"; readonly game: string }
  | { readonly type: "table-added"; readonly table: number; readonly kind: TableKind }
  | { readonly type: "table-changed"; readonly table: number; readonly kind: TableKind; readonly isOpen: boolean }
  /** `atMs` is in milliseconds since 1970, or null once the call has ended. */
  | { readonly type: "referee-called"; readonly table: number; readonly atMs: number | null };
