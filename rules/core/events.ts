import type { Field } from "../../geometry/field.js";
import type { CaptureSeconds, MotorSeconds } from "../../geometry/time.js";
import type { Call } from "./call.js";
import type { CreditRole, RoleSightings } from "./credits/roles.js";
import type { Move } from "./move.js";
import type { Answer } from "./plef.js";
import type { SheetLine } from "./report.js";
import type { Rosters } from "./rosters.js";
import type { Coach, Seat, Teams } from "./seats.js";

/** A call as it is put to the coaches. Its id, and those that it depends on, are unique within the game. */
export interface Proposal extends Call {
  readonly sinceSnapSeconds: MotorSeconds;
}

/** The end of one run of the board. */
export interface Stoppage {
  readonly why:
    "call" | "released" | "stopped" | "holder-lost" | "camera" | "cap" | "time" | "motor" | "no-power" | "restart";
  /** What happened, in words for a coach. */
  readonly message: string;
  readonly ranSeconds: MotorSeconds;
}

/** A moment in one run of the board, by the camera's clock. */
export interface RunMoment {
  readonly run: string;
  readonly seconds: CaptureSeconds;
}

/** Something for the coaches to settle under PLEF. */
export interface Question {
  /** The id is unique within the game. A camera's question has its call's id. */
  readonly id: string;
  /** The version counts from 1, and rises with each counter. An answer applies to one version. */
  readonly version: number;
  /** The claim in this version. It is null while the camera's claim is veiled and nobody has made another. */
  readonly claim: Move | null;
  readonly source: "camera" | "clock" | "entered" | "challenge";
  /** What was claimed at first, and the camera's measurement of it. */
  readonly first: Move;
  readonly call: Proposal | null;
  readonly veiled: boolean;
  readonly moment: RunMoment | null;
  /** The bases that figure in the first claim. Only a game with rosters has them. */
  readonly sightings?: RoleSightings;
}

/** Who settled a question. `nobody` means that no one would rule on a dispute, so the claim does not stand. */
export type Authority = "coaches" | "referee" | "bystander" | "nobody";

/** The outcome of applying the rules. `questions` go to the front of the queue. */
export interface Consequence {
  readonly position: unknown;
  readonly report?: SheetLine;
  readonly questions?: readonly Question[];
  /** The bases that have figured in the play so far, if this step changed them. Only a game with rosters has them. */
  readonly sightings?: RoleSightings;
}

/** A game's place in a tournament. The coaches in `warned` had their one warning in an earlier game. */
export interface EventGame {
  readonly ticket: string;
  readonly label: string;
  readonly warned: readonly Coach[];
  /** The table's settings before the event's settings overrode them. */
  readonly ownSettings: unknown;
}

/** The field that a game is played on. */
export interface Ground {
  readonly field: Field;
  /** The field that is painted on the board, if the rules use a different one. */
  readonly painted?: Field;
}

/**
 * The table's settings for each rulebook other than the game's, by id. They are kept for the next game by those rules.
 */
export type SettingsByRulebook = Readonly<Record<string, unknown>>;

/** The events of a game's log. Each records an outcome, so replaying them judges nothing. */
export type GameEvent =
  | ({
      readonly type: "game-started";
      readonly rulebook: string;
      readonly teams: Teams;
      readonly settings: unknown;
      readonly position: unknown;
      readonly fixture?: EventGame;
      readonly shelved?: SettingsByRulebook;
      readonly rosters?: Rosters;
      /** The id of the season's fixture for which the game is played. */
      readonly scheduled?: string;
    } & Ground)
  /** Between plays, the camera was set up again on a field of another size, or a setting moved its lines. */
  | ({ readonly type: "field-changed" } & Ground)
  /** `rosters` replace the game's, which are otherwise kept. */
  | { readonly type: "teams-named"; readonly teams: Teams; readonly rosters?: Rosters }
  /** `position` is the new opening, for a game that had not begun. */
  | { readonly type: "settings-changed"; readonly settings: unknown; readonly position?: unknown }
  | ({ readonly type: "moved"; readonly move: Move; readonly by: readonly Seat[] } & Consequence)
  /** `run` names this run of the board within the game. */
  | { readonly type: "started"; readonly run: string; readonly position: unknown; readonly sightings?: RoleSightings }
  | ({ readonly type: "stopped"; readonly stoppage: Stoppage } & Consequence)
  /** The camera lost who is who, in a restart or an undo. */
  | { readonly type: "players-forgotten"; readonly position: unknown }
  /** `place` is the question's index in the queue, and `by` lists the coaches who already agree with it. */
  | { readonly type: "asked"; readonly question: Question; readonly place: number; readonly by: readonly Coach[] }
  | { readonly type: "answered"; readonly callId: string; readonly coach: Coach; readonly answer: Answer }
  | { readonly type: "countered"; readonly callId: string; readonly claim: Move; readonly by: readonly Coach[] }
  | {
      readonly type: "settled";
      readonly callId: string;
      /** The claim that stands, or null if none does. */
      readonly upheld: Move | null;
      readonly by: Authority;
      readonly bystander?: string;
      /** The id of the rule that the ruling cites. */
      readonly cites?: string;
      /** Waiting questions that no longer matter. */
      readonly moot: readonly string[];
      readonly consequence?: Consequence;
    }
  | ({ readonly type: "amended"; readonly key: string; readonly by: readonly Seat[] } & Consequence)
  /** Says who filled a role in the play on this line of the score sheet. A null `player` is nobody. */
  | {
      readonly type: "credited";
      readonly line: number;
      readonly role: CreditRole;
      readonly coach: Coach;
      readonly player: string | null;
      readonly by: readonly Seat[];
    }
  /** Takes back what followed the event with this sequence number. */
  | { readonly type: "undone"; readonly backTo: number; readonly by: readonly Seat[] };

export type GameStarted = Extract<GameEvent, { type: "game-started" }>;
