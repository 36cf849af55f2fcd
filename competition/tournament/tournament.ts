/**
 * The current state of an event. It is plain data that only `applyTournamentFact` changes, in place, so that a fact
 * costs the same at any size.
 */
import { roundsFor } from "../bracket.js";
import type { InspectionFinding } from "../inspection.js";
import { DEFAULT_EVENT_SETTINGS } from "./facts.js";
import type {
  Ban,
  Both,
  BracketStage,
  CoachEntry,
  EventSettings,
  MatchResult,
  TableKind,
  TableReport,
} from "./facts.js";

interface Warning {
  readonly note: string;
  /** The table's game in which it was given, or null for one from the desk. */
  readonly game: string | null;
  readonly ticket: string | null;
}

export interface Entrant {
  readonly id: number;
  entry: CoachEntry;
  /** inspect.queue: his number while he waits. */
  number: number | null;
  /** The findings of each failed inspection. */
  failures: (readonly InspectionFinding[])[];
  /** The order in which he passed inspection, or null if he has not passed. */
  passed: number | null;
  warnings: Warning[];
  left: { readonly why: "withdrew" | "cheated"; readonly note: string } | null;
}

/** A coach's id, a bye, or null while an earlier game is undecided. */
export type Slot = number | "bye" | null;

export interface TournamentMatch {
  readonly id: string;
  readonly stage: "prelim" | BracketStage;
  /** The round counts from 1, and the index within it from 0. */
  readonly round: number;
  readonly index: number;
  sides: Both<Slot>;
  result: MatchResult | null;
  /** A match has a ticket only while it is at a table. */
  ticket: string | null;
}

/** A ticket records one assignment of a game to a table. */
interface Ticket {
  readonly id: string;
  readonly match: string;
  readonly table: number;
  readonly coaches: Both<number>;
}

export interface HallTable {
  readonly id: number;
  kind: TableKind;
  isOpen: boolean;
  ticket: string | null;
  calledAtMs: number | null;
}

export interface Tournament {
  /** Counts the events in one log, from 1. */
  number: number;
  settings: EventSettings;
  isCheckInOpen: boolean;
  /** The last coach id, queue number, passing order and ticket number that were given out. */
  last: { coach: number; number: number; passed: number; ticket: number };
  coaches: Map<number, Entrant>;
  prelimRounds: number;
  /** The coaches' ids in each bracket, best seed first. A list is empty until its bracket is drawn. */
  seeds: Record<BracketStage, readonly number[]>;
  matches: Map<string, TournamentMatch>;
  /** The matches that have both sides and no result. */
  due: Set<string>;
  tables: Map<number, HallTable>;
  tickets: Map<string, Ticket>;
  /** The newest report of each game, and the games whose report is waiting for the organizer. */
  reports: Map<string, TableReport>;
  differing: Set<string>;
  /** The bans from earlier events, by the key of each name. */
  bans: Map<string, Ban>;
}

export const blankTournament = (): Tournament => ({
  number: 1,
  settings: DEFAULT_EVENT_SETTINGS,
  isCheckInOpen: true,
  last: { coach: 0, number: 0, passed: 0, ticket: 0 },
  coaches: new Map(),
  prelimRounds: 0,
  seeds: { bracket: [], custom: [] },
  matches: new Map(),
  due: new Set(),
  tables: new Map(),
  tickets: new Map(),
  reports: new Map(),
  differing: new Set(),
  bans: new Map(),
});

/** Looks up something that the log itself has named, and throws if it is missing. */
export function known<Key, Value>(all: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = all.get(key);
  if (value === undefined) throw new Error(`The event's log names something that it does not have: ${String(key)}.`);
  return value;
}

/** inspect.queue, conduct.warn */
export const MAX_FAILURES = 2;
export const MAX_WARNINGS = 1;

export type Status = "entered" | "queued" | "passed" | "failed" | "withdrew" | "removed";

export function coachStatusOf({ left, warnings, failures, passed, number }: Entrant): Status {
  if (left?.why === "cheated" || warnings.length > MAX_WARNINGS) return "removed";
  if (left !== null) return "withdrew";
  if (failures.length >= MAX_FAILURES) return "failed";
  return passed !== null ? "passed" : number !== null ? "queued" : "entered";
}

export const isPlaying = (coach: Entrant): boolean => coachStatusOf(coach) === "passed";

export const arePrelimsOver = ({ seeds }: Tournament): boolean => seeds.bracket.length > 0;

export const bracketId = (stage: BracketStage, round: number, index: number): string =>
  `${stage[0]}${round}-${index + 1}`;

/** The game that a bracket game's winner goes on to. */
export const nextOf = (
  { matches }: Tournament,
  { stage, round, index }: TournamentMatch,
): TournamentMatch | undefined =>
  stage === "prelim" ? undefined : matches.get(bracketId(stage, round + 1, index >> 1));

export const coachesOf = ({ sides: [home, visitor] }: TournamentMatch): Both<number> | null =>
  typeof home === "number" && typeof visitor === "number" ? [home, visitor] : null;

/** Who goes on from a match with this result. */
export const winnerOf = ({ sides }: TournamentMatch, result: MatchResult | null): Slot =>
  result === null ? null : result.winner === null ? "bye" : sides[result.winner];

export function championOf({ matches, seeds }: Tournament, stage: BracketStage = "bracket"): number | null {
  const final = matches.get(bracketId(stage, roundsFor(seeds[stage].length), 0));
  const winner = final && winnerOf(final, final.result);
  return typeof winner === "number" ? winner : null;
}

export const areSameSides = (one: Both<Slot>, other: Both<Slot>): boolean => one[0] === other[0] && one[1] === other[1];

/** A scoreless tie and a forfeit by both have the same winner and score, but only the tie is worth points. */
export const isSameResult = (one: MatchResult | null, other: MatchResult | null): boolean =>
  one?.winner === other?.winner &&
  one?.score.join() === other?.score.join() &&
  (one?.how === "played") === (other?.how === "played");
