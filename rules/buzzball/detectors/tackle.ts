import { isPasser, standingCarrier, tackling, type Detector } from "./detector.js";

const TACKLE = { kind: "tackle", rule: "tackle.contact", stopsBoard: true };

/** tackle.contact: a standing opponent's base touches the carrier's. */
export const tackle: Detector = (situation, scene) =>
  isPasser(situation)
    ? []
    : standingCarrier(situation, scene).flatMap((carrier) => tackling(TACKLE, carrier, situation, scene));
