/** What the test bench's routes answer. */
import type { BenchFigures, BenchFlaw, BenchKind, BenchRun, FigureName } from "./test-bench.js";

/** A figure's mean over several runs. */
export interface MeanFigure {
  readonly value: number;
  /** Half of the 95% interval for the mean, with the noise between runs. One run cannot show that, so it has null. */
  readonly error: number | null;
  readonly runs: number;
}

/** One base, by its clean runs since its last tweak. Its push is that against the reference base. */
export interface SquadRow {
  readonly name: string;
  readonly figures: Readonly<Partial<Record<FigureName, MeanFigure>>>;
  readonly lastNote: string | null;
}

/** The length of the runs that are counted, for each kind. Runs of different lengths are never mixed. */
export type RunLengths = Readonly<Record<BenchKind, number>>;

export interface BenchSquad {
  readonly reference: string | null;
  readonly seconds: RunLengths;
  /** Every length that has been run, for each kind. */
  readonly lengths: Readonly<Record<BenchKind, readonly number[]>>;
  readonly bases: readonly SquadRow[];
}

/** What a tweak did to one figure. Drift and turn are better when they are nearer to zero. */
export interface FigureChange {
  readonly figure: FigureName;
  /** These say which runs were compared. Only a push has an opponent. */
  readonly seconds: number;
  readonly opponent: string | null;
  readonly before: MeanFigure | null;
  readonly after: MeanFigure | null;
  /** With `changed`, a drift or a turn is clearly different, but not clearly nearer to zero or further from it. */
  readonly verdict: "better" | "worse" | "changed" | "within-noise" | "too-few-runs";
  /** The result of Welch's t-test, or null with too few runs. */
  readonly pValue: number | null;
}

export interface HistoryRun {
  readonly type: "run";
  readonly id: string;
  readonly at: string;
  readonly kind: BenchKind;
  readonly seconds: number;
  readonly opponent: string | null;
  readonly flaws: readonly BenchFlaw[];
  readonly figures: BenchFigures;
}

export interface HistoryNote {
  readonly type: "note";
  readonly id: string;
  readonly at: string;
  readonly text: string;
  readonly isTweak: boolean;
}

/** A tweak has its changes. They compare the runs up to the next tweak with those since the one before. */
type HistoryEntry = HistoryRun | (HistoryNote & { readonly changes: readonly FigureChange[] });

/** A base's runs and notes, newest first. */
export interface BaseHistory {
  readonly name: string;
  readonly entries: readonly HistoryEntry[];
}

/** What the page for running needs. */
export interface LatestRuns {
  /** The newest run of each kind. */
  readonly runs: Readonly<Record<BenchKind, BenchRun | null>>;
  /** A name for each lane that the next run could have. */
  readonly lanes: Readonly<Record<BenchKind, readonly string[]>>;
  readonly names: readonly string[];
  readonly reference: string | null;
}

/** The whole bench, as `squad.json` has it. */
export interface SquadFile extends BenchSquad {
  readonly format: "buzzref-squad";
  readonly version: 1;
  readonly simulated: boolean;
  readonly histories: readonly BaseHistory[];
}
