/** What the replay of one run is made of, as the routes under `/api/games/:id/runs/:run` give it. */
import type { CameraModel } from "../../calibration/camera-model.js";
import type { Field } from "../../geometry/field.js";
import type { CaptureSeconds } from "../../geometry/time.js";
import type { Scene } from "../../geometry/track.js";
import type { RunMoment, Proposal, Question, Stoppage } from "../../rules/core/events.js";
import type { Teams } from "../../rules/core/seats.js";

/** Something that was put to the coaches after a run. */
export interface Matter {
  readonly id: string;
  /** The name of the call or claim, such as "Tackle". */
  readonly name: string;
  readonly source: Question["source"];
  readonly call: Proposal | null;
  readonly moment: RunMoment | null;
  /**
   * `answers` gives each coach's last answer, and `outcome` says whether and how it was settled. Both are sentences.
   */
  readonly answers: string;
  readonly outcome: string;
  /** This is set if it was never put to the coaches, because an earlier call stood. */
  readonly isMoot?: true;
}

/** What the game's log says of a run. */
export interface RunStory {
  readonly game: string;
  readonly run: string;
  readonly teams: Teams;
  readonly field: Field;
  /** The period and the down, such as "1st half, 2nd & 7". */
  readonly situation: string;
  /** The play's line on the score sheet, once it has one. */
  readonly summary: string | null;
  /** Every run of the same play, in order. */
  readonly playRuns: readonly string[];
  readonly undone: boolean;
  readonly carrier: string | null;
  readonly stoppage: Stoppage | null;
  readonly matters: readonly Matter[];
}

export interface RecordedFrame {
  readonly scene: Scene;
  readonly camera: CameraModel;
  /** How many bytes are stored of the frame's picture, or 0 if only its tracks were kept. */
  readonly bytes: number;
}

/** What was recorded of a run. With no frames, the notes say why. */
export interface Footage {
  /** This id tells the recording from an earlier one under the same name. */
  readonly take: string;
  /** The height at which outlines are measured. */
  readonly deckMm: number;
  /** The first and last frames captured while the motor ran. The last is null if that is not known. */
  readonly fromSeconds: CaptureSeconds | null;
  readonly toSeconds: CaptureSeconds | null;
  readonly frames: readonly RecordedFrame[];
  /** Whether more frames are still to come. */
  readonly isBeingSaved: boolean;
  /** Sentences that say what is missing from the footage. */
  readonly notes: readonly string[];
}

export const runPath = (game: string, run: string): string =>
  `/api/games/${encodeURIComponent(game)}/runs/${encodeURIComponent(run)}`;

/** Every run of a play gives the same clip, which is named for the first. */
export const clipName = ({ game, run, playRuns }: RunStory): string =>
  `buzzref-${game.slice(0, 8)}-${playRuns.at(0) ?? run}.mp4`;
