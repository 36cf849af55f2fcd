import { touching } from "../../core/judging/reading.js";
import { isPasser, quarterbackWithBall, standingOpponents, TOUCHING_MM, type Detector } from "./detector.js";

const SACK = { kind: "sack", rule: "pass.sack", stopsBoard: true };

/** pass.sack: on a pass call, a standing opponent's base touches the quarterback's before he throws. */
export const sack: Detector = (situation, scene) =>
  isPasser(situation)
    ? quarterbackWithBall(situation, scene).flatMap((passer) =>
        standingOpponents(scene, passer).flatMap((opponent) => touching(SACK, [passer, opponent], TOUCHING_MM)),
      )
    : [];
