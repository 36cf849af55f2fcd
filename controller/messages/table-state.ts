import type { Area } from "../../geometry/field.js";
import type { CaptureSeconds } from "../../geometry/time.js";
import type { Jersey, SceneDoubt, Track } from "../../geometry/track.js";
import type { CreditedReport } from "../../rules/core/credits/credited-lines.js";
import type { Game } from "../../rules/core/game.js";
import type { Vocabulary } from "../../rules/core/rulebook.js";
import type { Seat } from "../../rules/core/seats.js";
import type { Turn } from "../../rules/core/turn.js";
import type { Amendable, Scoreboard, View } from "../../rules/core/view.js";
import type { Relay } from "./relay.js";
import type { DeskStatus } from "./hall-wire.js";

/** What this table is made of. */
export interface Rig {
  /** Every page shows these labels, which say that a part is missing or simulated. */
  readonly labels: readonly string[];
  readonly hasCamera: boolean;
  /** Whether the table is playing without its saved camera, which it can open again. */
  readonly hasSavedCamera?: boolean;
  /** Whether the camera shows the board that the motor shakes. A recorded video does not. */
  readonly checksMotor?: boolean;
  /** A simulated table has no set-up. */
  readonly simulated?: boolean;
}

export interface CameraState {
  readonly counts: Readonly<Record<Jersey, number>>;
  readonly doubt: SceneDoubt | null;
  /** The ids of players who may have changed places with a teammate while the camera could not see them. */
  readonly unidentified: readonly string[];
  /** Why no pictures are coming, or null while they are. */
  readonly trouble: string | null;
  /** Why the camera's calls do not stop the motor, or null if they do. */
  readonly advising: string | null;
}

/** An alarm says that the motor has run, or may be running, when it should be off. It sounds while that goes on. */
export interface Alarm {
  readonly message: string;
  readonly sounding: boolean;
}

export interface SwitchState {
  /** `unknown` is a board that has stopped answering, until its own timer must have cut the motor. */
  readonly motor: "off" | "on" | "unknown";
  readonly relay: Relay;
  /** Why the relay cannot be reached, or null while it can. */
  readonly relayTrouble: string | null;
  /**
   * The terms of the current or next run, or null while the switch is locked off. `owners` may hold the switch for it.
   */
  readonly turn: Turn | null;
  readonly owners: readonly Seat[];
  /** This is false once the referee has left the switch to the coaches. */
  readonly refereeHolds: boolean;
  /** Whether a blip or a test of set-up is running. */
  readonly testing: boolean;
  /** What the table is being used for, other than play. */
  readonly occupation: string | null;
  readonly mayBlip: boolean;
  /** Each test that the rig has failed in set-up. */
  readonly warnings: readonly string[];
  readonly alarm: Alarm | null;
  /** The seats of whoever is holding the switch down. */
  readonly heldBy: readonly Seat[] | null;
  /** Every reason that a press by the switch's owner would be refused now. */
  readonly blockers: readonly string[];
  /** Why the last press did not move the board. */
  readonly failure: string | null;
  /** The kind of the clear call for which the board would have stopped, had the camera not been only advising. */
  readonly advice: string | null;
}

/** What an undo would take back, and where the game would then stand. */
export interface UndoPreview {
  readonly backTo: number;
  readonly takesBack: string;
  readonly headline: string;
  readonly scoreboard: Scoreboard;
}

/** All that a page shows, apart from tracks and pictures. It is always sent whole. */
export interface TableState {
  /** This number rises with every state. A command names the one that its sender saw. */
  readonly version: number;
  /** A command that names a version below this number is refused as stale. */
  readonly step: number;
  /**
   * This says why the game cannot be saved, which makes the table refuse commands. It is null while the game can be
   * saved.
   */
  readonly halted: string | null;
  /** This says whether the table has a camera and whether it is simulated, with the labels that every page must show. */
  readonly rig: Rig;
  /** This is the table's place in a tournament. It is null unless the table has joined a desk. */
  readonly posting: DeskStatus | null;
  /** These are the rulebook's words for its moves and calls. */
  readonly vocabulary: Vocabulary;
  /** These are the rulebooks that a new game can be played by. `next` is used unless another is chosen. */
  readonly rulebooks: { readonly choices: readonly (readonly [id: string, name: string])[]; readonly next: string };
  /** This holds the game's id, teams, runs and open questions. A veiled question is sent without the camera's call. */
  readonly game: Omit<Game, "position" | "sheet" | "settled" | "sightings"> & { readonly id: string };
  /** This is the game as a page shows it, with the moves that can be made now in `offers`. Its phase is `confirm` while a question is open. */
  readonly view: View;
  /** This says how the last question was settled, if that is the latest thing to have happened in this play. */
  readonly lastRuling: string | null;
  /** This names the run that can be challenged now. */
  readonly challengeable: string | null;
  /** These are the things that an `amend` command can correct now. */
  readonly amendable: readonly Amendable[];
  /** This says what an `undo` command would take back. It is null if nothing can be undone. */
  readonly undo: UndoPreview | null;
  /** Added to a `pulse`, this gives the wall clock by which the view's clocks run. */
  readonly wallOffsetSeconds: number;
  /** This says how many bases the camera sees, and why it is in doubt or has failed. It is null without a camera. */
  readonly camera: CameraState | null;
  /** This says whether the motor is on, who may hold the switch, and every reason that a press would be refused. */
  readonly switch: SwitchState;
  /** These are the latest lines of the score sheet, oldest first. */
  readonly playByPlay: readonly CreditedReport[];
  /** This number rises whenever a coach credits a player, on any line of the game. */
  readonly creditsGiven: number;
}

/** One enlarged frame near a call, as `GET /api/calls/:id/close-ups` gives it. */
export interface CloseUpMessage {
  readonly seconds: CaptureSeconds;
  readonly area: Area;
  readonly jpegBase64: string;
  readonly tracks: readonly Track[];
}
