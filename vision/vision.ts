import type { MessagePort } from "node:worker_threads";
import type { Calibration } from "../calibration/calibration.js";
import type { CameraModel } from "../calibration/camera-model.js";
import type { Area } from "../geometry/field.js";
import type { BaseLooks } from "../geometry/look.js";
import type { Point } from "../geometry/pose.js";
import type { CaptureSeconds } from "../geometry/time.js";
import type { Jersey, Scene, Track } from "../geometry/track.js";
import type { CameraMode } from "./capture/modes.js";

/** Where frames come from. */
export type CameraSource =
  /** A video standing in for a camera: it holds its picture until the motor runs, then plays at its own speed. */
  | { readonly kind: "file"; readonly path: string }
  /** A webcam or a stream, by ffmpeg's name for it, or else a `LivePortCamera` at the other end of `port`. */
  | { readonly kind: "live"; readonly name: string; readonly mode?: CameraMode; readonly port?: MessagePort }
  /** Another thread, which offers a `PortCamera` through the port. */
  | { readonly kind: "port"; readonly port: MessagePort };

/**
 * What is going on at the table. In `setup` hands move the bases, so they are found again whenever the board has
 * changed and settled; a file goes back to its first frame. In `running` they are only followed. In `stopped` one that
 * has been pivoted is also found again, under its id.
 */
export type Cue = "setup" | "running" | "stopped";

/** A part of the board as if seen from straight above at the height of the decks, far sideline at the top. */
export interface Overhead {
  readonly seconds: CaptureSeconds;
  readonly area: Area;
  readonly jpeg: Uint8Array;
}

/** One frame around a call, enlarged, with the bases and the ball measured in it. */
export interface CloseUp extends Overhead {
  readonly tracks: readonly Track[];
}

/** What a coach says that the camera has wrong. */
export type Correction =
  /** The coach says that a base stands at about this place, on the plane of the decks. */
  | { readonly type: "add"; readonly at: Point }
  /** This track is not a player. */
  | { readonly type: "remove"; readonly id: string }
  /** Each of these two has the other's id. */
  | { readonly type: "swap"; readonly ids: readonly [string, string] }
  /** The player with the first id is the one who now has the second, which may be the same. */
  | { readonly type: "identify"; readonly ids: readonly [string, string] }
  | { readonly type: "jersey"; readonly id: string; readonly jersey: Jersey }
  /** This base's nose has been mistaken for its tail. */
  | { readonly type: "turn"; readonly id: string };

export interface VisionListener {
  /** Called for every tracked frame, in order, with where the camera was for it, and whether the table is idle. */
  onScene(scene: Scene, camera: CameraModel, isIdle?: boolean): void;
  /** Called in place of `onScene` for a frame of an idle table that looks like the last one tracked. */
  onSkipped?(seconds: CaptureSeconds): void;
  /** The next frame is a live camera's picture that exactly repeats its last. */
  onRepeat?(): void;
  /** The whole field, several times a second while it changes. Without this listener no pictures are made. */
  onOverhead?(overhead: Overhead): void;
  /** A video has no more frames. A `file` goes on holding its last one. */
  onEnd(): void;
  /** A live camera's connection has failed, and waits for `reconnect`. Without this listener that is a failure. */
  onLost?(error: Error): void;
  /** The next scene is the first since `reconnect`. */
  onBack?(): void;
  /** The camera or the tracker has failed for good. The message is one sentence for the user. */
  onFailure(error: Error): void;
}

/** A player as an earlier tracker knew him. */
export type KnownPlayer = Pick<Track, "id" | "jersey" | "pose">;

export interface VisionOptions {
  readonly source: CameraSource;
  readonly calibration: Calibration;
}

/** Connects the camera to a recorder on another thread. */
export interface RecordingControls {
  readonly calibration: Calibration;
  /** Sends each frame through the port as a `FrameToRecord`, from a little before now until a little after `stop`. */
  start(port: MessagePort): void;
  stop(): void;
}

/** The camera and the tracker, which run on a thread of their own. */
export interface Vision {
  cue(cue: Cue): void;
  /** Tracks every frame again, until nothing has changed for a while. A cue or a correction does this too. */
  wake?(): void;
  /** Pictures of the field are made only while somebody is watching, as is assumed at first. */
  setWatched?(isWatched: boolean): void;
  /** Looks for the bases afresh. Each one that is recognized keeps its id. */
  findBases(): void;
  /** Applies a correction to the newest frame, so that it shows from the next scene. Resolves to null, or to why not. */
  correct(correction: Correction): Promise<string | null>;
  /**
   * The few frames on each side of a moment, oldest first. Only the newest few are kept, so ask as soon as a
   * call is raised; the answer waits briefly for the frames that follow, and is empty if none is left.
   */
  closeUps(seconds: CaptureSeconds, center: Point): Promise<CloseUp[]>;
  /** The looks of the bases in the newest frame, between plays. Tracks that are made without pictures have none. */
  looks?(): Promise<BaseLooks>;
  /** Connects to a live camera afresh, and goes on following the same players. Other sources have none. */
  reconnect?(): void;
  /** The controls are absent where tracks are made without pictures. */
  readonly recording?: RecordingControls;
  close(): Promise<void>;
}
