import { alongMm } from "../../../geometry/outline.js";
import { touching, type Reading } from "../../core/judging/reading.js";
import { quarterbackWithBall, standing, TOUCHING_MM, type Detector, type Situation } from "./detector.js";

const PUSH = { kind: "push", rule: "push.stop", stopsBoard: true };

/** Where two nearly parallel sides meet is known far less well than whether they do. */
const PLACE_OF_CONTACT_MM = 2;

function behindScrimmage({ downfield, pastScrimmage }: Situation, reading: Reading): Reading[] {
  const behindMm = alongMm(pastScrimmage(0), downfield) - alongMm(reading.at, downfield);
  if (behindMm > PLACE_OF_CONTACT_MM) return [reading];
  if (behindMm < -PLACE_OF_CONTACT_MM) return [];
  return [{ ...reading, doubt: "The contact was too near the line of scrimmage to say that it was behind it." }];
}

/** push.stop: a mobile quarterback with the ball touches an interior lineman behind the line of scrimmage. */
export const push: Detector = (situation, scene) => {
  const { play } = situation;
  if (!play.mobileBase || play.pushSpent) return [];
  const linemen = standing(scene).filter((track) => play.linemen.includes(track.id) && track.id !== play.quarterback);
  return quarterbackWithBall(situation, scene)
    .flatMap((quarterback) => linemen.flatMap((lineman) => touching(PUSH, [quarterback, lineman], TOUCHING_MM)))
    .flatMap((reading) => behindScrimmage(situation, reading));
};
