import { reachingGoal } from "../../core/judging/detectors.js";
import { standingCarrier, type Detector } from "./detector.js";

const TOUCHDOWN = { kind: "touchdown", rule: "house.td", stopsBoard: true };

/** house.td: the carrier's front reaches the goal line that he attacks. */
export const touchdown: Detector = (situation, scene) => {
  const { field, downfield } = situation;
  return standingCarrier(situation, scene).map((carrier) => reachingGoal(TOUCHDOWN, carrier, field, downfield));
};
