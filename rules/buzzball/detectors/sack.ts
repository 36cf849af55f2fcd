import { isPasser, quarterbackWithBall, tackling, type Detector } from "./detector.js";

const SACK = { kind: "sack", rule: "pass.sack", stopsBoard: true };

/** pass.sack: on a pass call, a standing opponent's base touches the quarterback's before he throws. */
export const sack: Detector = (situation, scene) =>
  isPasser(situation)
    ? quarterbackWithBall(situation, scene).flatMap((passer) => tackling(SACK, passer, situation, scene))
    : [];
