import { isPasser, standingCarrier, tackling, type StopRule } from "./detector.js";

const TACKLE = { kind: "tackle", rule: "tackle.contact", stopsBoard: true };

/** tackle.contact: a standing opponent's base touches the carrier's. */
export const tackle: StopRule = {
  topic: TACKLE,
  name: "Tackle",
  denial: "No tackle",
  happened: "A defender's base touched the carrier's.",
  mayHaveHappened: "A defender's base may have touched the carrier's.",
  target: "a defender",
  detect: (situation, scene) =>
    isPasser(situation)
      ? []
      : standingCarrier(situation, scene).flatMap((carrier) => tackling(TACKLE, carrier, situation, scene)),
};
