/**
 * The desk's commands. Several include the state that their sender saw, so that one sent from a stale page is refused.
 */
import type { InspectionSheet } from "../inspection.js";
import type { Ban, Both, BracketStage, End, CoachEntry, EventSettings, TournamentFact, TableKind } from "./facts.js";
import type { Slot } from "./tournament.js";

export type EntryCommand =
  | { readonly type: "enter"; readonly entries: readonly CoachEntry[] }
  | { readonly type: "change-entry"; readonly coach: number; readonly entry: CoachEntry }
  | { readonly type: "remove-entry" | "check-in" | "undo-inspection"; readonly coach: number }
  | { readonly type: "not-ready"; readonly coach: number; readonly number: number }
  | { readonly type: "inspect"; readonly coach: number; readonly number: number; readonly sheet: InspectionSheet }
  | { readonly type: "open-check-in"; readonly isOpen: boolean };

export type ConductCommand =
  | { readonly type: "warn" | "withdraw" | "expel"; readonly coach: number; readonly note: string }
  | { readonly type: "withdraw-warning" | "reinstate"; readonly coach: number };

export type BanCommand =
  ({ readonly type: "ban" } & Omit<Ban, "event">) | { readonly type: "lift-ban"; readonly name: string };

/** A score, the sides that forfeit, or null for a game that is to be played again. */
export type MatchOutcome = { readonly score: Both<number> } | { readonly forfeits: readonly End[] } | null;

export type PlayCommand =
  | { readonly type: "draw-round"; readonly round: number }
  | { readonly type: "seed"; readonly stage?: BracketStage }
  | { readonly type: "set-result"; readonly match: string; readonly sides: Both<Slot>; readonly outcome: MatchOutcome }
  | { readonly type: "accept-report" | "dismiss-report"; readonly game: string }
  | { readonly type: "send"; readonly match: string; readonly table: number };

export type HallCommand =
  | { readonly type: "add-tables"; readonly kind: TableKind; readonly count: number }
  | { readonly type: "change-table"; readonly table: number; readonly kind: TableKind; readonly isOpen: boolean }
  | { readonly type: "report-score"; readonly table: number; readonly ticket: string; readonly score: Both<number> }
  | { readonly type: "call-referee"; readonly table: number; readonly isCalled: boolean }
  | { readonly type: "change-settings" | "new-event"; readonly settings: EventSettings };

export type EventCommand = EntryCommand | ConductCommand | BanCommand | PlayCommand | HallCommand;

export type TournamentDecision =
  /** The user must read `cautions` before the facts are applied. They include the effects on other games. */
  | { readonly facts: readonly TournamentFact[]; readonly cautions?: readonly string[] }
  | { readonly reasons: readonly string[] };

export const tournamentRefusal = (...reasons: readonly string[]): TournamentDecision => ({ reasons });

export const STALE_DECISION = tournamentRefusal("That has changed since this page showed it. Look again.");

export const MAX_COACHES = 2048;
export const MAX_TABLES = 256;
