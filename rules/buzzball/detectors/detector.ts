import { downfield, yardLineXMm, type Field } from "../../../geometry/field.js";
import type { Direction, Point } from "../../../geometry/pose.js";
import type { Scene, Track } from "../../../geometry/track.js";
import type { Reading } from "../../core/judging/reading.js";
import type { Play } from "../play.js";

/** house.contact: bases this close are touching. */
export const TOUCHING_MM = 0.5;

/** A play on its field, with the measures that detectors share. */
export interface Situation {
  readonly play: Play;
  readonly field: Field;
  readonly downfield: Direction;
  /** A point on the line that lies `yards` downfield of the line of scrimmage. */
  readonly pastScrimmage: (yards: number) => Point;
}

/** Measures one rule in one frame. */
export type Detector = (situation: Situation, scene: Scene) => Reading[];

export function situationOf(play: Play, field: Field): Situation {
  const direction = downfield(play.attacking);
  return {
    play,
    field,
    downfield: direction,
    pastScrimmage: (yards) => ({ xMm: yardLineXMm(field, play.lineOfScrimmage + yards * direction.x), yMm: 0 }),
  };
}

/** fallen.effect: a fallen player is only an obstacle. */
export const standing = (scene: Scene): Track[] => scene.tracks.filter((track) => track.state !== "fallen");

/** The carrier, if he is standing; a list, so that a detector with no carrier reads nothing. */
export const standingCarrier = ({ play }: Situation, scene: Scene): Track[] =>
  standing(scene).filter((track) => track.id === play.carrier);

/** The quarterback, if he is standing and has the ball. */
export const quarterbackWithBall = (situation: Situation, scene: Scene): Track[] =>
  standingCarrier(situation, scene).filter((track) => track.id === situation.play.quarterback);

export const standingOpponents = (scene: Scene, player: Track): Track[] =>
  standing(scene).filter((track) => track.jersey !== player.jersey);

export const isPasser = ({ play }: Situation): boolean => play.call === "pass" && play.carrier === play.quarterback;
