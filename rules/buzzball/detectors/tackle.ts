import { touching } from "../../core/judging/reading.js";
import { isPasser, standingCarrier, standingOpponents, TOUCHING_MM, type Detector } from "./detector.js";

const TACKLE = { kind: "tackle", rule: "tackle.contact", stopsBoard: true };

/** tackle.contact: a standing opponent's base touches the carrier's. */
export const tackle: Detector = (situation, scene) =>
  isPasser(situation)
    ? []
    : standingCarrier(situation, scene).flatMap((carrier) =>
        standingOpponents(scene, carrier).flatMap((opponent) => touching(TACKLE, [carrier, opponent], TOUCHING_MM)),
      );
