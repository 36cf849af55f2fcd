import { reachingGoal } from "../../core/judging/detectors.js";
import { standingCarrier, type StopRule } from "./detector.js";

const TOUCHDOWN = { kind: "touchdown", rule: "house.td", stopsBoard: true };

/** house.td: the carrier's front reaches the goal line that he attacks. */
export const touchdown: StopRule = {
  topic: TOUCHDOWN,
  name: "Touchdown",
  denial: "No touchdown",
  happened: "The carrier's front reached the goal line.",
  mayHaveHappened: "The carrier's front may have reached the goal line.",
  target: "the goal line",
  detect: (situation, scene) => {
    const { field, downfield } = situation;
    return standingCarrier(situation, scene).map((carrier) => reachingGoal(TOUCHDOWN, carrier, field, downfield));
  },
};
