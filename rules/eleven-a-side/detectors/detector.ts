import { downfield, yardLineXMm, type Field } from "../../../geometry/field.js";
import { alongMm } from "../../../geometry/outline.js";
import { headingOf, type Direction, type Point } from "../../../geometry/pose.js";
import type { Scene, Track } from "../../../geometry/track.js";
import { standing, standingOpponents } from "../../core/judging/detectors.js";
import { touching, type Reading, type Topic } from "../../core/judging/reading.js";
import type { Term } from "../../core/rulebook.js";
import type { CallDescription } from "../../core/video-rules.js";
import type { House } from "../house.js";
import type { Play } from "../play.js";

/** A play on its field, with the measures that detectors share. */
export interface Situation {
  readonly play: Play;
  readonly field: Field;
  readonly house: House;
  readonly downfield: Direction;
  /** A point on the line that lies `yards` downfield of the line of scrimmage. */
  readonly pastScrimmage: (yards: number) => Point;
  /** The play's beaten tacklers. `brokeFree` removes each one as he parts from the carrier. */
  readonly beaten: Set<string>;
  /** Those of them who have been too near the parting distance for the camera to tell. */
  readonly mayHaveParted: Set<string>;
}

/** Measures one rule in one frame. */
export type Detector = (situation: Situation, scene: Scene) => Reading[];

/**
 * A detector that watches every run in which someone has the ball, with the words for its call. List it in `registry.ts`.
 * When the coaches uphold its call, the carrier is down where he was, unless `moves/` has a move of that kind.
 */
export interface StopRule extends CallDescription, Pick<Term, "denial" | "meaning"> {
  /** The topic of the readings that `detect` returns. */
  readonly topic: Topic;
  /** It is also given scenes between and ahead of the frames, so it must keep no state. */
  readonly detect: Detector;
}

export function situationOf(play: Play, field: Field, house: House): Situation {
  const direction = downfield(play.attacking);
  return {
    play,
    field,
    house,
    downfield: direction,
    beaten: new Set(play.beaten),
    mayHaveParted: new Set(),
    pastScrimmage: (yards) => ({ xMm: yardLineXMm(field, play.lineOfScrimmage + yards * direction.x), yMm: 0 }),
  };
}

/** The point at which two nearly parallel sides meet is known far less well than whether they meet. */
const PLACE_OF_CONTACT_MM = 2;

/**
 * Keeps a contact that lies `insideMm` inside the area where it counts, and adds a doubt if it is too near the edge.
 */
export function placed(reading: Reading, insideMm: number, doubt: string): Reading[] {
  if (insideMm > PLACE_OF_CONTACT_MM) return [reading];
  // A base that is hidden or poorly fitted may be touching anywhere along its side.
  const unsureMm = reading.tracks.map(({ wellFitted, outline }) => (wellFitted ? 0 : outline.widthMm));
  return insideMm < -Math.max(PLACE_OF_CONTACT_MM, ...unsureMm) ? [] : [{ ...reading, doubt }];
}

/** Returns the carrier if he is standing. It is a list, so that a detector with no carrier reads nothing. */
export const standingCarrier = ({ play }: Situation, scene: Scene): Track[] =>
  standing(scene).filter((track) => track.id === play.carrier);

/** The quarterback, if he is standing and has the ball. */
export const quarterbackWithBall = (situation: Situation, scene: Scene): Track[] =>
  standingCarrier(situation, scene).filter((track) => track.id === situation.play.quarterback);

export const isPasser = ({ play }: Situation): boolean => play.call === "pass" && play.carrier === play.quarterback;

/** broken-tackles.beaten: a beaten tackler's touch does not count, unless he may have parted or be somebody else. */
function unlessBeaten(reading: Reading, { beaten, mayHaveParted }: Situation): Reading[] {
  const { id, doubt } = reading.tracks[1];
  if (!beaten.has(id)) return [reading];
  if (mayHaveParted.has(id)) return [{ ...reading, doubt: "The beaten tackler may have parted from him first." }];
  return doubt === "identity" ? [{ ...reading, doubt: "This may be the tackler who has just been beaten." }] : [];
}

/** How near a standing opponent is to tackling a player. house.tackle may count only the front of the tackler's base. */
export function tackling(topic: Topic, player: Track, situation: Situation, scene: Scene): Reading[] {
  const { house, beaten } = situation;
  const all = standingOpponents(scene, player).flatMap((opponent) =>
    touching(topic, [player, opponent], house.contact.touchingMm),
  );
  const contacts = beaten.size === 0 ? all : all.flatMap((reading) => unlessBeaten(reading, situation));
  if (!house.tackle.frontOnly) return contacts;
  return contacts.flatMap((reading) => {
    const { pose, outline } = reading.tracks[1];
    const nose = headingOf(pose);
    // A square nose has no curve to tell its front by.
    const frontFromMm = outline.lengthMm / 2 - Math.max(outline.frontRadiusMm, 2 * PLACE_OF_CONTACT_MM);
    const onFrontMm = alongMm(reading.at, nose) - alongMm(pose, nose) - frontFromMm;
    return placed(
      reading,
      onFrontMm,
      "The contact was too near the corner of the tackler's base to call it his front.",
    );
  });
}
