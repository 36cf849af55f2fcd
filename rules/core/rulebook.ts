import type { ZodType } from "zod";
import type { Field } from "../../geometry/field.js";
import type { CaptureSeconds, MotorSeconds } from "../../geometry/time.js";
import type { Scene } from "../../geometry/track.js";
import type { Judge } from "./call.js";
import type { Figuring } from "./credits/roles.js";
import type { Proposal, Stoppage } from "./events.js";
import type { Move } from "./move.js";
import type { PlayFigures, SheetLine } from "./report.js";
import type { PlayerMatches, RosterPlayer } from "./rosters.js";
import type { Coach, Teams } from "./seats.js";
import type { Turn } from "./turn.js";
import type { ReportablePlay, VideoRules } from "./video-rules.js";
import type { Amendable, View } from "./view.js";

/** The words for one kind of call or claim. */
export interface Term {
  readonly name: string;
  /** What a coach who disagrees is saying. */
  readonly denial: string;
  /** What it means, for a kind of call that is not in a coach's own vocabulary. */
  readonly meaning?: string;
  /** The spot of a turnover is not described as a gain for the side that had the ball. */
  readonly isTurnover?: true;
}

export type MissingPlayType = PlayFigures["type"] | "sack";

/** A rulebook's terms for the pages. It is plain data, so it is sent with the table's state. */
export interface Vocabulary {
  readonly name: string;
  readonly terms: Readonly<Partial<Record<string, Term>>>;
  /** The rules that a ruling may cite, each in a sentence, by id. */
  readonly citations?: Readonly<Record<string, string>>;
  /** The types of play that these rules do not have. */
  readonly lacks?: readonly MissingPlayType[];
}

/** The state of the table, apart from the game's own record. */
export interface TableContext {
  /** What the camera sees, or null with no camera. */
  readonly scene: Pick<Scene, "tracks" | "ball"> | null;
  /** Without a relay, the board can run without Buzzref's knowledge. */
  readonly hasRelay: boolean;
  /** Seconds since 1970. */
  readonly wallSeconds: number;
  /** A simulated table's seed, from which the rules may draw lots. At a real table, people toss a coin. */
  readonly seed?: number;
  /** Who the scene's bases are taken to be. There are none without a camera and a roster. */
  readonly matches?: PlayerMatches;
}

/** A rulebook's input. `position` is the rulebook's own JSON record of the game, which no other code reads. */
export interface Context<Position = unknown, Settings = unknown> extends TableContext {
  readonly position: Position;
  readonly settings: Settings;
  readonly field: Field;
  readonly teams: Teams;
}

/** Something that the rules put to the coaches by themselves. */
export interface Claim {
  readonly move: Move;
  /** The camera's measurement. A claim without one follows from the motor's clock. */
  readonly call: Proposal | null;
  /** A veiled claim is hidden from the coaches until each has given his own view. */
  readonly veiled?: boolean;
}

/** The game after one more step. */
export interface Advance<Position = unknown> {
  readonly position: Position;
  readonly report?: SheetLine;
  /** The claims to be settled next, in this order. */
  readonly claims?: readonly Claim[];
  /** Whether later calls from the same run, of other kinds, still matter. */
  readonly keepsLaterCalls?: boolean;
}

/** What came with a claim that the coaches have upheld. */
export interface UpheldCall {
  /** The camera's measurement, if the claim had one. */
  readonly call: Proposal | null;
  /** The claims that were waiting behind it, in their order. */
  readonly later: readonly Claim[];
}

export interface RuleRefusal {
  readonly reasons: readonly string[];
  /** Whether the refusal rests only on the camera's measurements, which the coaches may overrule. */
  readonly contestable?: boolean;
}

/** A run of the board that has ended. */
export interface FinishedRun {
  readonly stoppage: Stoppage;
  /** How long the motor had run in this play before this run. */
  readonly startSeconds: MotorSeconds;
  /** Every call of the run, earliest first, including those that do not stop the board. */
  readonly calls: readonly Proposal[];
  /** Returns the first judged scene at or after `seconds`, or else the last one. It is null if none was judged. */
  sceneAt(seconds: CaptureSeconds): Scene | null;
  readonly lastScene: Scene | null;
}

/** All that the store, the switch and the views know of a game's rules. Every method is pure. */
export interface Rulebook<Position = unknown, Settings = unknown> {
  readonly id: string;
  readonly vocabulary: Vocabulary;
  /** Every phase that its view can be in. */
  readonly phases: readonly string[];
  /** What a league may change. Every part has a default, a title and a description. */
  readonly settingsSchema: ZodType<Settings>;
  /** What these rules find wrong with a team's numbers and positions, in sentences. */
  readonly rosterFaults?: (players: readonly RosterPlayer[]) => string[];
  /** The field that is played on, which has the same middle as the one that is painted on the board. */
  fieldOn(painted: Field, settings: Settings): Field;
  /** The coaches in `warned` start the game with a warning for their conduct. */
  opening(settings: Settings, warned?: readonly Coach[]): Position;
  view(context: Context<Position, Settings>): View;
  /** Judges one of the view's offers. It is made at once, or becomes a claim for the coaches to confirm, or is refused. */
  move(context: Context<Position, Settings>, move: Move): Advance<Position> | { readonly claim: Move } | RuleRefusal;
  /** Carries out a claim that stands. */
  uphold(context: Context<Position, Settings>, claim: Move, upheld?: UpheldCall): Advance<Position>;
  /**
   * Returns the position after a claim is overruled, without whatever contradicts that. If nothing does, it is the same
   * object.
   */
  overrule?(context: Context<Position, Settings>, claim: Move): Position;
  /** How many of the period's plays are used up, under rules that number plays by the period. */
  playsUsed?(position: Position): number;
  /** The terms of the board's next run, or null while the motor is locked off. */
  turnOf(context: Context<Position, Settings>): Turn | null;
  /** The position once the board has started, with every player whom it names fixed by track id. */
  start(context: Context<Position, Settings>): Position;
  /** Returns a judge for the run that `start` gave this position for. It is called only if the turn is `judged`. */
  judge(context: Context<Position, Settings>): Judge;
  /** The play of that run, for a report on its exported video. Rules that leave this out have no reports. */
  reportablePlay?(context: Context<Position, Settings>): ReportablePlay;
  review(context: Context<Position, Settings>, run: FinishedRun): Advance<Position>;
  /** Which bases figure in a play. Rules that leave this out credit no players. */
  readonly figuring?: Figuring<Context<Position, Settings>>;
  /** The position for a camera that no longer knows who is who. It gives the same object if that changes nothing. */
  forgetPlayers(position: Position): Position;
  amendable(context: Context<Position, Settings>): Amendable[];
  /** The value has been checked against `amendable`. */
  amend(context: Context<Position, Settings>, key: string, value: number | string): Position;
}

/** A rulebook that can also judge a video that no table has recorded. */
export interface VideoRulebook<Position = unknown, Settings = unknown> extends Rulebook<Position, Settings> {
  readonly video: VideoRules;
}

export const term = (name: string, denial: string, meaning?: string): Term => ({
  name,
  denial,
  ...(meaning && { meaning }),
});

export const termFor = (vocabulary: Vocabulary, kind: string): Term =>
  vocabulary.terms[kind] ?? { name: kind, denial: `No ${kind}` };
