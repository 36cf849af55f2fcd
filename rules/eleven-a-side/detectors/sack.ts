import { isPasser, quarterbackWithBall, tackling, type StopRule } from "./detector.js";

const SACK = { kind: "sack", rule: "pass.sack", stopsBoard: true };

/** pass.sack: on a pass call, a standing opponent's base touches the quarterback's before he throws. */
export const sack: StopRule = {
  topic: SACK,
  name: "Sack",
  denial: "No sack",
  happened: "A defender's base touched the passer's.",
  mayHaveHappened: "A defender's base may have touched the passer's.",
  target: "a defender",
  detect: (situation, scene) =>
    isPasser(situation)
      ? quarterbackWithBall(situation, scene).flatMap((passer) => tackling(SACK, passer, situation, scene))
      : [],
};
